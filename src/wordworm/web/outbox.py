"""Messages on their way down one socket, so that a table never waits for a reader."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from wordworm.rules import Refusal

LONGEST_BACKLOG = 256
GONE = (WebSocketDisconnect, RuntimeError, OSError)
"""What a socket may raise once it has closed."""


class Outbox:
    """A reader who falls too far behind runs out of `patience`, as does one who is dismissed."""

    __slots__ = (
        "_backlog",
        "_filled",
        "_patience",
        "_sender",
        "_socket",
        "_undisturbed",
        "dismissal",
    )

    def __init__(self, socket: WebSocket, patience: asyncio.Timeout) -> None:
        self.dismissal: Refusal | None = None
        self._socket = socket
        self._patience = patience
        self._undisturbed = False
        self._backlog: list[str] = []
        self._filled = asyncio.get_running_loop().create_future()
        self._sender = asyncio.create_task(self._send())

    def put(self, text: str) -> None:
        if len(self._backlog) >= LONGEST_BACKLOG and not self._undisturbed:
            self._give_up()
            return
        self._backlog.append(text)
        if not self._filled.done():
            self._filled.set_result(None)

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = why
        if not self._undisturbed:
            self._give_up()

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """For an action, which must not be cut off between being saved and being told."""
        self._undisturbed = True
        try:
            yield
        finally:
            self._undisturbed = False
            if self.dismissal:
                self._give_up()

    def close(self) -> None:
        self._sender.cancel()
        del self._sender  # Its traceback leads back here, and that would be a cycle.

    def _give_up(self) -> None:
        if not self._patience.expired():
            self._patience.reschedule(0)

    async def _send(self) -> None:
        with suppress(*GONE):
            while True:
                await self._filled
                while self._backlog:
                    text = self._backlog.pop(0)
                    await self._socket.send({"type": "websocket.send", "text": text})
                self._filled = self._filled.get_loop().create_future()
