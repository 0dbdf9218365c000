"""One browser at one table, driven as a person would: by what is on the screen."""

import math

from playwright.sync_api import expect

from tests.server import wait_for
from wordworm import Lexicon
from wordworm.notation import read_record
from wordworm.rules import Phase, Stage
from wordworm.search import Search, Vocabulary

EVERYDAY = Vocabulary(tier=3, names=False)


class Screen:
    def __init__(self, page):
        self.page = page

    def sit(self, url, *seats, rules=None, options=None):
        """Open a table and go to it with all its tokens. A seat is a name or a plan."""
        plan = {
            "seats": [{"name": seat} if isinstance(seat, str) else seat for seat in seats],
            "rules": rules or {},
            "options": {"answer_seconds": None, **(options or {})},
        }
        table = self.page.request.post(f"{url}/api/tables", data=plan).json()
        keys = ",".join(filter(None, [table["host_token"], *table["tokens"]]))
        self.page.goto(f"{url}/t/{table['id']}#keys={keys}")
        return self

    @property
    def api(self):
        return self.page.url.partition("#")[0].replace("/t/", "/api/tables/")

    def view(self):
        return self.page.request.get(self.api).json()

    def game(self):
        """The game as the server has it, by way of its record."""
        return read_record(self.page.request.get(f"{self.api}/record").text()).game

    def settled(self):
        """Wait until the computers are done and the page shows the latest version."""
        self.page.wait_for_url("**/t/*")
        while True:
            view = self.view()
            self.page.locator("#game[data-busy=false]").wait_for()
            shown = int(self.page.locator("#game").get_attribute("data-version"))
            if shown >= view["version"] and set(view["waiting_for"]) <= set(view["people"]):
                expect(self.page.locator("#composer[aria-busy=true]:visible")).to_have_count(0)
                return self.game()
            self.page.wait_for_timeout(25)

    def after(self, act):
        """Do something that the server must accept, and wait for all that follows."""
        version = self.view()["version"]
        act()
        self.page.wait_for_function(
            "version => document.querySelector('#game').dataset.version > version", arg=version
        )
        return self.settled()

    def held_back(self, route, act):
        """Do something, and give its request, which waits until the test lets it go."""
        held = []
        self.page.route(route, lambda request: held.append(request), times=1)
        act()
        wait_for(lambda: self.page.wait_for_timeout(10) or held, "the request")
        return held[0]

    def point(self, spot):
        """Where on the screen the centre of a cell or a place is."""
        x, y = (spot[0] + spot[1] / 2) * 150, spot[1] * 75 * math.sqrt(3)
        if len(spot) == 3:
            angle = math.radians(120 * spot[2])
            x, y = x + 50 * math.cos(angle), y + 50 * math.sin(angle)
        return self.page.evaluate(
            """async ([x, y]) => {
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                const point = new DOMPoint(x, y).matrixTransform(board.firstChild.getScreenCTM());
                return [point.x, point.y];
            }""",
            [x, y],
        )

    def tap(self, *spots):
        touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        for spot in spots:
            (self.page.touchscreen.tap if touch else self.page.mouse.click)(*self.point(spot))

    def drag(self, path, steps=4):
        first, *rest = map(self.point, path)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=steps)
        self.page.mouse.up()

    def swipe(self, *fingers):
        """Real touch events: each finger goes through its own list of points on the screen."""
        devtools = self.page.context.new_cdp_session(self.page)
        for at, points in enumerate(zip(*fingers, strict=True)):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchMove" if at else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def menu(self, item):
        self.button("Table menu").click()
        self.button(item).click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        return self.after(self.button(name).click)

    def type(self, word):
        self.page.locator("#word").fill("")
        self.page.locator("#word").press_sequentially(word.lower())

    def confirm(self):
        return self.after(self.page.locator("#play").click)

    def route(self, kind="live"):
        """The path drawn on the board, in order."""
        route = self.page.locator(f"#board .route.{kind}")
        cells = route.get_attribute("data-path").split() if route.count() else []
        return [tuple(map(int, cell.split(","))) for cell in cells]

    def marked(self, kind):
        """The cells or places that have this mark."""
        spots = self.page.locator(f"#board .{kind}").evaluate_all(
            "all => all.map(e => e.dataset.at)"
        )
        return {tuple(map(int, spot.split(","))) for spot in " ".join(spots).split()}

    def letters(self, cell):
        """What is printed on a cell, or nothing."""
        return self.page.evaluate(
            """([x, y]) => [...board.querySelectorAll(".letters text")].find((text) => {
                const box = text.getBoundingClientRect();
                return box.left < x && x < box.right && box.top < y && y < box.bottom;
            })?.textContent""",
            self.point(cell),
        )

    def scores(self):
        return [int(score) for score in self.page.locator(".scoreboard .score").all_inner_texts()]

    def place_worm(self):
        board = self.settled().board
        cell = max(board.rim, key=lambda cell: len(board.filled_around(cell)))
        return self.after(lambda: self.tap(cell))

    def see_all(self):
        """On a phone, a tile that the move needs may be out of view."""
        if self.page.viewport_size["width"] < 500:
            self.page.locator("#fit").click()

    def preview_swap(self, swap):
        self.button("Swap").click()
        self.tap(swap.first.cells[0], swap.second.cells[0])
        self.tap(*[swap.second] * swap.first_rotation, *[swap.first] * swap.second_rotation)

    def preview_lay(self, lay):
        self.tap(lay.place.cells[0], *[lay.place] * lay.rotation)

    def take_turn(self, *, draw=None):
        """Play the best everyday word. Unless told, draw while the board is small."""
        game = self.settled()
        search = Search(Lexicon.builtin(game.rules.language), game.rules, EVERYDAY)
        if len(game.board) < 6 if draw is None else draw:
            game = self.press("Draw a tile")
            plays, preview = search.best_adds(game.position, game.drawn), self.preview_lay
        else:
            plays, preview = search.best_swaps(game.position), self.preview_swap
        self.see_all()
        if plays:
            preview(plays[0].tile_step)
            self.type(plays[0].word)
        else:
            self.button("Crawl").click()
            self.tap(game.board.filled_around(game.position.worm)[0])
        return self.confirm()

    def move(self):
        """Whatever the game is waiting for from this screen, done agreeably."""
        game = self.settled()
        if game.phase == Phase.PLACE_WORM:
            return self.place_worm()
        if game.claim is None:
            return self.take_turn()
        assert game.claim.stage == Stage.OPEN
        return self.press("Accept")

    def play_out(self):
        game = self.settled()
        while not game.finished:
            game = self.move()
        return game
