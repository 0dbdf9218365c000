"""Words as people write them, brought down to the tiles' A to Z."""

import unicodedata

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"})


def fold(text: str) -> str:
    """Upper case, without accents, ligatures or invisible characters: `café` is `CAFE`."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_PLAIN)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def is_word(folded: str) -> bool:
    return folded.isascii() and folded.isalpha()
