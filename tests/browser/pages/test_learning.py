"""The lesson and the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from wordworm.coaching.lesson import lesson_in
from wordworm.drawing import palette
from wordworm.languages import languages
from wordworm.notation import standard_tiles
from wordworm.rules import ENGLISH, Cell, Place


def test_the_lesson_can_be_done_as_its_words_say(new_screen, server):
    screen = new_screen(PHONE)
    page, play = screen.page, screen.page.locator("#play")
    page.goto(f"{server.url}/learn")
    screen.type("TOW")
    play.click()
    expect(page.locator("#advice")).to_have_text("TOW would count too! Now try WORM.")
    screen.button("Undo").click()
    screen.tap(Cell(0, 0, 1), Cell(0, 0, 0), Cell(1, 0, 2), Cell(1, 0, 1))
    play.click()
    screen.button("Next").click()

    screen.button("Draw a tile").click()
    screen.type("HIVE")
    screen.tap(screen.marked("offered").pop())
    play.click()
    screen.button("Next").click()

    screen.type("VOLT")
    assert screen.marked("offered") == {Place(0, 0)}
    screen.tap(Cell(0, 0, 0))
    play.click()
    screen.button("Next").click()

    page.goto(f"{server.url}/rules")
    page.go_back()
    expect(page.locator("#progress")).to_have_text("Step 4 of 6")
    screen.tap(Cell(0, 0, 0), Cell(0, 0, 1))
    screen.tap(*screen.marked("plus"))
    screen.button("R").click()
    screen.tap(Cell(1, 0, 0), Cell(1, 0, 2))
    expect(page.locator("#word")).to_have_value("THROW")
    play.click()
    screen.button("Next").click()

    screen.tap(Cell(0, 0, 0), Cell(1, 0, 2), Cell(1, 0, 0))
    play.click()
    expect(page.locator("#advice")).to_contain_text("INCE is")
    screen.button("NICE").click()
    play.click()
    screen.button("Next").click()

    screen.button("Accept").click()
    screen.button("Dispute").click()
    expect(page.locator("#detail")).to_contain_text("PINAT is not in the lexicon.")
    screen.button("Play the computer").click()
    assert {player.computer for player in screen.settled().players} == {None, "beginner"}
    assert not screen.logged


def test_the_lesson_shows_each_answer_when_asked(screen, server):
    screen.page.goto(f"{server.url}/learn")
    for word in ("WORM", "HIVE", "VOLT", "THROW", "NICE"):
        screen.button("Show me").click()
        screen.page.locator("#play").click()
        expect(screen.page.locator("#prompt")).to_have_text(f"{word}: {len(word)} points!")
        screen.button("Next").click()


@pytest.mark.parametrize("language", [code for code in languages() if code != ENGLISH])
def test_the_lesson_can_be_done_as_its_words_say_in_each_language(new_screen, server, language):
    screen, lesson = new_screen(PHONE), lesson_in(language)
    page = screen.page
    page.goto(server.url)
    page.locator("#table-language").select_option(language)
    page.goto(f"{server.url}/learn")

    def named():
        return page.locator(f"#task [lang={language}]").all_inner_texts()

    def tap_next(letters):
        """The one cell with these letters that the word can go on to."""
        route = [Cell(*cell) for cell in screen.route()]
        near = route[-1].neighbours if route else screen.marked("start")
        (cell,) = [cell for cell in near if cell not in route and screen.letters(cell) == letters]
        screen.tap(cell)

    def play(example):
        page.locator("#play").click()
        expect(page.locator("#prompt")).to_have_text(f"{example.word}: {len(example.word)} points!")
        screen.button("Next").click()

    for letters in named():
        tap_next(letters)
    play(lesson.spell)

    screen.button("Draw a tile").click()
    for example in (lesson.add, lesson.swap):
        screen.type(named()[0])
        screen.tap(Place(*screen.marked("offered").pop()).cells[0])
        play(example)

    first, second, brought, *rest = named()
    tap_next(first)
    tap_next(second)
    screen.tap(*screen.marked("plus"))
    screen.button(brought).click()
    for letters in rest:
        tap_next(letters)
    play(lesson.bring)

    *path, reading = named()
    for letters in path:
        tap_next(letters)
    screen.button(reading).click()
    play(lesson.reverse)

    screen.button("Dispute").click()
    expect(page.locator("#detail")).to_contain_text(f"{lesson.bluff.word} is not in the lexicon.")
    screen.button("Play the computer").click()
    assert screen.settled().rules.language == language
    assert not screen.logged


def test_the_rules_show_whole_boards_with_real_routes(new_screen, server):
    page = new_screen(PHONE).page
    page.goto(f"{server.url}/rules")
    expect(page.locator("#spelling .route")).to_have_attribute(
        "data-path", "0,0,1 0,0,0 1,0,2 1,0,1"
    )
    expect(page.locator("#hive .top")).to_have_count(52)
    page.wait_for_function(
        """() => [...document.querySelectorAll(".board > svg")].every((svg) => {
            const [all, seen] = [svg.getBBox(), svg.viewBox.baseVal];
            return all.width <= seen.width && all.height <= seen.height;
        })"""
    )


def test_tiles_have_the_same_colours_on_screen_as_on_paper(screen, server):
    screen.page.goto(f"{server.url}/rules")
    tiles = screen.page.locator("#hive .tile:has(.top)")
    expect(tiles).to_have_count(52)
    tints = tiles.evaluate_all(
        "all => all.map(e => getComputedStyle(e).getPropertyValue('--tint'))"
    )
    assert tints == list(map(palette.tint, standard_tiles()))
