"""A change to the lexicon moves no puzzle that people may have played."""

from datetime import date

import pytest

from benchmarks.puzzles import is_clean, solves_at_par
from tools.puzzles import moved, noted
from wordworm.coaching.kept_puzzles import Draft, kept_drafts
from wordworm.coaching.puzzles import FIRST_DAY, fresh_puzzle, puzzle_for
from wordworm.lexicon import Lexicon


@pytest.mark.parametrize(
    ("day", "word", "tiles"),
    [
        (date(2026, 2, 4), "OUTWARD", "S U H, IN T S, H A C, I R D, E W A, O S T"),
        (date(2026, 5, 26), "STAMPED", "S A T, R D E, P S E, M E A, H C IN"),
        (date(2026, 5, 27), "RELIEVE", "R E T, A C H, G R E, L I K, D E V, E T S"),
    ],
)
def test_a_day_keeps_its_released_board_though_todays_words_would_choose_another(day, word, tiles):
    puzzle = puzzle_for(day)
    assert (puzzle.everyday.word, puzzle.par) == (word, len(word))
    assert ", ".join(map(str, puzzle.position.board.values())) == tiles
    assert fresh_puzzle(day, "en").position != puzzle.position


def test_every_kept_puzzle_still_solves_at_par_and_shows_nothing_rude():
    puzzles = [puzzle_for(day) for day in kept_drafts("en")]
    assert len(puzzles) > 10
    for puzzle in puzzles:
        assert solves_at_par(puzzle), puzzle.day
        assert is_clean(puzzle, Lexicon.builtin()), puzzle.day


def test_the_tool_keeps_only_the_days_that_moved():
    before = noted(FIRST_DAY, "en")
    assert before[FIRST_DAY].word == "SPATIAL"
    assert moved(before, "en") == {}
    another = {FIRST_DAY: Draft("SPATIAL", before[FIRST_DAY].number + 1)}
    assert moved(another, "en") == another
