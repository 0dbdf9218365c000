"""Make a year of daily puzzles in each language, and check each by the rules and the exact search.

Run: python benchmarks/puzzles.py [DAYS [LANGUAGE...]]
"""

import hashlib
import sys
import time
from collections import Counter
from datetime import timedelta
from statistics import median

from wordworm.coaching.practice import Attempt, judge
from wordworm.coaching.puzzles import FIRST_DAY, Puzzle, puzzle_for, rude_words
from wordworm.coaching.vocabularies import EVERYDAY
from wordworm.languages import languages
from wordworm.lexicon import Lexicon
from wordworm.rules import ENGLISH
from wordworm.search import Search


def solves_at_par(puzzle: Puzzle, language: str = ENGLISH) -> bool:
    answer, lexicon = puzzle.everyday, Lexicon.builtin(language)
    attempt = Attempt(tile_step=answer.tile_step, word=answer.word, path=answer.path)
    (most,) = Search(lexicon, vocabulary=EVERYDAY).best_swaps(puzzle.position)
    verdict = judge(puzzle.position, attempt, lexicon, language=language)
    return verdict.score == most.score == puzzle.par


def is_clean(puzzle: Puzzle, lexicon: Lexicon) -> bool:
    plays = (puzzle.everyday, puzzle.best)
    boards = (puzzle.position, *(play.after(puzzle.position) for play in plays))
    shown = all(lexicon.shown(play.word) for play in plays)
    return shown and not any(rude_words(board, lexicon) for board in boards)


def report(days: int, language: str) -> bool:
    """Whether every puzzle is sound."""
    lexicon = Lexicon.builtin(language)
    puzzles, seconds = [], []
    for number in range(days):
        began = time.process_time()
        puzzles.append(puzzle_for(FIRST_DAY + timedelta(number), language))
        seconds.append(time.process_time() - began)
    solved = sum(solves_at_par(puzzle, language) for puzzle in puzzles)
    clean = sum(is_clean(puzzle, lexicon) for puzzle in puzzles)
    boards = repr([(puzzle.position, puzzle.everyday) for puzzle in puzzles])
    print(f"{language}, {days} puzzles: {solved} solve at par, {clean} show no rude word")
    print(f"different answers: {len({puzzle.everyday.word for puzzle in puzzles})}")
    print(f"pars: {dict(sorted(Counter(puzzle.par for puzzle in puzzles).items()))}")
    print(f"a rarer word beats par: {sum(puzzle.best.score > puzzle.par for puzzle in puzzles)}")
    print(f"CPU a puzzle: median {median(seconds):.3f} s, most {max(seconds):.3f} s")
    print(f"checksum: {hashlib.sha256(boards.encode()).hexdigest()[:12]}")
    return min(solved, clean) == days


def main(days: str = "365", *codes: str) -> int:
    sound = [report(int(days), code) for code in codes or languages()]
    return int(not all(sound))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
