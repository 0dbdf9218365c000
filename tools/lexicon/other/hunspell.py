"""Every word of a Hunspell dictionary, which Hunspell itself can check but not list."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

MOST_SUFFIXES = 2
SHORTEST_PART = 3
"""Of a compound. Shorter parts make words out of any misspelling."""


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
        for line, stem, flags in self._stems():
            if self._has("FORBIDDENWORD", flags):
                continue
            yield line, stem, set(self._forms(stem, flags))
            for prefix in self._applying(self._prefixes, flags, stem):
                prefixed = prefix.adds + stem.removeprefix(prefix.removes)
                inherited = flags if prefix.combines else frozenset()
                yield line, prefixed, set(self._forms(prefixed, prefix.flags | inherited))

    def compounds(self, candidates: Iterable[str]) -> Iterator[tuple[str, set[str]]]:
        """A headword and its forms for each case-folded word that is made of two parts.

        Compounds have no end, so they can't simply be listed.
        """
        beginnings: dict[str, str] = {}
        endings: dict[str, tuple[str, set[str]]] = {}
        forbidden: set[str] = set()
        for _, stem, flags in self._stems():
            if self._has("FORBIDDENWORD", flags):
                forbidden |= set(map(str.casefold, self._forms(stem, flags)))
            elif self._has("COMPOUNDEND", flags):
                forms = {stem, *(form for form, _ in self._suffixed(stem, flags))}
                endings |= dict.fromkeys(map(str.casefold, forms), (stem, forms))
            else:
                for form, its_flags in [(stem, flags), *self._suffixed(stem, flags)]:
                    if self._has("COMPOUNDBEGIN", its_flags):
                        beginnings[form.casefold()] = form
        for word in candidates:
            for joint in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
                first, last = beginnings.get(word[:joint]), endings.get(word[joint:])
                if first and last and word not in forbidden:
                    yield first + last[0], {first + form for form in last[1]}

    def _stems(self) -> Iterator[tuple[str, str, frozenset[str]]]:
        for line in self._entries:
            if line[:1].isalpha():
                stem, _, codes = line.split()[0].partition("/")
                yield line, stem, self._flags(codes)

    def _has(self, option: str, flags: frozenset[str]) -> bool:
        return self._options.get(option) in flags

    def _forms(self, word: str, flags: frozenset[str], left: int = MOST_SUFFIXES) -> Iterator[str]:
        if self._has("ONLYINCOMPOUND", flags):
            return
        if not self._has("NEEDAFFIX", flags):
            yield word
        for form, its_flags in self._suffixed(word, flags) if left else ():
            yield from self._forms(form, its_flags, left - 1)

    def _suffixed(self, word: str, flags: frozenset[str]) -> Iterator[tuple[str, frozenset[str]]]:
        for suffix in self._applying(self._suffixes, flags, word):
            if word.endswith(suffix.removes):
                yield word.removesuffix(suffix.removes) + suffix.adds, suffix.flags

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
