"""Whole games, played through the page."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.shortcuts import nonsense_at
from wordworm.notation import read_record
from wordworm.rules import PRESETS, Layout


def new_table(screen, server, *names, target):
    page = screen.page
    page.goto(server.url)
    page.get_by_role("link", name="New table").click()
    expect(page.get_by_role("radio", name=re.compile("^100 about"))).to_be_checked()
    page.get_by_role("radio", name=str(len(names)), exact=True).check()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_label("Points in another target").fill(str(target))
    page.get_by_text("House rules and clocks").click()
    page.get_by_label("Draw lots").uncheck()


def test_two_people_at_one_screen_with_a_word_that_falls_and_one_that_stands(screen, server):
    page = screen.page
    new_table(screen, server, "Ada", "Bea", target=16)
    page.get_by_role("radio", name="Rulebook ending").check()
    screen.button("Start the game").click()
    screen.place_worm()
    game = screen.place_worm()
    home = game.position.worm

    nonsense = nonsense_at(game)
    screen.tap(*nonsense.path)
    screen.confirm()
    expect(page.locator("#prompt")).to_contain_text(f"Ada spelled {nonsense.word}")
    expect(page.locator("#words li")).to_have_count(0)
    screen.press("Dispute")
    expect(page.locator("#prompt")).to_contain_text(f"{nonsense.word} is not in the lexicon.")
    game = screen.press("Let it fall")
    assert (game.turn, game.position.worms[0], len(game.board)) == (1, home, 13)
    assert screen.scores() == [0, 0]
    expect(page.locator("#words s")).to_have_text(nonsense.word)

    word = screen.take_turn().claim.word
    screen.press("Dispute")
    expect(page.locator("#prompt")).to_contain_text(f"{word} counts.")
    screen.press(f"Score {len(word)}")
    assert screen.scores() == [0, len(word)]

    game = screen.play_out()
    (winner,) = game.result.winners
    expect(page.locator("#prompt")).to_contain_text(f"{('Ada', 'Bea')[winner]} won!")
    assert screen.scores() == list(game.scores)
    assert game.scores[winner] >= 16

    screen.button("Table menu").click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the game record").click()
    assert read_record(saving.value.path()).game == game


def test_one_click_starts_a_game_against_the_computer_on_a_phone(new_screen, server):
    screen = new_screen(PHONE)
    screen.page.goto(server.url)
    screen.button("Play the computer").click()
    game = screen.play_out()
    assert game.rules == PRESETS["quick"].rules
    assert screen.view()["options"]["draw_lots"]
    assert {player.computer for player in game.players} == {None, "casual"}
    assert max(game.scores) >= 50
    assert min(game.scores) > 0
    assert screen.scores() == list(game.scores)
    assert not screen.logged


def test_the_hive_track(screen, server):
    new_table(screen, server, "Ada", "Bea", target=20)
    screen.page.get_by_role("radio", name="Hive track").check()
    screen.button("Start the game").click()
    shape = set(screen.place_worm().board)
    screen.place_worm()
    expect(screen.button("Draw a tile")).to_be_hidden()
    game = screen.play_out()
    assert game.rules.layout == Layout.HIVE
    assert set(game.board) == shape
    assert len(shape) == 52
    assert max(screen.scores()) >= 20


def test_every_house_rule_reaches_the_game(screen, server):
    page = screen.page
    new_table(screen, server, "Ada", "Bea", "Cy", target=40)
    page.get_by_label("Who has seat 3").select_option("beginner")
    screen.button("By the letter").click()
    expect(screen.button("By the letter")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Points in another target").click()
    page.get_by_role("radio", name="Referee").check()
    for label in (
        "Names count",
        "Offensive words",
        "A wrong dispute",
        "Finish the round",
        "Suggest",
    ):
        page.get_by_label(label).click()
    page.get_by_label("Shortest word").select_option("3")
    page.get_by_label("Time for a turn").select_option("300")
    page.get_by_label("Player 2", exact=True).fill("7")
    screen.button("Start the game").click()
    screen.settled()
    view = screen.view()
    assert view["rules"] == {
        "target": 40,
        "layout": "open",
        "validity": "referee",
        "dispute_penalty": True,
        "repeats": True,
        "start_anywhere": True,
        "shortest_word": 3,
        "names": False,
        "offensive": False,
        "head_start": [0, 7, 0],
        "finish_round": True,
        "variant": "standard",
        "language": "en",
        "own_words": [],
        "own_word_bonus": 0,
    }
    assert (view["options"]["turn_seconds"], view["options"]["suggestions"]) == (300, False)
    assert [seat["computer"] for seat in view["seats"]] == [None, None, "beginner"]
    assert screen.scores() == [0, 7, 0]

    page.goto(f"{server.url}/new")
    expect(page.get_by_label("Name of player 2")).to_have_value("Bea")
    screen.button("Start the game").click()
    screen.settled()
    again = screen.view()
    assert again["id"] != view["id"]
    assert all(again[part] == view[part] for part in ("rules", "options", "seats"))
