"""Hints and the review count steps in a race, and not letters."""

from dataclasses import replace

from tests.players.games import moments
from tests.rules.racing import FAR_SWAP, RACE, RUNS_OF_A, Race
from wordworm.coaching.hints import hint
from wordworm.coaching.review import review
from wordworm.lexicon import Lexicon
from wordworm.players import play_game
from wordworm.rules import Phase, Tile, outcome_due, play
from wordworm.rules.actions import Spell, Turn

BUILTIN = Lexicon.builtin()


def test_a_hint_takes_the_worm_as_far_as_it_says():
    games = [game for game, _ in moments(play_game(["casual"] * 2, 1, rules=RACE))]
    turns = [game for game in games if game.phase == Phase.TILE_STEP and not outcome_due(game)]
    assert len(turns) > 20
    for game in turns:
        told = hint(game, 3, BUILTIN)
        turn = Turn(told.tile_step, Spell(told.word, told.path))
        steps = play(game, game.turn, turn, BUILTIN, ()).game.words[-1].points
        assert steps > 1
        assert f"It takes you {steps} steps forward." in told.message


def test_no_hint_leads_backwards():
    race = Race()
    race.do(FAR_SWAP)
    behind = race.path(-1)[0]
    position = race.game.position.with_tile(behind.place, Tile("I", "A", "A").rotated(behind.k))
    told = hint(replace(race.game, position=position), 3, Lexicon.from_words(["i"]))
    assert (told.word, told.message) == (
        None,
        "No everyday word takes you forward. Crawl one step on.",
    )


def test_the_review_counts_crawls_and_lost_ground():
    race = Race()
    race.step(1)
    race.spell(-1, -1)
    race.spell(1, 1, 0, 1)
    reviewed = review(race.setup, race.log, RUNS_OF_A)
    assert [(turn.points, turn.best.score) for turn in reviewed.turns] == [(1, 6), (-2, 6), (3, 6)]
    assert [(each.points, each.share) for each in reviewed.players] == [(4, 0.333), (-2, 0)]


def test_with_no_word_to_be_had_a_crawl_forward_is_all_that_was_available():
    race = Race()
    race.step(1)
    race.step(0)
    reviewed = review(race.setup, race.log, Lexicon.from_words(["zoo"]))
    assert [each.share for each in reviewed.players] == [1, 0]
