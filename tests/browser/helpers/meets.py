"""A meet, driven by its API or by the people at its screens."""

import json
import uuid

from playwright.sync_api import expect

from tests.browser.helpers.screen import Screen
from wordworm import Lexicon
from wordworm.notation import read_record
from wordworm.players import choose
from wordworm.tables.codec import to_json

TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
# Pages ask the server every two seconds, and a test need not wait so long.
EAGER = """{
    const wait = setTimeout;
    window.setTimeout = (work, ms, ...rest) => wait(work, ms === 2000 ? 500 : ms, ...rest);
}"""


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Meet:
    """As its host's program would have it. `tokens` are of those who joined by the API."""

    def __init__(self, server, meet_id, host_token):
        self.server, self.id, self.host_token = server, meet_id, host_token
        self.url = f"{server.url}/m/{meet_id}"
        self.tokens = {}

    @classmethod
    def make(cls, server, *names, **settings):
        made = server.http.post("/api/meets", json={"name": "Class 4", "safe": True, **settings})
        meet = cls(server, made.raise_for_status().json()["id"], made.json()["host_token"])
        meet.enter(*names)
        return meet

    @classmethod
    def hosted_at(cls, server, screen):
        screen.page.wait_for_url("**/host")
        held = screen.page.evaluate("JSON.parse(localStorage['wordworm.meets'])")
        meet_id = screen.page.url.split("/")[-2]
        return cls(server, meet_id, held[meet_id]["host"])

    def ask(self, method, path, body=None, token=None):
        headers = bearer(token or self.host_token)
        answer = self.server.http.request(method, path, json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer

    def get(self, route="", token=None):
        return self.ask("GET", f"/api/meets/{self.id}{route}", token=token).json()

    def post(self, route, token=None, **body):
        return self.ask("POST", f"/api/meets/{self.id}{route}", body, token).json()

    def enter(self, *names):
        for name in names:
            self.tokens[name] = self.post("/entrants", name=name)["token"]

    def entrant(self, name):
        return next(one for one in self.get()["entrants"] if one["name"] == name)

    def record(self, table):
        return read_record(self.ask("GET", f"/api/tables/{table}/record").text)

    def act(self, table, game):
        """The next step at a table, for someone who joined by the API."""
        seat = min(game.waiting_for)
        name = game.players[seat].name
        level = ("beginner", "casual", "skilled")[len(name) % 3]
        action = choose(game, seat, level, Lexicon.builtin(game.rules.language), game.round)
        version = self.ask("GET", f"/api/tables/{table}").json()["version"]
        body = {"id": uuid.uuid4().hex, "version": version, "action": json.loads(to_json(action))}
        token = self.get("/me", self.tokens[name])["seat"]["token"]
        self.ask("POST", f"/api/tables/{table}/actions", body, token)

    def open_as_host(self, screen):
        screen.page.goto(f"{self.url}/host#key={self.host_token}")
        screen.page.locator("#running").wait_for()
        return screen

    def project(self, screen):
        screen.page.goto(f"{self.url}/projector#key={self.get()['screen_token']}")
        screen.page.locator("#qr[src]").wait_for()
        return screen


class Member(Screen):
    """Someone in a meet, at their own screen. The test looks at their table as the host may."""

    def __init__(self, screen, meet=None):
        super().__init__(screen.page)
        self.page.context.add_init_script(EAGER)
        self.meet = meet

    @property
    def table(self):
        return self.page.url.partition("#")[0].rpartition("/")[2]

    def view(self):
        return self.meet.ask("GET", f"/api/tables/{self.table}").json()

    def game(self):
        return self.meet.record(self.table).game

    def give_name(self, name):
        self.name = name
        self.page.get_by_label("Your first name").fill(name)
        self.button("Join").click()
        return self

    def join_by_link(self, name):
        self.page.goto(self.meet.url)
        self.give_name(name).page.locator("#entering").wait_for(state="hidden")
        return self

    def join_by_code(self, code, name):
        self.page.goto(f"{self.meet.server.url}/join")
        self.page.get_by_label("The code on the screen").fill(code)
        self.button("Join").click()
        self.give_name(name).page.locator("#entering").wait_for(state="hidden")
        return self

    def reaches_table(self):
        """By itself, and with a seat there."""
        self.page.wait_for_url(f"**/t/{self.meet.entrant(self.name)['table']}")
        self.settled()
        expect(self.page.locator("#watching")).to_be_hidden()

    def choose(self, name, deed):
        """As the host, about someone."""
        self.page.locator("#entrants button").filter(
            has=self.page.get_by_text(name, exact=True)
        ).click()
        self.button(deed).click()

    def agree(self, label):
        self.page.locator("dialog[open]").get_by_role("button", name=label, exact=True).click()

    def download(self, label):
        with self.page.expect_download() as download:
            self.button(label).click()
        return download.value.path().read_bytes()

    def rows(self, table):
        return self.page.locator(f"{table} tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        )


def paste(field, text):
    field.focus()
    field.page.keyboard.insert_text(text)
