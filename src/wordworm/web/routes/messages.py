"""The translations that the browser's scripts use, one language to a file."""

import gzip
import hashlib
import json
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from wordworm.languages import languages
from wordworm.languages.catalogue import catalogue_of

router = APIRouter(include_in_schema=False)


@router.get("/messages/{code}.js")
def messages(request: Request, code: str) -> Response:
    """Like the static files, it may be kept, and is asked after each time."""
    if code not in languages():
        raise HTTPException(404)
    script, compressed, tag = _script_for(code)
    headers = {"ETag": f"W/{tag}", "Vary": "Accept-Encoding", "Content-Language": code}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        script, headers["Content-Encoding"] = compressed, "gzip"
    return Response(script, headers=headers, media_type="text/javascript")


@cache
def _script_for(code: str) -> tuple[bytes, bytes, str]:
    """For `js/lib/messages.js`. The plural rule has been parsed as arithmetic, and is only that."""
    translations = catalogue_of(code).translations
    forms = {key: translations.forms[key] for key in translations.in_scripts}
    written = json.dumps(forms, ensure_ascii=False, separators=(",", ":"))
    plural = f"(n) => Number({translations.plural_rule})"
    script = f"globalThis.catalogue = {{ plural: {plural}, forms: {written} }};\n".encode()
    return script, gzip.compress(script), f'"{hashlib.sha256(script).hexdigest()[:16]}"'
