"""In a language of long words, on a narrow phone: no English is left, and nothing is cut off."""

from itertools import chain
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.meet_tour import tour_of_a_meet
from tests.browser.helpers.rigging import rig
from tests.browser.helpers.screen import Screen
from tests.browser.pages.test_every_page import PAGES
from tests.made_up_language import CODE, NAME, made_up

PROOFREAD = (Path(__file__).parents[1] / "helpers/proofread.js").read_text("utf-8")
BROWSER = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36"
# The search for English passes over a word with an accent.
ZOE, RENE = "Zoë", "René"


class Reader(Screen):
    """Is told which button to press in English."""

    def button(self, name):
        return super().button(made_up(name))

    def faults(self):
        return self.page.evaluate(f"document.fonts.ready.then({PROOFREAD})")

    def shows(self, selector):
        self.page.locator(selector).first.wait_for()

    def questions(self, opener, *items):
        """Stop at the dialog that each of these buttons opens."""
        for item in items:
            if opener:
                self.button(opener).click()
            self.button(item).click()
            self.shows("dialog[open]:not(#menu)")
            yield item
            self.page.keyboard.press("Escape")


def at_a_table(reader, server):
    page = reader.page
    reader.sit(server.url, ZOE, {}, {"computer": "casual"})
    reader.shows(".qr[src]")
    yield "the waiting room"
    rig(reader, server, ZOE, RENE, target=5, hints=True, options={"turn_seconds": 600})
    yield "a turn"
    reader.button("Hint").click()
    reader.shows("#board .hinted")
    yield "a hint"
    reader.button("Swap").click()
    yield "a swap"
    page.keyboard.press("Escape")
    reader.press("Draw a tile")
    reader.type("HL")
    yield "a tile in hand"
    page.locator("#board").focus()
    page.keyboard.press("ArrowRight")
    yield "the board by keyboard"
    reader.type("HLE")
    reader.confirm()
    yield "a claim"
    reader.press("Dispute")
    yield "a fallen word"
    reader.after(reader.page.locator("#answers button").first.click)
    reader.button("Table menu").click()
    yield "the menu"
    page.keyboard.press("Escape")
    yield from reader.questions("Table menu", "Change the target…", "Stop here…", "Resign…")
    reader.press("Draw a tile")
    reader.type("MHELLS")
    reader.confirm()
    reader.press("Accept")
    expect(reader.button("Rematch")).to_be_visible()
    yield "the end"
    table = page.url
    page.goto(f"{table}/review")
    reader.shows("#plays")
    yield "the review"
    reader.button("Try this turn").click()
    yield "trying a turn"
    page.goto(f"{table}/tv")
    reader.shows("#game")
    yield "the television"


def about_the_site(reader, server):
    page = reader.page
    for path in ("/me", "/t/nothing", "/nothing", "/offline"):
        page.goto(server.url + path)
        yield f"{path}, with no profile"
    page.request.post(f"{server.url}/api/profiles", data={"name": ZOE})
    page.goto(server.url)
    reader.button("Play the computer").click()
    reader.shows("#game[data-busy=false]")
    assert reader.view()["language"] == CODE
    yield "placing a worm"
    for path, ready in PAGES.items():
        page.goto(server.url + path)
        reader.shows(ready)
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        yield path
    yield from reader.questions(
        None, "Use another device…", "Change your name…", "Erase it all…", "Language of this site"
    )


def test_no_english_is_left_and_nothing_is_cut_off(new_screen, polyglot):
    reader, first_seen = Reader(new_screen(PHONE, locale=CODE, user_agent=BROWSER).page), {}
    in_a_meet = tour_of_a_meet(reader, polyglot, ZOE, RENE, "Chloé", "Björn")
    for stop in chain(at_a_table(reader, polyglot), in_a_meet, about_the_site(reader, polyglot)):
        expect(reader.page.locator("html")).to_have_attribute("lang", CODE)
        first_seen = dict.fromkeys(reader.faults(), stop) | first_seen
    assert not first_seen, "\n".join(f"{stop}: {fault}" for fault, stop in first_seen.items())


def test_the_proofreader_finds_each_kind_of_fault(new_screen, polyglot):
    reader = Reader(new_screen(PHONE, locale=CODE).page)
    reader.page.goto(f"{polyglot.url}/privacy")
    reader.page.evaluate("""() => {
        sound.title = "Sound";
        announcements.append("Zoë wins.");
        dark.append("Dûnklêññññññññ");
    }""")
    assert {fault.partition(":")[0] for fault in reader.faults()} >= {
        "English (Sound)",
        "English (wins)",
        "Cut off",
        "Off the screen",
    }


def test_the_switch_keeps_the_game_and_what_was_typed_and_has_a_way_back(new_screen, polyglot):
    screen = new_screen(PHONE)
    page, asked = screen.page, []
    page.on("request", lambda request: "/messages/" in request.url and asked.append(request.url))
    rig(screen, polyglot, ZOE, RENE)
    before = screen.press("Draw a tile")
    screen.type("HELLS")
    screen.button("Language of this site").click()
    expect(screen.button("The same as my browser")).to_have_attribute("aria-pressed", "true")
    assert asked == []

    page.route("**/healthz", lambda route: route.abort(), times=1)
    screen.button(NAME).click()
    expect(page.locator("#toast")).to_have_text("The server can't be reached just now.")
    assert page.context.cookies() == []

    screen.button(NAME).click()
    reader = Reader(page)
    expect(reader.button("Table menu")).to_be_visible()
    expect(page.locator("#word")).to_have_value("HELLS")
    assert (reader.settled(), asked) == (before, [f"{polyglot.url}/messages/{CODE}.js?page=table"])
    assert reader.confirm().claim.word == "HELLS"

    reader.button("Language of this site").click()
    expect(screen.button(NAME)).to_have_attribute("aria-pressed", "true")
    reader.button("The same as my browser").click()
    expect(screen.button("Accept")).to_be_visible()
    assert page.context.cookies() == []
