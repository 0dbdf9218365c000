"""The language of whoever is reading, which need not be the language of their table."""

import re
from functools import lru_cache

from starlette.requests import HTTPConnection

from wordworm.languages import languages
from wordworm.languages.catalogue import Catalogue, catalogue_of
from wordworm.rules import ENGLISH

COOKIE = "language"
"""The switch on each page sets it."""

_RANGE = re.compile(r"\s*([a-z0-9*-]+)\s*(?:;\s*q\s*=\s*(0(?:\.\d*)?|1(?:\.0*)?)\s*)?")
_LONGEST_HEADER = 500


def reader_of(connection: HTTPConnection) -> Catalogue:
    """For a request or a socket: the language that was chosen, or else the browser's."""
    return catalogue_of(chosen_language(connection) or browser_language(connection))


def chosen_language(connection: HTTPConnection) -> str | None:
    code = connection.cookies.get(COOKIE)
    return code if code in languages() else None


def browser_language(connection: HTTPConnection) -> str:
    header = connection.headers.get("accept-language", "")
    return _best_for(header[:_LONGEST_HEADER].lower(), tuple(languages()))


def headers_for(reader: Catalogue) -> dict[str, str]:
    """What a reply in the reader's language says of itself, so that no cache mixes them up."""
    return {"Content-Language": reader.code, "Vary": "Accept-Language, Cookie"}


@lru_cache(maxsize=256)
def _best_for(header: str, codes: tuple[str, ...]) -> str:
    """The lookup of RFC 4647: the most wanted range first, and `fr-CA` falls back to `fr`."""
    ranges = filter(None, map(_RANGE.fullmatch, header.split(",")))
    weights = {found[1]: float(found[2] or 1) for found in ranges}
    offered = {code.lower(): code for code in codes if weights.get(code.lower()) != 0}
    for tag in sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True):
        if tag == "*" and offered:
            return next(iter(offered.values()))
        while tag:
            if tag in offered:
                return offered[tag]
            tag = tag.rpartition("-")[0]
    return ENGLISH
