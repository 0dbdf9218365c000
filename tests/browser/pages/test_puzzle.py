"""The daily puzzle."""

from playwright.sync_api import expect

from wordworm.rules import Place, actions


def set_time(screen, moment):
    """Only the date. Playwright's own clock would also take over the times of taps."""
    script = f"""{{
        const Real = (window.RealDate ??= Date);
        window.Date = class extends Real {{
            constructor(moment = "{moment}Z") {{ super(moment); }}
        }};
    }}"""
    screen.page.add_init_script(script)
    screen.page.evaluate(f"() => {script}")


def answer_of(server, date, language="en"):
    return server.http.get(f"/api/puzzles/{date}/answer?language={language}").json()["everyday"]


def open_at(screen, server, moment):
    set_time(screen, moment)
    screen.page.goto(f"{server.url}/puzzle")
    screen.page.locator("#word").wait_for()


def solve(screen, server, date, language="en"):
    answer = answer_of(server, date, language)
    step = answer["tile_step"]
    screen.preview_swap(actions.Swap(Place(*step["first"]), Place(*step["second"])))
    screen.type(answer["word"])
    screen.page.locator("#play").click()
    expect(screen.page.locator("#prompt")).to_have_text("That's par!")
    return answer["word"]


def test_puzzles_make_a_streak_and_share_without_spoilers(new_screen, server):
    screen = new_screen(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page = screen.page
    open_at(screen, server, "2026-01-02T12:00")
    solve(screen, server, "2026-01-02")
    open_at(screen, server, "2026-01-03T12:00")
    word = solve(screen, server, "2026-01-03")
    expect(page.locator("#progress")).to_have_text("Puzzle 3 · 2-day streak")
    screen.button("Share").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Word Worm 3: {len(word)}/{len(word)} in 1 try",
        "🐛" + "🟨" * len(word),
        f"{server.url}/puzzle?date=2026-01-03",
    ]

    page.get_by_role("link", name="Earlier").click()
    expect(page.locator("#task")).to_contain_text("solved")
    page.get_by_role("link", name="Earlier").click()
    expect(page.locator("#progress")).to_contain_text("Puzzle 1")
    screen.button("Show the answer").click()
    expect(page.get_by_role("dialog")).to_contain_text("puzzle 1 can't be marked as solved")
    screen.button("Show it").click()
    answer = server.http.get("/api/puzzles/2026-01-01/answer").json()["everyday"]
    expect(page.locator("#prompt")).to_have_text(answer["word"])
    assert screen.route() == list(map(tuple, answer["path"]))
    page.reload()
    expect(page.locator("#prompt")).to_have_text(answer["word"])

    page.goto(f"{server.url}/puzzle?date=soon")
    expect(page.locator("#prompt")).to_have_text("No puzzle to show")
    expect(page.locator("#detail")).to_contain_text("a year, month and day")


def test_a_puzzle_begun_before_midnight_counts_after_it_and_leads_on(new_screen, server):
    screen = new_screen(timezone_id="UTC")
    page = screen.page
    open_at(screen, server, "2026-01-02T12:00")
    solve(screen, server, "2026-01-02")
    open_at(screen, server, "2026-01-03T23:58")
    set_time(screen, "2026-01-04T00:01")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("link", name="Go to today's")).to_be_visible()
    expect(page.locator("#progress")).to_have_text("Puzzle 3 · 1-day streak")
    solve(screen, server, "2026-01-03")
    expect(page.locator("#progress")).to_have_text("Puzzle 3 · 2-day streak")
    page.get_by_role("link", name="Go to today's").click()
    expect(page.locator("#progress")).to_have_text("Puzzle 4 · 2-day streak")

    open_at(screen, server, "2026-01-06T09:00")
    page.get_by_label("The puzzle's date").fill("2026-01-05")
    expect(page.locator("#progress")).to_have_text("Puzzle 6")
    screen.button("Go").click()
    expect(page.locator("#progress")).to_have_text("Puzzle 5")
    solve(screen, server, "2026-01-05")
    expect(page.locator("#progress")).to_have_text("Puzzle 5")


def test_hints_are_graded_and_suggestions_are_one_of_them(new_screen, server):
    screen = new_screen(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page, answer = screen.page, answer_of(server, "2026-01-02")
    word, step = answer["word"], answer["tile_step"]
    open_at(screen, server, "2026-01-02T12:00")
    screen.type(word)
    screen.button("Hint 1").click()
    expect(page.locator("#advice")).to_have_text(f"The word starts with {word[0]}.")
    assert screen.marked("offered") == set()
    screen.button("Hint 2").click()
    expect(page.locator("#board .offered").first).to_be_attached()
    screen.button("Hint 3").click()
    expect(page.locator("#board .hinted")).to_be_attached()
    assert screen.marked("hinted") == {tuple(step["first"]), tuple(step["second"])}
    screen.button("Hint 4").click()
    expect(page.locator("#board .handle")).to_have_count(2)
    assert screen.route() == list(map(tuple, answer["path"][:3]))
    screen.type(word)
    page.locator("#play").click()
    screen.button("Share").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert "in 1 try · 4 hints" in page.evaluate("navigator.clipboard.readText()")
    expect(page.locator("#progress")).to_contain_text("1-day streak")


def test_each_language_has_its_own_puzzle_streak_and_link(new_screen, server):
    screen = new_screen(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page = screen.page
    page.goto(f"{server.url}/rules")
    released = {"2026-01-02": {"scores": [7], "best": "PLANETS", "solvedOn": "2026-01-02"}}
    page.evaluate("days => localStorage['wordworm.puzzles'] = JSON.stringify(days)", released)
    open_at(screen, server, "2026-01-02T12:00")
    expect(page.locator("#progress")).to_have_text("Puzzle 2 · 1-day streak")

    page.get_by_label("Language of the words").select_option("de")
    expect(page.locator("#progress")).to_have_text("Deutsch · Puzzle 2")
    word = solve(screen, server, "2026-01-02", "de")
    expect(page.locator("#progress")).to_have_text("Deutsch · Puzzle 2 · 1-day streak")
    screen.button("Share").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    title, _, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert title.endswith("in 1 try · Deutsch")
    assert link == f"{server.url}/puzzle?date=2026-01-02&language=de"
    page.get_by_role("link", name="Earlier").click()
    expect(page.locator("#progress")).to_contain_text("Deutsch · Puzzle 1")

    # The choice is remembered, but a link that names no language is English.
    page.goto(f"{server.url}/puzzle")
    expect(page.locator("#task")).to_contain_text(f"Your best is {word}")
    page.goto(f"{server.url}/puzzle?date=2026-01-02")
    expect(page.locator("#task")).to_contain_text("Your best is PLANETS")
    page.goto(f"{server.url}/puzzle?language=xx")
    expect(page.locator("#detail")).to_contain_text("The language must be one of")

    french = new_screen(locale="fr").page
    french.goto(f"{server.url}/puzzle")
    expect(french.locator("#word")).to_have_attribute("lang", "fr")
