"""The run itself: servers, the games on them, and the killing."""

import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from benchmarks.faults.audit import faults_of
from benchmarks.faults.client import Client, Witnessed
from tests.forked_server import ForkedServer
from tests.postgres import Postgres
from tests.server import wait_for
from wordworm.tables import Store, connect, sqlite_url

KILLS_BETWEEN_CRASHES = 10
"""Of PostgreSQL, which also crashes at the first."""
_UNLIMITED = ("--limit", "requests_a_second=100000", "--limit", "tables_an_hour=100000")


class Outcome(NamedTuple):
    counts: Counter[str]
    faults: list[str]
    games: list[Witnessed]
    database_url: str


def fault_run(folder: Path, kills: int, games: int, postgres: Postgres | None = None) -> Outcome:
    url = postgres.emptied() if postgres else sqlite_url(folder / "games.db")
    counts: Counter[str] = Counter()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ForkedServer(folder, "--db", url, *_UNLIMITED))
            for _ in range(2 if postgres else 1)
        ]
        clients = [Client([server.url for server in servers], seed) for seed in range(games)]
        last_games = Event()
        pool = stack.enter_context(ThreadPoolExecutor(games))
        playing = [pool.submit(client.play_until, last_games) for client in clients]
        for client in clients:
            stack.callback(client.abandon)
        random = Random(0)
        for kill in range(kills):
            _wait_for_play(clients, playing, random)
            server = random.choice(servers)
            server.kill()
            counts["kills"] += 1
            server.start()
            if postgres and kill % KILLS_BETWEEN_CRASHES == 0:
                _wait_for_play(clients, playing, random)
                postgres.stop()
                counts["crashes of PostgreSQL"] += 1
                postgres.start()
        last_games.set()
        witnessed = [game for client in playing for game in client.result(timeout=300)]
    with closing(Store(connect(url))) as store:
        faults = [fault for game in witnessed for fault in faults_of(game, store, counts)]
    faults += [f"{log.name} has a traceback" for log in folder.glob("*.log") if _crashed(log)]
    return Outcome(sum((client.counts for client in clients), counts), faults, witnessed, url)


def _wait_for_play(
    clients: list[Client], playing: list[Future[list[Witnessed]]], random: Random
) -> None:
    """So that each blow lands among live games, and at no particular moment."""

    def acknowledged() -> int:
        for stopped in filter(Future.done, playing):
            stopped.result()
        return sum(client.counts["actions acknowledged"] for client in clients)

    before = acknowledged()
    wait_for(lambda: acknowledged() >= before + 3, "play to resume", 120)
    time.sleep(random.uniform(0, 1))


def _crashed(log: Path) -> bool:
    """A worker that loses its server while it starts may complain, and that is no fault."""
    tracebacks = log.read_text(errors="replace").split("Traceback")[1:]
    return any("/wordworm/" in traceback for traceback in tracebacks)
