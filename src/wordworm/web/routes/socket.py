"""The socket that tells a table's watchers of everything as it happens, and takes their actions."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError
from starlette.requests import HTTPConnection

from wordworm.languages.catalogue import Sayable
from wordworm.rules import Refusal
from wordworm.rules.messages import message
from wordworm.tables.codec import tagged, to_json
from wordworm.web.outbox import GONE, Outbox
from wordworm.web.reading import reader_of
from wordworm.web.replies import status_of
from wordworm.web.routes.actions import Act, carry_out
from wordworm.web.routes.inputs import bad_field
from wordworm.web.site import site_of
from wordworm.web.visitors import vouched

LARGEST_MESSAGE = 2048
HELLO_SECONDS = 10

_HELLO = '{"tokens": [...]}'
_PONG = '{"type":"pong"}'
_LONGEST_REASON = 123  # Bytes, in the frame that closes a socket.


class Hello(BaseModel):
    tokens: list[str] = Field([], max_length=16)


class Envelope(BaseModel):
    """The least that a message needs to be answered."""

    id: str
    token: str


class SentAct(Act):
    token: str


@dataclass(frozen=True, slots=True)
class Saved:
    """The action with this id is durable, and made this version."""

    id: str
    version: int


@dataclass(frozen=True, slots=True)
class NotSaved:
    """The action with this id was refused, as it would have been by post."""

    id: str
    code: str
    message: str


Answer = Saved | NotSaved

tagged(Answer)


async def converse(socket: WebSocket, table: str) -> None:
    with suppress(*GONE):
        await socket.accept()
        try:
            with site_of(socket).throttle.socket(socket):
                await _watch(socket, table)
            return
        except Refusal as refusal:
            code, reason = 4000 + status_of(refusal.code), _said(socket, refusal)
        except TimeoutError:
            code, reason = 4408, _said(socket, message("Too slow: connect again for a fresh view."))
        async with asyncio.timeout(1):
            await socket.close(code, _shortened(reason))


async def _watch(socket: WebSocket, table: str) -> None:
    site = site_of(socket)
    async with asyncio.timeout(HELLO_SECONDS) as patience:
        tokens = await vouched(socket, table, _tokens_in(await _next_text(socket)))
        patience.reschedule(None)
        outbox = Outbox(socket, patience)
        try:
            async with site.tables.watch(table, tokens, outbox.put, outbox.dismiss):
                while True:
                    text = await _next_text(socket)
                    site.throttle.requests.spend(socket)
                    await site.throttle.take_turn(socket)
                    with outbox.undisturbed():
                        text = _PONG if text == "ping" else await _answer(socket, table, text)
                    outbox.put(text)
        except asyncio.CancelledError:
            if outbox.dismissal and patience.expired():
                raise outbox.dismissal from None
            raise
        finally:
            outbox.close()


async def _answer(socket: WebSocket, table: str, text: str) -> str:
    try:
        act = _act_in(text)
        receipt = await carry_out(socket, table, act.token, act)
    except Refusal as refusal:
        return to_json(NotSaved(_id_in(text), refusal.code, _said(socket, refusal)))
    return to_json(Saved(act.id, receipt.version))


def _said(socket: WebSocket, sentence: Sayable) -> str:
    """By a passing view of the request, since the socket's own would keep its parsed headers."""
    return reader_of(HTTPConnection(socket.scope)).say(sentence)


def _shortened(reason: str) -> str:
    if len(encoded := reason.encode()) <= _LONGEST_REASON:
        return reason
    return encoded[: _LONGEST_REASON - len("…".encode())].decode(errors="ignore") + "…"


def _tokens_in(text: str) -> list[str]:
    try:
        return Hello.model_validate_json(text).tokens
    except ValidationError:
        raise Refusal("bad_request", "The first message is {hello}.", hello=_HELLO) from None


def _act_in(text: str) -> SentAct:
    try:
        return SentAct.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        raise bad_field(fault, fault["loc"]) from None


def _id_in(text: str) -> str:
    try:
        return Envelope.model_validate_json(text).id
    except ValidationError:
        raise Refusal("bad_request", "Send ping, or an action with its id and token.") from None


async def _next_text(socket: WebSocket) -> str:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return received.get("text") or ""
