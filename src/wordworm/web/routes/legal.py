"""The HTTP API of what a seat may do, so that a bot in any language needs none of the rules."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from wordworm.rules.actions import Spell
from wordworm.tables.codec import FromJson
from wordworm.tables.state.legal import Legal
from wordworm.web.admission import check_admitted
from wordworm.web.limits.costly import searched
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.site import site_of
from wordworm.web.visitors import SeatToken

router = APIRouter(prefix="/api/tables", tags=["bots"], responses=REFUSALS)

MOST_WORDS = 1000


@dataclass(frozen=True, slots=True)
class LegalWords:
    """One path for each word and last cell, best first. `version` is the one to build on."""

    version: int
    actions: tuple[Spell, ...]


@router.get("/{table}/legal", response_model=Annotated[Legal, FromJson])
async def list_legal_actions(request: Request, table: str, token: SeatToken) -> Response:
    """What the token's seat may do now. It says nothing of which paths are words."""
    await check_admitted(request, table)
    return reply(await site_of(request).tables.legal(table, token))


@router.post("/{table}/legal/words", response_model=Annotated[LegalWords, FromJson])
async def list_legal_words(
    request: Request,
    table: str,
    token: SeatToken,
    limit: Annotated[int, Query(ge=1, le=MOST_WORDS)] = 100,
) -> Response:
    """The words that the referee would allow after your tile step. It is recorded as a hint."""
    work = partial(site_of(request).tables.legal_words, table, token, limit)
    spells, version = await searched(request, work)
    return reply(LegalWords(version, spells))
