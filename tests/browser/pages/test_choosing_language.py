"""The language of a table's words, which is chosen apart from the reader's."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.rigging import rig
from tests.people.opponents.person import Person
from wordworm.languages.catalogue import catalogue_of
from wordworm.rules import Validity
from wordworm.rules.messages import message

PICKER = "Language of the words"


def language_of(screen):
    screen.page.wait_for_url("**/t/*")
    return screen.view()["language"]


def test_a_german_browser_gets_a_german_game_in_one_tap(new_screen, server):
    say = catalogue_of("de").say
    screen = new_screen(PHONE, locale="de-AT")
    screen.page.goto(server.url)
    expect(screen.page.locator("html")).to_have_attribute("lang", "de")
    scoring = say(message("About {points} points a turn.", points="4,5"))
    expect(screen.page.locator("#level-note")).to_contain_text(scoring)
    screen.button(say("Play the computer")).tap()
    assert language_of(screen) == "de"
    assert say("You") in [seat["name"] for seat in screen.view()["seats"]]

    screen.page.goto(server.url)
    expect(screen.page.locator("a.game")).to_contain_text(say("Casual computer"))
    expect(screen.page.locator("a.game")).not_to_contain_text("Deutsch")


def test_an_english_reader_opens_a_french_table_and_is_remembered(screen, server):
    page = screen.page
    page.goto(f"{server.url}/new")
    expect(page.get_by_label(PICKER)).to_have_value("en")
    page.get_by_label(PICKER).select_option("fr")
    page.get_by_label("Name of player 1").fill("Ada")
    screen.button("Start the game").click()
    assert language_of(screen) == "fr"
    expect(page.locator("html")).to_have_attribute("lang", "en")

    page.goto(server.url)
    expect(page.locator("a.game [lang=fr]")).to_have_text("Français")
    expect(page.get_by_label(PICKER)).to_have_value("fr")
    page.get_by_label(PICKER).select_option("es")
    screen.button("Play the computer").click()
    assert language_of(screen) == "es"
    page.go_back()
    expect(page.get_by_label(PICKER)).to_have_value("es")


def test_a_remembered_language_that_the_server_lacks_gives_way_to_the_readers(screen, server):
    screen.page.add_init_script("""localStorage["wordworm.table-language"] = '"tlh"'""")
    screen.page.goto(server.url)
    screen.button("Play the computer").click()
    assert language_of(screen) == "en"


def test_someone_is_sought_and_challenged_in_the_chosen_language(new_screen, server):
    ada, bo = Person(server, "Ada"), Person(server, "Bo")
    ada.play(bo)
    screen = new_screen(PHONE)
    page = screen.page
    cookie = {"name": "wordworm", "value": ada.http.cookies["wordworm"], "url": server.url}
    page.context.add_cookies([cookie])
    page.goto(server.url)
    page.get_by_label(PICKER).select_option("fr")
    with page.expect_response("**/api/pairing?*") as seeking:
        screen.button("Play someone").click()
    assert seeking.value.json()["language"] == "fr"
    expect(page.get_by_role("dialog")).to_contain_text("The words will be in French.")
    screen.button("Stop looking").click()

    screen.button("Challenge Bo…").click()
    picker = page.get_by_role("dialog").get_by_label(PICKER)
    expect(picker).to_have_value("fr")
    picker.select_option("de")
    screen.button("A move a day").click()
    expect(page.locator(".challenge")).to_contain_text("A move a day · Deutsch")
    assert [challenge["language"] for challenge in bo.prospects["challenges"]] == ["de"]


def test_the_companion_keeps_each_languages_own_letters(screen, server):
    page, verdict = screen.page, screen.page.locator("#verdict")
    page.goto(f"{server.url}/companion")

    def settle(typed):
        page.get_by_label("The disputed word").fill(typed)
        screen.button("Settle it").click()

    page.get_by_label(PICKER).select_option("es")
    for typed, ruling in [
        ("an\u0303o", "✓ AÑO counts."),
        ("ano", "✓ ANO counts."),
        ("mañana", "✓ MAÑANA counts."),
        ("manana", "✗ MANANA is not in the lexicon."),
    ]:
        settle(typed)
        expect(verdict.locator(".lead")).to_have_text(ruling)
        expect(verdict.locator(".lead [lang=es]")).to_have_text(ruling.split()[1])
    page.get_by_label("A word or points for player 1").press_sequentially("añejó\n")

    page.get_by_label(PICKER).select_option("de")
    expect(verdict).to_be_empty()
    page.get_by_label("A word or points for player 2").press_sequentially("größe\n")
    expect(page.locator("#entries [lang=es]")).to_have_text("AÑEJO")
    expect(page.locator("#entries li").first).to_have_text("2Player 2 +6 for GRÖSSE")
    assert page.evaluate("new FormData(kit).get('language')") == "de"


@pytest.mark.parametrize("saved", [False, True], ids=["at its table", "from its record"])
def test_a_spanish_game_is_reviewed_and_tried_again(screen, server, saved):
    page = screen.page
    board = ("L Ñ O", "T L S", "ON M A")
    rig(screen, server, board=board, language="es", validity=Validity.REFEREE, target=3)
    screen.type("año")
    screen.confirm()
    if saved:
        record = page.request.get(f"{screen.api}/record").body()
        page.goto(f"{server.url}/review")
        file = {"name": "record.txt", "mimeType": "text/plain", "buffer": record}
        page.locator("#record").set_input_files(file)
    else:
        page.get_by_role("link", name="Review").click()
    expect(page.locator("#recap")).to_have_text("Round 1: Ada scored 3 for AÑO.")
    expect(page.locator("#recap [lang=es]")).to_have_text("AÑO")

    screen.button("Try this turn").click()
    screen.type("añl")
    page.locator("#play").click()
    expect(page.locator("#advice")).to_have_text("AÑL is not in the lexicon.")
    screen.type("añó")
    page.locator("#play").click()
    expect(page.locator("#detail")).to_contain_text("That is the same as in the game.")
