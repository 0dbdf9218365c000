"""The pages. Each is a shell that its script fills from the API."""

import gzip
import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from wordworm.languages import languages
from wordworm.languages.catalogue import Sayable
from wordworm.languages.letters import about_letters
from wordworm.notation import standard_tiles
from wordworm.players import LEVELS
from wordworm.rules import PRESETS, Layout, Refusal
from wordworm.rules.pieces.layouts import FIRST_PLACES
from wordworm.web.page_config import config_for
from wordworm.web.reading import headers_for, reader_of
from wordworm.web.replies import status_of
from wordworm.web.scripts import scripts_of
from wordworm.web.site import site_of
from wordworm.web.templating import templates_for
from wordworm.web.visitors import set_cookie

router = APIRouter(include_in_schema=False)

_RETYPED = re.compile(r"((?:/[a-z0-9]+)+)\W*")


async def render(
    request: Request,
    name: str,
    status: int = 200,
    table: str = "",
    meet: str = "",
    **values: object,
) -> Response:
    """The template of this name, with the script of this name if there is one."""
    config = await config_for(request, name, table) | {"meet": meet}
    scripts, preloads = scripts_of(name)
    values |= {
        "config": config,
        "page": name,
        "levels": LEVELS.values(),
        "presets": PRESETS.values(),
        "scripts": scripts,
        "preloads": preloads,
    }
    reader = reader_of(request)
    html = templates_for(reader).get_template(f"{name}.html").render(values)
    headers = headers_for(reader)
    if config.get("me"):
        return set_cookie(request, HTMLResponse(html, status, headers))
    # A first visit is the heavy one. A page with secrets is not compressed, lest its length tell.
    headers["Vary"] += ", Accept-Encoding"
    if config.get("keyring") or "gzip" not in request.headers.get("accept-encoding", ""):
        return HTMLResponse(html, status, headers)
    packed = gzip.compress(html.encode(), compresslevel=5)
    return HTMLResponse(packed, status, headers | {"Content-Encoding": "gzip"})


async def trouble(request: Request, status: int, message: Sayable) -> Response:
    """Why there is no page, unless the link was only retyped in capitals or ended a sentence."""
    found = _RETYPED.fullmatch(request.url.path.lower())
    if found and found[1] != request.url.path:
        return RedirectResponse(f"{found[1]}?{request.url.query}".removesuffix("?"))
    return await render(request, "trouble", status, message=message)


@router.get("/")
async def home(request: Request) -> Response:
    return await render(request, "home")


@router.get("/new")
@router.get("/learn")
@router.get("/puzzle")
@router.get("/games")
@router.get("/review")
@router.get("/companion")
@router.get("/me")
@router.get("/privacy")
@router.get("/meets")
async def page(request: Request) -> Response:
    return await render(request, request.url.path.removeprefix("/"))


@router.get("/join")
async def code_page(request: Request) -> Response:
    return await render(request, "meet-code")


@router.get("/rules")
async def rules_page(request: Request) -> Response:
    hive = zip(FIRST_PLACES[Layout.HIVE], standard_tiles(reader_of(request).code), strict=True)
    letters = [(language, about_letters(language.alphabet)) for language in languages().values()]
    return await render(request, "rules", hive=list(hive), letters=letters)


@router.get("/t/{table}")
async def table_page(request: Request, table: str) -> Response:
    return await _about_table(request, "table", table)


@router.get("/t/{table}/tv")
async def television_page(request: Request, table: str) -> Response:
    return await _about_table(request, "table", table, television=True)


@router.get("/t/{table}/review")
async def review_page(request: Request, table: str) -> Response:
    return await _about_table(request, "review", table)


async def _about_table(
    request: Request, name: str, table: str, *, television: bool = False
) -> Response:
    try:
        await site_of(request).tables.latest(table)
    except Refusal as refusal:
        return await trouble(request, status_of(refusal.code), refusal)
    return await render(request, name, table=table, television=television)


@router.get("/m/{meet}")
async def entrant_page(request: Request, meet: str) -> Response:
    return await _about_meet(request, "meet", meet)


@router.get("/m/{meet}/host")
async def host_page(request: Request, meet: str) -> Response:
    return await _about_meet(request, "meet-host", meet)


@router.get("/m/{meet}/projector")
async def projector_page(request: Request, meet: str) -> Response:
    return await _about_meet(request, "meet-projector", meet)


@router.get("/m/{meet}/hunts")
async def hunts_page(request: Request, meet: str) -> Response:
    return await _about_meet(request, "hunts", meet)


async def _about_meet(request: Request, name: str, meet: str) -> Response:
    try:
        door = await site_of(request).meets.door(meet)
    except Refusal as refusal:
        return await trouble(request, status_of(refusal.code), refusal)
    return await render(request, name, meet=meet, door=door)
