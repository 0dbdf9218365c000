"""The HTTP API of tables."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field, StrictInt

from wordworm.tables import NewTable, Plan, View
from wordworm.tables.codec import FromJson
from wordworm.web.admission import check_admitted
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import SeatToken, visitor

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=REFUSALS)


class Join(Strict):
    """With a random `secret` of your own, joining is safe to repeat."""

    name: str
    seat_id: StrictInt | None = None
    secret: str | None = Field(None, min_length=22, max_length=64, pattern=PLAIN)


class Say(Strict):
    text: str


@dataclass(frozen=True, slots=True)
class Joined:
    """A `profile` holds the seat too."""

    token: str
    profile: str | None = None


@router.post("", response_model=NewTable)
async def open_table(request: Request, plan: Annotated[Plan, FromJson, Body()]) -> Response:
    """Open a table. One of computers alone plays itself out."""
    site = site_of(request)
    site.throttle.tables.spend(request)
    me = await visitor(request)
    table = await site.tables.open(plan, me.id if me else None)
    if keyring := site.keyring_for(request):
        tokens = [table.host_token, *filter(None, table.tokens)]
        await asyncio.to_thread(keyring.add, table.id, tokens)
    return reply(table)


@router.get("/{table}", response_model=Annotated[View, FromJson])
async def view_table(request: Request, table: str) -> Response:
    """What a spectator may know, which is all that a player knows."""
    await check_admitted(request, table)
    return reply(await site_of(request).tables.view(table))


@router.post("/{table}/seats", response_model=Joined)
async def join_table(request: Request, table: str, join: Join) -> Response:
    """Take an open seat. To take that of a challenge accepts it, and starts the game."""
    me, opponents = await visitor(request), site_of(request).people.opponents
    token = await opponents.join(me, table, join.name, join.secret, join.seat_id)
    return reply(Joined(token, me.id if me else None))


@router.post("/{table}/chat", status_code=204)
async def chat(request: Request, table: str, token: SeatToken, say: Say) -> None:
    """Say something to the table. The chat is no part of the game or its record."""
    site = site_of(request)
    site.throttle.remarks.spend(request)
    await site.tables.say(table, token, say.text)
