"""Running the application under uvicorn, set up for many quiet sockets."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from wordworm.web.garbage import Collector
from wordworm.web.routes.socket import LARGEST_MESSAGE
from wordworm.web.socket_protocol import SocketProtocol

_OPEN_FILES = 32_768
_SEND_BUFFER = 128 * 1024
_UNREAD_MILLISECONDS = 60_000
_TICKS_BETWEEN_CHECKS = 100
_THREAD_SWITCH_SECONDS = 0.001
"""A commit needs the interpreter a score of times. By default it would wait 5 ms for each."""

Hook = Callable[[], None]


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Hook, on_stop: Hook) -> None:
        super().__init__(config)
        self._on_ready = on_ready
        self._on_stop = on_stop

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collector = Collector()
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stop()
        await super().shutdown(sockets)

    async def on_tick(self, counter: int) -> bool:
        self._collector.collect_young()
        if counter % _TICKS_BETWEEN_CHECKS == 0:
            self._collector.collect_if_due(len(self.server_state.connections))
        return await super().on_tick(counter)


def run(
    app: ASGIApp,
    listener: socket.socket,
    on_ready: Hook,
    proxies: Sequence[str] = (),
    on_stop: Hook = lambda: None,
) -> None:
    """Serve until Ctrl-C or SIGTERM, then call `on_stop` and finish the requests in hand.

    `proxies` are the addresses whose X-Forwarded-For is believed, beside this machine's own.
    """
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    _allow_many_sockets()
    _limit_slow_readers(listener)
    config = uvicorn.Config(
        app,
        loop="wordworm.web.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        ws=SocketProtocol,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # It would double the memory of each socket, or worse.
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        timeout_keep_alive=75,  # Longer than a turn, and than a proxy keeps an idle connection.
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_our_trouble)
    # Once it has stopped, uvicorn raises the signal again: let SIGTERM end as cleanly as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready, on_stop).run([listener])


def _is_our_trouble(record: logging.LogRecord) -> bool:
    """Clients must not fill the log with tracebacks.

    One that sends broken text is told so. Requests that a stop cuts short are counted in one line.
    """
    cut_short = record.exc_info and record.exc_info[0] is asyncio.CancelledError
    return not (cut_short or str(record.msg).startswith("Invalid UTF-8"))


def _limit_slow_readers(listener: socket.socket) -> None:
    """Else the kernel holds megabytes for each, for as long as it stays. Connections inherit it."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
