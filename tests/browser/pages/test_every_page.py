"""On every page: access for all, no errors, no sideways scroll, and a light first visit."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.page import first_visit, full_table
from tests.browser.helpers.chromium import DESKTOP, PHONE
from tests.browser.helpers.meet_tour import tour_of_a_meet
from tests.browser.helpers.rigging import rig
from wordworm.languages import languages

LONG_NAME = "W" * 40
PAGES = {
    "/": "#hero .route",
    "/new#invite": "#plan",
    "/learn": "#word",
    "/rules": "#hive .tile",
    "/puzzle": "#word",
    "/games": "#figures",
    "/review": "#record",
    "/companion": ".scoreboard",
    "/privacy": "article",
    "/meets": ".reading",
    "/join": "#by-code",
    "/me": "#devices li",
}
AXE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}


def tour(screen, server):
    """Stop on every page, and on a table in each of its states."""
    page = screen.page
    screen.sit(server.url, LONG_NAME, {})
    page.locator(".qr[src]").wait_for()
    yield "waiting room"
    rig(screen, server, LONG_NAME, *"BCDEF", target=5, hints=True, dispute_penalty=True)
    screen.press("Draw a tile")
    screen.type("HL")
    yield "a turn"
    screen.type("HELLS")
    screen.confirm()
    yield "a claim"
    screen.button("Table menu").click()
    yield "the menu"
    screen.button("Close").click()
    screen.press("Accept")
    expect(screen.button("Rematch")).to_be_visible()
    yield "the end"
    table = page.url.removeprefix(server.url)
    page.goto(f"{server.url}/me")
    yield "no profile"
    page.request.post(f"{server.url}/api/profiles", data={"name": LONG_NAME})
    for path, ready in {f"{table}/review": "#plays", f"{table}/tv": "#game", **PAGES}.items():
        page.goto(server.url + path)
        page.locator(ready).first.wait_for()
        page.evaluate("for (const folded of document.querySelectorAll('.card')) folded.open = true")
        yield path


def meet_tour(screen, server):
    return tour_of_a_meet(screen, server, LONG_NAME, *"BCD")


@pytest.mark.parametrize(
    ("stops", "device", "theme"),
    [
        (tour, PHONE, "light"),
        (tour, PHONE, "dark"),
        (tour, DESKTOP, "dark"),
        (meet_tour, PHONE, "light"),
        (meet_tour, DESKTOP, "dark"),
    ],
)
def test_every_page_is_sound(new_screen, server, stops, device, theme):
    screen = new_screen(device, color_scheme=theme)
    page, faults = screen.page, []
    page.on("request", lambda asked: asked.url.startswith(server.url) or faults.append(asked.url))
    for stop in stops(screen, server):
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        faults += [
            (stop, fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in Axe().run(page, options=AXE).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        if page.evaluate("document.documentElement.scrollWidth") > device["viewport"]["width"]:
            faults.append((stop, "scrolls sideways"))
    assert faults == []
    assert screen.logged == []


def test_a_first_visit_to_a_full_table_is_under_200_kb_in_every_language(new_screen, server):
    link, _ = full_table(server)
    for language in languages():
        page = new_screen(PHONE, locale=language).page
        assert 50_000 < first_visit(page, link) < 200_000, language
        expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_wrong_link_gets_a_page_that_says_so(screen, server):
    for path, heading in [
        ("/t/nothing", "There is no such table."),
        ("/x", "There is no such page."),
    ]:
        assert screen.page.goto(server.url + path).status == 404
        expect(screen.page.get_by_role("heading")).to_have_text(heading)


def test_the_theme_is_remembered(screen, server):
    screen.page.goto(server.url)
    screen.button("Dark theme").click()
    screen.page.goto(f"{server.url}/rules")
    expect(screen.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(screen.button("Dark theme")).to_have_attribute("aria-pressed", "true")
