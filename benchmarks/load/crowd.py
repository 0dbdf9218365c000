"""The players: each with an address and a socket, acting from their tables' scripts."""

import asyncio
import re
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum
from ipaddress import IPv4Address
from random import Random

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.games import LiveTable
from wordworm.people.seats import BY_PROFILE
from wordworm.tables.state.tokens import token_for
from wordworm.web.visitors import COOKIE

PING_SECONDS = 20
"""A page pings after this long a silence."""
_PATIENCE = 30
_FIRST_ADDRESS = IPv4Address("127.1.0.1")
_AT_ONCE = 32

_Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Overwhelmed(Exception):
    """Every table is finished, or still waiting for the server."""


class Sending(Enum):
    SOCKET = "by socket, as our page does"
    KEPT = "posted, each player keeping a connection"
    NEW = "posted, each on a new connection"


@dataclass(slots=True)
class _Player:
    table: LiveTable
    token: str
    address: str
    socket: ClientConnection = field(init=False)
    listener: asyncio.Task[None] = field(init=False)
    line: _Line | None = None
    heard_at: float = 0
    updated: asyncio.Queue[float] = field(default_factory=asyncio.Queue)
    """When each update arrived."""

    @property
    def cookie(self) -> dict[str, str]:
        secret = self.table.script.cookies.get(self.token)
        return {"Cookie": f"{COOKIE}={secret}"} if secret else {}

    @property
    def sent_token(self) -> str:
        return token_for(self.token.partition(".")[0], BY_PROFILE) if self.cookie else self.token


class Crowd:
    def __init__(self, port: int, tables: list[LiveTable], sending: Sending) -> None:
        self._port = port
        self._sending = sending
        self._players: list[_Player] = []
        self._idle: deque[list[_Player]] = deque()
        for table in tables:
            first = _FIRST_ADDRESS + len(self._players)
            seats = [_Player(table, t, str(first + at)) for at, t in enumerate(table.script.tokens)]
            self._players += seats
            self._put_back(seats)

    @asynccontextmanager
    async def seated(self) -> AsyncIterator[None]:
        """Connect everyone, as after a restart. If a socket is dropped later, the run fails."""
        waiting = iter(Random(0).sample(self._players, len(self._players)))

        async def usher() -> None:
            for player in waiting:
                await self._connect(player)

        async with asyncio.TaskGroup() as self._tasks:
            await asyncio.gather(*(usher() for _ in range(_AT_ONCE)))
            pinging = self._tasks.create_task(self._ping())
            yield
            pinging.cancel()
            for player in self._players:
                self._drop(player)

    async def steady(self, rate: float, seconds: float, drops: float = 0) -> list[float]:
        """Act at random moments, however far behind the server is.

        Gives the seconds from when each action was due until both seats had its update. After a
        share of the actions, a player's line drops and they connect again.
        """
        random, due, taken = Random(0), time.perf_counter(), []

        async def act(due: float) -> None:
            if not self._idle:
                raise Overwhelmed
            seats = self._idle.popleft()
            taken.append(await self._act(seats) - due)
            if random.random() < drops:
                self._drop(player := random.choice(seats))
                await self._connect(player)
            self._put_back(seats)

        async with asyncio.TaskGroup() as actions:
            for _ in range(int(rate * seconds)):
                due += random.expovariate(rate)
                if (early := due - time.perf_counter()) > 0:
                    await asyncio.sleep(early)
                actions.create_task(act(min(due, time.perf_counter())))
        return taken

    async def flat_out(self, at_once: int, count: int) -> list[float]:
        """Act as fast as the server allows. Gives each action's seconds."""
        turns, taken = iter(range(count)), []

        async def act_again_and_again() -> None:
            for _ in turns:
                seats, began = self._idle.popleft(), time.perf_counter()
                taken.append(await self._act(seats) - began)
                self._put_back(seats)

        await asyncio.gather(*(act_again_and_again() for _ in range(at_once)))
        return taken

    def _put_back(self, seats: list[_Player]) -> None:
        if seats[0].table.version <= len(seats[0].table.script.posts):
            self._idle.append(seats)

    async def _act(self, seats: list[_Player]) -> float:
        table = seats[0].table
        token, body = table.script.posts[table.version - 1]
        player = next(player for player in seats if player.token == token)
        async with asyncio.timeout(_PATIENCE):
            if self._sending == Sending.SOCKET:
                await player.socket.send(f'{{"token":"{player.sent_token}",{body[1:]}')
            else:
                await self._post(player, body)
            arrivals = [await player.updated.get() for player in seats]
        table.version += 1
        return max(arrivals)

    async def _post(self, player: _Player, body: str) -> None:
        line = player.line
        if line is None or line[0].at_eof():
            line = await asyncio.open_connection(
                "127.0.0.1", self._port, local_addr=(player.address, 0)
            )
        reader, writer = player.line = line
        writer.write(
            f"POST /api/tables/{player.table.id}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {player.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.findall(rb"length: (\d+)", head)[0]))
        assert head.startswith(b"HTTP/1.1 200"), reply
        if self._sending != Sending.KEPT:
            self._hang_up(player)

    async def _connect(self, player: _Player) -> None:
        url = f"ws://127.0.0.1:{self._port}/api/tables/{player.table.id}/socket"
        player.socket = await connect(
            url,
            proxy=None,
            additional_headers=player.cookie,
            ping_interval=None,
            open_timeout=_PATIENCE,
            local_addr=(player.address, 0),
        )
        await player.socket.send(f'{{"tokens": ["{player.sent_token}"]}}')
        await player.socket.recv()
        player.heard_at = time.perf_counter()
        player.listener = self._tasks.create_task(self._listen(player))

    def _drop(self, player: _Player) -> None:
        player.listener.cancel()
        player.socket.transport.abort()
        self._hang_up(player)

    def _hang_up(self, player: _Player) -> None:
        if player.line:
            player.line[1].close()
            player.line = None

    async def _listen(self, player: _Player) -> None:
        while True:
            message = await player.socket.recv(decode=False)
            player.heard_at = time.perf_counter()
            assert not message.startswith(b'{"type":"not_saved"'), message
            if message.startswith(b'{"type":"update"'):
                player.updated.put_nowait(player.heard_at)

    async def _ping(self) -> None:
        while True:
            for at, player in enumerate(self._players):
                if at % 50 == 0:
                    await asyncio.sleep(0.01)
                if time.perf_counter() > player.heard_at + PING_SECONDS:
                    with suppress(ConnectionClosed):  # It may be on its way back from a drop.
                        await player.socket.send("ping")
