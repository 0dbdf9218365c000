"""Losing a seat with all that a browser held, and asking for it."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.rigging import apart
from tests.browser.helpers.shortcuts import act, join
from tests.forked_server import ForkedServer
from tests.server import wait_for
from wordworm import Lexicon
from wordworm.players import choose
from wordworm.rules import PRESETS, Validity


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("impatient"), "--grace", 0) as server:
        yield server


def offers(screen):
    return expect(screen.page.locator("#offers"))


def let_pass(server, seconds):
    """Deadlines go by the time for which servers have run, and that is in the database."""
    with closing(sqlite3.connect(server.folder / "wordworm.db", timeout=30)) as database, database:
        database.execute("UPDATE clock SET stopped_for = stopped_for - ?", [seconds])


def play_until(screens, done):
    """`screens` are by their people's names."""
    while not done(game := screens["Bea"].game()):
        action = choose(game, game.turn, "expert", Lexicon.builtin(), game.round)
        act(screens[game.players[game.turn].name], game.turn, action)
    return game


def ask_for(screen, name, other):
    """Once the other screen has seen that person leave."""
    expect(other.page.locator(".scoreboard", has_text=name)).to_contain_text("away")
    screen.button("Ask for it…").click()
    screen.page.get_by_role("dialog").get_by_role("button", name=name).click()
    offers(screen).to_contain_text(f"You asked for {name}'s seat.")


def test_half_a_slow_game_is_finished_elsewhere_by_asking_for_the_seat(new_screen, impatient):
    ada, bea, anew = new_screen(PHONE), new_screen(PHONE), new_screen(PHONE)
    ada.page.goto(f"{impatient.url}/new")
    ada.page.get_by_label("Name of player 1").fill("Ada")
    ada.button("A move a day").click()
    ada.button("Get the invitation").click()
    ada.page.wait_for_url("**/t/*")
    link = ada.page.url
    join(bea, link, "Bea")
    ada.button("Start the game").click()
    ada.settled()
    half = play_until(
        {"Ada": ada, "Bea": bea},
        lambda game: max(game.scores) >= 25 and game.players[game.turn].name == "Ada",
    )
    ada.page.context.close()

    anew.page.goto(link)
    offers(anew).to_contain_text("If this is your game")
    sign_in = anew.page.get_by_role("link", name="Sign in")
    expect(sign_in).to_have_attribute("href", "/me#next=" + link.removeprefix(impatient.url))
    ask_for(anew, "Ada", bea)
    (ask,) = anew.view()["asks"]
    offers(anew).to_contain_text(f"request {ask['id']} is yours")
    offers(bea).to_contain_text(f"request {ask['id']} is theirs. The game would be unrated.")
    bea.press("Give the seat")
    anew.page.reload()
    offers(anew).to_contain_text("goes to you in 3 days")

    let_pass(impatient, PRESETS["move-a-day"].turn_seconds + 60)
    expect(anew.page.locator("#prompt")).to_contain_text("Your turn")
    assert anew.settled() == half
    anew.take_turn(draw=False)
    play_until({"Ada": anew, "Bea": bea}, lambda game: game.finished)
    for screen in (anew, bea):
        screen.settled()
        expect(screen.page.locator("#handovers")).to_contain_text("Bea gave Ada's seat to someone")
    anew.button("Rematch").click()
    wait_for(lambda: anew.page.wait_for_timeout(10) or anew.page.url != link, "the rematch")
    anew.button("Table menu").click()
    expect(anew.page.locator("#menu")).to_contain_text("As the host")


def test_the_old_device_is_told_later_and_takes_the_seat_back(new_screen, impatient):
    ada, bea = apart(new_screen, impatient, device=PHONE, validity=Validity.REFEREE)
    link, thief = ada.page.url, new_screen(PHONE)
    thief.page.goto(link)
    thief.button("Ask for it…").click()
    thief.page.get_by_role("dialog").get_by_role("button", name="Ada").click()
    expect(thief.page.locator("#toast")).to_have_text("Ada has the table open on another device.")

    ada.page.goto("about:blank")
    ask_for(thief, "Ada", bea)
    ada.page.goto(link)
    ada.press("Keep my seat")
    offers(thief).to_contain_text("You were not given the seat.")

    ada.page.goto("about:blank")
    ask_for(thief, "Ada", bea)
    bea.press("Give the seat")
    expect(thief.page.locator("#prompt")).to_contain_text("Your turn")
    thief.menu("Resign…")
    thief.press("Resign")

    ada.page.goto(link)
    offers(ada).to_contain_text("Bea gave Ada's seat to someone who asked for it.")
    ada.button("Take it back").click()
    expect(bea.page.locator("#detail")).to_contain_text("so it counts for nothing")
    expect(ada.page.locator("#handovers li")).to_have_count(2)
    offers(ada).to_be_empty()
