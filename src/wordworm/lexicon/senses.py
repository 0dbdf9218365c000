"""Which of a word's senses in WordNet to show, and how."""

import re
from collections.abc import Iterable

from wordworm.lexicon.wordnet import Sense

LONGEST_DEFINITION = 160

# WordNet's labels miss many rude senses, which its definitions give away.
_RUDE = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|contemptuous|slang|informal|"
    r"street|dated) (\w+ ){0,2}for (a |an |the )?(\w+ )?"
    r"(sex|penis|vagina|female|wom[ae]n|homosexual|black|white|jew|masturbat|feces|urinat)"
    r"|\((\w+ )?(offensive|obscene|vulgar|derogatory|disparaging|pejorative)\b"
    r"|\b(considered|now|often|sometimes|usually|used) (offensive|derogatory|disparaging)",
    re.IGNORECASE,
)
# One syllable that ends as TAP does. It doubles its last letter, so TAPED is not its form.
_DOUBLES = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def definition_among(senses: Iterable[Sense], word: str) -> str | None:
    """The commonest polite sense of a lower-case word.

    An inflection names its base word, as in "goose: web-footed …".
    """
    fit = [sense for sense in senses if _fit_to_show(sense) and not _misread(word, sense.lemma)]
    if not fit:
        return None
    sense = _likeliest(fit, word)
    text = _shortened(sense.definition)
    return text if sense.lemma == word else f"{sense.spelling.replace('_', ' ')}: {text}"


def _fit_to_show(sense: Sense) -> bool:
    """Neither rude, nor an abbreviation or chemical symbol that shares the word's letters."""
    is_symbol = sense.spelling.isupper() or (sense.spelling.istitle() and len(sense.lemma) < 3)
    return not (is_symbol or sense.is_offensive or _RUDE.search(sense.definition))


def _misread(word: str, lemma: str) -> bool:
    """WordNet takes endings off with no regard to spelling: it finds TAP in TAPES and TAPING."""
    ending = word.removeprefix(lemma)
    if ending == "es":
        return not lemma.endswith(("s", "x", "z", "ch", "sh", "o", "i"))
    doubles = _DOUBLES.fullmatch(lemma) and not lemma.endswith("s")  # BUSED is right
    return ending in ("ed", "ing", "er", "est") and bool(doubles)


def _likeliest(senses: list[Sense], word: str) -> Sense:
    """The most used, but a ROSE is a flower, however often things rise. EYES are only eyes."""
    is_plural = any(sense.part == "noun" and sense.lemma != word for sense in senses)
    own = [sense for sense in senses if sense.lemma == word]
    if not is_plural and any(sense.uses and sense.part in ("noun", "verb") for sense in own):
        senses = own
    return max(senses, key=lambda each: (each.uses, each.spelling.islower(), each.lemma == word))


def _shortened(text: str) -> str:
    if len(text) <= LONGEST_DEFINITION:
        return text
    return text[:LONGEST_DEFINITION].rpartition(" ")[0].rstrip(",;:") + "…"
