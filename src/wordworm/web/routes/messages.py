"""The translations that the browser's scripts use, one language to a file."""

import json
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from wordworm.languages import languages
from wordworm.languages.catalogue import catalogue_of
from wordworm.web.asset import Asset
from wordworm.web.scripts import scripted_pages, within_reach_of

router = APIRouter(include_in_schema=False)


@router.get("/messages/{code}.js")
def messages(request: Request, code: str, page: str = "") -> Response:
    """A page is sent only what its own scripts can say, which keeps a first visit light."""
    if code not in languages():
        raise HTTPException(404)
    return _script_for(code, page if page in scripted_pages() else None).reply_to(request)


@cache
def _script_for(code: str, page: str | None) -> Asset:
    """For `js/lib/messages.js`. The plural rule has been parsed as arithmetic, and is only that."""
    translations = catalogue_of(code).translations
    reached = {f"web{url}" for url in within_reach_of(page)} if page else None
    forms = {
        key: translations.forms[key]
        for key, scripts in translations.in_scripts.items()
        if reached is None or reached.intersection(scripts)
    }
    written = json.dumps(forms, ensure_ascii=False, separators=(",", ":"))
    plural = f"(n) => Number({translations.plural_rule})"
    script = f"globalThis.catalogue = {{ plural: {plural}, forms: {written} }};\n".encode()
    return Asset(script, "text/javascript", {"Content-Language": code})
