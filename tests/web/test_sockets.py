"""The socket: what it takes, and whom it drops."""

import json
import socket

from tests.server import Server, wait_for
from tests.web.remote import RESIGN, RemoteTable, close_code, receive


def test_presence_follows_the_sockets(server):
    table = RemoteTable(server)
    with table.watch(0) as ada:
        with table.watch(1), table.watch():
            receive(ada, "presence", away=[None, None], watchers=1)
        assert receive(ada, "presence", watchers=0)["grace"] == 60
        ada.send("ping")
        receive(ada, "pong")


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
    with Server(tmp_path) as server, socket.socket() as narrow:
        table = RemoteTable(server, layout="hive")
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        with table.watch(sock=narrow, max_queue=1, close_timeout=0), table.watch(0) as ada:
            for sent in range(2000):
                version = table.host(type="allow_chat", allow=True).json()["version"]
                receive(ada, "view", version=version)
                if sent % 20 == 0 and server.metric("wordworm_sockets") == 1:
                    break
            wait_for(lambda: server.metric("wordworm_sockets") == 1, "the slow reader to go", 5)
            receive(ada, "presence", watchers=0)
        assert sent > 100, "a reader may fall some way behind"
        assert "Traceback" not in server.output
