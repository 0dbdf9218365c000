"""The HTTP API of a meet for those who play in it."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool

from wordworm.meets.service import Admission
from wordworm.meets.views import Door, OwnPlace
from wordworm.tables.codec import FromJson
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, Strict
from wordworm.web.routes.meets.access import paying
from wordworm.web.site import Token, site_of

router = APIRouter(prefix="/api/meets", tags=["meets"], responses=REFUSALS)


class MeetCode(Strict):
    code: str = Field(max_length=200)


class JoinMeet(Strict):
    """With a random `secret` of your own, joining is safe to repeat."""

    name: str
    secret: str | None = Field(None, min_length=22, max_length=64, pattern=PLAIN)


class Whereabouts(Strict):
    away: StrictBool


@router.post("/find", response_model=Annotated[Door, FromJson])
async def find_meet(request: Request, typed: MeetCode) -> Response:
    """By its short code. Only a wrong one counts to the limit."""
    site = site_of(request)
    site.throttle.meet_guesses.spend(request)
    door = await site.meets.find(typed.code)
    site.throttle.meet_guesses.owe(request, -1)
    return reply(door)


@router.get("/{meet}/door", response_model=Annotated[Door, FromJson])
async def view_door(request: Request, meet: str) -> Response:
    return reply(await site_of(request).meets.door(meet))


@router.post("/{meet}/entrants", response_model=Admission)
async def join_meet(request: Request, meet: str, join: JoinMeet) -> Response:
    """The name of someone who is `expected` takes their place."""
    return reply(await site_of(request).meets.join(meet, join.name, join.secret, paying(request)))


@router.get("/{meet}/me", response_model=Annotated[OwnPlace, FromJson])
async def view_own_place(request: Request, meet: str, token: Token) -> Response:
    """With an entrant's token: where to sit. Ask again after its `poll_seconds`."""
    return reply(await site_of(request).meets.place(meet, token))


@router.post("/{meet}/me", response_model=Annotated[OwnPlace, FromJson])
async def come_or_go(request: Request, meet: str, token: Token, now: Whereabouts) -> Response:
    """Leave, which resigns a game in play, or say that you are here."""
    meets = site_of(request).meets
    await meets.answer(meet, token, away=now.away, pay=paying(request))
    return reply(await meets.place(meet, token))
