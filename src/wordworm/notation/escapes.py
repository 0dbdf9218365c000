"""Someone's text, made safe to show. Every command imports this, so it imports nothing of ours."""

import re

# Controls, line breaks, lone surrogates and the marks that reorder the rest of a line.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """With a JSON escape for whatever would break a line or command a terminal."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
