"""Lets one request of each address through for each pass of the event loop.

Thousands may arrive from one address at once. Anyone else then waits for one of them, not for all.
"""

import asyncio
import time
from collections import deque

LONG_QUEUE = 100
"""An address with so many waiting rests after each turn, for as long as that took.

The loop accepts only one connection in a pass, so it needs passes that are quick. And unless it
idles, the thread that saves moves must struggle for the interpreter.
"""
_SHORTEST_REST, _LONGEST_REST = 0.001, 0.01


class Turnstile:
    def __init__(self) -> None:
        self._queues: dict[str, deque[asyncio.Future[None]]] = {}

    async def enter(self, address: str) -> None:
        loop = asyncio.get_running_loop()
        if address in self._queues:
            self._queues[address].append(turn := loop.create_future())
            await turn
        else:
            self._queues[address] = deque()
            loop.call_soon(self._turn, address)

    def _turn(self, address: str) -> None:
        queue = self._queues[address]
        if not queue:
            del self._queues[address]
            return
        turn = queue.popleft()
        if not turn.cancelled():
            turn.set_result(None)
        if len(queue) < LONG_QUEUE:
            turn.get_loop().call_soon(self._turn, address)
        else:
            turn.get_loop().call_soon(self._rest, address, time.perf_counter())

    def _rest(self, address: str, turn_began: float) -> None:
        seconds = min(max(time.perf_counter() - turn_began, _SHORTEST_REST), _LONGEST_REST)
        asyncio.get_running_loop().call_later(seconds, self._turn, address)
