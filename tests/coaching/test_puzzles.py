import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from benchmarks.puzzles import is_clean, solves_at_par
from tests.rules.table import board_from
from wordworm.coaching.kept_puzzles import kept_drafts
from wordworm.coaching.practice import Attempt, judge
from wordworm.coaching.puzzles import FIRST_DAY, puzzle_for, rude_words
from wordworm.coaching.vocabularies import EVERYDAY
from wordworm.languages import languages
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import ROTATIONS, Position, Refusal
from wordworm.search import Search, Vocabulary

BUILTIN = Lexicon.builtin()


@pytest.fixture(scope="module")
def puzzles():
    """Every 19th day of a year, which takes in each weekday. The benchmark makes them all."""
    return [puzzle_for(FIRST_DAY + timedelta(days)) for days in range(0, 365, 19)]


def test_each_solves_at_par_and_shows_nothing_rude(puzzles):
    for puzzle in puzzles:
        assert solves_at_par(puzzle), puzzle.day
        assert is_clean(puzzle, BUILTIN), puzzle.day


@pytest.mark.parametrize("language", list(languages())[1:])
def test_so_do_those_of_another_language(language):
    for days in (0, 88, 171):  # A Thursday, a Monday and a Sunday.
        puzzle = puzzle_for(FIRST_DAY + timedelta(days), language)
        assert solves_at_par(puzzle, language), puzzle.day
        assert is_clean(puzzle, Lexicon.builtin(language)), puzzle.day


def test_each_answer_is_a_different_long_word_that_needs_its_swap(puzzles):
    assert len({puzzle.everyday.word for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        assert 7 <= puzzle.par <= 10
        # On a kept day, a rare word that was added since may need no swap.
        known = EVERYDAY if puzzle.day in kept_drafts("en") else Vocabulary()
        found = Search(BUILTIN, vocabulary=known).words(puzzle.position)
        assert all(len(spell.word) < puzzle.par for spell in found)


def test_each_board_is_a_few_of_the_real_tiles(puzzles):
    def unturned(tiles):
        return Counter(min(tile.rotated(turn) for turn in ROTATIONS) for tile in tiles)

    assert {len(puzzle.position.board) for puzzle in puzzles} == {5, 6, 7, 8}
    for puzzle in puzzles:
        assert unturned(puzzle.position.board.values()) <= unturned(standard_tiles())


def test_a_rarer_word_can_beat_par(puzzles):
    puzzle = next(puzzle for puzzle in puzzles if puzzle.best != puzzle.everyday)
    best = puzzle.best
    attempt = Attempt(tile_step=best.tile_step, word=best.word.lower(), path=best.path)
    assert judge(puzzle.position, attempt, BUILTIN).score > puzzle.par


def test_a_rude_word_is_seen_far_from_the_worm():
    board = board_from("S       X       X\n    H       X       X\nIT      X       X")
    assert "SHIT" in rude_words(Position(board, (max(board.cells),)), BUILTIN)


def test_another_process_makes_the_same_puzzle(puzzles):
    script = "from wordworm.coaching.puzzles import *; print(puzzle_for(FIRST_DAY))"
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    assert subprocess.check_output(
        [sys.executable, "-c", script], env=env, text=True
    ).strip() == str(puzzles[0])


def test_a_puzzle_that_people_have_played_stays_as_it_was(puzzles):
    """If new tiles or words change this, they change old puzzles under people's streaks."""
    first = puzzles[0]
    assert (first.number, first.everyday.word, first.position.worm) == (1, "SPATIAL", (1, 0, 0))
    tiles = ", ".join(map(str, first.position.board.values()))
    assert tiles == "A E W, S E P, T A E, I K L, A P R, W I QU"


def test_there_is_none_before_the_first():
    with pytest.raises(Refusal, match="2026-01-01"):
        puzzle_for(date(2025, 12, 31))
