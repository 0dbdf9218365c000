"""Each person is spoken to in their own language, whatever their table's."""

import json

import pytest
from websockets import ConnectionClosed

from tests import made_up_language
from tests.made_up_language import CODE
from tests.notices.push_service import PushService
from tests.people.device import Device, game_of
from tests.server import Server
from tests.web.remote import RESIGN, RemoteTable, bearer, receive, sent
from tools.messages import po_files
from wordworm.languages import Language
from wordworm.languages.catalogue_file import forms_of
from wordworm.players import LEVELS
from wordworm.rules import ENGLISH
from wordworm.tables.state.seats import computer_player

FOREIGN = {"Accept-Language": f"{CODE}-UA, en;q=0.5"}
NO_TABLE = "/api/tables/nosuchtable"
LONG_WINDED = "The first message is {hello}."
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0"


def quote_sentences(language):
    """Each becomes its English in «quotes», and then its plural form: 1 for a few, 2 for many."""
    catalogue = po_files.read(language)
    for entry in list(catalogue)[1:]:
        quoted = f"«{forms_of(entry.id)[-1]}»"
        entry.string = [f"{quoted}{form}" for form in range(3)] if entry.pluralizable else quoted
    catalogue[LONG_WINDED].string = "é" * 100 + "{hello}"
    po_files.write(language, catalogue)


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("readers")
    env = made_up_language.build(folder / "languages")
    quote_sentences(Language.read(folder / "languages" / CODE))
    with Server(folder, "--push-service", service.url, env=env) as server:
        yield server
    assert "Traceback" not in server.output


def config_of(page):
    return json.loads(page.text.partition('id="config"')[2].partition(">")[2].partition("</")[0])


@pytest.mark.parametrize(
    ("method", "path", "given"),
    [
        ("GET", NO_TABLE, {}),
        ("GET", "/api/nothing", {}),
        ("PUT", "/api/tables", {}),
        ("GET", "/api/me", {}),
        ("GET", "/api/puzzles/yesterday", {}),
        ("GET", "/api/puzzles/2025-01-01", {}),
        ("POST", "/api/tables", {"content": "{"}),
        ("POST", "/api/tables", {"content": "x" * 20_000}),
        ("POST", "/api/tables", {"json": {"seats": [{}], "rules": {"target": 0}}}),
        ("GET", "/", {"headers": {"Host": "elsewhere.example"}}),
    ],
)
def test_a_refusal_changes_only_its_sentence(server, method, path, given):
    def ask(headers):
        return server.http.request(
            method, path, **given | {"headers": given.get("headers", {}) | headers}
        )

    english, foreign = ask({}), ask(FOREIGN)
    assert english.status_code == foreign.status_code >= 400
    assert foreign.json() == english.json() | {"message": f"«{english.json()['message']}»"}
    assert [reply.headers["Content-Language"] for reply in (english, foreign)] == [ENGLISH, CODE]
    assert english.headers["Vary"] == "Accept-Language, Cookie"


def test_the_switch_outranks_the_browser_unless_it_names_no_language(server):
    def language(cookie, **headers):
        reply = server.http.get(NO_TABLE, headers={"Cookie": f"language={cookie}", **headers})
        return reply.json()["message"].startswith("«")

    assert language(CODE)
    assert not language(ENGLISH, **FOREIGN)
    assert language("nonsense", **FOREIGN)


def test_a_count_takes_the_plural_form_of_its_readers_language(server):
    refused = server.http.post("/api/tables", json={"seats": []}, headers=FOREIGN)
    assert refused.json()["message"] == "«A table has 1 to 6 seats.»2"


def test_the_fault_of_a_record_is_translated_with_its_line(server):
    record = RemoteTable(server).get("/record").text + "2 placed worm at 0,0,0\n"
    refused = server.http.post("/api/reviews", content=record, headers=FOREIGN).json()["message"]
    assert refused.startswith(f"«Line {len(record.splitlines())}: «")


def test_two_sockets_at_one_table_are_refused_apart_and_told_alike(server):
    table = RemoteTable(server, [{"name": "Ada"}, {"computer": "casual"}])
    early, cookie = table.body({"type": "draw"}), {"Cookie": f"language={CODE}"}
    with table.watch(0) as english, table.watch(0, additional_headers=cookie) as foreign:
        plain = sent(english, table.tokens[0], early)
        assert sent(foreign, table.tokens[0], early) == plain | {"message": f"«{plain['message']}»"}
        assert foreign.view == english.view
        table.act(0, RESIGN)
        assert receive(foreign, "update") == receive(english, "update")


def test_a_reason_too_long_for_a_closing_socket_is_cut_between_letters(server):
    with RemoteTable(server).connect(additional_headers=FOREIGN) as socket:
        socket.send("hello")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4422, "é" * 60 + "…")


def test_a_hint_and_a_verdict_are_worded_for_whoever_asks(server):
    table = RemoteTable(server, [{"name": "Ada", "hints": True}], layout="hive")
    table.play(1)
    hints, asker = f"{table.path}/hints", bearer(table.tokens[0])
    for step in (1, 2, 3):
        foreign = server.http.post(hints, json={"step": step}, headers=asker | FOREIGN).json()
        english = server.http.post(hints, json={"step": step}, headers=asker).json()
        assert foreign["message"].count("«") == english["message"].count(".") > 0
        assert foreign | {"message": ""} == english | {"message": ""}
    turn = {"board": [[[0, 0], ["C", "A", "T"]]], "worm": [0, 0, 0]}
    for word, cells, said in (
        ("cat", (0, 1, 2), "«CAT scores 3.»1"),
        ("tca", (2, 0, 1), "«TCA is "),
    ):
        attempt = turn | {"word": word, "path": [[0, 0, k] for k in cells]}
        verdict = server.http.post("/api/practice", json=attempt, headers=FOREIGN).json()
        assert verdict["message"].startswith(said)


def test_a_page_gets_its_own_readers_words(server):
    foreign, english = (config_of(server.http.get("/new", headers=some)) for some in (FOREIGN, {}))
    assert (foreign["language"], english["language"]) == (CODE, ENGLISH)
    for kind in ("endings", "objections", "levelTitles", "stockNames"):
        assert foreign[kind] == {key: f"«{said}»" for key, said in english[kind].items()}
    assert foreign["presets"]["quick"]["title"] == "«Quick»"
    assert foreign["stockNames"].keys() >= {computer_player(level).name for level in LEVELS}
    lost = server.http.get("/nothing", headers={"Accept": "text/html", **FOREIGN})
    assert "«There is no such page.»" in lost.text


def test_a_device_is_named_for_whoever_reads_the_list(server):
    phone = Device(server, "Ada", **FOREIGN, **{"User-Agent": FIREFOX})
    program = Device(server, **{"User-Agent": ""})
    program.post("/api/profiles/recover", recovery=phone.recovery)
    labels = {"A program", "Firefox Mobile on Android"}
    assert {device["label"] for device in program.me["devices"]} == labels
    assert {device["label"] for device in phone.me["devices"]} == {f"«{one}»" for one in labels}


def test_each_device_gets_its_notices_in_the_language_that_it_last_read(server, service):
    ada, bo = Device(server, "Ada", **FOREIGN), Device(server, "Bo")
    laptop = Device(server)
    laptop.post("/api/profiles/recover", recovery=ada.recovery)
    phones, laptops = service.subscribe(ada), service.subscribe(laptop)
    table = RemoteTable(ada, [{"name": "Ada"}, {"computer": "casual"}, {}])
    bo.join(table)
    assert [phones.wait_for(1)[part] for part in ("title", "body", "lang")] == [
        "«Everyone is here, Ada»",
        "«Start your game with ««Casual computer» and Bo».»",
        CODE,
    ]
    assert laptops.wait_for(1)["body"] == "Start your game with Casual computer and Bo."

    ada.http.cookies.set("language", ENGLISH)
    ada.http.get("/rules")
    game_of(bo, ada).play(1)
    assert phones.wait_for(2)["title"] == "Your turn, Ada"
