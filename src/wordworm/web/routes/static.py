"""Scripts, styles, icons and the typeface, from memory.

Starlette's own way visits a thread several times for each file. A class that opened the page
together, at 75 files each, then kept everyone's moves waiting.
"""

from functools import cache, lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from wordworm.web.asset import Asset

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parents[1] / "static"
# Windows would take these from its registry, where they are often wrong.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, name: str) -> Response:
    file = _files().get(name)
    if file is None:
        raise HTTPException(404)
    return _asset(file, file.stat().st_mtime_ns).reply_to(request)


@cache
def _files() -> dict[str, Path]:
    files = filter(Path.is_file, _STATIC.rglob("*"))
    return {file.relative_to(_STATIC).as_posix(): file for file in files}


@lru_cache(maxsize=512)
def _asset(file: Path, _changed_at: int) -> Asset:
    return Asset(file.read_bytes(), _MEDIA_TYPES.get(file.suffix, "text/plain"))
