"""What lets a browser install the game: its manifest, its service worker and the offline page."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from wordworm.languages.catalogue import Catalogue
from wordworm.rules.messages import message
from wordworm.web.reading import headers_for, reader_of
from wordworm.web.templating import templates_for

router = APIRouter(include_in_schema=False)

_WEB = Path(__file__).parents[1]
_DESCRIPTION = message("Grow a honeycomb of letters and crawl your worm along the words you spell.")
_PAGE_COLOUR = "#fdf4e0"
_MANIFEST = {
    "id": "/",
    "name": "Word Worm",
    "short_name": "Word Worm",
    "start_url": "/",
    "scope": "/",
    "display": "standalone",
    "background_color": _PAGE_COLOUR,
    "theme_color": _PAGE_COLOUR,
    "icons": [
        {
            "src": f"/static/icons/{purpose}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose, size in (("any", 192), ("any", 512), ("maskable", 512))
    ],
}


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    reader = reader_of(request)
    worded = {**_MANIFEST, "lang": reader.code, "description": reader.say(_DESCRIPTION)}
    return JSONResponse(worded, headers=headers_for(reader), media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker(request: Request) -> Response:
    """A worker can serve only the pages below its own address, so it is given at the root."""
    reader = reader_of(request)
    return Response(_worker(reader), headers=headers_for(reader), media_type="text/javascript")


@router.get("/offline")
def offline_page(request: Request) -> Response:
    """The same for all who read one language, since it is kept on devices that people share."""
    reader = reader_of(request)
    return HTMLResponse(_offline_page(reader), headers=headers_for(reader))


def _offline_page(reader: Catalogue) -> str:
    return templates_for(reader).get_template("offline.html").render()


@cache
def _worker(reader: Catalogue) -> str:
    """It begins with the files to keep and their digest.

    So any change installs it afresh, and that includes a change of the reader's language.
    """
    page = _offline_page(reader)
    parts = re.findall(r'"(/static/[^"]+)\?offline"', page)
    files = [page.encode(), *((_WEB / part[1:]).read_bytes() for part in parts)]
    digest = hashlib.sha256(b"".join(files)).hexdigest()[:16]
    kept = {"digest": digest, "parts": sorted({f"{part}?offline" for part in parts})}
    source = (_WEB / "static/worker/service-worker.js").read_text("utf-8")
    return f"const OFFLINE = {json.dumps(kept)};\n{source}"
