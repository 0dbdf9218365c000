from dataclasses import asdict, replace

from playwright.sync_api import expect

from tests.browser.helpers.chromium import PHONE
from tests.browser.helpers.screen import EVERYDAY
from wordworm import PRESETS, Lexicon, Search

RULES = asdict(replace(PRESETS["race"].rules, target=6))


def test_a_race_is_run_on_a_phone_and_reviewed(server, new_screen):
    screen = new_screen(PHONE).sit(server.url, "Ada", "Bo", rules=RULES)
    page, game = screen.page, screen.settled()
    for _ in range(2):
        assert screen.marked("target") == set(game.worm_places)
        game = screen.after(lambda cell=game.worm_places[0]: screen.tap(cell))
    expect(page.locator(".loop-map .dot")).to_have_count(2)
    expect(page.locator(".loop-map")).to_be_visible()

    while not game.finished:
        search = Search.in_game(game, Lexicon.builtin(), EVERYDAY)
        plays = search.best_swaps(game.position) if game.turn == 0 else []
        seat, before = game.turn, game.scores[game.turn]
        if plays:
            screen.type(plays[0].word)
            if page.locator("#play").inner_text() == "Swap it in":
                page.locator("#play").click()
            elif (further := page.get_by_role("button", name="with a swap")).count():
                further.click()
            expect(page.locator("#advice")).to_contain_text(f"would gain {plays[0].score} step")
            end = screen.route()[-1]
        else:
            screen.button("Crawl").click()
            end = page.locator(".gain:not(.ahead)").first.get_attribute("data-at").split(",")
            screen.tap(end := tuple(map(int, end)))
        promised = page.locator(f'.gain[data-at="{",".join(map(str, end))}"]').text_content()
        game = screen.confirm()
        assert game.scores[seat] - before == int(promised.replace("\N{MINUS SIGN}", "-"))
        assert screen.scores() == list(game.scores)

    expect(page.locator(".worm.seat-0 .crown")).to_have_count(1)
    expect(page.locator("#detail")).to_contain_text("The line was crossed. It was won by")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#recap")).to_contain_text("Round 1: Ada gained")
    expect(page.locator("#board .finish path").first).to_be_attached()
    assert not screen.logged
