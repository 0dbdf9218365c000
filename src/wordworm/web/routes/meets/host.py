"""The HTTP API of running a meet. Most of its routes answer with the new overview."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field, StrictBool, StrictInt

from wordworm.meets.rounds import Order
from wordworm.meets.service import Admission, NewMeet, StartedRound
from wordworm.meets.settings import Pairing
from wordworm.meets.views import Overview
from wordworm.rules import HouseRules, Refusal
from wordworm.tables.codec import FromJson
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, Strict
from wordworm.web.routes.meets.access import Hosted, paying
from wordworm.web.site import Token, site_of

router = APIRouter(prefix="/api/meets", tags=["meets"], responses=REFUSALS)

_Overview: Any = Annotated[Overview, FromJson]
_TIME_LIMITS = ("round_seconds", "turn_seconds")


class MeetWishes(Strict):
    """What is left out stays as it is, and so does a null, unless it lifts a time limit."""

    name: str | None = None
    seats_per_table: StrictInt | None = None
    preset: str | None = None
    rules: Annotated[HouseRules, FromJson] | None = None
    language: str | None = None
    words: list[str] | None = None
    bonus: StrictInt | None = None
    pairing: Pairing | None = None
    round_seconds: StrictInt | None = None
    turn_seconds: StrictInt | None = None
    hints: StrictBool | None = None
    safe: StrictBool | None = None
    locked: StrictBool | None = None

    @property
    def given(self) -> dict[str, Any]:
        sent = {name: getattr(self, name) for name in self.model_fields_set - {"secret"}}
        return {k: value for k, value in sent.items() if value is not None or k in _TIME_LIMITS}


class OpenMeet(MeetWishes):
    """With a random `secret` of your own, this is safe to repeat."""

    name: str
    secret: str | None = Field(None, min_length=22, max_length=64, pattern=PLAIN)


class StartRound(Strict):
    """With its number, a request that comes late can't start the round after."""

    round: StrictInt | None = None


class BeginWeek(Strict):
    week: StrictInt
    keep_standings: StrictBool = False


class AmendEntrant(Strict):
    name: str | None = None
    away: StrictBool | None = None


class MoveEntrant(Strict):
    """Give the id of a table or of an entrant. With their table too, a swap is safe to repeat."""

    table: str | None = None
    swap_with: str | None = None


@router.post("", response_model=NewMeet)
async def open_meet(request: Request, wishes: OpenMeet) -> Response:
    """For a class, ask for it to be `safe` for children."""
    site = site_of(request)
    site.throttle.tables.spend(request)
    return reply(await site.meets.open(wishes.given, wishes.secret))


@router.get("/{meet}", response_model=_Overview)
async def view_meet(request: Request, meet: str, token: Token) -> Response:
    """For the host, the projector or an entrant. Ask again after its `poll_seconds`."""
    return reply(await site_of(request).meets.overview(meet, token))


@router.delete("/{meet}", status_code=204)
async def delete_meet(request: Request, hosted: Hosted) -> None:
    """With its names and games, for good."""
    await site_of(request).meets.delete(hosted)


@router.post("/{meet}/settings", response_model=_Overview)
async def adjust_meet(
    request: Request, hosted: Hosted, token: Token, wishes: MeetWishes
) -> Response:
    """Tables that are open already keep their rules."""
    await site_of(request).meets.adjust(hosted, wishes.given)
    return await view_meet(request, hosted.id, token)


@router.post("/{meet}/rounds", response_model=StartedRound)
async def start_round(
    request: Request, hosted: Hosted, start: StartRound | None = None
) -> Response:
    """Seat everyone who is here. While a round is in play, this gives that round again."""
    number = start.round if start else None
    return reply(await site_of(request).meets.start_round(hosted, number, paying(request)))


@router.post("/{meet}/rounds/{round}/{order}", response_model=_Overview)
async def order_round(
    request: Request,
    hosted: Hosted,
    token: Token,
    number: Annotated[int, Path(alias="round")],
    order: Order,
) -> Response:
    """At every table. `finish` plays on until turns are equal, and `end` stops at once."""
    await site_of(request).meets.order(hosted, number, order)
    return await view_meet(request, hosted.id, token)


@router.post("/{meet}/weeks", response_model=_Overview)
async def begin_week(request: Request, hosted: Hosted, token: Token, begin: BeginWeek) -> Response:
    """Run the meet again with the same people, who are away until they come."""
    await site_of(request).meets.begin_week(hosted, begin.week, keep_standings=begin.keep_standings)
    return await view_meet(request, hosted.id, token)


@router.post("/{meet}/entrants/{entrant}", response_model=_Overview)
async def amend_entrant(
    request: Request, hosted: Hosted, token: Token, entrant: str, amend: AmendEntrant
) -> Response:
    """Rename someone, or mark them as away or here."""
    meets = site_of(request).meets
    await meets.amend(hosted, entrant, name=amend.name, away=amend.away, pay=paying(request))
    return await view_meet(request, hosted.id, token)


@router.post("/{meet}/entrants/{entrant}/move", response_model=_Overview)
async def move_entrant(
    request: Request, hosted: Hosted, token: Token, entrant: str, move: MoveEntrant
) -> Response:
    """The tables that change are dealt afresh, and their old games are deleted."""
    meets = site_of(request).meets
    match move.table, move.swap_with:
        case str(table), None:
            await meets.move(hosted, entrant, table, paying(request))
        case theirs, str(other):
            await meets.swap(hosted, entrant, other, theirs, paying(request))
        case _:
            raise Refusal("bad_request", "Give either a table or someone to swap with.")
    return await view_meet(request, hosted.id, token)


@router.post("/{meet}/entrants/{entrant}/readmit", response_model=Admission)
async def readmit_entrant(request: Request, hosted: Hosted, entrant: str) -> Response:
    """Shut out their old device. This token lets them back in, as does joining by their name."""
    return reply(await site_of(request).meets.readmit(hosted, entrant))


@router.delete("/{meet}/entrants/{entrant}", response_model=_Overview)
async def remove_entrant(request: Request, hosted: Hosted, token: Token, entrant: str) -> Response:
    """With their hunts and their row of the standings. A game in play is resigned."""
    await site_of(request).meets.remove(hosted, entrant)
    return await view_meet(request, hosted.id, token)
