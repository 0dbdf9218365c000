"""The HTTP API of finding someone to play."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import StrictInt

from wordworm.people.opponents import Opponents, Prospects, WaitingRoom
from wordworm.people.opponents.blocks import Block
from wordworm.people.opponents.pairing import Seeking
from wordworm.people.opponents.summons import Challenge
from wordworm.people.opponents.two_seats import Pace
from wordworm.rules import ENGLISH
from wordworm.rules.refusals import require
from wordworm.tables.codec import FromJson
from wordworm.web.admission import check_admitted
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, LanguageCode, Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import SignedIn, visitor

router = APIRouter(prefix="/api", tags=["opponents"], responses=REFUSALS)


class NewChallenge(Strict):
    """To whoever had this `seat` at a `table` where you played too.

    With no `language`, the game is in that table's.
    """

    table: str
    seat: StrictInt
    pace: Pace = Pace.QUICK
    language: LanguageCode | None = None


class NewBlock(Strict):
    """Of whoever has this `seat` at a `table` or, with null, of its host."""

    table: str
    seat: StrictInt | None = None


@dataclass(frozen=True, slots=True)
class MyBlocks:
    blocks: list[Block]


@router.get("/opponents", response_model=Annotated[Prospects, FromJson])
async def list_opponents(request: Request) -> Response:
    """Your challenges and past opponents, and the open list, which needs no profile."""
    me, open_list = await visitor(request), site_of(request).settings.open_list
    return reply(await _opponents(request).prospects(me, open_list=open_list))


@router.post("/challenges", response_model=Annotated[Challenge, FromJson])
async def send_challenge(request: Request, me: SignedIn, new: NewChallenge) -> Response:
    """It is accepted by taking the seat at its table. While it is open, a repeat gets the same."""
    site_of(request).throttle.tables.spend(request)
    challenges = _opponents(request).challenges
    return reply(await challenges.send(me, new.table, new.seat, new.pace, new.language))


@router.delete("/challenges/{table}", status_code=204)
async def end_challenge(request: Request, me: SignedIn, table: str) -> None:
    """Decline a challenge, or withdraw your own."""
    await _opponents(request).challenges.end(me, table)


@router.get("/tables/{table}/waiting-room", response_model=Annotated[WaitingRoom, FromJson])
async def view_waiting_room(request: Request, table: str) -> Response:
    """Whether a table is listed, or is a challenge from you or to you."""
    await check_admitted(request, table)
    return reply(await _opponents(request).waiting_room(await visitor(request), table))


@router.post("/listings/{table}", status_code=204)
async def list_table(request: Request, me: SignedIn, table: str) -> None:
    """Put a table that you host on the open list, with your name and rating."""
    await _among_strangers(request).listings.add(me, table)


@router.post("/listings/{table}/renewals", response_model=Annotated[WaitingRoom, FromJson])
async def renew_listing(request: Request, me: SignedIn, table: str) -> Response:
    """Say that you are still waiting. An unlisted table stays so."""
    await _among_strangers(request).listings.renew(me, table)
    return await view_waiting_room(request, table)


@router.delete("/listings/{table}", status_code=204)
async def unlist_table(request: Request, me: SignedIn, table: str) -> None:
    """Take a table off the open list. Its link still works."""
    await _opponents(request).listings.remove(me, table)


@router.post("/pairing", response_model=Seeking)
async def start_pairing(
    request: Request, me: SignedIn, language: LanguageCode = ENGLISH
) -> Response:
    """Wait for a rated quick game with someone of like strength who wants the same language."""
    pairing = _among_strangers(request).pairing
    site_of(request).throttle.tables.spend(request)
    return reply(await pairing.start(me, language))


@router.post("/pairing/renewals", response_model=Seeking)
async def renew_pairing(request: Request, me: SignedIn) -> Response:
    """Say that you are still waiting, every two seconds, and learn of your game."""
    return reply(await _among_strangers(request).pairing.ask(me))


@router.delete("/pairing", response_model=Seeking)
async def stop_pairing(request: Request, me: SignedIn) -> Response:
    """Stop waiting. If you were paired first, this gives the game."""
    return reply(await _opponents(request).pairing.stop(me))


@router.get("/me/blocks", response_model=MyBlocks)
async def my_blocks(request: Request, me: SignedIn) -> Response:
    """The people whom you have blocked."""
    return reply(MyBlocks(await _opponents(request).blocks.of(me)))


@router.post("/me/blocks", status_code=204)
async def block(request: Request, me: SignedIn, new: NewBlock) -> None:
    """No challenge, pairing or listed table will bring you together. They are not told."""
    await _opponents(request).blocks.add(me, new.table, new.seat)


@router.delete("/me/blocks/{handle}", status_code=204)
async def unblock(
    request: Request, me: SignedIn, handle: Annotated[str, Path(pattern=PLAIN)]
) -> None:
    """Lift one of your blocks."""
    await _opponents(request).blocks.lift(me, handle)


def _opponents(request: Request) -> Opponents:
    return site_of(request).people.opponents


def _among_strangers(request: Request) -> Opponents:
    allowed = site_of(request).settings.open_list
    require(allowed, "no_open_list", "This server doesn't bring strangers together.")
    return _opponents(request)
