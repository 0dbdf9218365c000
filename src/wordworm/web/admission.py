"""The door of a private table, for every route that reads one."""

from fastapi import Request
from fastapi.security.utils import get_authorization_scheme_param

from wordworm.tables.state import privacy
from wordworm.tables.state.tokens import hashed
from wordworm.web.site import site_of
from wordworm.web.visitors import people_at, vouched

MOST_TOKENS = 16


async def check_admitted(request: Request, table: str) -> None:
    """By any of the bearer's tokens, which commas part, or by a profile that is signed in here."""
    site = site_of(request)
    if not (await site.tables.at_hand(table)).options.child_safe:  # It is so for good, or never.
        return
    _, bearer = get_authorization_scheme_param(request.headers.get("authorization"))
    tokens = [token.strip() for token in bearer.split(",")[:MOST_TOKENS]]
    for me in (await people_at(request)).values():
        tokens += await site.people.seats.tokens(me, table)
    hashes = set(map(hashed, await vouched(request, table, tokens)))
    privacy.check_admitted(await site.tables.latest(table), hashes)
