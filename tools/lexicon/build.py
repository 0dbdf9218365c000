"""Sources and corrections into entries."""

from tools.lexicon.corrections import Corrections
from tools.lexicon.familiarity import RAREST, tier
from tools.lexicon.inflections import plural
from tools.lexicon.kinds import ORDINARY, kinds, rarest_kinds
from tools.lexicon.offence import hidden_words, offensive_words
from tools.lexicon.scowl import Scowl
from tools.lexicon.sources import Sources
from wordworm.lexicon import Entry, Flag


def entries(sources: Sources, corrections: Corrections) -> dict[str, Entry]:
    """Every word of the lexicon, in upper case."""
    kind_of = kinds(sources, corrections)
    kind_of |= rarest_kinds(sources.widest, kind_of)
    # Rude words that no dictionary has are kept too, so as to be hidden in a player's own list.
    strays = {word for word in corrections.offensive | corrections.hidden if word.isalpha()}
    strays |= {word for word, rating in sources.profanity.items() if rating == 2}
    strays -= kind_of.keys() | corrections.innocent
    kind_of = dict.fromkeys(strays | set(map(plural, strays)), Flag.SLANG) | kind_of

    offensive = offensive_words(kind_of, corrections)
    hidden = hidden_words(kind_of, sources, corrections)

    def entry(word: str, kind: Flag) -> Entry:
        flags = kind
        if word in offensive:
            flags |= Flag.OFFENSIVE | Flag.HIDDEN
        elif word in hidden:
            flags |= Flag.HIDDEN
        if kind != ORDINARY:
            return Entry(RAREST, flags)
        return Entry(corrections.words.get(word) or tier(word, sources), flags)

    return {word.upper(): entry(word, kind) for word, kind in kind_of.items()}


def written(word: str, entry: Entry, scowl: Scowl) -> str:
    """A word with the capitals that a dictionary gives it: worm, McCoy, NASA and mph."""
    if Flag.NAME in entry.flags:
        return scowl.written_names.get(word.lower(), word.capitalize())
    if Flag.ABBREVIATION in entry.flags:
        return scowl.written_abbreviations.get(word.lower(), word)
    return word.lower()
