"""Every word of a Hunspell dictionary, by applying its affixes. Hunspell itself only checks words.

Compounds are not made, since they have no end.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MOST_SUFFIXES = 2


@dataclass(frozen=True, slots=True)
class Affix:
    removes: str
    adds: str
    condition: re.Pattern[str]
    flags: frozenset[str]
    """Those of the word that it makes."""
    combines: bool
    """Whether a prefix also goes with the suffixes of its stem."""


class Dictionary:
    def __init__(self, dic: Path) -> None:
        rules = dic.with_suffix(".aff").read_bytes()
        declared = re.search(rb"^SET\s+(\S+)", rules, re.MULTILINE)
        encoding = declared[1].decode() if declared else "latin-1"
        rows = [line.split() for line in rules.decode(encoding).splitlines()]
        self._options = {row[0]: row[1] for row in rows if len(row) > 1}
        self._aliases = [row[1] for row in rows if row[:1] == ["AF"]]  # the first is their count
        self._prefixes = self._affixes(rows, "PFX", "^{}")
        self._suffixes = self._affixes(rows, "SFX", "{}$")
        self._entries = dic.read_text(encoding).splitlines()[1:]

    def __iter__(self) -> Iterator[tuple[str, str, set[str]]]:
        """Each entry's line, a headword and its forms. A prefix makes a headword of its own."""
        for line in self._entries:
            if not line[:1].isalpha():
                continue
            stem, _, codes = line.split()[0].partition("/")
            flags = self._flags(codes)
            if self._options.get("FORBIDDENWORD") in flags:
                continue
            yield line, stem, set(self._forms(stem, flags))
            for prefix in self._applying(self._prefixes, flags, stem):
                prefixed = prefix.adds + stem.removeprefix(prefix.removes)
                inherited = flags if prefix.combines else frozenset()
                yield line, prefixed, set(self._forms(prefixed, prefix.flags | inherited))

    def _forms(self, word: str, flags: frozenset[str], left: int = MOST_SUFFIXES) -> Iterator[str]:
        if self._options.get("ONLYINCOMPOUND") in flags:
            return
        if self._options.get("NEEDAFFIX") not in flags:
            yield word
        for suffix in self._applying(self._suffixes, flags, word) if left else ():
            if word.endswith(suffix.removes):
                suffixed = word.removesuffix(suffix.removes) + suffix.adds
                yield from self._forms(suffixed, suffix.flags, left - 1)

    @staticmethod
    def _applying(affixes: dict[str, list[Affix]], flags: frozenset[str], word: str) -> list[Affix]:
        offered = (affix for flag in flags & affixes.keys() for affix in affixes[flag])
        return [affix for affix in offered if affix.condition.search(word)]

    def _affixes(self, rows: list[list[str]], kind: str, anchor: str) -> dict[str, list[Affix]]:
        affixes = defaultdict[str, list[Affix]](list)
        combines: dict[str, bool] = {}
        for flag, *rule in (row[1:] for row in rows if row[:1] == [kind]):
            if flag not in combines:  # each flag's rules follow a heading
                combines[flag] = rule[0] == "Y"
                continue
            adds, _, codes = rule[1].partition("/")
            if adds == "0" or adds.isalpha():  # and not l' or a hyphen
                removes, adds = rule[0].strip("0"), adds.strip("0")
                condition = re.compile(anchor.format(rule[2] if rule[2:] else "."))
                flags = self._flags(codes)
                affixes[flag].append(Affix(removes, adds, condition, flags, combines[flag]))
        return dict(affixes)

    def _flags(self, codes: str) -> frozenset[str]:
        if self._aliases and codes:
            codes = self._aliases[int(codes)]
        pattern = {"long": "..", "num": r"\d+"}.get(self._options.get("FLAG", ""), ".")
        return frozenset(re.findall(pattern, codes))
