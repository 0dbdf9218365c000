"""The short code by which a meet is found."""

import secrets
import unicodedata

# With no vowels it spells no word, and with no digits a tablet needs only its first keyboard.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def as_code(typed: str) -> str:
    """The same however it was spaced, and in either case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
