"""Whether a name is rude, in any of our languages: a class may know them all.

The lexicons' hidden words won't do here, as they would turn back Dick, Fanny and Gay.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from wordworm.languages import languages

# Characters that are typed for the letters that they look like, Cyrillic and Greek ones too.
_DISGUISES = str.maketrans(
    "0134578@$!€\u0430\u0441\u0435\u0456\u043a\u043e\u0440\u0455\u0445\u0443\u03b1\u03b9\u03bf",
    "oieastbasieaceikopsxyaio",
)
_PART = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True, slots=True)
class _Lists:
    anywhere: re.Pattern[str]
    whole: re.Pattern[str]
    real: re.Pattern[str]

    def turn_back(self, parts: list[str]) -> bool:
        # Parts are joined only to be matched from end to end, or Chris Lutz would be caught.
        runs = ["".join(parts[a:b]) for b in range(len(parts) + 1) for a in range(b - 1)]
        found = [
            *filter(self.anywhere.search, parts),
            *filter(self.anywhere.fullmatch, runs),
            *filter(self.whole.fullmatch, [*parts, "".join(parts)]),
        ]
        return not all(map(self.real.fullmatch, found))


def is_rude(name: str) -> bool:
    """It sees through spacing, doubled letters, accents and digits that stand for letters."""
    plain = _bare(name)
    readings = {plain, plain.translate(_DISGUISES), _bare(_HUMP.sub(" ", name))}
    return any(_lists().turn_back(_PART.findall(reading)) for reading in readings)


def _bare(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))


@cache
def _lists() -> _Lists:
    files = (language.folder / "rude-names.toml" for language in languages().values())
    found = [tomllib.loads(file.read_text("utf-8-sig")) for file in files if file.exists()]

    def words(key: str) -> list[str]:
        return [word for lists in found for word in _bare(lists.get(key, "")).split()]

    return _Lists(
        anywhere=_any_of(map(_drawn_out, words("anywhere"))),
        whole=_any_of(map(_drawn_out, words("whole"))),
        real=_any_of(re.escape(word).replace(r"\*", ".*") for word in words("real")),
    )


def _drawn_out(word: str) -> str:
    """Also with a letter three times or more. Twice makes other names: Anna, Pene and Penne."""
    return re.sub(r"(\w)\1*", lambda run: f"(?:{run[0]}|{run[1]}{{3,}})", word)


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")
