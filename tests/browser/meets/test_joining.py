"""An entrant's device: getting in, and finding its table whatever it was doing."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.meets import TABLET, Meet, Member

SLEEP = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def meet(server):
    return Meet.make(server, "Ben", "Cy", "Dev")


@pytest.fixture
def ada(new_screen, meet):
    return Member(new_screen(TABLET), meet)


def test_a_wrong_code_is_explained_and_a_lost_answer_joins_once(ada, meet, server):
    page = ada.page
    page.goto(f"{server.url}/join")
    for code in ("nope", " ".join(meet.get()["code"].lower())):
        expect(page.locator("#code[aria-invalid]")).to_have_count(int(code != "nope"))
        page.get_by_label("The code on the screen").fill(code)
        page.keyboard.press("Enter")
    page.route("**/entrants", lambda route: route.fetch() and route.abort(), times=1)
    ada.give_name("Ada")
    expect(page.locator("#name-fault")).to_have_text("The server can't be reached just now.")
    ada.button("Join").click()
    expect(page.locator("#greeting")).to_have_text("You are in, Ada!")
    assert len(meet.get()["entrants"]) == 4


def test_a_tablet_finds_its_table_after_sleeping_reviewing_or_losing_the_page(ada, meet):
    ada.join_by_link("Ada")
    meet.post("/rounds")
    ada.reaches_table()

    ada.page.evaluate(SLEEP, True)
    ada.page.context.set_offline(True)
    meet.post("/rounds/1/end")
    meet.post("/rounds")
    ada.page.evaluate(SLEEP, False)  # First, as the page leaves the moment that it is online.
    ada.page.context.set_offline(False)
    ada.reaches_table()

    meet.post("/rounds/2/end")
    ada.page.goto(f"{ada.page.url}/review")
    meet.post("/rounds")
    ada.reaches_table()

    # The browser has thrown the page away, and its table is gone when it is loaded again.
    left_at, own = ada.page.url, meet.entrant("Ada")
    ada.page.goto("about:blank")
    other = next(one for one in meet.get()["entrants"] if one["table"] != own["table"])
    meet.post(f"/entrants/{own['id']}/move", swap_with=other["id"])
    ada.page.goto(left_at, wait_until="commit")
    ada.reaches_table()


def test_a_tablet_that_comes_late_to_a_table_it_has_left_goes_back_to_the_meet(ada, meet):
    ada.join_by_link("Ada")
    meet.post("/rounds")
    ada.reaches_table()
    left_at = ada.page.url
    ada.page.goto("about:blank")
    meet.post(f"/entrants/{meet.entrant('Ada')['id']}", away=True)
    ada.page.goto(left_at, wait_until="commit")
    expect(ada.page.locator("#greeting")).to_have_text("You are sitting out, Ada")


def test_leaving_coming_back_and_handing_the_tablet_on(ada, meet):
    ada.join_by_link("Ada")
    meet.post("/rounds")
    ada.reaches_table()
    ada.button("Leave for now…").click()
    ada.agree("Leave")
    expect(ada.page.locator("#greeting")).to_have_text("You are sitting out, Ada")
    ada.button("I am back").click()
    expect(ada.page.locator("#outlook")).to_contain_text("will open by itself")

    ada.button("I am not Ada").click()
    ada.agree("Yes")
    ada.give_name("Elif")
    expect(ada.page.locator("#greeting")).to_have_text("You are in, Elif!")
