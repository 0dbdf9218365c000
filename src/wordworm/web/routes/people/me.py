"""The HTTP API of one's own profile."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import JsonValue, StrictBool

from wordworm.people.memory import LARGEST_VALUE, Name
from wordworm.people.profiles import Device, Me
from wordworm.people.ways_back import SHORT_SECONDS
from wordworm.web.device_labels import labelled_for
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import SignedIn, people_at, set_cookie

router = APIRouter(prefix="/api/me", tags=["profiles"], responses=REFUSALS)


class Rename(Strict):
    name: str


class Amend(Strict):
    """Objects are merged into what is kept. What is `older` only fills its gaps."""

    changes: dict[Name, JsonValue]
    older: StrictBool = False


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """`device` is the one that asks, and `others` are the other people signed in on it."""

    id: str
    name: str
    rating: int
    rated_games: int
    device: str
    devices: list[Device]
    others: list[Person]


@dataclass(frozen=True, slots=True)
class Code:
    """`seconds` is how long it lasts, or null."""

    code: str
    seconds: int | None = None


@router.get("", response_model=Profile)
async def view_profile(request: Request, me: SignedIn) -> Response:
    people = (await people_at(request)).values()
    profile = Profile(
        id=me.id,
        name=me.name,
        rating=me.rating.points,
        rated_games=me.rated_games,
        device=me.device,
        devices=labelled_for(request, await site_of(request).people.profiles.devices(me)),
        others=[Person(other.id, other.name) for other in people if other.id != me.id],
    )
    return reply(profile)


@router.post("/name", status_code=204)
async def rename_profile(request: Request, me: SignedIn, rename: Rename) -> None:
    await site_of(request).people.profiles.rename(me, rename.name)


@router.post("/memory", status_code=204, max_body_size=LARGEST_VALUE)
async def amend_memory(request: Request, me: SignedIn, amend: Amend) -> None:
    """Keep the page's settings and puzzle diary."""
    await site_of(request).people.memory.amend(me, amend.changes, older=amend.older)


@router.post("/codes", response_model=Code)
async def make_short_code(request: Request, me: SignedIn) -> Response:
    """A code that signs one more device in."""
    return reply(Code(await site_of(request).people.ways_back.new_short_code(me), SHORT_SECONDS))


@router.post("/recovery", response_model=Code)
async def make_recovery_code(request: Request, me: SignedIn) -> Response:
    """A new recovery code. The last one stops working."""
    return reply(Code(await site_of(request).people.ways_back.new_recovery_code(me)))


@router.delete("/devices/{device}", status_code=204)
async def sign_out(
    request: Request, me: SignedIn, device: Annotated[str, Path(pattern=PLAIN)]
) -> Response:
    leaving = await _secrets_of(request, me) if device == me.device else []
    await site_of(request).people.profiles.sign_out(me, device)
    return set_cookie(request, Response(status_code=204), without=leaving)


@router.get("/export", response_model=dict[str, list[dict[str, JsonValue]]])
async def export_profile(request: Request, me: SignedIn) -> Response:
    """All that is kept of you but for secrets, with a card for each of your games."""
    site = site_of(request)
    site.throttle.searches.spend(request)
    rows, games = await site.people.personal_data.rows(me), await site.people.games.cards(me.id)
    response = reply({**rows, "games": games})
    response.headers["Content-Disposition"] = 'attachment; filename="wordworm-profile.json"'
    return response


@router.delete("", status_code=204)
async def erase_profile(request: Request, me: SignedIn) -> Response:
    """Resign your games, put a neutral name in all of them, and delete the rest for good."""
    leaving = await _secrets_of(request, me)
    await site_of(request).people.personal_data.erase(me)
    return set_cookie(request, Response(status_code=204), without=leaving)


async def _secrets_of(request: Request, me: Me) -> list[str]:
    return [secret for secret, one in (await people_at(request)).items() if one.id == me.id]
