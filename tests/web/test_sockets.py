"""The socket: what it takes, and whom it drops."""

import json
import socket
from contextlib import suppress

from websockets import ConnectionClosed

from tests.forked_server import ForkedServer
from tests.server import wait_for
from tests.web.remote import RESIGN, RemoteTable, close_code, receive, refusal, sent


def test_presence_follows_the_sockets(server):
    table = RemoteTable(server)
    with table.watch(0) as ada:
        with table.watch(1), table.watch():
            receive(ada, "presence", away=[None, None], watchers=1)
        assert receive(ada, "presence", watchers=0)["grace"] == 60
        ada.send("ping")
        receive(ada, "pong")


def test_a_whole_game_is_played_by_socket(server):
    table = RemoteTable(server, target=12)
    with table.watch(0, 1) as socket, table.watch() as watcher:
        while not table.view()["finished"]:
            seat, action = table.good_action()
            body = table.body(action)
            saved = {"type": "saved", "id": body["id"], "version": body["version"] + 1}
            assert sent(socket, table.tokens[seat], body) == saved
            receive(watcher, "update", version=saved["version"])
    assert max(table.game().scores) >= 12


def test_an_action_is_done_once_whichever_way_it_comes_again(server):
    table = RemoteTable(server)
    with table.watch() as socket:
        for by_socket_first in (True, False):
            seat, action = table.good_action()
            token, body = table.tokens[seat], table.body(action)
            if by_socket_first:
                sent(socket, token, body)
            answers = [table.post(token, body).json(), sent(socket, token, body), table.view()]
            assert [answer["version"] for answer in answers] == [body["version"] + 1] * 3


def test_an_action_is_refused_just_as_by_post_and_the_socket_stays(server):
    table = RemoteTable(server)
    seat, action = table.good_action()
    good, token, before = table.body(action), table.tokens[seat], table.view()
    with table.watch(0, 1) as socket:
        for code, sender, body in (
            ("bad_token", "1.guess", good),
            ("not_your_turn", table.tokens[1 - seat], good),
            ("stale", token, {**good, "version": 99}),
            ("no_version", token, {**good, "version": None}),
            ("not_host", token, {**good, "action": {"type": "allow_chat", "allow": False}}),
            ("bad_request", token, {**good, "id": "no spaces"}),
            ("bad_request", token, {**good, "action": {"type": "cheat"}}),
            ("bad_request", token, {**good, "extra": 1}),
        ):
            posted = table.post(sender, body)
            assert refusal(posted)[1] == code
            assert sent(socket, sender, body) == {
                "type": "not_saved",
                "id": body["id"],
                **posted.json(),
            }
        assert table.view() == before
        assert sent(socket, token, good)["type"] == "saved"


def test_actions_by_socket_count_against_the_same_limits(tmp_path):
    limits = "--limit", "requests_a_second=1", "--limit", "tables_an_hour=1"
    with ForkedServer(tmp_path, *limits) as server:
        table = RemoteTable(server)
        with table.watch(0) as socket:
            assert sent(socket, table.tokens[0], {"id": "a", "action": RESIGN})["type"] == "saved"
            rematch = {"id": "b", "action": {"type": "rematch"}}
            assert "new tables" in sent(socket, table.tokens[0], rematch)["message"]
            with suppress(ConnectionClosed):
                for _ in range(200):
                    sent(socket, table.tokens[0], {"id": "a", "action": RESIGN})
            assert socket.close_code == 4429


MALFORMED = [
    "",
    "null",
    "[]",
    "{",
    '{"tokens": "1.x"}',
    '{"tokens": [1]}',
    '{"tokens": ["\\ud800"]}',
    json.dumps({"tokens": ["x"] * 17}),
    "[" * 2000,
    b"\x00\xff",
    b'{"tokens": []}',
]


def test_malformed_messages_close_the_socket_and_change_no_game(server):
    table = RemoteTable(server)
    before, log = table.view(), server.output
    for message in MALFORMED:
        with table.connect() as connection:
            connection.send(message)
            assert close_code(connection) == 4422, message
    for message in (*MALFORMED, json.dumps(table.body(RESIGN))):
        with table.watch(0) as connection:
            connection.send(message)
            assert close_code(connection) == 4422, message
    with table.watch(0) as connection:
        connection.send("x" * 2049)
        assert close_code(connection) == 1009
    with table.watch(0) as connection:
        connection.send(b"\xff", text=True)
        assert close_code(connection) == 1007
    with table.watch(0) as connection:
        connection.socket.sendall(b"\xff" * 20)
        assert close_code(connection) == 1002
    assert table.view() == before
    assert "Traceback" not in server.output[len(log) :]


def test_a_socket_to_no_table_says_so(server):
    table = RemoteTable(server)
    table.path = "/api/tables/nope"
    with table.connect() as connection:
        connection.send("{}")
        assert close_code(connection) == 4404
        assert connection.close_reason == "There is no such table."


def test_a_reader_that_stops_reading_is_dropped_and_holds_nobody_up(tmp_path):
    chatty = ForkedServer(tmp_path, "--limit", "remarks_a_minute=2000")
    with chatty as server, socket.socket() as narrow:
        table = RemoteTable(server)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        with table.watch(sock=narrow, max_queue=1, close_timeout=0), table.watch(0) as ada:
            for said in range(2000):
                table.post(table.tokens[0], {"text": "🐛" * 300}, "/chat").raise_for_status()
                receive(ada, "chat")
                if said % 20 == 0 and server.metric("wordworm_sockets") == 1:
                    break
            wait_for(lambda: server.metric("wordworm_sockets") == 1, "the slow reader to go", 5)
        with table.watch(0) as ada:
            receive(ada, "presence", watchers=0)
        assert said > 100, "a reader may fall some way behind"
        assert "Traceback" not in server.output
