"""Another address, which plays on and times what it waits for."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.server import Server
from tests.web.remote import RemoteTable, receive, sent
from wordworm.rules import Phase
from wordworm.tables.state.least_action import least_action

AIMS = {"move": 0.2, "health": 0.2, "opponent": 2.0, "hint": 2.0, "arrival": 2.0}
"""In seconds."""


class Neighbour:
    def __init__(self, server: Server, seconds: float) -> None:
        self._server = server
        self._until = time.monotonic() + seconds
        self._waits: defaultdict[str, list[float]] = defaultdict(list)

    def longest_waits(self) -> dict[str, float]:
        errands = self._check_health, self._arrive, self._play_a_friend, self._play_a_champion
        with ThreadPoolExecutor() as pool:
            list(pool.map(self._repeat, errands))
        return {what: max(self._waits[what]) for what in AIMS}

    def _repeat(self, errand: Callable[[], None]) -> None:
        while time.monotonic() < self._until:
            errand()

    def _check_health(self) -> None:
        with self._timing("health"):
            self._server.http.get("/healthz").raise_for_status()
        time.sleep(0.05)

    def _arrive(self) -> None:
        """On a new connection, which waits to be accepted behind all that came before it."""
        time.sleep(0.2)
        line = HTTPConnection("127.0.0.1", self._server.port)
        with self._timing("arrival"), closing(line):
            line.request("GET", "/healthz")
            assert line.getresponse().status == 200

    def _play_a_friend(self) -> None:
        table = RemoteTable(self._server)
        with table.watch(0, 1) as socket:
            while time.monotonic() < self._until and not (game := table.game()).finished:
                body = table.body(least_action(game, game.turn))
                with self._timing("move"):
                    assert sent(socket, table.tokens[game.turn], body)["type"] == "saved"
                time.sleep(0.05)

    def _play_a_champion(self) -> None:
        seats = {"name": "Ada", "hints": True}, {"computer": "champion"}
        table = RemoteTable(self._server, seats, validity="referee")
        with table.watch(0) as socket:
            while not (game := table.game()).finished:
                if time.monotonic() > self._until and self._waits["hint"]:
                    return
                if game.phase == Phase.TILE_STEP:
                    with self._timing("hint"):
                        table.post(table.tokens[0], {"step": 3}, "/hints").raise_for_status()
                version = table.act(0, least_action(game, 0))["version"]
                with self._timing("opponent"):
                    update = receive(socket, "update", version=version)
                    while update["waiting_for"] == [1]:
                        update = receive(socket, "update")
                time.sleep(0.2)

    @contextmanager
    def _timing(self, what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._waits[what].append(time.perf_counter() - began)
