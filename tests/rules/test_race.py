"""The lap race: a score is where the worm stands, whatever happens."""

from dataclasses import replace
from itertools import accumulate

import pytest

from tests.rules.racing import RACE, Race
from tests.rules.random_games import RandomGame
from wordworm.drawing.plane import centre
from wordworm.notation import read_record, write_record
from wordworm.rules import Ending, Game, Layout, Refusal, Validity, after, replay
from wordworm.rules.actions import Accept, Dispute, Resign, Stop, Swap, Withdraw
from wordworm.rules.events import Ended, Placed, Retargeted, Stood, TookBack
from wordworm.rules.pieces.track import HIVE, LAP, STEPS, cells_at, line_before, steps_between


def test_the_steps_are_those_that_stored_races_were_scored_by():
    assert set(STEPS) == {cell for place in HIVE for cell in place.cells}
    assert (LAP, sum(at * step for at, step in enumerate(STEPS.values()))) == (43, 201501)


def test_a_crawl_can_always_gain_one_step_and_never_two():
    for cell in STEPS:
        gains = {steps_between(cell, other) for other in cell.neighbours if other in STEPS}
        assert {1} <= gains <= {-1, 0, 1}


def test_the_line_is_straight_and_worms_set_off_to_the_right():
    behind, ahead = (
        {round(centre(cell)[0], 6) for cell in side} for side in zip(*line_before(0), strict=True)
    )
    assert len(behind) == len(ahead) == 1
    assert min(behind) < min(ahead)


@pytest.mark.parametrize(
    ("steps", "points"),
    [((1, 1, 1, 1), 4), ((1, 1, 0), 2), ((0,), 0), ((-1, -1), -2), ((-1, 0, 1, 1), 1)],
)
def test_a_word_scores_the_steps_from_the_worm_to_its_last_letter(steps, points):
    race = Race()
    assert race.spell(*steps)[-1] == Stood(0, "A" * len(steps), points)
    assert race.game.scores == (points, 0)
    assert read_record(write_record(race.setup, race.log, "")).game == race.game


def test_backing_over_the_line_and_returning_is_no_lap():
    race = Race(1)
    race.step(-1)
    race.step(1)
    assert (race.game.scores, race.game.finished) == ((0,), False)


def test_a_swap_moves_no_worm():
    race = Race(head_start=(0, 20))
    worms = race.game.position.worms
    race.do(Swap(worms[0].place, worms[1].place, 1, 2))
    assert (race.game.position.worms, race.game.scores) == (worms, (0, 20))


@pytest.mark.parametrize(
    ("head_start", "scores"),
    [((), (0, 1, 1)), ((4, 2), (4, 3, 1)), ((0, LAP - 1), (0, LAP - 1, 1))],
)
def test_all_but_the_first_start_a_step_on_and_nobody_starts_at_home(head_start, scores):
    game = Race(3, finish_round=False, head_start=head_start).game
    assert game.scores == scores == tuple(STEPS[worm] for worm in game.position.worms)


def test_the_first_home_wins_even_at_a_crawl():
    race = Race(finish_round=False, head_start=(LAP - 1, LAP - 2))
    assert race.step(1)[-1] == Ended(Ending.TARGET, (0,))


def test_a_worm_starts_as_far_on_as_its_head_start():
    setup = Race(target=2 * LAP, head_start=(LAP + 5,)).setup
    assert {STEPS[cell] for cell in Game.start(setup).worm_places} == {5}
    for cell in (cells_at(0)[0], cells_at(6)[0], setup.board.rim[0]):
        with pytest.raises(Refusal, match="at step 5 of"):
            replay(setup, [Placed(0, cell)])


@pytest.mark.parametrize(("reply", "winners"), [(1, (0,)), (2, (0, 1)), (3, (1,))])
def test_if_the_round_is_finished_the_furthest_past_the_line_wins(reply, winners):
    race = Race(head_start=(LAP - 1, LAP - 2))
    race.step(1)
    assert race.spell(*[1] * reply)[-1] == Ended(Ending.TARGET, winners)


def test_crossing_the_line_in_the_middle_of_a_word_is_not_getting_home():
    race = Race(1, head_start=(LAP - 1,))
    race.spell(1, 0, -1)
    assert (race.game.scores, race.game.finished) == ((LAP - 1,), False)


def test_a_claim_gains_ground_only_when_it_stands():
    race = Race(validity=Validity.DISPUTES)
    start = race.game.position.worms
    race.spell(1, 1, 1)
    race.answer(1, Dispute)
    race.answer(0, Withdraw)
    assert (race.game.scores, race.game.position.worms) == ((0, 0), start)
    race.spell(1, 1)
    race.answer(0, Accept)
    assert race.game.scores == (0, 2)


def test_a_take_back_returns_the_ground_of_words_and_crawls():
    race = Race()
    start = race.game.position
    race.step(1)
    race.spell(1, 1)
    race.grant(TookBack(0))
    assert (race.game.scores, race.game.position) == ((0, 0), start)


def test_in_a_race_that_stops_the_worm_in_front_wins():
    race = Race(3, head_start=(0, 1, 9))
    race.spell(1, 1)
    race.do(Resign(), 2)
    race.do(Stop(), 0)
    assert race.do(Stop(), 1)[-1] == Ended(Ending.AGREEMENT, (0,))


def test_a_new_target_moves_the_finish():
    race = Race(1)
    race.grant(Retargeted(0, 3))
    assert race.spell(1, 1, 1)[-1] == Ended(Ending.TARGET, (0,))


def test_going_to_and_fro_is_a_stalemate_and_crawling_on_is_not():
    race = Race(1)
    for _ in range(12):
        race.step(1)
    for way in (-1, 1) * 5:
        assert not race.game.finished
        race.spell(way)
    assert race.game.result == Ended(Ending.STALEMATE, (0,))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"layout": Layout.WIDE}, "hive track"),
        ({"start_anywhere": True}, "by your worm"),
        ({"dispute_penalty": True}, "no penalty"),
        ({"own_word_bonus": 2}, "no bonus"),
    ],
)
def test_house_rules_that_would_part_a_score_from_its_worm_are_refused(rule, cause):
    with pytest.raises(Refusal, match=cause):
        replace(RACE, **rule)


class RandomRace(RandomGame):
    def _house_rules(self, players):
        rules = super()._house_rules(players)
        fitted = {"layout": Layout.HIVE, "start_anywhere": False, "dispute_penalty": False}
        return replace(rules, variant=RACE.variant, **fitted)


@pytest.mark.parametrize("seed", range(18))
def test_among_random_players_every_score_says_where_its_worm_is(seed):
    played = RandomRace(seed)
    for game in accumulate(played.events, after, initial=Game.start(played.setup)):
        if game.round and not game.claim:
            assert [STEPS[worm] for worm in game.position.worms] == [x % LAP for x in game.scores]
    assert played.game.finished
    assert read_record(write_record(played.setup, played.events, "")).game == played.game
