"""Who is asking: the cookie that holds a device's secrets, one for each person who uses it."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from wordworm.people.profiles import Admitted, Me, no_profile
from wordworm.people.seats import is_by_profile
from wordworm.web.site import Token, site_of

COOKIE = "wordworm"
MEANT = "Wordworm-Profile"
"""A page names its own profile, since another tab may have switched to someone else's."""

_MOST_PEOPLE = 40
_LIFE_SECONDS = 400 * 24 * 60 * 60  # The most that Chrome allows. Each page renews it.
_SECRET = re.compile(r"[A-Za-z0-9_-]{24}")


async def people_at(connection: HTTPConnection) -> dict[str, Me]:
    """Those who are signed in on this device, by their secrets. The first is the one playing."""
    return await site_of(connection).people.profiles.signed_in(_secrets(connection))


async def visitor(request: Request) -> Me | None:
    meant = request.headers.get(MEANT)
    return next((me for me in (await people_at(request)).values() if meant in (None, me.id)), None)


async def _signed_in(request: Request) -> Me:
    if me := await visitor(request):
        return me
    raise no_profile()


SignedIn = Annotated[Me, Depends(_signed_in)]


async def vouched(connection: HTTPConnection, table: str, tokens: Sequence[str]) -> Sequence[str]:
    """The cookie is asked afresh each time, so a device that is signed out stops at once."""
    if not any(map(is_by_profile, tokens)):
        return tokens
    people = (await people_at(connection)).values()
    return await site_of(connection).people.seats.vouched(people, table, tokens)


async def _seat_token(request: Request, table: str, token: Token) -> str:
    return (await vouched(request, table, [token]))[0]


SeatToken = Annotated[str, Depends(_seat_token)]


async def sign_in(request: Request, response: Response, admitted: Admitted) -> Response:
    """The device's other people stay. An earlier sign-in of the same one goes."""
    earlier = {s: me for s, me in (await people_at(request)).items() if me.id == admitted.profile}
    for me in earlier.values():
        await site_of(request).people.profiles.sign_out(me, me.device)
    return set_cookie(request, response, first=admitted.secret, without=earlier)


def set_cookie(
    request: Request, response: Response, *, first: str = "", without: Iterable[str] = ()
) -> Response:
    """Secrets that we don't know are kept: servers on one machine's ports share a cookie."""
    gone = {"", *without}
    kept = [one for one in dict.fromkeys([first, *_secrets(request)]) if one not in gone]
    response.set_cookie(
        COOKIE,
        ".".join(kept[:_MOST_PEOPLE]),
        max_age=_LIFE_SECONDS if kept else 0,
        secure=_is_https(request),
        httponly=True,
        samesite="lax",
    )
    return response


def _secrets(connection: HTTPConnection) -> list[str]:
    parts = connection.cookies.get(COOKIE, "").split(".")[:_MOST_PEOPLE]
    return list(filter(_SECRET.fullmatch, parts))


def _is_https(request: Request) -> bool:
    """A proxy need not say so, if the public address does."""
    public_url = site_of(request).settings.public_url
    return request.url.scheme == "https" or public_url == f"https://{request.url.netloc}"
