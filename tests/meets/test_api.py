"""Meets over HTTP, on a real server with its default limits."""

import csv
import io

import pytest

from tests.forked_server import ForkedServer
from tests.web.remote import RemoteTable, bearer, refusal

PLAIN = {"name": "Class 4", "seats_per_table": 2, "rules": {"target": 50}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since one test uses up the address's wrong codes."""
    with ForkedServer(tmp_path_factory.mktemp("meets")) as server:
        yield server
        assert "Traceback" not in server.output


class RemoteMeet:
    def __init__(self, server, *names, **settings):
        self.http = server.http
        new = self.http.post("/api/meets", json=settings or PLAIN).raise_for_status().json()
        self.id, self.code, self.host_token = new["id"], new["code"], new["host_token"]
        self.path = f"/api/meets/{self.id}"
        joins = (self.http.post(f"{self.path}/entrants", json={"name": name}) for name in names)
        self.tokens = [reply.raise_for_status().json()["token"] for reply in joins]

    def ask(self, method, route="", token=None, headers=None, **body):
        headers = bearer(token or self.host_token) | (headers or {})
        return self.http.request(method, self.path + route, json=body or None, headers=headers)

    def get(self, route="", token=None):
        return self.ask("GET", route, token).raise_for_status().json()

    def post(self, route, token=None, **body):
        reply = self.ask("POST", route, token, **body)
        assert reply.is_success, reply.text
        return reply.json()


def rows_of(reply, delimiter=","):
    text = io.StringIO(reply.content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def test_with_only_the_fixed_fields_a_meets_tables_are_as_any_other(server):
    meet = RemoteMeet(server, "Ada", "Ben")
    (table,) = meet.post("/rounds")["tables"]
    view = server.http.get(f"/api/tables/{table}").raise_for_status().json()
    assert (view["options"]["chat"], view["rules"]["offensive"]) == (True, True)


def test_a_class_plays_a_round_that_is_safe_for_children(server):
    meet = RemoteMeet(server, "Ada", "Ben", "Cy", "Di", "Ed", **PLAIN, safe=True)
    tables = meet.post("/rounds")["tables"]
    assert len(tables) == 2
    assert meet.post("/rounds")["tables"] == tables
    seat = meet.get("/me", meet.tokens[0])["seat"]
    table = RemoteTable.existing(server, seat["table"], meet.host_token, [seat["token"]])
    assert server.http.get(table.path).is_client_error
    view = server.http.get(table.path, headers=bearer(seat["token"])).json()
    assert (view["options"]["chat"], view["rules"]["offensive"]) == (False, False)
    assert table.post(seat["token"], {"id": "1", "action": {"type": "resign"}}).is_success
    meet.post("/rounds/1/end")
    header, *rows = rows_of(meet.ask("GET", "/standings.csv"))
    assert header[:3] == ["Name", "Rank", "Points"]
    assert (len(rows), rows[-1][:3]) == (5, ["Ada", "5", "0"])


def test_only_the_host_can_run_a_meet_or_read_its_results(server):
    meet, elsewhere = RemoteMeet(server, "Ada", "Ben"), RemoteMeet(server)
    meet.post("/rounds")
    before, place = meet.get(), meet.get("/me", meet.tokens[0])
    pupil, names = meet.tokens[0], {"meet": meet.id, "entrant": place["id"]}
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = [
        (method, path.format(**names, round=1, order="end", word="cat").removeprefix(meet.path))
        for path in paths
        for method in paths[path]
        if path.startswith("/api/meets/{meet}")
    ]
    for_entrants = ("/door", "/me", "/hunts")
    hosts_own = [
        route
        for route in routes
        if route not in (("get", ""), ("post", "/entrants"))
        and not route[1].startswith(for_entrants)
    ]
    assert len(hosts_own) >= 12
    posing = f"host.{pupil.partition('.')[2]}"
    others = pupil, posing, place["seat"]["token"], before["screen_token"], elsewhere.host_token
    for method, route in hosts_own:
        assert server.http.request(method, meet.path + route).status_code == 401
        for token in others:
            assert refusal(meet.ask(method, route, token)) == (403, "not_host"), route
    assert meet.get() == before

    assert meet.get(token=before["screen_token"]) == before | {"screen_token": None}
    assert meet.get(token=pupil) == before | {"screen_token": None, "code": None}
    assert meet.ask("GET", token=elsewhere.host_token).status_code == 403
    assert meet.ask("GET", "/me", f"{place['id']}.guess").status_code == 403


def test_names_stay_text_in_the_spreadsheets(server):
    names = ["+1", "-Al", "<b>", "=1+1", "@sum", 'Zoë "Z", Jr; II', "\uff1d2"]
    meet = RemoteMeet(server, *names, name="Class 4", words=["cat"])
    meet.post("/rounds")
    meet.post("/rounds/1/end")
    expected = {"'+1", "'-Al", "<b>", "'=1+1", "'@sum", 'Zoë "Z", Jr; II', "'\uff1d2"}
    for route in ("/standings.csv", "/report.csv"):
        reply = meet.ask("GET", route)
        assert reply.content.startswith(b"\xef\xbb\xbf")
        assert reply.headers["content-type"] == "text/csv; charset=utf-8"
        _, *rows = rows_of(reply)
        assert {row[0] for row in rows} == expected
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    for region, delimiter, half in (
        ("de-DE,en", ";", "0,5"),
        ("es-MX", ",", "0.5"),
        ("zz-ZZ", ",", "0.5"),
    ):
        reply = meet.ask("GET", "/standings.csv", headers={"Accept-Language": region})
        assert rows_of(reply, delimiter)[1][2] == half


def test_no_name_becomes_a_date_or_loses_its_zeros_in_the_spreadsheets(server):
    meet = RemoteMeet(server, "007", "1/2", "12", "Mary", "Mary", "May", "May", "Julio 2")
    names = [row[0] for row in rows_of(meet.ask("GET", "/standings.csv"))[1:]]
    assert names == ["'007", "'1/2", "12", "'Julio 2", "Mary", "Mary 2", "May", "'May 2"]


def test_settings_change_one_by_one_and_the_race_keeps_the_words(server):
    meet = RemoteMeet(server, "Ada", "Ben", name="Club", language="fr", words=["été"], bonus=3)

    def rules_after(**wishes):
        rules = meet.post("/settings", **wishes)["settings"]["rules"]
        return rules["language"], rules["own_words"], rules["own_word_bonus"], rules["target"]

    assert rules_after(preset="family", round_seconds=600) == ("fr", ["ETE"], 3, 100)
    assert rules_after(rules={"target": 30}, name=None) == ("fr", ["ETE"], 3, 30)
    assert rules_after(preset="race", round_seconds=None)[:3] == ("fr", ["ETE"], 0)
    (table,) = meet.post("/rounds")["tables"]
    view = server.http.get(f"/api/tables/{table}", headers=bearer(meet.host_token)).json()
    assert (view["rules"]["variant"], meet.get()["round"]["seconds_left"]) == ("race", None)
    assert rules_after(preset="quick", words=[]) == ("fr", [], 0, 50)


def test_the_same_secret_opens_one_meet(server):
    first, second = (RemoteMeet(server, name="Club", secret="s" * 22) for _ in range(2))
    assert (first.id, first.code, first.host_token) == (second.id, second.code, second.host_token)


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"seats_per_table": 1}, "from 2 to 6 seats"),
        ({"seats_per_table": 7}, "from 2 to 6 seats"),
        ({"name": " "}, "can't be empty"),
        ({"preset": "chess"}, "The presets are"),
        ({"preset": "quick", "rules": {}}, "not both"),
        ({"rules": {"head_start": [5]}}, "no head starts"),
        ({"round_seconds": 0}, "A time limit"),
        ({"language": "xx"}, "language"),
        ({"words": ["cat"] * 201}, "at most 200"),
        ({"words": ["fuck"], "safe": True}, "offensive"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(server, wishes, cause):
    reply = server.http.post("/api/meets", json={"name": "Club", **wishes})
    assert reply.is_client_error
    assert cause in reply.json()["message"]


def test_a_class_may_mistype_its_code_but_guessing_is_throttled(server):
    meet = RemoteMeet(server)

    def find(code):
        return server.http.post("/api/meets/find", json={"code": code})

    for _pupil in range(30):
        for _slip in range(5):
            assert refusal(find(meet.code[:-1] + "A")) == (404, "no_such_meet")
        assert find(f" {meet.code[:3]}-{meet.code[3:].lower()}").json()["id"] == meet.id
    statuses = [find("\0").status_code for _ in range(200)]
    assert statuses[:150] == [404] * 150
    assert 429 in statuses
    assert server.http.get(f"{meet.path}/door").is_success, "a QR code still leads there"
