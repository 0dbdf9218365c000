"""Make a hunt for 1,000 school words in each language, and check each by the rules.

School words here are a seeded sample of the lexicon's two most familiar tiers, spread as evenly as
it allows over 3 to 12 letters. Only names, slang, abbreviations and offensive words are kept out.

Run: python benchmarks/hunts.py [WORDS [LANGUAGE...]]
"""

import sys
import time
from itertools import chain, zip_longest
from random import Random
from statistics import median

from wordworm.coaching.hunts import Hunt, hunt_for, judge_hunt
from wordworm.coaching.hunts.making import rude_spells
from wordworm.coaching.practice import Attempt
from wordworm.coaching.vocabularies import EVERYDAY
from wordworm.languages import languages
from wordworm.lexicon import Flag, Lexicon
from wordworm.rules import BY_THE_LETTER
from wordworm.search import Search

LENGTHS = range(3, 13)


def school_words(count: int, language: str) -> list[str]:
    by_length: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word, entry in Lexicon.builtin(language).entries(LENGTHS[-1]):
        if len(word) in LENGTHS and entry.tier <= EVERYDAY.tier and entry.flags in Flag.HIDDEN:
            by_length[len(word)].append(word)
    random = Random(language)
    shuffled = [random.sample(words, len(words)) for words in by_length.values()]
    return list(filter(None, chain.from_iterable(zip_longest(*shuffled))))[:count]


def is_sound(hunt: Hunt, language: str) -> bool:
    """Its answer is legal, it needs a swap, and nothing rude shows."""
    answer = Attempt(tile_step=hunt.swap, word=hunt.word, path=hunt.path)
    positions = hunt.position, hunt.position.swapped(hunt.swap)
    the_word = Search(Lexicon.from_words([hunt.word], language), BY_THE_LETTER)
    return (
        judge_hunt(hunt, answer, language).valid
        and not the_word.words(hunt.position)
        and not any(rude_spells(position, Lexicon.builtin(language)) for position in positions)
    )


def report(count: int, language: str) -> bool:
    words, hunts, seconds = school_words(count, language), {}, []
    for word in words:
        began = time.process_time()
        if hunt := hunt_for(word, language):
            hunts[word] = hunt
        seconds.append(time.process_time() - began)
    sound = sum(is_sound(hunt, language) for hunt in hunts.values())
    joined = sum(len(hunt.path) < len(word) for word, hunt in hunts.items())
    print(f"{language}, {len(words)} words: {len(hunts)} hunts, {sound} sound")
    print(f"with letters that share a cell: {joined}")
    print(f"no hunt: {' '.join(word for word in words if word not in hunts)}")
    print(f"CPU a word: median {median(seconds) * 1000:.1f} ms, most {max(seconds) * 1000:.0f} ms")
    return sound == len(hunts) >= 0.99 * len(words)


def main(count: str = "1000", *codes: str) -> int:
    passed = [report(int(count), code) for code in codes or languages()]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
