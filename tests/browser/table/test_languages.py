"""Tables in other languages: typing their letters, and reading about them in one's own."""

import re
from itertools import cycle
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.keyboards import Keyboard
from tests.browser.helpers.rigging import deal, rig
from tests.browser.helpers.screen import EVERYDAY
from tests.browser.helpers.shortcuts import act
from wordworm import Lexicon
from wordworm.languages import languages
from wordworm.lexicon.spellings import spelling_of
from wordworm.notation import read_record, standard_tiles
from wordworm.rules import ENGLISH, HouseRules, Layout
from wordworm.search import Search
from wordworm.tables import Plan, SeatPlan

ALT = 1
TARGET = 30
# The worm starts beside the first tile's second cell, and reads on to the second tile.
SPANISH = ("Ñ A T", "S L O", "E M R")


def most_accented(game):
    """An everyday word that one swap makes, with as much as possible that is not plain."""
    language = game.rules.language
    search = Search(Lexicon.builtin(language), game.rules, EVERYDAY)
    played = {word.word for word in game.words}
    words = [
        play.word for play in search.best_swaps(game.position, 3000) if play.word not in played
    ]
    spellings = {word: spelling_of(word, language) for word in words}
    return max(spellings.items(), key=lambda pair: (not pair[1].isascii(), -len(pair[0])))


@pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])
def test_a_whole_game_by_every_way_of_typing(new_screen, server, language):
    screen = new_screen(locale=language)
    page, keyboard = screen.page, Keyboard(screen.page)
    rules = HouseRules(language=language, layout=Layout.HIVE, target=TARGET)
    deal(screen, server, Plan(seats=(SeatPlan(name="Ada"),), rules=rules), standard_tiles(language))
    game = screen.place_worm()
    ways = cycle(
        [keyboard.input_method, keyboard.plain_keys, keyboard.dead_keys, keyboard.own_keys]
    )
    accented = set()
    while not game.finished:
        way, (word, written) = next(ways), most_accented(game)
        page.locator("#board").focus()
        way(word if way == keyboard.plain_keys else written)
        expect(page.locator("#word")).to_have_value(word)
        if screen.marked("offered"):
            page.keyboard.press("Enter")
        game = screen.confirm()
        assert game.words[-1].word == word
        if not written.isascii():
            accented.add(way)

    assert len(accented) == 4
    assert screen.scores() == list(game.scores)
    assert game.scores[0] >= TARGET
    page.locator("#open-menu").click()
    with page.expect_download() as saving:
        page.locator("#menu a[download]").click()
    replayed = read_record(saving.value.path()).game
    assert (replayed.rules.language, list(replayed.scores)) == (language, screen.scores())
    assert not screen.logged


def test_an_english_reader_at_a_french_table(new_screen, server):
    host, guest = new_screen(locale="fr"), new_screen(PHONE)
    host.sit(server.url, "Zoé", {}, rules={"language": "fr"})
    guest.page.goto(host.page.url.partition("#")[0])
    expect(guest.page.locator("#lobby-language")).to_have_text("Language of the words: Français")
    expect(host.page.locator("#seats li")).to_have_count(2)
    expect(host.page.locator("#lobby-language")).to_be_hidden()

    page = guest.page
    rig(guest, server, "Ada", board=("T E C", "S L E", "O M R"), language="fr")
    expect(page.locator("#tally")).to_contain_text("Français · To 250")
    page.locator("#word").fill("étel")
    page.locator("#play").click()
    expect(page.locator("#advice")).to_have_text("ETEL is not in the lexicon.")
    expect(page.locator("#advice [lang=fr]")).to_have_text("ETEL")
    page.locator("#word").fill("été")
    guest.confirm()
    expect(page.locator("#words [lang=fr]").first).to_have_text("ETE")
    link = page.get_by_role("link", name="Look up été").get_attribute("href")
    assert link.startswith("https://fr.wiktionary.org/")
    assert unquote(link).endswith("été")
    assert page.locator("html").get_attribute("lang") == "en"


def test_a_keyboard_without_the_letter_makes_it_from_the_plain_one(new_screen, server):
    screen = new_screen(PHONE)
    page, field, mark = screen.page, screen.page.locator("#word"), screen.page.locator("#mark")
    rig(screen, server, "Ada", board=SPANISH, language="es")
    expect(field).to_have_accessible_description(re.compile("For Ñ, .* up arrow"))
    screen.type("a")
    expect(mark).to_be_hidden()
    page.keyboard.type("n")
    screen.button("Ñ").tap()
    page.keyboard.type("os")
    expect(field).to_have_value("AÑOS")

    # It works on the letter before the caret, and back again.
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowUp")
    expect(field).to_have_value("ANOS")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Delete")
    page.keyboard.type("o")
    assert screen.confirm().words[-1].word == "AÑOS"


def test_what_is_being_composed_survives_news_but_not_undo(screen, server):
    page, field, keyboard = screen.page, screen.page.locator("#word"), Keyboard(screen.page)
    rig(screen, server, board=SPANISH, language="es", options={"turn_seconds": 300})
    field.focus()
    keyboard.compose("an")
    screen.after(lambda: act(screen, 1, {"type": "pause", "paused": True}))
    keyboard.compose("año")
    keyboard.commit("años")
    expect(field).to_have_value("AÑOS")
    assert len(screen.route()) == 4

    keyboard.compose("é")
    screen.button("Undo").dispatch_event("click")
    expect(field).to_have_value("")
    page.keyboard.type("a")
    page.keyboard.insert_text("n")
    page.keyboard.insert_text("\u0303")
    expect(field).to_have_value("AÑ")


def test_letters_that_the_alphabet_lacks_are_folded_and_shortcuts_are_left_alone(screen, server):
    page, field, keyboard = screen.page, screen.page.locator("#word"), Keyboard(screen.page)
    rig(screen, server)
    page.locator("#board").focus()
    keyboard.key("d", modifiers=ALT)
    expect(page.locator("#board")).to_be_focused()
    keyboard.key("œ", modifiers=ALT)
    expect(field).to_be_focused()
    keyboard.own_keys("œßñän")
    expect(field).to_have_value("OESSNAN")
    expect(page.locator("#mark")).to_be_hidden()
