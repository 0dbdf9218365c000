"""A family's own words and tiles on New table, and a pupil's hunts."""

import json

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.notation.test_uploads import workbook
from wordworm.coaching.hunts import hunt_for
from wordworm.rules.pieces.track import LAP


def test_a_family_plays_with_its_own_set_and_finds_it_there_next_time(new_screen, server):
    screen = new_screen(PHONE)
    page = screen.page
    page.goto(f"{server.url}/new")
    page.get_by_text("Your own words and tiles").click()
    page.get_by_label("Add words of your own").check()
    words = page.get_by_role("textbox", name="Words")
    words.fill("nana\tbobo\nshit\tdog")
    screen.button("Take every word in it").click()
    screen.button("Leave out DOG").click()
    page.get_by_label("Safe for children").check()
    expect(page.locator(".left-out")).to_contain_text("SHIT It is offensive")
    page.get_by_text("House rules and clocks").click()
    expect(page.get_by_label("Offensive words count")).to_be_hidden()
    page.get_by_label("Bonus for each").select_option("5")

    page.get_by_label("Play with your own set of tiles").check()
    page.get_by_role("textbox", name="Tiles").fill("N A <b>")
    screen.button("Start the game").click()
    expect(page.locator("#toast")).to_contain_text("not '<b>'")
    file = {"name": "set.xlsx", "mimeType": "application/zip", "buffer": workbook([[*"NAB"]] * 52)}
    page.locator("#own-tiles-field [type=file]").set_input_files(file)
    expect(page.get_by_role("img", name="N, A, B")).to_have_count(52)
    screen.button("Start the game").click()

    expect(page.locator("#own-words")).to_have_text("This table's words: +5 eachNANABOBO")
    assert screen.view()["code"] == "private"

    page.goto(f"{server.url}/new")
    expect(screen.button("Leave out NANA")).to_be_visible()
    expect(page.get_by_role("img", name="N, A, B")).to_have_count(52)
    page.get_by_label("Safe for children").uncheck()
    expect(page.locator("#rated")).to_contain_text("its own words or tiles")

    screen.button("Lap race").click()
    page.get_by_label("2 laps").check()
    screen.button("Start the game").click()
    game = screen.settled()
    assert (game.rules.variant, game.rules.target) == ("race", 2 * LAP)
    assert (game.rules.own_words, game.rules.own_word_bonus) == (("NANA", "BOBO", "SHIT"), 0)
    assert {"".join(sorted(tile)) for tile in game.board.values()} == {"ABN"}


def test_a_pupil_finds_one_word_alone_and_one_with_help(new_screen, server):
    settings = {"name": "3B", "rules": {"own_words": ["class", "worm"]}}
    meet = server.http.post("/api/meets", json=settings).json()["id"]
    token = server.http.post(f"/api/meets/{meet}/entrants", json={"name": "Ada"}).json()["token"]
    screen = new_screen(PHONE)
    page = screen.page
    keys = json.dumps({meet: {"entrant": token}})
    page.add_init_script(f"localStorage['wordworm.meets'] = JSON.stringify({keys})")
    page.goto(f"{server.url}/m/{meet}/hunts")

    expect(page.locator("#task")).to_have_text("Find CLASS")
    hunt = hunt_for("CLASS", "en")
    screen.tap(hunt.swap.first.cells[0], hunt.swap.second.cells[0], *hunt.path)
    page.locator("#play").click()
    screen.button("Next word").click()

    hunt = hunt_for("WORM", "en")
    screen.button("Hint 1").click()
    expect(page.locator("#advice")).to_contain_text("The marked tile")
    screen.button("Hint 2").click()
    screen.button("Hint 3").click()
    expect(page.locator("#word")).to_have_value("WO")
    screen.tap(*hunt.path[2:])
    page.locator("#play").click()
    expect(page.locator("#prompt")).to_have_text("You found every word!")

    page.reload()
    expect(page.locator("#progress")).to_have_text("2 of 2 found")
