"""How often words are used. Counts know no capitals, and count names and English along the way."""

from collections import Counter
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from tools.lexicon.other.sources import Family
from wordworm.rules import ENGLISH

ENGLISH_IF_COMMONER_BY = 3
MOST_TIMES_ITS_FAMILY = 10
DOUBT = 100


@dataclass(frozen=True)
class Usage:
    shares: dict[str, float] = field(default_factory=dict)
    """Of all the words in running text, by their case-folded spellings."""
    english: dict[str, float] = field(default_factory=dict)

    @classmethod
    def read(cls, source: str | None, folder: Path) -> "Usage":
        if source is None:
            return cls()
        if source.startswith("wordfreq:"):
            return cls(_wordfreq(source.removeprefix("wordfreq:")), _wordfreq(ENGLISH))
        counts = Counter[str]()
        for line in filter(str.strip, (folder / source).read_text("utf-8-sig").splitlines()):
            word, *count = line.split()
            if len(count) != 1 or not count[0].isdecimal():
                raise ValueError(f"{source} has {line!r} where a word and its count should be.")
            counts[word.casefold()] += int(count[0])
        total = counts.total() or 1
        return cls({word: count / total for word, count in counts.items()})

    def of(self, written: str) -> float:
        return self.shares.get(written.casefold(), 0)

    def of_other_forms(self, family: Family, written: str) -> float:
        return max((self.of(form) for form in family.forms if form != written), default=0)

    def is_english(self, written: str) -> bool:
        return self.english.get(written.casefold(), 0) > ENGLISH_IF_COMMONER_BY * self.of(written)

    def as_one_of(self, family: Family, written: str, *, doubtful: bool) -> float:
        """The use that is the word's own, and not that of a name or an English word like it.

        Its other forms tell: Spanish `rosas` vouches for `rosa`, but nothing does for `pedro`.
        """
        share = self.of(written)
        if not share or not (doubtful or self.is_english(written)):
            return share
        vouched_for = MOST_TIMES_ITS_FAMILY * self.of_other_forms(family, written)
        return max(share / DOUBT, min(share, vouched_for))


def _wordfreq(language: str) -> dict[str, float]:
    try:
        return dict(import_module("wordfreq").get_frequency_dict(language))
    except ImportError as error:
        raise ValueError("This recipe needs wordfreq: pip install wordfreq==3.1.1") from error
    except LookupError as error:
        raise ValueError(f"wordfreq has no language {language!r}.") from error
