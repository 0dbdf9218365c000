"""The page offers only what the others have left open, and answers only what it shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.line import Line
from tests.browser.helpers.rigging import apart, rig
from tests.browser.helpers.shortcuts import act
from tests.forked_server import ForkedServer
from wordworm.rules import Validity, actions
from wordworm.tables.state import requests

THREE_DAYS = {"turn_seconds": 3 * 24 * 60 * 60}


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("impatient"), "--grace", 1) as server:
        yield server


def offers(screen):
    return expect(screen.page.locator("#offers"))


def spell(screen, word):
    screen.type(word)
    return screen.confirm()


def held_back(screen, button):
    line = Line(screen)
    screen.page.reload()
    return line.held_back(screen.button(button).click)


def test_no_stand_in_is_offered_for_someone_with_time_on_their_clock(new_screen, impatient):
    ada, bea = apart(new_screen, impatient, validity=Validity.REFEREE, options=THREE_DAYS)
    bea.page.close()
    spell(ada, "HE")
    expect(ada.page.locator(".scoreboard").last).to_contain_text("away")
    ada.page.wait_for_timeout(2000)  # The grace period, and a tick of the page.
    offers(ada).to_be_empty()


def test_a_game_is_set_aside_for_a_leaver_who_takes_it_up_again(new_screen, impatient):
    ada, bea = apart(new_screen, impatient, device=PHONE, validity=Validity.REFEREE)
    link = bea.page.url
    bea.page.goto("about:blank")
    spell(ada, "HE")
    ada.press("Let a computer stand in")
    ada.button("Table menu").click()
    expect(ada.page.locator("#menu section").first.get_by_role("button")).to_have_text(
        ["Set the game aside", "Resign…"]
    )
    ada.press("Set the game aside")
    offers(ada).to_contain_text("The game is set aside for Bea, with no winner.")
    expect(ada.page.locator("#play")).to_be_hidden()
    ada.page.goto(impatient.url)
    expect(ada.page.locator("#games .pill")).to_have_text(["Set aside"])

    bea.page.goto(link)
    offers(bea).to_contain_text("The game was set aside for Bea.")
    assert bea.press("Take the seat back").people == {0, 1}
    ada.page.goto(link)
    expect(ada.page.locator("#prompt")).to_contain_text("Your turn")


def test_a_rematch_says_that_its_clock_is_waiting(new_screen, server):
    ada, _ = apart(new_screen, server, options=THREE_DAYS)
    act(ada, 0, actions.Resign())
    ada.button("Rematch").click()
    expect(ada.page.locator("#detail")).to_have_text(
        "The clock waits until Bea has come and played."
    )
    expect(ada.page.locator("#clock")).to_be_hidden()


def test_a_late_agree_is_not_taken_for_the_next_proposal(new_screen, server):
    ada, bea = apart(new_screen, server)
    act(ada, 0, requests.ChangeTarget(300))
    offers(bea).to_contain_text("play to 300")
    let_go = held_back(bea, "Agree")
    act(ada, 0, requests.Respond(agree=False))
    act(ada, 0, requests.ChangeTarget(1))
    let_go()
    expect(bea.page.locator("#toast")).to_contain_text("your answer was not counted")
    assert bea.view()["target"] == 250
    offers(bea).to_contain_text("play to 1.")
    assert bea.press("Agree").rules.target == 1


def test_the_same_offer_made_again_is_answered_as_the_new_one(new_screen, server):
    ada, bea = apart(new_screen, server)
    act(ada, 0, actions.Stop())
    let_go = held_back(bea, "Stop")
    act(ada, 0, actions.Stop(agree=False))
    act(ada, 0, actions.Stop())
    let_go()
    expect(bea.page.locator("#toast")).to_contain_text("your answer was not counted")
    assert not bea.settled().finished
    assert bea.press("Stop").finished


def test_a_pause_of_ones_own_clock_is_asked_for(new_screen, server):
    ada, bea = apart(new_screen, server, options=THREE_DAYS)
    ada.after(lambda: ada.menu("Pause the clock"))
    offers(bea).to_contain_text("Ada asked to pause the clock.")
    expect(ada.page.locator("#clock")).to_have_text("3 days")
    bea.press("Agree")
    expect(ada.page.locator("#clock")).to_have_text("Paused")


def test_at_one_screen_a_pause_and_hints_take_one_tap(screen, server):
    rig(screen, server, "Ada", "Bea", "Cy", options=THREE_DAYS)
    screen.menu("Pause the clock")
    expect(screen.page.locator("#clock")).to_have_text("Paused")
    screen.button("Table menu").click()
    screen.page.get_by_label("Hints for Ada").check()
    expect(screen.page.locator("#hint")).to_be_visible()


def test_the_time_to_dispute_follows_the_turn_clock_on_new_table(screen, server):
    screen.page.goto(f"{server.url}/new#invite")
    screen.page.get_by_text("House rules and clocks").click()
    screen.page.get_by_label("Time for a turn").select_option("3 days")
    expect(screen.page.locator("[name=dispute-seconds] :checked")).to_have_text("As for a turn")
    screen.button("Get the invitation").click()
    expect(screen.page.locator("#lobby")).to_contain_text("3 days to dispute")
