"""People in separate browsers, and lines that fail."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.line import Line
from tests.browser.helpers.rigging import apart, rig
from tests.browser.helpers.shortcuts import join, nonsense_at
from tests.forked_server import ForkedServer
from tests.server import wait_for
from wordworm.rules import Validity

AWKWARD = '<b>"Bo\\", 🐛 שלום</b>'


def test_a_game_by_invitation_with_a_dispute_a_reconnect_and_a_spectator(new_screen, server):
    host, guest, spectator = new_screen(), new_screen(PHONE), new_screen()
    host.page.goto(server.url)
    host.page.get_by_role("link", name="Invite friends").click()
    host.page.get_by_label("Name of player 1").fill("Ada")
    host.page.get_by_label("Points in another target").fill("12")
    host.page.get_by_text("House rules and clocks").click()
    host.page.get_by_label("Draw lots").uncheck()
    host.page.get_by_role("radio", name="Rulebook ending").check()
    host.page.get_by_label("Time to dispute").select_option("86400")
    host.button("Get the invitation").click()
    link = host.page.get_by_role("textbox", name="The invitation").input_value()
    assert re.fullmatch(rf"{server.url}/t/\w+", link)
    host.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    join(guest, link, AWKWARD)
    expect(host.page.locator("#seats .name")).to_have_text(["Ada", AWKWARD])
    host.button("Start the game").click()

    host.place_worm()
    game = guest.place_worm()
    spectator.page.goto(link)
    expect(host.page).to_have_title("● Your turn · Word Worm")
    expect(guest.page).to_have_title("Ada to play · Word Worm")

    host.settled()
    host.type(nonsense_at(game).word)
    host.confirm()
    expect(host.button("Dispute")).to_have_count(0)
    guest.press("Dispute")
    host.press("Let it fall")

    guest.settled()
    guest.page.context.set_offline(True)
    expect(guest.page.locator("#offline")).to_contain_text("You are offline.")
    host.page.get_by_label("Message").fill("<i>still there?</i>")
    host.button("Send").click()
    guest.page.context.set_offline(False)
    expect(guest.page.locator("#offline")).to_be_empty()
    expect(guest.page.locator("#remarks")).to_have_text("Ada <i>still there?</i>")

    game = guest.settled()
    while not game.finished:
        game = (host, guest)[min(game.waiting_for)].move()
        spectator.settled()
        expect(
            spectator.page.locator(".panel :is(#composer, #answers button):visible")
        ).to_have_count(0)
    for screen in (host, guest, spectator):
        screen.settled()
        assert screen.scores() == list(game.scores)
        expect(screen.page.locator(".scoreboard .name").last).to_have_text(AWKWARD)

    host.button("Rematch").click()
    guest.button("Go to the rematch").click()
    for screen in (host, guest):
        expect(screen.page).not_to_have_url(link)
        screen.settled()
    assert guest.page.url == host.page.url
    expect(guest.page.locator("#prompt")).to_contain_text("Place your worm")
    expect(host.page.locator(".scoreboard .note", has_text="1 win")).to_have_count(1)


def test_the_host_fills_frees_and_adds_seats(new_screen, server):
    host, guest = new_screen(), new_screen()
    host.sit(server.url, "Ada", {})
    expect(host.page.locator("#lobby")).to_be_visible()
    join(guest, host.page.url, "Bea")
    host.button("Free").last.click()
    expect(guest.button("Take a seat")).to_be_visible()
    host.page.get_by_label("Give seat 2 to a computer").select_option("beginner")
    expect(guest.page.locator("#hosting")).to_contain_text("The table is full")
    host.button("Add a seat").click()
    host.page.get_by_label("Someone else at this screen").fill("Cy")
    host.button("Take a seat").click()
    expect(host.page.locator("#seats .name")).to_have_text(["Ada", "Beginner computer", "Cy"])
    host.button("Start the game").click()
    assert [player.name for player in host.settled().players] == ["Ada", "Beginner computer", "Cy"]


@pytest.mark.parametrize("fate", ["cut on the way", "cut on the way back", "silent"])
def test_a_word_scores_once_when_its_socket_and_then_its_posts_are_lost(screen, server, fate):
    line = Line(screen)
    rig(screen, server, validity=Validity.REFEREE)
    screen.press("Draw a tile")
    fates = ["lost on the way", "lost on the way back"]

    def fail(send):
        line.meddle, line.deaf = None, True
        if fate != "cut on the way":
            send()
        if fate != "silent":
            line.cut()

    line.meddle = fail

    def meddle(route):
        if not fates:
            return route.continue_()
        if fates.pop(0) == "lost on the way back":
            route.fetch()
        return route.abort()

    screen.page.route("**/actions", meddle)
    screen.type("HELLS")
    game = screen.confirm()
    wait_for(lambda: screen.page.wait_for_timeout(10) or not fates, "both posts")
    assert (game.scores, len(game.board)) == ((5, 0), 4)
    screen.type("ON")
    assert screen.confirm().scores == (5, 2)


def test_an_open_page_outlives_its_server(screen, tmp_path):
    with ForkedServer(tmp_path) as server:
        rig(screen, server)
        screen.type("HLLS")
        screen.confirm()
        screen.press("Dispute")
        screen.press("Let it fall")
        server.kill()
        expect(screen.page.locator("#offline")).to_contain_text("You are offline.")
        screen.type("ON")
        screen.page.locator("#play").click()
        server.start()
        expect(screen.page.locator("#prompt")).to_contain_text("Bea spelled ON")
        expect(screen.page.locator("#offline")).to_be_empty()
        expect(screen.page.locator("#words s")).to_have_text("HLLS")
        assert screen.press("Accept").scores == (0, 2)


def test_a_game_continues_from_home_in_another_browser_after_a_kill(new_screen, tmp_path):
    with ForkedServer(tmp_path, "--no-browser", command="launch") as server:
        first = new_screen()
        first.page.goto(server.url)
        first.button("Play the computer").click()
        first.place_worm()
        before = first.take_turn()
        first.page.close()
        server.kill()
        server.port = 0
        server.start()

        second = new_screen()
        second.page.goto(server.url)
        second.page.get_by_role("link", name="Your move").click()
        assert second.settled() == before
        assert second.take_turn().round == before.round + 1


def test_home_lists_the_games_that_await_me_first(screen, server):
    screen.sit(server.url, "Mine", "Too").settled()
    screen.sit(server.url, "Lonely", {})
    expect(screen.page.locator("#lobby")).to_be_visible()
    screen.page.goto(server.url)
    expect(screen.page.locator("a.game .pill")).to_have_text(["Your move", "Waiting room"])


def test_a_computer_stands_in_for_a_leaver_who_can_come_back(new_screen, tmp_path):
    with ForkedServer(tmp_path, "--grace", 1) as server:
        ada, bea = apart(new_screen, server, validity=Validity.REFEREE)
        link = bea.page.url
        bea.page.goto("about:blank")
        ada.type("HE")
        ada.confirm()
        assert ada.press("Let a computer stand in").round == 2
        expect(ada.page.locator(".scoreboard").last).to_contain_text("stand-in")
        bea.page.goto(link)
        assert bea.press("Take the seat back").people == {0, 1}


def test_taking_back_changing_the_target_and_stopping_need_everyone(new_screen, server):
    ada, bea = apart(new_screen, server, validity=Validity.REFEREE)
    ada.type("HELLS")
    ada.confirm()
    ada.after(lambda: ada.menu("Take back the last turn"))
    assert bea.press("No").scores == (5, 0)
    ada.settled()
    ada.after(lambda: ada.menu("Take back the last turn"))
    game = bea.press("Agree")
    assert (game.scores, game.turn, len(game.board)) == ((0, 0), 0, 3)
    expect(ada.page.locator("#words li")).to_have_count(0)
    expect(ada.page.locator("#board .tile:has(.top)")).to_have_count(3)

    bea.menu("Change the target…")
    bea.page.get_by_label("Play to").fill("30")
    bea.press("Change it")
    assert ada.press("Agree").rules.target == 30
    expect(bea.page.locator("#tally")).to_contain_text("To 30")

    ada.menu("Stop here…")
    ada.press("Stop")
    assert bea.press("Stop").result.winners == (0, 1)
    expect(ada.page.locator("#prompt")).to_contain_text("Ada and Bea shared the win!")


def test_a_private_link_moves_a_seat_and_the_television_only_watches(new_screen, server):
    laptop, phone, television = new_screen(), new_screen(PHONE), new_screen()
    laptop.sit(server.url, "Ada", "Bea", options={"turn_seconds": 300}).settled()
    laptop.menu("Move to another device…")
    phone.page.goto(laptop.page.get_by_role("textbox", name="The link").input_value())
    phone.place_worm()
    assert "#" not in phone.page.url
    phone.page.goto(f"{phone.page.url}#keys=2.forged")
    phone.page.wait_for_url(laptop.page.url)

    television.page.goto(f"{laptop.page.url}/tv")
    expect(television.page.locator("#clock")).to_have_text(re.compile(r"[45]:\d\d"))
    phone.after(lambda: phone.menu("Pause the clock"))
    expect(television.page.locator("#clock")).to_have_text("Paused")
    phone.menu("Resign…")
    phone.press("Resign")
    expect(television.page.locator("#prompt")).to_contain_text("Ada won!")
    expect(television.page.locator("main button:visible")).to_have_count(0)
