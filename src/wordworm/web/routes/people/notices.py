"""The HTTP API of notices, and the link that a notice opens."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from wordworm.people.notices.subscriptions import Subscription
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN, Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import SignedIn, people_at, set_cookie

router = APIRouter(tags=["profiles"], responses=REFUSALS)

_Key = Annotated[str, Field(pattern=PLAIN, max_length=100)]


class Subscribe(Strict):
    """A browser's `PushSubscription`, with the server's `key` that it was made for.

    Keys are in the base 64 of URLs, with no padding.
    """

    endpoint: str = Field(max_length=2000)
    p256dh: _Key
    auth: _Key
    key: _Key


@dataclass(frozen=True, slots=True)
class NoticeSettings:
    """`endpoint` is yours on this device, or null. `others` are those of its other people."""

    key: str
    endpoint: str | None
    others: list[str]


@router.get("/api/me/notices", response_model=NoticeSettings)
async def view_notices(request: Request, me: SignedIn) -> Response:
    """Whether this device gets your notices, and the key to subscribe with."""
    subscriptions = site_of(request).people.notices.subscriptions
    endpoints = await subscriptions.endpoints((await people_at(request)).values())
    own = endpoints.pop(me.device, None)
    return reply(NoticeSettings(await subscriptions.public_key(), own, list(endpoints.values())))


@router.post("/api/me/notices", status_code=204)
async def turn_notices_on(request: Request, me: SignedIn, given: Subscribe) -> None:
    """Send your notices to this device, for as long as it is signed in.

    They are in the language of this request, and then of the last page that the device opened.
    """
    people = site_of(request).people
    subscription = Subscription(given.endpoint, given.p256dh, given.auth, given.key)
    await people.profiles.note_language([me], reader_of(request).code)
    await people.notices.subscriptions.add(me, subscription)


@router.delete("/api/me/notices", status_code=204)
async def turn_notices_off(request: Request, me: SignedIn) -> None:
    await site_of(request).people.notices.subscriptions.remove(me)


@router.get("/t/{table}/as/{profile}", include_in_schema=False)
async def open_notice(
    request: Request, table: Annotated[str, Path(pattern=PLAIN)], profile: str
) -> Response:
    """A shared device first switches to whom the notice was for, if they are signed in on it."""
    onward = RedirectResponse(f"/t/{table}")
    for secret, me in (await people_at(request)).items():
        if me.id == profile:
            set_cookie(request, onward, first=secret)
    return onward
