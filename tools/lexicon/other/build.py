"""A recipe's sources and corrections into words."""

from itertools import chain
from pathlib import Path

from tools.lexicon.other.coinages import coinages
from tools.lexicon.other.corrections import SHORT, Corrections, Word
from tools.lexicon.other.familiarity import tiers
from tools.lexicon.other.offence import offence
from tools.lexicon.other.readings import Reading, is_sure, likeliest, readings_by_word
from tools.lexicon.other.recipe import Recipe
from tools.lexicon.other.sources import families
from tools.lexicon.other.usage import Usage
from wordworm.languages import Language
from wordworm.lexicon import TIERS, Entry, Flag, spellings
from wordworm.lexicon.packing import pack
from wordworm.rules import Alphabet


def files(language: Language, sources: Path) -> dict[Path, bytes]:
    """What belongs in the language's folder. The same sources always give the same bytes."""
    alphabet = language.alphabet
    found = words(language.folder / "recipe", sources, alphabet)
    written = (word.written for word in found.values())
    return {
        language.lexicon_file: pack(found, lambda word: found[word].entry, alphabet),
        language.folder / spellings.FILE_NAME: spellings.write_spellings(written, alphabet),
    }


def words(folder: Path, sources: Path, alphabet: Alphabet) -> dict[str, Word]:
    """Every word of the lexicon, by its folded form."""
    recipe, corrections = Recipe.read(folder), Corrections.read(folder, alphabet)
    usage = Usage.read(recipe.frequencies, sources)
    readings = _readings(recipe, sources, usage, alphabet)
    chosen = {word: likeliest(each, usage) for word, each in readings.items()}
    ordinary = {word: readings[word] for word, best in chosen.items() if not best.family.kind}
    tier_of = tiers(ordinary, usage, recipe.tiers)
    accented = _commonest_spellings(usage, alphabet)

    # Rude words that no source has are kept too, so as to be hidden in a player's own list.
    strays = sorted(corrections.offensive.headwords | corrections.hidden.headwords)
    found = {alphabet.fold(word): Word(word, Entry(TIERS[-1], Flag.SLANG)) for word in strays}
    for word, (written, family) in chosen.items():
        unlisted = corrections.has_every_short_word and len(word) <= SHORT
        if not unlisted or family.kind == Flag.ABBREVIATION:
            spelling = written if family.accents else accented.get(word, written)
            found[word] = Word(spelling, Entry(tier_of.get(word, TIERS[-1]), family.kind))
    found |= corrections.words

    for word, (written, (tier, kind)) in found.items():
        if flags := offence(word, readings.get(word, ()), corrections):
            found[word] = Word(written, Entry(tier, kind | flags))
    return found


def _readings(
    recipe: Recipe, sources: Path, usage: Usage, alphabet: Alphabet
) -> dict[str, list[Reading]]:
    listed = (families(source, sources) for source in recipe.sources)
    readings = readings_by_word(chain.from_iterable(listed), alphabet)
    if not readings:
        raise ValueError(f"The sources have no word of the letters {alphabet.letters}.")
    made = coinages(recipe, sources, readings, usage, alphabet)
    for word, coined in readings_by_word(made, alphabet).items():
        if not is_sure(readings.get(word, ())):
            readings.setdefault(word, []).extend(coined)
    return readings


def _commonest_spellings(usage: Usage, alphabet: Alphabet) -> dict[str, str]:
    return {alphabet.fold(written): written for written in sorted(usage.shares, key=usage.of)}
