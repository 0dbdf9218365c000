"""The regular endings of English words, in lower case."""

import re

# One syllable with a short vowel before its last letter, as in STOP, QUIT and GYP but not FIX.
_SHORT_SYLLABLE = re.compile(r"((qu|[^aeiou])*[aeiou]|[^aeiouy]+y)[^aeiouwxy]")
_SHORT_ENDING = re.compile(r".*(qu|[^aeiou])[aeiouy][^aeiouwxy]")
_CONSONANT_Y = re.compile(r".*[^aeiou]y")


def plural(word: str) -> str:
    if _CONSONANT_Y.fullmatch(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ending(word: str, ending: str) -> str:
    """A word with -ed, -ing, -er or -est, taking the stress to fall before any last syllable."""
    if word.endswith("e") and (ending != "ing" or not word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + ending
    if _CONSONANT_Y.fullmatch(word) and ending != "ing":
        return word[:-1] + "i" + ending
    return word + (word[-1] if _SHORT_SYLLABLE.fullmatch(word) else "") + ending


def forms(word: str, part: str) -> set[str]:
    """The inflections of a noun (n), verb (v) or adjective (a)."""
    match part:
        case "n":
            return {plural(word)}
        case "v":
            return {plural(word), with_ending(word, "ed"), with_ending(word, "ing")}
        case "a":
            return {with_ending(word, "er"), with_ending(word, "est")}
    raise ValueError(f"{word}/{part}: the mark after a word must be n, v or a")


def possible_forms(word: str) -> set[str]:
    """What a word's inflections may be, if neither its part of speech nor its stress is known."""
    found = forms(word, "v") | {word + "s"}
    if word.endswith("y"):
        found |= forms(word, "a")
    if word.endswith("o"):
        found.add(word + "es")
    if word.endswith("man"):
        found.add(word.removesuffix("man") + "men")
    if _SHORT_ENDING.fullmatch(word):
        found |= {word + word[-1] + ending for ending in ("ed", "ing")}
    return found
