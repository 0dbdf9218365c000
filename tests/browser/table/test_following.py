"""Think of a word, and the tiles follow."""

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.rigging import apart, rig
from wordworm.rules import Cell, Place, Validity

H, E = Cell(0, 1, 2), Cell(0, 0, 1)
LEO, TLS = Place(0, 0), Place(1, 0)


def test_a_typed_word_shows_its_gap_and_its_tile_and_one_tap_brings_it(new_screen, server):
    screen = new_screen(PHONE)
    rig(screen, server)
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.type("SLOE")
    assert (screen.marked("gap"), screen.marked("offered")) == ({LEO}, {TLS})
    assert sorted(screen.page.locator("#board .wanted:not(.unused)").all_text_contents()) == [
        "L",
        "S",
    ]
    screen.tap(TLS.cells[0])
    expect(screen.page.locator("#play")).to_have_text("Play +4")
    assert asked == []
    assert screen.confirm().claim.word == "SLOE"


def test_nonsense_is_offered_its_swap_just_as_a_word_is(screen, server):
    rig(screen, server, validity=Validity.REFEREE)
    screen.type("STLO")
    assert screen.marked("offered")
    screen.type("HEX")
    expect(screen.page.locator("#advice")).to_have_text("No X follows HE. No swap brings one.")
    screen.type("SLOEX")
    expect(screen.page.locator("#advice")).to_have_text(
        "One swap gets as far as SLOE, but not to SLOEX."
    )


def test_a_tile_that_was_brought_goes_home_when_the_word_no_longer_needs_it(screen, server):
    rig(screen, server)
    screen.type("SLOE")
    screen.page.locator(".offered-tile").first.click()
    assert screen.marked("handle") == {LEO, TLS}
    screen.type("HE")
    assert screen.marked("handle") == set()
    expect(screen.page.locator("#play")).to_have_text("Draw & play +2")


def test_with_no_keyboard_the_gap_is_touched_and_the_letter_chosen(new_screen, server):
    screen = new_screen(PHONE)
    rig(screen, server)
    screen.tap(H)
    assert screen.marked("plus") == {LEO, TLS}
    screen.tap(LEO)
    expect(screen.page.locator("#letters button")).to_have_text(["L", "S", "T"])
    screen.button("Cancel").click()
    screen.tap(LEO, Cell(1, 0, 0))
    expect(screen.page.locator("#word")).to_have_value("HT")
    assert screen.marked("handle") == {LEO, TLS}
    screen.tap(screen.route()[-1])
    assert (screen.route(), screen.marked("handle")) == ([H], set())


def test_a_drawn_tile_offers_the_places_where_it_completes_the_word(screen, server):
    rig(screen, server)
    screen.type("HEAR")
    screen.press("Draw a tile")
    assert screen.marked("offered") == {Place(-1, 0), Place(-1, 1)}
    screen.tap(Cell(-1, 0, 2))
    game = screen.confirm()
    assert (game.claim.word, Place(-1, 0) in game.board) == ("HEAR", True)


def test_the_host_turns_suggestions_off_for_everyone(new_screen, server):
    host, guest = new_screen(), new_screen()
    rig(host, server)
    guest.page.goto(f"{host.page.url}#keys={host.tokens[0]}")
    guest.settled()
    guest.type("SLOE")
    expect(guest.page.locator("#board .offered")).to_have_count(1)
    host.button("Table menu").click()
    host.page.get_by_label("Suggest swaps").uncheck()
    expect(guest.page.locator("#board .offered")).to_have_count(0)
    expect(guest.page.locator("#word")).to_have_value("SLOE")
    guest.type("H")
    assert guest.marked("plus") == set()


def test_a_small_drag_never_costs_a_typed_word(new_screen, server):
    screen = new_screen(PHONE)
    rig(screen, server)
    screen.type("HELLS")
    x, y = screen.point(E)
    screen.swipe([(x, y), (x + 7, y), (x + 14, y)])
    expect(screen.page.locator("#word")).to_have_value("HELLS")


def test_each_hint_says_what_the_board_then_shows(screen, server):
    rig(screen, server, hints=True)
    advice = screen.page.locator("#advice")
    screen.press("Hint")
    expect(advice).to_contain_text("Swap the two marked tiles for a word of 6 letters. Tiles turn")
    hinted = screen.marked("hinted")
    screen.button("Swap").click()
    screen.tap((*min(hinted), 0))
    assert (len(hinted), screen.marked("hinted")) == (2, hinted)
    assert screen.marked("picked") == {min(hinted)}
    screen.press("Hint")
    expect(advice).to_have_text(
        "The tiles are swapped and turned. Find a word of 6 letters that starts at the marked H."
    )
    screen.press("Hint")
    expect(advice).to_have_text("The word is HONEST. Press Play.")
    assert screen.confirm().claim.word == "HONEST"


def test_letters_and_words_are_kept_from_a_translator(new_screen, server):
    ada, bea = apart(new_screen, server, validity=Validity.REFEREE)
    ada.type("HELLS")
    ada.confirm()
    bea.settled()
    bea.type("MON")
    exposed = bea.page.evaluate(
        r"""() => {
            const texts = document.createTreeWalker(game, NodeFilter.SHOW_TEXT), found = [];
            while (texts.nextNode()) {
                const { data, parentElement } = texts.currentNode;
                if (/\b[A-Z]{2,}\b|^[A-Z]$/.test(data) && !parentElement.closest("[translate=no]"))
                    found.push(data);
            }
            return found;
        }"""
    )
    assert exposed == []
    expect(bea.page.locator("#recap [translate=no]")).to_have_text("HELLS")
