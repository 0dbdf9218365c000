"""Text as people write it, brought down to the tiles' A to Z or made safe to show."""

import re
import unicodedata

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"})
# Controls, line breaks, lone surrogates and the marks that reorder the rest of a line.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def fold(text: str) -> str:
    """Upper case, without accents, ligatures or invisible characters: `café` is `CAFE`."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_PLAIN)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def is_word(folded: str) -> bool:
    return folded.isascii() and folded.isalpha()


def printable(text: str) -> str:
    """With a JSON escape for whatever would break a line or command a terminal."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
