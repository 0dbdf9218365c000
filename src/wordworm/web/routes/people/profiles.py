"""The HTTP API of ways into a profile. Each sets the cookie."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool

from wordworm.people.profiles import Admitted, no_profile
from wordworm.web.device_labels import device_label
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import people_at, set_cookie, sign_in, visitor

router = APIRouter(prefix="/api/profiles", tags=["profiles"], responses=REFUSALS)


class NewProfile(Strict):
    """With `reuse`, a device that has a profile keeps it, and so this is safe to repeat."""

    name: str
    reuse: StrictBool = False


class Recover(Strict):
    recovery: str = Field(max_length=200)


class ShortCode(Strict):
    code: str = Field(max_length=200)


class Switch(Strict):
    id: str


@dataclass(frozen=True, slots=True)
class Created:
    """The recovery code is shown only this once, and is null for a profile that was reused."""

    id: str
    recovery: str | None


@dataclass(frozen=True, slots=True)
class Entered:
    id: str


@router.post("", response_model=Created)
async def create_profile(request: Request, new: NewProfile) -> Response:
    """A table that is opened or joined with the cookie is the profile's."""
    site = site_of(request)
    if new.reuse and (me := await visitor(request)):
        return reply(Created(me.id, None))
    site.throttle.profiles.spend(request)
    admitted, recovery = await site.people.profiles.create(new.name, await device_label(request))
    return await sign_in(request, reply(Created(admitted.profile, recovery)), admitted)


@router.post("/recover", response_model=Entered)
async def recover_profile(request: Request, recover: Recover) -> Response:
    """Sign this device in by the recovery code."""
    ways_back = site_of(request).people.ways_back
    return await enter(request, partial(ways_back.use_recovery_code, recover.recovery))


@router.post("/link", response_model=Entered)
async def link_device(request: Request, short: ShortCode) -> Response:
    """Sign this device in by a short code from another."""
    ways_back = site_of(request).people.ways_back
    return await enter(request, partial(ways_back.use_short_code, short.code))


@router.post("/switch", response_model=Entered)
async def switch_profile(request: Request, switch: Switch) -> Response:
    """Play as another of the people who are signed in on this device."""
    for secret, me in (await people_at(request)).items():
        if me.id == switch.id:
            return set_cookie(request, reply(Entered(me.id)), first=secret)
    raise no_profile()


async def enter(request: Request, admit: Callable[[str], Awaitable[Admitted]]) -> Response:
    """Try a way in, which is given the device's label. Only a wrong guess counts to the limit."""
    guesses = site_of(request).throttle.guesses
    guesses.spend(request)
    admitted = await admit(await device_label(request))
    guesses.owe(request, -1)
    return await sign_in(request, reply(Entered(admitted.profile)), admitted)
