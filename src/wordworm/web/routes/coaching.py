"""The HTTP API of hints and reviews."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictInt

from wordworm.coaching.hints import Hint
from wordworm.coaching.review import Review
from wordworm.rules.fold.courtesies import HINT_STEPS
from wordworm.tables.codec import FromJson
from wordworm.web.admission import check_admitted
from wordworm.web.limits.costly import searched
from wordworm.web.limits.memo import Memo
from wordworm.web.reading import reader_of
from wordworm.web.replies import REFUSALS, fields_of, reply
from wordworm.web.routes.inputs import Strict
from wordworm.web.site import site_of
from wordworm.web.visitors import SeatToken

router = APIRouter(prefix="/api", tags=["coaching"], responses=REFUSALS)

LARGEST_RECORD = 1024 * 1024

_REVIEWS = Memo[bytes](200)
_RECORD_BODY = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


class AskHint(Strict):
    step: StrictInt = Field(ge=1, le=HINT_STEPS)


@dataclass(frozen=True, slots=True, kw_only=True)
class GivenHint(Hint):
    """Cells are on the board after `tile_step`. `version` is the one to build on."""

    version: int


@router.post("/tables/{table}/hints", response_model=Annotated[GivenHint, FromJson])
async def ask_hint(request: Request, table: str, token: SeatToken, ask: AskHint) -> Response:
    """Step 1 is the tiles, 2 the first letter and 3 the word. The record shows that you asked."""
    work = partial(site_of(request).tables.hint, table, token, ask.step, reader_of(request).say)
    hint, version = await searched(request, work)
    return reply(GivenHint(**fields_of(hint), version=version))


@router.get("/tables/{table}/review", response_model=Annotated[Review, FromJson])
async def review_table(request: Request, table: str) -> Response:
    """Each turn of a finished game, beside the best that its player could have known to play."""
    await check_admitted(request, table)
    tables = site_of(request).tables
    view = await tables.view(table)
    key = table, view.finished, view.seats  # A name changes when its person is erased.
    return _packed(request, await _REVIEWS.get(request, key, partial(tables.review, table)))


@router.post(
    "/reviews",
    response_model=Annotated[Review, FromJson],
    openapi_extra={"requestBody": _RECORD_BODY},
    max_body_size=LARGEST_RECORD,
)
async def review_record(request: Request) -> Response:
    """The same for a game record, finished or not, sent as the body just as it was saved."""
    tables, record = site_of(request).tables, await request.body()
    key = hashlib.sha256(record).digest()
    return _packed(request, await _REVIEWS.get(request, key, partial(tables.review_record, record)))


def _packed(request: Request, gzipped: bytes) -> Response:
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(gzip.decompress(gzipped), headers=headers, media_type="application/json")
    headers["Content-Encoding"] = "gzip"
    return Response(gzipped, headers=headers, media_type="application/json")
