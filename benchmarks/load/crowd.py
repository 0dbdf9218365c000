"""The players: a socket for each seat, and actions posted from their tables' scripts."""

import asyncio
import re
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.games import LiveTable

PING_SECONDS = 20
"""As often as the page pings."""
_PATIENCE = 30

_Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass(slots=True)
class _Seats:
    table: LiveTable
    sockets: list[ClientConnection] = field(default_factory=list)
    updated: asyncio.Queue[float] = field(default_factory=asyncio.Queue)
    """When each update arrived, at either seat."""


class Crowd:
    def __init__(self, port: int, tables: list[LiveTable]) -> None:
        self._port = port
        self._all = [_Seats(table) for table in tables]
        self._idle = deque(self._all)

    @asynccontextmanager
    async def seated(self) -> AsyncIterator[None]:
        """Connect everyone. If any socket is dropped meanwhile, the run fails."""
        tasks: list[asyncio.Task[None]] = []
        waiting = iter(self._all)

        async def usher() -> None:
            for seats in waiting:
                for token in seats.table.script.tokens:
                    socket = await self._connect(seats, token)
                    tasks.append(group.create_task(self._listen(seats, socket)))

        async with asyncio.TaskGroup() as group:
            await asyncio.gather(*(usher() for _ in range(16)))
            tasks.append(group.create_task(self._ping()))
            yield
            for task in tasks:
                task.cancel()
        for seats in self._all:
            for socket in seats.sockets:
                socket.transport.abort()

    async def steady(self, rate: float, seconds: float) -> list[float]:
        """Act at random moments, each on a new connection, however far behind the server is.

        Gives the seconds from when each action was due until both seats had its update.
        """

        async def act(due: float) -> float:
            line = await self._open_line()
            with closing(line[1]):
                return await self._act(line) - due

        random, due, actions = Random(0), time.perf_counter(), []
        for _ in range(int(rate * seconds)):
            due += random.expovariate(rate)
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            actions.append(asyncio.create_task(act(min(due, time.perf_counter()))))
        return await asyncio.gather(*actions)

    async def flat_out(self, lines: int, count: int) -> list[float]:
        """Act as fast as the server allows on a few kept connections. Gives each one's seconds."""
        turns, taken = iter(range(count)), []

        async def act_again_and_again() -> None:
            line = await self._open_line()
            with closing(line[1]):
                for _ in turns:
                    began = time.perf_counter()
                    taken.append(await self._act(line) - began)

        await asyncio.gather(*(act_again_and_again() for _ in range(lines)))
        return taken

    async def _act(self, line: _Line) -> float:
        seats, (reader, writer) = self._idle.popleft(), line
        table = seats.table
        token, body = table.script.posts[table.version - 1]
        writer.write(
            f"POST /api/tables/{table.id}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        async with asyncio.timeout(_PATIENCE):
            head = await reader.readuntil(b"\r\n\r\n")
            reply = await reader.readexactly(int(re.findall(rb"length: (\d+)", head)[0]))
            assert head.startswith(b"HTTP/1.1 200"), reply
            arrivals = [await seats.updated.get() for _ in seats.sockets]
        table.version += 1
        if table.version < len(table.script.log):
            self._idle.append(seats)
        return max(arrivals)

    async def _open_line(self) -> _Line:
        return await asyncio.open_connection("127.0.0.1", self._port)

    async def _connect(self, seats: _Seats, token: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self._port}/api/tables/{seats.table.id}/socket"
        socket = await connect(url, proxy=None, ping_interval=None, open_timeout=_PATIENCE)
        await socket.send(f'{{"tokens": ["{token}"]}}')
        await socket.recv()
        seats.sockets.append(socket)
        return socket

    async def _listen(self, seats: _Seats, socket: ClientConnection) -> None:
        while True:
            if (await socket.recv(decode=False)).startswith(b'{"type":"update"'):
                seats.updated.put_nowait(time.perf_counter())

    async def _ping(self) -> None:
        sockets = [socket for seats in self._all for socket in seats.sockets]
        due = time.perf_counter()
        for socket in cycle(sockets):
            due += PING_SECONDS / len(sockets)
            await asyncio.sleep(max(0, due - time.perf_counter()))
            await socket.send("ping")
