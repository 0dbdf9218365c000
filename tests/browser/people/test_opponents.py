"""Finding someone to play, on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.forked_server import ForkedServer
from tests.people.opponents.person import Person
from tests.tables.party import Site
from wordworm.tables import sqlite_url

MARKUP = "<b>" + "W" * 37
AXE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since everyone on a server sees its open list."""
    with ForkedServer(tmp_path_factory.mktemp("server")) as server:
        yield server


def phone_of(new_screen, person):
    screen = new_screen(PHONE)
    cookie = {"name": "wordworm", "value": person.http.cookies["wordworm"], "url": person.url}
    screen.page.context.add_cookies([cookie])
    return screen


def check_sound(page):
    faults = Axe().run(page, options=AXE).response["violations"]
    assert [fault["id"] for fault in faults if fault["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def give_name(screen, name):
    screen.page.get_by_role("dialog").get_by_label("Your name").fill(name)
    screen.button("Go on").click()


def test_challenges_are_sent_declined_accepted_and_blocked(server, new_screen):
    ada, bo = Person(server, MARKUP), Person(server, "Bo")
    ada.play(bo)
    adas, bos = phone_of(new_screen, ada), phone_of(new_screen, bo)
    adas.page.goto(server.url)
    adas.button("Challenge Bo…").click()
    adas.button("A quick game").click()
    expect(adas.page.locator("#lobby-title")).to_have_text("You have challenged Bo")

    asked = []
    bos.page.goto(f"{server.url}/rules", wait_until="networkidle")
    bos.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    bos.page.goto(server.url, wait_until="networkidle")
    expect(bos.page.locator("#inbox")).to_contain_text(f"{MARKUP} challenges you")
    assert asked == [f"{server.url}/api/games"]
    check_sound(bos.page)
    bos.button("Decline").click()
    expect(bos.page.locator("#inbox")).to_be_hidden()
    expect(adas.page.locator("#lobby-title")).to_have_text("Bo can't play this time")

    bos.page.goto(f"{server.url}/games")
    bos.button(f"Challenge {MARKUP}…").click()
    bos.button("A move a day").click()
    expect(bos.button("Withdraw")).to_be_visible()
    check_sound(bos.page)
    (table,) = (one["table"] for one in bo.prospects["challenges"])
    adas.page.goto(f"{server.url}/t/{table}")  # As its notice does.
    expect(adas.page.locator("#lobby-title")).to_have_text("Bo challenges you")
    check_sound(adas.page)
    adas.button("Take a seat").click()
    adas.settled()
    expect(adas.page.locator("#watching")).to_be_hidden()
    assert "watching" not in adas.page.locator("#announcements").text_content()

    table = ada.challenge(bo)
    bos.page.goto(server.url)
    bos.button("Accept").click()
    bos.page.wait_for_url(f"**/t/{table}")
    bos.page.goto(f"{server.url}/games")
    bos.button(f"Block {MARKUP}…").click()
    bos.button("Block").click()
    expect(bos.page.locator("#opponents")).to_be_hidden()
    bos.page.goto(f"{server.url}/me")
    bos.button(f"Unblock {MARKUP}").click()
    expect(bos.page.locator("#blocking")).to_be_hidden()
    assert len(bo.prospects["past"]) == 1
    assert adas.logged == bos.logged == []


def test_a_host_with_no_profile_lists_a_table_and_keeps_a_pest_away(server, new_screen):
    pest = Person(server, MARKUP)
    host, guest = new_screen(PHONE).sit(server.url, "Ada", {}), phone_of(new_screen, pest)
    listing = host.page.get_by_label("List this table openly")
    listing.click()
    host.button("Cancel").click()
    expect(listing).not_to_be_checked()
    listing.click()
    with host.page.expect_response("**/api/listings/*"):
        give_name(host, "Ada")
    host.page.reload()
    expect(listing).to_be_checked()

    guest.page.goto(server.url)
    card = guest.page.locator("#open-tables").get_by_role("link")
    expect(card).to_contain_text("To 250 · No clock · Disputes · Rated · 1 of 2 seats free")
    check_sound(guest.page)
    card.click()
    guest.button("Take a seat").click()
    expect(host.button("Block…")).to_be_visible()
    expect(host.page.locator("#seats")).not_to_contain_text("has left")
    host.page.evaluate("scrollTo(0, document.body.scrollHeight)")  # Out from under the host's bar.
    check_sound(host.page)
    host.button("Block…").click()
    host.button("Block").click()
    expect(guest.page.locator("#lobby-news")).to_contain_text("The host has freed your seat.")
    assert (pest.open_tables, len(Person(server).open_tables)) == ([], 1)
    with host.page.expect_response("**/api/listings/*"):
        listing.click()
    assert Person(server).open_tables == []


def test_play_someone_pairs_two_visitors_or_offers_the_computer(server, new_screen):
    sql = Site(sqlite_url(server.folder / "wordworm.db"), None).sql
    ada, bo = new_screen(PHONE), new_screen(PHONE)

    def seek(screen, name=None):
        screen.page.goto(server.url)
        with screen.page.expect_response("**/api/pairing?*"):
            screen.button("Play someone").click()
            if name:
                give_name(screen, name)

    seek(ada, "Ada")
    sql("UPDATE seekers SET since = since - 60")
    expect(ada.page.locator("#instead")).to_be_visible()
    check_sound(ada.page)
    ada.page.locator("#instead").click()
    assert any(player.computer for player in ada.settled().players)
    assert sql("SELECT * FROM seekers") == []

    seek(ada)
    seek(bo, "Bo")
    for screen in (ada, bo):
        assert sorted(player.name for player in screen.settled().players) == ["Ada", "Bo"]
        expect(screen.page.locator("#watching")).to_be_hidden()
        expect(screen.page.locator("#clock")).to_be_visible()
    assert ada.page.url == bo.page.url
