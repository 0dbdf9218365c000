"""The pages. Each is a shell that its script fills from the API."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.templating import Jinja2Templates

from wordworm.players import LEVELS
from wordworm.rules import Refusal
from wordworm.rules.setup import LONGEST_NAME
from wordworm.web.replies import status_of
from wordworm.web.site import site_of

router = APIRouter(include_in_schema=False)

_templates = Jinja2Templates(Path(__file__).parent / "templates")
_templates.env.globals.update(levels=LEVELS.values(), longest_name=LONGEST_NAME)


def render(request: Request, name: str, status: int = 200, **values: object) -> Response:
    values["public_url"] = site_of(request).settings.public_url or ""
    return _templates.TemplateResponse(request, f"{name}.html", values, status_code=status)


async def _table_page(request: Request, name: str, table: str) -> Response:
    try:
        await site_of(request).tables.rooms.get(table)
    except Refusal as refusal:
        return render(request, "trouble", status_of(refusal), message=refusal.message)
    return render(request, name, table=table)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home")


@router.get("/new")
async def new_table(request: Request) -> Response:
    return render(request, "new")


@router.get("/t/{table}")
async def table_page(request: Request, table: str) -> Response:
    return await _table_page(request, "table", table)
