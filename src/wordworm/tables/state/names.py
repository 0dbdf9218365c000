"""Names as a table takes them in: each can be seen, reads forwards, and is the only one there.

Stored games keep the names that they have, so this is no part of `Player`.
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from wordworm.rules.free_text import LONGEST_NAME
from wordworm.rules.refusals import require

# Marks that reorder text or take no room. Joiners stay, as emoji and Persian need them.
_MEDDLING = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
# Unicode calls these letters or symbols, and they are drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def seat_name(given: str, taken: Iterable[str]) -> str:
    """A second Sam is `Sam 2`: refusing them would keep a child from the table."""
    name = _MEDDLING.sub("", given).strip()
    shows = any(unicodedata.category(char) != "Mn" for char in look(name))
    require(shows, "bad_text", "A name needs a letter, a number or a symbol to show.")
    looks = set(map(look, taken))
    if look(name) not in looks:
        return name
    endings = (f" {number}" for number in count(2))
    numbered = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(other for other in numbered if look(other) not in looks)


def look(name: str) -> str:
    """The same for names that a reader could take for each other."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name).casefold()
        if char not in _BLANKS and unicodedata.category(char) not in ("Cf", "Zs")
    )
