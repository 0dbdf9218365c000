"""The server as a process: how it starts, stops, dies and runs out of disk."""

import os
import signal
import socket
import sys
import time
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.server import Server, wait_for
from tests.web.remote import RESIGN, RemoteTable, close_code, receive, refusal
from wordworm.cli.app import run
from wordworm.cli.commands.serve import open_tables
from wordworm.tables import Keyring
from wordworm.web.app import create_app
from wordworm.web.settings import Settings

WITH_A_COMPUTER = ({"name": "Ada"}, {"computer": "beginner"})

on_posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX signals.")


def gone(processes):
    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(running, processes))


def test_after_sigkill_games_resume_with_every_acknowledged_action(tmp_path):
    with Server(tmp_path) as server:
        timed = RemoteTable(server, options={"turn_seconds": 1000})
        table, versus = RemoteTable(server), RemoteTable(server, WITH_A_COMPUTER)
        versus.play(1)
        wait_for(lambda: versus.view()["version"] == 3, "the computer to place its worm")
        workers = psutil.Process(server.process.pid).children()
        table.play(2)
        table.lose_a_word()
        table.play(3)
        seat, action = table.good_action()
        last = table.body(action)
        receipt = table.post(table.tokens[seat], last).json()
        view, events = table.view(), table.get("/events").json()
        left = timed.view()["seconds_left"]
        server.kill()
        assert workers
        wait_for(lambda: gone(workers), "the workers to follow their server")
        time.sleep(3)

        server.start()
        assert left - 3.9 < timed.view()["seconds_left"] <= left
        with table.watch(0) as ada:
            assert ada.view == view
            assert table.get("/events").json() == events
            assert view["words"][0]["points"] == 0
            assert table.post(table.tokens[seat], last).json() == receipt
            table.play(1)
            assert receive(ada, "update")["version"] == view["version"] + 1


@on_posix
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_graceful_stop_finishes_the_request_in_hand_and_tells_the_sockets(tmp_path, stop):
    with Server(tmp_path) as server:
        table = RemoteTable(server, WITH_A_COMPUTER)
        table.play(1)
        wait_for(lambda: table.view()["version"] == 3, "the computer to place its worm")
        workers = psutil.Process(server.process.pid).children()
        body = b'{"id": "last", "action": {"type": "resign"}}'
        head = (
            f"POST {table.path}/actions HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            f"Authorization: Bearer {table.tokens[0]}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        with table.watch(0) as ada, socket.create_connection(("127.0.0.1", server.port)) as link:
            link.sendall(head.encode())
            assert link.recv(100).startswith(b"HTTP/1.1 100")
            server.process.send_signal(stop)
            assert close_code(ada) == 1012
            link.sendall(body)
            assert link.recv(100).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0
        wait_for(lambda: gone(workers), "the workers to stop")
        assert server.output.endswith("Press Ctrl-C to stop.\n")
    assert not (tmp_path / "wordworm.db-wal").exists(), "the one file holds everything"


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_full_disk_refuses_clearly_and_play_resumes_when_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        table, process = RemoteTable(server), psutil.Process(server.process.pid)
        table.play(2)
        view, body = table.view(), table.body(table.good_action()[1])
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        full = (tmp_path / "wordworm.db-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (full, roomy[1]))
        with table.watch(0) as ada:
            reply = table.post(table.tokens[0], body)
            assert refusal(reply) == (503, "unavailable")
            assert "disk is full" in reply.json()["message"]
            assert table.view() == view
            process.rlimit(psutil.RLIMIT_FSIZE, roomy)
            receipt = table.post(table.tokens[0], body).json()
            assert receive(ada, "update")["version"] == receipt["version"] == view["version"] + 1
        assert server.output.count("disk is full") == 1
        assert "Traceback" not in server.output


def test_the_game_copes_with_a_busy_port_and_no_browser_and_keeps_a_keyring(tmp_path):
    server = Server(tmp_path, command="launch")
    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
        server.env.pop(name, None)
    if sys.platform != "linux":
        server.env["BROWSER"] = "true"
    with socket.create_server(("127.0.0.1", 0)) as busy:
        server.port = taken = busy.getsockname()[1]
        server.start()
    try:
        assert server.url == f"http://127.0.0.1:{server.port}"
        assert f"Port {taken} is busy" in server.output
        if sys.platform == "linux":
            wait_for(lambda: f"go to {server.url} in yours" in server.output, "the advice")
        table = RemoteTable(server)
        table.act(0, RESIGN)
        table.host(type="rematch")
        tokens = [table.host_token, *table.tokens]
        keyring = server.http.get("/api/keyring").json()
        assert keyring == {table.id: tokens, table.view()["rematch"]: tokens}
        for header in ("X-Forwarded-For", "Forwarded", "X-Real-IP", "Via"):
            assert server.http.get("/api/keyring", headers={header: "127.0.0.1"}).json() == {}
        reply = server.http.get("/api/keyring", headers={"Origin": "http://localhost:1"})
        assert refusal(reply) == (403, "bad_origin")
    finally:
        server.stop()


def test_a_server_for_others_keeps_no_keyring(server):
    RemoteTable(server)
    assert server.http.get("/api/keyring").json() == {}
    assert not (server.folder / "keyring").exists()


@pytest.mark.anyio
async def test_another_device_neither_reads_the_keyring_nor_adds_to_it(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDWORM_DATA", str(tmp_path))
    keyring = Keyring(tmp_path / "keyring")
    keyring.add("mine", ["1.secret"])
    async with open_tables(None, None, None) as tables:
        app = create_app(tables, Settings(keyring=keyring))
        phone = httpx.ASGITransport(app, client=("192.168.1.9", 50000))
        async with httpx.AsyncClient(transport=phone, base_url="http://192.168.1.5") as http:
            (await http.post("/api/tables", json={"seats": [{}]})).raise_for_status()
            assert (await http.get("/api/keyring")).json() == {}
    assert keyring.read() == {"mine": ["1.secret"]}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--port BUSY", "Can't listen on 127.0.0.1, port BUSY"),
        ("--limit sockets=0", "--limit takes NAME=N"),
        ("--limit socks=5", "a name of: requests_a_second"),
        ("--public-url worm.example.org", "--public-url looks like"),
        ("--public-url https://example.org/worm", "with no path"),
        ("--proxy everyone", "--proxy looks like"),
        ("--db games.db", "looks like sqlite:///FILE"),
        ("--db sqlite://", "must be kept in a file"),
        ("--db sqlite:///DATA/notes.txt", "notes.txt: file is not a database"),
        ("--db sqlite:///DATA/notes.txt/games.db", "Can't open the database"),
        ("--db postgresql://ada:hunter2@127.0.0.1:CLOSED/worm", "database worm on 127.0.0.1"),
        ("--direct-db sqlite:///games.db", "--direct-db looks like"),
        ("--lexicon DATA/missing.txt", "missing.txt"),
    ],
)
def test_a_bad_setting_is_one_line(tmp_path, monkeypatch, capsys, options, cause):
    monkeypatch.setenv("WORDWORM_DATA", str(tmp_path))
    (tmp_path / "notes.txt").write_text("These are no games.\n" * 100)
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for name, held in (("BUSY", busy), ("CLOSED", closed)):
            options, cause = (t.replace(name, str(held.getsockname()[1])) for t in (options, cause))
        arguments = [option.replace("DATA", str(tmp_path)) for option in options.split()]
        assert run(["serve", "--port", "0", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert "hunter2" not in line


def test_it_serves_without_the_fast_loop_or_the_postgres_driver(tmp_path):
    for module in ("uvloop", "httptools", "psycopg"):
        (tmp_path / f"{module}.py").write_text("raise ImportError")
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path)}) as server:
        table = RemoteTable(server)
        with table.watch(1) as bo:
            table.play(1)
            assert receive(bo, "update")["turn"] == 1


def test_postgres_without_its_extra_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert run(["serve", "--port", "0", "--db", "postgresql:///worm"]) == 2
    assert "the extra `postgres`" in capsys.readouterr().err


def test_requests_that_a_stop_cuts_short_leave_no_traceback(tmp_path):
    unfinished = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
    with ExitStack() as lines, Server(tmp_path) as server:
        for _ in range(3):
            line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.send(unfinished)
        assert server.http.get("/healthz").is_success
    assert "Cancel 3 running task(s)" in server.output
    assert "Traceback" not in server.output
