"""The printable game, as a download."""

from functools import partial

from fastapi import APIRouter, Request, Response

from wordworm.kit import Ink, Paper, make_kit
from wordworm.languages import languages
from wordworm.rules import ENGLISH
from wordworm.web.limits.memo import Memo
from wordworm.web.replies import REFUSALS
from wordworm.web.routes.inputs import LanguageCode
from wordworm.web.site import site_of

router = APIRouter(tags=["site"], responses=REFUSALS)

_KITS = Memo[bytes](len(Paper) * len(Ink) * len(languages()))
_PDF = {"application/pdf": {"schema": {"type": "string", "format": "binary"}}}


@router.get("/api/kit.pdf", response_class=Response, responses={200: {"content": _PDF}})
async def download_kit(
    request: Request,
    paper: Paper = Paper.A4,
    ink: Ink = Ink.COLOUR,
    language: LanguageCode = ENGLISH,
) -> Response:
    """The game to print and cut out, with this server's tiles and its text in one language."""
    tables = site_of(request).tables
    work = partial(tables.work_out, make_kit, tables.tiles_for(language), paper, ink, language)
    pdf = await _KITS.get(request, (paper, ink, language), work)
    name = "wordworm-kit" if language == ENGLISH else f"wordworm-kit-{language}"
    disposition = f'attachment; filename="{name}-{paper}-{ink}.pdf"'
    return Response(pdf, media_type="application/pdf", headers={"Content-Disposition": disposition})
