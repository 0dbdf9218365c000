"""A body that is too slow, cut short or too large is refused in the shape of any other refusal.

Starlette counts the bytes, to the `max_body_size` of the application or the route.
"""

import asyncio
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordworm.rules import Refusal
from wordworm.web.replies import refusing

LARGEST_BODY = 16 * 1024
BODY_SECONDS = 30

_PLAIN_TEXT = (b"content-type", b"text/plain; charset=utf-8")


class RefuseBadBodies:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST":
            receive = _in_time(receive)
        if scope["type"] == "http":
            send = _in_our_words(scope, receive, send)
        await self._app(scope, receive, send)


def too_large(scope: Scope) -> Refusal:
    most = scope.get(MAX_BODY_SIZE_SCOPE_KEY, LARGEST_BODY) // 1024
    return Refusal("too_large", "A request may be at most {most} kB.", most=most)


def _in_time(receive: Receive) -> Receive:
    deadline, whole = asyncio.get_running_loop().time() + BODY_SECONDS, False

    async def receive_in_time() -> Message:
        nonlocal whole
        if whole:
            return await receive()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                message = await receive()
            if message["type"] == "http.request":
                whole = not message.get("more_body")
                return message
        raise HTTPException(422)

    return receive_in_time


def _in_our_words(scope: Scope, receive: Receive, send: Send) -> Send:
    """Starlette answers a length that is too great by itself, in plain text."""
    answered = False

    async def send_refusal(message: Message) -> None:
        nonlocal answered
        if message.get("status") == 413 and _PLAIN_TEXT in message["headers"]:
            answered = True
            await refusing(HTTPConnection(scope), too_large(scope))(scope, receive, send)
        elif not answered:
            await send(message)

    return send_refusal
