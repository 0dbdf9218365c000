import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import wordworm
from wordworm import PRESETS, HouseRules, Layout, Lexicon, LiveGame, Phase, actions, simulate
from wordworm.environment import CHOICES, DRAW, PLACES, THIRDS, Question, as_strategy, env, parts
from wordworm.environment.choices import Decision
from wordworm.rules import Board, Place
from wordworm.rules.pieces.track import steps_between

SHORT = replace(PRESETS["quick"].rules, target=12)
RACE = replace(PRESETS["race"].rules, target=6)
RULES = {
    "quick": SHORT,
    "race": RACE,
    "disputes": HouseRules(target=10, dispute_penalty=True, head_start=(3,)),
    "by the letter": HouseRules(target=10, repeats=True, start_anywhere=True, shortest_word=3),
    "hive": HouseRules(target=10, layout=Layout.HIVE),
    "german": replace(SHORT, language="de"),
}


def at_random(seen, random=Random(0)):  # noqa: B008
    return random.choice(np.flatnonzero(seen["action_mask"]))


def play_out(table, seed=1):
    """Each agent's rewards in all, and how the game ended for it."""
    table.reset(seed=seed)
    random, earned, ends = Random(seed), dict.fromkeys(table.agents, 0), {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        earned[agent] += reward
        ends[agent] = terminated, truncated
        table.step(None if terminated or truncated else at_random(seen, random))
    return earned, ends


def every_action(game, chosen=()):
    decision = Decision(game, game.turn, Lexicon.builtin())
    decision.chosen = chosen
    assert decision.open, "the mask led to a dead end"
    for choice in decision.open:
        decision.chosen = chosen
        action = decision.choose(choice)
        yield from [action] if action else every_action(game, (*chosen, choice))


# PettingZoo excuses only its own games from this advice, which any with a mask would get.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("rules", [SHORT, RACE], ids=["quick", "race"])
def test_pettingzoo_finds_nothing_wrong(rules):
    api_test(env(rules=rules), num_cycles=300)
    seed_test(lambda: env(rules=rules), num_cycles=100)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_any_choices_within_the_mask_play_a_whole_game_and_the_winner_is_rewarded(rules):
    table = env(players=3, rules=rules)
    earned, ends = play_out(table)
    live = table.unwrapped.live
    assert wordworm.read_record(live.record()).game == live.game
    assert set(ends.values()) == {(True, False)}
    assert sum(earned.values()) == pytest.approx(0)
    best = max(earned.values())
    assert [seat for seat in range(3) if earned[f"player_{seat}"] == best] == [
        *live.game.result.winners
    ]


def test_the_masks_reach_exactly_the_legal_steps():
    live = LiveGame(rules=HouseRules(target=12), seed=4)
    while not live.game.finished:
        game, listed = live.game, live.actions()
        if not game.claim:
            legal = {one for one in listed if not isinstance(one, actions.Stop | actions.Resign)}
            reached = set(every_action(game))
            mirrored = {
                actions.Swap(one.second, one.first, one.second_rotation, one.first_rotation)
                for one in legal
                if isinstance(one, actions.Swap)
            }
            assert reached <= legal | mirrored
            # NO and ON may share a path, and then one stands for both.
            assert {getattr(one, "path", one) for one in legal | mirrored} == {
                getattr(one, "path", one) for one in reached
            }
        live.play(listed[0])


def test_tiles_in_one_line_fill_the_places_exactly():
    line = Board({Place(q, 0): wordworm.Tile("A", "B", "C") for q in range(52)})
    assert len(line) + len(line.open_places) == len(PLACES)


@pytest.mark.parametrize("rules", [SHORT, RACE], ids=["quick", "race"])
def test_a_level_can_be_imitated_against_a_computer(rules):
    table = env([None, "beginner"], rules, point_reward=0.5).unwrapped
    table.reset(seed=2)
    earned = 0
    while not table.live.game.finished:
        for choice in table.choices_for(table.live.suggest("expert")):
            table.step(choice)
            earned += table.rewards["player_0"]
    assert table.agents == ["player_0"]
    assert (table.live.game.result.winners, earned) == ((0,), 1 + table.live.game.scores[0] / 2)


def test_an_observation_shows_the_game_from_its_own_seat():
    table = env(rules=replace(RACE, head_start=(0, 1))).unwrapped
    table.reset(seed=3)
    while table.live.game.phase != Phase.TILE_STEP:
        table.step(at_random(table.last()[0]))
    table.step(1)
    game = table.live.game
    own, rival = (table.observe(agent) for agent in table.agents)
    facts, places = parts(own["observation"])
    assert [*facts[:4], *facts[15:17]] == [Question.SECOND_TILE, 0, 0, 6, 0, 2]
    assert [*parts(rival["observation"]).game[15:17]] == [2, 0]
    assert (own["action_mask"].sum(), rival["action_mask"].sum()) == (51, 0)
    assert [*np.flatnonzero(places[:, 3])] == [1]
    worm = game.position.worm
    assert places[0, 13 + worm.k] & 1
    for kind, q, r, _, *rest in places[places[:, 0] == 2]:
        place = Place(worm.q + q, worm.r + r)
        letters = "".join(chr(64 + number) for number in rest[:9] if number)
        assert (kind, letters) == (2, "".join(game.board[place]))
        assert rest[-3:] == [steps_between(worm, cell) for cell in place.cells]
    assert parts(np.stack([own["observation"]] * 5)).places.shape == (5, 160, 22)


@pytest.mark.parametrize("choice", [DRAW, THIRDS[0], CHOICES, -1, None])
def test_a_choice_outside_the_mask_is_refused_and_changes_nothing(choice):
    table = env()
    table.reset(seed=1)
    before = table.last()[0]
    with pytest.raises(ValueError, match=r"mask rules out|must choose"):
        table.step(choice)
    assert all(map(np.array_equal, before.values(), table.last()[0].values()))


def test_the_turn_cap_truncates_and_rewards_nobody():
    assert play_out(env(turn_cap=3)) == (
        {"player_0": 0, "player_1": 0},
        {"player_0": (False, True), "player_1": (False, True)},
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 7}, "1 to 6 players"),
        ({"players": ["casual"]}, "must be None"),
        ({"players": "casual"}, "list of seats"),
        ({"players": [None, "wizard"]}, "wizard"),
        ({"render_mode": "film"}, "render mode"),
    ],
)
def test_a_bad_setup_says_why(options, cause):
    with pytest.raises((ValueError, TypeError, wordworm.Refusal), match=cause):
        env(**options)


def test_a_policy_plays_in_a_simulation_under_disputes():
    summary = simulate([as_strategy(at_random), "beginner"], 2, rules=RULES["disputes"])
    assert (summary.unfinished, summary.players[0].level) == (0, "at_random")


def test_without_the_extra_the_error_names_it():
    script = "import sys, wordworm; sys.modules['gymnasium'] = None; wordworm.environment.env()"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "needs gymnasium, which comes with the extra `learning`" in ran.stderr
