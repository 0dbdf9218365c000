"""Words that a language makes freely, and that no list has: compounds, diminutives and the like.

A rule alone would make nonsense without end, so a word must also have been seen in use.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tools.lexicon.other.hunspell import Dictionary
from tools.lexicon.other.readings import Reading, is_sure
from tools.lexicon.other.recipe import Recipe
from tools.lexicon.other.sources import Family
from tools.lexicon.other.usage import Usage
from wordworm.rules import Alphabet


def coinages(
    recipe: Recipe,
    sources: Path,
    known: Mapping[str, Sequence[Reading]],
    usage: Usage,
    alphabet: Alphabet,
) -> Iterator[Family]:
    unlisted = [
        written
        for written in usage.shares
        if not usage.is_english(written) and not is_sure(known.get(alphabet.fold(written), ()))
    ]
    if recipe.compounds:
        for headword, forms in Dictionary(sources / recipe.compounds).compounds(unlisted):
            yield Family(headword, frozenset(forms), coined=True)
    for pattern, bases in recipe.derivations.items():
        for match in filter(None, map(pattern.fullmatch, unlisted)):
            for base in bases:
                for _, family in known.get(alphabet.fold(match.expand(base)), ()):
                    if family.accents and not family.kind:  # so it is hidden if its base is
                        yield Family(family.headword, frozenset({match[0]}), coined=True)
