"""A table's own words, which count on top of its language's."""

from dataclasses import replace
from functools import lru_cache

from wordworm.languages import language_named
from wordworm.lexicon.lexicon import Lexicon
from wordworm.rules import HouseRules
from wordworm.rules.refusals import require


def with_words_checked(rules: HouseRules) -> HouseRules:
    """With their own words in the language's letters. One that could never count is refused."""
    if not rules.own_words:
        return rules
    language = language_named(rules.language)
    rules = replace(rules, own_words=tuple(map(language.alphabet.fold, rules.own_words)))
    for word in rules.own_words:
        require(
            language.alphabet.spells(word),
            "bad_rules",
            "{word} can't be spelled with the letters of this game's language ({language}).",
            word=word,
            language=language.name,
        )
        # Everyone at the table is shown the list.
        if objection := Lexicon.builtin(language.code).own_objection(word, rules):
            raise objection.refusal(word)
    return rules


@lru_cache(maxsize=64)
def own_lexicon(words: tuple[str, ...], language: str) -> Lexicon:
    """These words alone, for a search. Any that the language can't spell is left out."""
    return Lexicon.from_words(filter(language_named(language).alphabet.spells, words), language)
