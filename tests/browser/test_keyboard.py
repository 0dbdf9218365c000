"""A whole game with no pointer at all."""

from playwright.sync_api import expect

from tests.browser.rigging import rig
from tests.browser.screen import EVERYDAY
from wordworm import Lexicon
from wordworm.rules import Cell
from wordworm.search import Search


def tab_to(screen, selector):
    for _ in range(60):
        if screen.page.locator(selector).evaluate("e => e === document.activeElement"):
            return
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def enter(screen, selector):
    tab_to(screen, selector)
    screen.page.keyboard.press("Enter")


def walk_to(screen, goal):
    def column_and_height(cell):
        return 2 * cell.q + cell.r + (cell.k == 0), 3 * cell.r + (0, 1, -1)[cell.k]

    tab_to(screen, "#board")
    for _ in range(60):
        at = screen.page.locator(".cursor").get_attribute("data-at")
        (x, y), (to_x, to_y) = map(column_and_height, (Cell(*map(int, at.split(","))), goal))
        if (x, y) == (to_x, to_y):
            return
        vertical, across = ("Down" if y < to_y else "Up"), ("Right" if x < to_x else "Left")
        screen.page.keyboard.press(f"Arrow{vertical if abs(y - to_y) > 1 else across}")
    raise AssertionError(f"the arrows never reach {goal}")


def choose(screen, cell, turns=0):
    walk_to(screen, cell)
    screen.page.keyboard.press("Enter")
    screen.page.keyboard.type("/" * turns)


def test_a_whole_game_by_keyboard(screen, server):
    keyboard = screen.page.keyboard
    screen.page.goto(f"{server.url}/new")
    tab_to(screen, "#kind-1")
    keyboard.type("Beginner")
    tab_to(screen, "[name=other-target]")
    keyboard.type("15\n")
    game = screen.settled()
    game = screen.after(lambda: choose(screen, Cell(-1, 1, 0)))
    search = Search(Lexicon.builtin(), game.rules, EVERYDAY)

    while not game.finished:
        if game.claim:
            expect(screen.button("Accept")).to_be_focused()
        elif game.round % 2:
            game = screen.after(lambda: enter(screen, "#draw"))
            (play,) = search.best_adds(game.position, game.drawn)
            choose(screen, play.tile_step.place.cells[0], play.tile_step.rotation)
            keyboard.type(play.word)
        else:
            (play,) = search.best_swaps(game.position)
            swap = play.tile_step
            enter(screen, "#swap")
            choose(screen, swap.first.cells[0])
            choose(screen, swap.second.cells[0], swap.first_rotation)
            walk_to(screen, swap.first.cells[0])
            keyboard.type("/" * swap.second_rotation)
            for cell in play.path:
                choose(screen, cell)
            tab_to(screen, "#play")
            if screen.page.locator("#word").input_value() != play.word:
                enter(screen, f"#choices button:text-is('{play.word}')")
                tab_to(screen, "#play")
        game = screen.after(lambda: keyboard.press("Enter"))

    assert max(game.scores) >= 15
    assert game.scores[0] > 0
    expect(screen.button("Rematch")).to_be_focused()


def test_a_screen_reader_hears_a_cell_and_its_neighbours(screen, server):
    rig(screen, server)
    voice = screen.page.locator("#board-voice[role=status]")
    tab_to(screen, "#board")
    expect(voice).to_have_text("Empty, worm 1. Around it: up E, up right H, down right M.")
    screen.page.keyboard.press("ArrowUp")
    expect(voice).to_have_text(
        "E, a word may start here. Around it: up O, up right L, down right H. Tile L, E, O."
    )
    for key, back in [("ArrowRight", "ArrowLeft"), ("ArrowDown", "ArrowUp")]:
        screen.page.keyboard.press(key)
        screen.page.keyboard.press(back)
        expect(screen.page.locator(".cursor")).to_have_attribute("data-at", "0,0,1")
