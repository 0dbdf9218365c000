"""The HTTP API of what a meet's host takes home: the standings and the report."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from wordworm.meets.report import Report
from wordworm.meets.spreadsheets import Row, as_csv, report_rows, standings_rows
from wordworm.web.reading import headers_for, reader_of
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.meets.access import Hosted
from wordworm.web.site import site_of

router = APIRouter(prefix="/api/meets/{meet}", tags=["meets"], responses=REFUSALS)

_CSV: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"text/csv": {}}}},
}
_FIRST_LOCALE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,4}){0,2}")


@router.get("/standings.csv", **_CSV)
async def download_standings(request: Request, hosted: Hosted) -> Response:
    """A header, and a row for each entrant."""
    return await _spreadsheet(request, "standings.csv", standings_rows(hosted))


@router.get("/report", response_model=Report)
async def view_report(request: Request, hosted: Hosted) -> Response:
    """Who found which of this week's words, and with what help."""
    return reply(await site_of(request).meets.report(hosted))


@router.get("/report.csv", **_CSV)
async def download_report(request: Request, hosted: Hosted) -> Response:
    """A header, and a row for each entrant and word."""
    report = await site_of(request).meets.report(hosted)
    return await _spreadsheet(request, "report.csv", report_rows(report))


async def _spreadsheet(request: Request, name: str, rows: Iterable[Row]) -> Response:
    reader, comma = reader_of(request), _has_decimal_comma(request)
    data = await asyncio.to_thread(as_csv, rows, reader.say, decimal_comma=comma)
    headers = headers_for(reader) | {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, media_type="text/csv", headers=headers)


def _has_decimal_comma(request: Request) -> bool:
    """A spreadsheet goes by its computer's region, of which the browser's is the best sign."""
    from babel import Locale, UnknownLocaleError, numbers  # Seldom needed.

    if tag := _FIRST_LOCALE.match(request.headers.get("accept-language", "")):
        with suppress(ValueError, UnknownLocaleError):
            return numbers.get_decimal_symbol(Locale.parse(tag[0], sep="-")) == ","
    return False
