"""The free text that players put into a game: their names, and the books that they cite."""

import unicodedata

from wordworm.rules.refusals import require

# Controls, line breaks and lone surrogates would break out of a line or a terminal.
_UNPRINTABLE = frozenset({"Cc", "Cs", "Zl", "Zp"})


def check_label(text: str, what: str, longest: int) -> None:
    require(len(text) <= longest, "bad_text", f"{what} may have at most {longest} characters.")
    require(
        _UNPRINTABLE.isdisjoint(map(unicodedata.category, text)),
        "bad_text",
        f"{what} can't hold line breaks or control characters.",
    )
