"""Every level in the lap race."""

from dataclasses import replace

import pytest

from tests.players.games import moments
from tests.rules.racing import RACE
from wordworm import Lexicon, Search, choose
from wordworm.notation import read_record, write_record
from wordworm.players import LEVELS, play_game
from wordworm.rules import Ending, Phase, outcome_due, play
from wordworm.rules.pieces.track import LAP
from wordworm.search import Vocabulary

BUILTIN = Lexicon.builtin()
NO_NAMES = Vocabulary(names=False)
SPRINT = replace(RACE, target=12)


def waiting(played, phase):
    return [game for game, _ in moments(played) if game.phase == phase and not outcome_due(game)]


def steps_of(game, action):
    return (
        play(game, game.turn, action, BUILTIN, ()).game.scores[game.turn] - game.scores[game.turn]
    )


@pytest.mark.parametrize("levels", [["champion"], ["beginner"], list(LEVELS)])
def test_a_race_is_run_to_the_line_and_its_record_replays(levels):
    played = play_game(levels, 1, rules=SPRINT)
    assert played.game.result.ending == Ending.TARGET
    assert all(stood.points > 0 for stood in played.game.words)
    assert read_record(write_record(played.setup, played.events, "")).game == played.game
    assert play_game(levels, 1, rules=SPRINT) == played


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_word_a_level_gains_a_step_a_turn(level):
    played = play_game([level], 1, rules=RACE, lexicon=Lexicon.from_words(["zzzzzz"]))
    assert (played.game.scores, played.turns(0)) == ((LAP,), LAP)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_that_takes_over_in_the_middle_of_a_turn_goes_forward(level):
    for game in waiting(play_game(["casual"], 2, rules=RACE), Phase.WORD_STEP):
        assert steps_of(game, choose(game, 0, level, BUILTIN, 1)) > 0


def test_the_expert_goes_for_steps_and_not_for_letters():
    letters_given_up = 0
    for game in waiting(play_game(["casual"], 3, rules=RACE), Phase.TILE_STEP)[:6]:
        turn = choose(game, 0, "expert", BUILTIN, 1)
        (longest,) = Search(BUILTIN, vocabulary=NO_NAMES).best_swaps(game.position)
        assert steps_of(game, turn) >= steps_of(game, longest.turn)
        letters_given_up += len(longest.word) - len(turn.word_step.word)
    assert letters_given_up > 0


def test_the_champion_leaves_its_rival_less_than_the_expert_does():
    games = waiting(play_game(["skilled"] * 2, 4, rules=RACE), Phase.TILE_STEP)[:6]

    def edge(game, level):
        turn = choose(game, game.turn, level, BUILTIN, 1)
        later = play(game, game.turn, turn, BUILTIN, ()).game
        reply = choose(later, later.turn, "expert", BUILTIN, 1)
        return steps_of(game, turn) - steps_of(later, reply)

    assert sum(edge(game, "champion") - edge(game, "expert") for game in games) > 0
