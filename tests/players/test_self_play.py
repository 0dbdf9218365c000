"""Whole games. Each action goes through the rules, which would refuse an illegal one."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.players.games import moments, self_play
from tests.search import twin
from wordworm.lexicon import Flag, Lexicon
from wordworm.players import LEVELS, Level
from wordworm.rules import Ending, Layout, Validity, replay
from wordworm.rules.events import Claimed, Crawled, Disputed, Laid, Swapped
from wordworm.search import Search, Vocabulary

LEXICON = Lexicon.builtin()


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_adds_and_swaps_and_plays_only_ordinary_words_that_it_knows(level):
    played = self_play(level, level, target=150)
    kinds = Counter(map(type, played.events))
    assert played.game.result.ending == Ending.TARGET
    assert min(kinds[Laid], kinds[Swapped]) >= 3
    assert kinds[Crawled] < kinds[Claimed] / 5
    assert not kinds[Disputed]
    for stood in played.game.words:
        tier, flags = LEXICON.entry(stood.word)
        assert flags == Flag.NONE
        assert tier <= LEVELS[level].tier
        assert len(stood.word) <= LEVELS[level].longest


def test_the_easy_levels_know_only_everyday_words_and_the_strong_one_no_obscure_ones():
    assert [LEVELS[level].tier for level in ("beginner", "casual", "strong")] == [1, 2, 5]


@pytest.mark.parametrize(
    ("released", "strategy"),
    [
        ({}, "exact"),
        ({"looks_ahead": True}, "foresight"),
        ({"attention": LEVELS["casual"].attention}, "humanlike"),
    ],
)
def test_a_level_that_names_no_strategy_has_the_one_that_its_fields_imply(released, strategy):
    assert Level(name="own", plays_like="", points_a_turn=1, **released).strategy == strategy
    assert [level.name for level in LEVELS.values() if level.looks_ahead] == ["champion"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_scores_about_what_it_says(level):
    played = self_play(level, "casual")
    measured = played.points(0) / played.turns(0)
    assert measured == pytest.approx(LEVELS[level].points_a_turn, rel=0.15)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS))[:-1])
def test_a_level_beats_the_one_below_from_the_second_seat(weaker, stronger):
    assert self_play(weaker, stronger).game.result.winners == (1,)


@pytest.mark.parametrize("seed", range(24))
def test_any_levels_under_any_house_rules_reach_an_end(seed):
    random = Random(seed)
    coins = ("dispute_penalty", "repeats", "names", "offensive", "finish_round")
    played = self_play(
        *random.choices(list(LEVELS), k=1 + seed % 6),
        seed=seed,
        target=random.randint(10, 30),
        layout=Layout.HIVE if seed % 4 == 0 else Layout.OPEN,
        validity=random.choice(list(Validity)),
        start_anywhere=seed % 5 == 1,
        shortest_word=random.randint(1, 5),
        head_start=(random.randrange(10),),
        **{option: random.random() < 0.5 for option in coins},
    )
    assert played.game.result.ending == Ending.TARGET
    assert replay(played.setup, played.events) == played.game
    assert not any(isinstance(event, Disputed) for event in played.events)


@pytest.mark.parametrize("layout", Layout)
def test_a_game_with_no_words_ends_in_stalemate(layout):
    played = self_play(*LEVELS, lexicon=Lexicon.from_words(["qqqq"]), layout=layout)
    assert played.game.result.ending == Ending.STALEMATE


def test_the_expert_takes_the_highest_score_that_its_tile_step_allows():
    search = Search(LEXICON, vocabulary=Vocabulary(names=False))
    turns = 0
    for (game, step), (_, claim) in pairwise(moments(self_play("expert", "expert", target=40))):
        if isinstance(step, Laid | Swapped):
            steps = twin.lays(game.position) if game.drawn else twin.swaps(game.position)
            found = twin.words_after(search, game.position, steps, game.drawn)
            assert len(claim.word) == max(len(word) for word, _ in found)
            turns += 1
    assert turns >= 5
