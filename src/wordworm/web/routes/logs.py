"""The HTTP API of a table's past: its events, and its record."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from wordworm.tables import Receipt
from wordworm.tables.codec import FromJson
from wordworm.web.admission import check_admitted
from wordworm.web.limits.memo import Memo
from wordworm.web.replies import REFUSALS
from wordworm.web.site import site_of

router = APIRouter(prefix="/api/tables", tags=["tables"], responses=REFUSALS)

ACTIONS_A_REQUEST = 100
"""Reading this many of a log's actions is charged as one more request."""

_FAR = 10**9
_LOGS = Memo[bytes](16)


@router.get("/{table}/events", response_model=Annotated[tuple[Receipt, ...], FromJson])
async def list_events(
    request: Request,
    table: str,
    since: Annotated[int, Query(ge=0, le=_FAR)] = 0,
    limit: Annotated[int, Query(ge=1, le=_FAR)] = _FAR,
) -> Response:
    """The events of every action after a version, or of the first `limit` such actions."""
    await check_admitted(request, table)
    tables = site_of(request).tables
    latest = await tables.latest(table)
    until = min(since + limit, latest.version)
    work = partial(tables.receipts_as_json, table, since, until)
    key = table, latest.timer.since, since, until  # A restored backup reuses versions.
    events = await _LOGS.get(request, key, work, _price(request, until - since))
    return Response(events, media_type="application/json")


@router.get("/{table}/record", response_class=PlainTextResponse)
async def export_record(request: Request, table: str) -> Response:
    """The game so far, as a record that `wordworm replay` checks."""
    await check_admitted(request, table)
    tables = site_of(request).tables
    latest = await tables.latest(table)
    key, price = (table, latest.timer.since, latest.version), _price(request, latest.version)
    record = await _LOGS.get(request, key, partial(tables.record, latest), price)
    disposition = f'attachment; filename="wordworm-{latest.id}.txt"'
    return PlainTextResponse(record, headers={"Content-Disposition": disposition})


def _price(request: Request, actions: int) -> partial[None]:
    requests = site_of(request).throttle.requests
    return partial(requests.spend, request, max(0, actions // ACTIONS_A_REQUEST))
