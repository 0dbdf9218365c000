"""What must hold in every game, whoever plays it and by whichever house rules."""

from collections import Counter
from functools import cache
from itertools import accumulate, product
from random import Random
from typing import get_args

import pytest

from tests.rules.random_games import RandomGame
from wordworm.notation import read_record, standard_tiles, write_record
from wordworm.rules import (
    Cell,
    Ending,
    Event,
    Game,
    Layout,
    Phase,
    Place,
    Refusal,
    actions,
    after,
    events,
    legal_actions,
    outcome_due,
    replay,
)
from wordworm.rules.fold.outcomes import CALLED

SEEDS = range(120)
random_game = cache(RandomGame)


@pytest.fixture(params=SEEDS)
def played(request):
    return random_game(request.param)


@cache
def unturned(tile):
    return min(tile.rotated(rotation) for rotation in range(3))


def test_the_invariants_hold_after_every_action(played):
    tile_set = Counter(map(unturned, standard_tiles()))
    head_start = played.setup.rules.head_start
    scores = [*head_start, *[0] * (len(played.setup.players) - len(head_start))]
    before_turn = {}
    for step in played.steps:
        game = step.after
        held = [*game.board.values(), *game.pile.unseen, *game.pile.under, game.drawn]
        assert Counter(map(unturned, filter(None, held))) == tile_set
        assert tile_set.total() == 52

        for event in step.events:
            if isinstance(event, events.Drew | events.Swapped):
                before_turn[event.seat] = scores.copy()
            if isinstance(event, events.TookBack):
                scores = before_turn[event.seat].copy()
            if isinstance(event, events.Stood):
                scores[event.seat] += len(event.word)
            if isinstance(event, events.Penalised):
                assert game.rules.dispute_penalty
                scores[event.seat] = max(0, scores[event.seat] - 3)
        assert list(game.scores) == scores
        words = [stood.word for stood in game.words]
        assert game.position.played == set(words)
        assert game.rules.repeats or len(words) == len(set(words))

        for worm in filter(None, game.position.worms):
            assert game.board.filled_around(worm)


def test_there_is_always_a_way_on_other_than_leaving(played):
    for step in played.steps:
        game = step.before
        assert outcome_due(game) is None
        assert set() < game.waiting_for <= set(game.playing)
        for seat in game.waiting_for:
            listed = legal_actions(game, seat)
            assert any(not isinstance(action, actions.Resign | actions.Stop) for action in listed)


def test_every_game_ends_once_and_the_best_still_playing_win(played):
    game = played.game
    ends = [event for event in played.events if isinstance(event, events.Ended)]
    assert ends == [game.result] == [played.events[-1]]
    standing = {seat: game.scores[seat] for seat in game.playing}
    assert set(game.result.winners) == {
        seat for seat, score in standing.items() if score == max(standing.values())
    }


def test_the_record_replays_to_the_same_state_after_every_event(played):
    record = read_record(write_record(played.setup, played.events, "built-in"))
    assert (record.setup, record.events, record.game) == (played.setup, played.events, played.game)
    states = list(accumulate(record.events, after, initial=Game.start(record.setup)))
    ends_of_steps = accumulate(len(step.events) for step in played.steps)
    assert [states[at] for at in ends_of_steps] == [step.after for step in played.steps]
    cut = len(played.events) // 2
    assert read_record(write_record(played.setup, played.events[:cut], "")).game == states[cut]


def candidates(game):
    """Actions to try on a game: a few of every kind but spelling, most of them illegal."""
    claim = game.claim.number if game.claim else game.claims_made
    answers = (actions.Accept, actions.Dispute, actions.Keep, actions.Withdraw, actions.Appeal)
    yield from (answer(claim) for answer in answers)
    yield from (actions.Vote(claim, True), actions.Vote(claim, False), actions.Accept(claim - 1))
    yield from (actions.Draw(), actions.Resign(), actions.Stop(), actions.Stop(agree=False))
    yield from (actions.Lay(Place(q, 0), 1) for q in (-2, -1, 0))
    yield from (actions.PlaceWorm(Cell(-1, 0, k)) for k in range(3))
    yield from map(actions.Crawl, (game.position.worms[game.turn] or Cell(0, 0, 0)).neighbours)


def test_listed_actions_are_accepted_and_others_refused(played):
    random = Random(0)
    for step in random.sample(played.steps, min(6, len(played.steps))):
        game = step.before
        for seat in range(len(game.players)):
            listed = list(legal_actions(game, seat))
            swaps = [action for action in listed if isinstance(action, actions.Swap)]
            others = {action for action in listed if not isinstance(action, actions.Swap)}
            for action in (*others, *random.sample(swaps, min(20, len(swaps)))):
                assert played.play(game, seat, action).events
            for action in set(candidates(game)) - others:
                with pytest.raises(Refusal):
                    played.play(game, seat, action)


def test_all_11934_swaps_of_a_full_board_are_listed_and_accepted():
    played, game = next(
        (played, step.before)
        for played in map(random_game, SEEDS)
        for step in played.steps
        if step.before.phase == Phase.TILE_STEP and len(step.before.board) == 52
    )
    swaps = {x for x in legal_actions(game, game.turn) if isinstance(x, actions.Swap)}
    assert len(swaps) == 11_934
    for swap in swaps:
        assert played.play(game, game.turn, swap).game.phase == Phase.WORD_STEP


def test_a_log_with_an_outcome_left_out_or_repeated_is_refused():
    played = next(x for x in map(random_game, SEEDS) if len(x.game.words) > 3)
    at = played.events.index(played.game.words[0])
    for kept in (0, 2):
        with pytest.raises(Refusal, match="outcome"):
            replay(
                played.setup,
                [*played.events[:at], *[played.events[at]] * kept, *played.events[at + 1 :]],
            )


def test_these_games_reach_every_part_of_the_rules():
    games = [random_game(seed) for seed in SEEDS]
    assert {type(event) for played in games for event in played.events} == set(get_args(Event))
    assert {played.game.result.ending for played in games} == set(Ending) - set(CALLED)
    tables = {(len(played.setup.players), played.setup.rules.layout) for played in games}
    assert tables == set(product(range(1, 7), Layout))
    open_boards = [played.game for played in games if played.setup.rules.layout == Layout.OPEN]
    assert any(not game.pile for game in open_boards)
    assert any(game.pile.under for game in open_boards)
