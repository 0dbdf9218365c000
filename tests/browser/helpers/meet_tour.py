"""Every page of a meet in each of its states, for the tests that look at every page."""

from tests.browser.helpers.meets import EAGER, Meet

WORDS = ["because", "friend", "tea"]
DIALOGS = {"#invite": ".qr[src]", "#next-week": ".read-words", "#orders button:last-child": "p"}


def tour_of_a_meet(screen, server, own, *others):
    """One browser is by turns an entrant, the host and the projector."""
    page = screen.page
    page.context.add_init_script(EAGER)
    meet = Meet.make(server, *others, name=own, words=WORDS, round_seconds=900)

    def shows(selector):
        page.locator(selector).first.wait_for()

    def dialog(stop):
        shows("dialog[open]")
        yield stop
        page.keyboard.press("Escape")

    page.goto(meet.url)
    page.locator("#first-name").fill(own)
    yield "a first name"
    page.keyboard.press("Enter")
    shows("#to-hunts")
    yield "waiting for a round"
    page.locator("#to-hunts a").click()
    shows("#word")
    yield "a hunt"
    meet.post("/rounds")
    shows("#meet-facts:not(:empty)")
    meet.post("/rounds/1/end")
    shows("#meet a")
    yield "the end of a meet's game"
    page.locator("#meet a").click()
    shows("#ranking")
    yield "between rounds"

    meet.project(screen)
    yield "the projector's standings"
    meet.open_as_host(screen)
    page.locator("#orders button").click()
    shows("#round-clock")
    page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
    shows("#findings td")
    shows(".read-words")
    yield "the host's page"
    page.locator("#entrants button").first.click()
    shows("dialog[open]")
    yield "about one person"
    screen.button("Move…").click()
    shows("dialog select")
    yield from dialog("moving someone")
    for opener, ready in DIALOGS.items():
        page.locator(opener).click()
        shows(f"dialog {ready}")
        yield from dialog(opener)
    meet.project(screen)
    yield "the projector's tables"
