"""The host's pages: from home to the projector, and running a meet."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.meets import PROJECTOR, Meet, Member, paste

COUNT_TAPS = "addEventListener('pointerdown', () => tapped(), true)"
# Names that are cut short or out of sight, and the size of the smallest.
MEASURE = """() => {
    const names = [...slide.querySelectorAll(".name")];
    const frame = slide.parentElement.getBoundingClientRect();
    const isCut = (name) => {
        const { right, bottom } = name.getBoundingClientRect();
        return name.scrollWidth > name.clientWidth || right > frame.right || bottom > frame.bottom;
    };
    return {
        names: names.map((name) => name.textContent),
        cut: names.filter(isCut).map((name) => name.textContent),
        pixels: Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize))),
    };
}"""


@pytest.fixture
def host(new_screen):
    return Member(new_screen())


def test_from_home_to_the_projector_is_four_taps_and_the_paste(host, server):
    page, taps = host.page, []
    page.context.expose_function("tapped", lambda: taps.append(1))
    page.context.add_init_script(COUNT_TAPS)
    page.goto(server.url)
    page.get_by_role("link", name="Class or club").click()
    page.get_by_label("Words", exact=True).click()
    page.keyboard.insert_text("because\nfriend")
    host.button("Get the code").click()
    meet = Meet.hosted_at(server, host)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Show on the projector").click()
    wall, overview = opened.value, meet.get()

    expect(wall.locator("#code")).to_have_text(overview["code"])
    expect(wall.locator("#qr[src]")).to_be_visible()
    assert len(taps) == 4
    assert (overview["words"], overview["settings"]["safe"]) == (["BECAUSE", "FRIEND"], True)
    secret = meet.host_token.rpartition(".")[2]
    assert not any(secret in shown.url + shown.content() for shown in (page, wall))
    meet.enter("Ada", "Ben")
    wall.get_by_role("button", name="Start round 1").click()
    expect(wall.locator("#round-clock")).to_contain_text("left")


@pytest.mark.parametrize(("people", "pages", "pixels"), [(30, 1, 44), (200, 4, 32)])
def test_the_projector_writes_everyone_large(new_screen, server, people, pages, pixels):
    first_names = ("Ada", "Mateo", "Imani", "Viktor", "Chloé")
    names = [f"{first_names[at % 5]} {at}" for at in range(people)]
    wall = Meet.make(server, *names).project(Member(new_screen(PROJECTOR)))
    wall.page.evaluate("document.fonts.ready")
    seen = []
    for _ in range(pages):
        if seen:
            wall.button("Next page").click()
        slide = wall.page.evaluate(MEASURE)
        assert slide["cut"] == []
        assert slide["pixels"] >= pixels
        seen += slide["names"]
    assert sorted(seen) == sorted(names)
    expect(wall.page.locator("#orders button")).to_have_count(0)


def test_names_stay_text_on_every_page_and_in_the_spreadsheet(host, new_screen, server):
    names = ["<b>Al</b>", "=1+1"]
    meet = Meet.make(server, *names, name="<i>Us</i>", words=["tea"])
    meet.open_as_host(host).button("Start round 1").click()
    expect(host.page.locator("#tables .sitters li")).to_have_count(2)
    meet.post("/rounds/1/end")
    host.page.get_by_text("Who found which words").click()
    wall = meet.project(new_screen()).page
    pupil = new_screen().page
    pupil.goto(f"{meet.url}#key={meet.tokens[names[0]]}")

    lists = [(host.page, part) for part in ("#entrants", "#tables", "#standings", "#findings")]
    for page, where in [*lists, (wall, "#slide"), (pupil, "#standings")]:
        expect(page.locator(f"{where} bdi")).to_have_count(2)
        assert sorted(page.locator(f"{where} bdi").all_inner_texts()) == names
        expect(page.locator("#meet-title")).to_have_text("<i>Us</i>")
    expect(pupil.locator("#greeting")).to_have_text("Well played, <b>Al</b>!")
    for button in ("Download the standings", "Download the report"):
        rows = csv.reader(host.download(button).decode("utf-8-sig").splitlines())
        cells = {cell for row in rows for cell in row}
        assert cells & {"<b>Al</b>", "=1+1", "'=1+1"} == {"<b>Al</b>", "'=1+1"}


def test_a_pupil_is_not_shown_the_hosts_page_or_the_projectors(new_screen, server):
    meet = Meet.make(server, words=["tea"])
    page = Member(new_screen(), meet).join_by_link("Ada").page
    token = page.evaluate("JSON.parse(localStorage['wordworm.meets'])")[meet.id]["entrant"]
    for view, shown in (("host", "#running"), ("projector", "#wall")):
        for key in ("", f"#key={token}"):
            page.goto("about:blank")
            page.goto(f"{meet.url}/{view}{key}")
            expect(page.locator("#shut-out")).to_be_visible()
            expect(page.locator(shown)).to_be_hidden()


def test_the_host_pauses_moves_renames_and_removes(host, new_screen, server):
    meet = Meet.make(server, "Ben", "Cy", "Dev")
    ada = Member(new_screen(), meet).join_by_link("Ada")
    meet.open_as_host(host).button("Start round 1").click()
    host.button("Pause all").click()
    expect(ada.page.locator("#meet-facts")).to_contain_text("Paused")
    host.button("Resume all").click()

    first = ada.table
    host.choose("Ada", "Move…")
    host.agree("Move")
    ada.page.wait_for_url(lambda url: "/t/" in url and first not in url)
    ada.reaches_table()
    host.choose("Ada", "Rename…")
    host.page.get_by_label("New name").fill("Adah")
    host.agree("Rename")
    expect(ada.page.locator("#scoreboards")).to_contain_text("Adah")

    host.button("Watch table 1").click()
    host.page.get_by_role("link", name="All tables").click()
    host.choose("Adah", "Remove…")
    host.agree("Remove")
    expect(ada.page.locator("#shut-out")).to_be_visible()
    expect(host.page.locator("#entrants bdi")).to_have_text(["Ben", "Cy", "Dev"])


def test_next_week_from_another_device_and_then_the_end(host, new_screen, server):
    meet = Meet.make(server, "Ben", words=["tea"], round_seconds=77)
    ada = Member(new_screen(), meet).join_by_link("Ada")
    meet.open_as_host(host).button("Your private link…").click()
    host.agree("Show it")
    other = Member(new_screen())
    other.page.goto(host.page.locator("dialog input").input_value())
    expect(other.page.locator("#people-title")).to_have_text("2 people are here")
    other.page.goto(server.url)
    other.page.get_by_role("link", name="Class 4").click()

    other.page.get_by_text("Settings and words").click()
    other.page.get_by_label("Swiss").check()
    other.button("Save the changes").click()
    expect(other.page.locator("#meet-summary")).to_contain_text("Swiss · 1:17 a round")
    other.button("Begin a new week…").click()
    other.page.locator("dialog textarea").clear()
    paste(other.page.locator("dialog textarea"), "ten\nnet")
    other.agree("Begin")
    expect(ada.page.locator("#greeting")).to_have_text("Are you Ada?")
    ada.button("Yes, I am here").click()
    expect(ada.page.locator("#hunts-found")).to_have_text("0 of 2 found")
    expect(other.page.locator("#people-title")).to_have_text("1 person is here")

    other.button("Delete it…").click()
    other.agree("Delete for good")
    expect(ada.page.locator("#gone")).to_be_visible()
    expect(host.page.locator("#shut-out")).to_be_visible()
    host.page.goto(server.url)
    expect(host.page.locator("#my-meets")).to_be_hidden()
