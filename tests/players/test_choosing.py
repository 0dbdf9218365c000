"""One decision at a time."""

import pickle
from dataclasses import replace

import pytest

from tests.players.games import game_at, moments, self_play
from wordworm.lexicon import Flag, Lexicon
from wordworm.players import LEVELS, choose
from wordworm.rules import Cell, Phase, Refusal, Tile, play
from wordworm.rules.actions import (
    Accept,
    Appeal,
    Crawl,
    Dispute,
    Draw,
    Keep,
    Spell,
    Vote,
    Withdraw,
)
from wordworm.rules.events import Swapped
from wordworm.search import Search, Vocabulary

LEXICON = Lexicon.builtin()
CAT = "tile 0,0 C A T\ntile 1,0 X Z Z\nworm red 0,0,0\nworm blue 1,0,0"
CAT_PATH = (Cell(0, 0, 0), Cell(0, 0, 1), Cell(0, 0, 2))
every_level = pytest.mark.parametrize("level", LEVELS)


def after_the_tile_step(text=CAT, **rules):
    return replace(game_at(text, **rules), phase=Phase.WORD_STEP)


def then(game, *moves):
    for seat, action in moves:
        game = play(game, seat, action, LEXICON, ()).game
    return game


def claimed(word, path):
    return then(after_the_tile_step(), (0, Spell(word, path)))


@every_level
def test_it_disputes_just_the_invalid_words(level):
    assert choose(claimed("CAT", CAT_PATH), 1, level, LEXICON, 0) == Accept(1)
    invalid = claimed("CZZ", (Cell(0, 0, 0), Cell(1, 0, 1), Cell(1, 0, 2)))
    assert choose(invalid, 1, level, LEXICON, 0) == Dispute(1)


def test_standing_in_for_a_person_it_answers_at_every_stage_of_a_claim():
    valid = then(claimed("CAT", CAT_PATH), (1, Dispute(1)))
    assert choose(valid, 0, "casual", LEXICON, 0) == Keep(1)
    invalid = then(claimed("CZZ", (Cell(0, 0, 0), Cell(1, 0, 1), Cell(1, 0, 2))), (1, Dispute(1)))
    assert choose(invalid, 0, "casual", LEXICON, 0) == Withdraw(1)
    assert choose(then(invalid, (0, Appeal(1))), 1, "casual", LEXICON, 0) == Vote(1, agree=False)


@every_level
def test_it_finishes_a_turn_that_a_person_began(level):
    assert choose(after_the_tile_step(), 0, level, Lexicon.from_words(["cat"]), 0) == Spell(
        "CAT", CAT_PATH
    )


@every_level
def test_with_no_word_it_crawls_towards_one(level):
    text = "tile 0,0 X X X\ntile 1,0 X X X\ntile 2,0 T C A\nworm red 1,0,1"
    for seed in range(5):
        action = choose(after_the_tile_step(text), 0, level, Lexicon.from_words(["cat"]), seed)
        assert action == Crawl(Cell(1, 0, 0))


@every_level
def test_a_slur_is_never_played_even_as_the_only_word(level):
    slur = next(
        word
        for word, entry in LEXICON.entries()
        if len(word) == 3 and entry.flags == Flag.OFFENSIVE | Flag.HIDDEN
    )
    game = game_at(f"tile 0,0 {' '.join(slur)}\ntile 1,0 {' '.join(slur)}\nworm red 0,0,0")
    lexicon = Lexicon.from_words([slur])
    assert lexicon.objection(slur, game.rules) is None
    assert isinstance(choose(game, 0, level, lexicon, 0).word_step, Crawl)


def test_the_expert_draws_when_the_pile_beats_a_swap_on_average():
    good, bad = Tile(*"NIP"), Tile(*"XXX")  # They score 6 and 3, and a swap scores 4.
    text = "tile 0,0 T C A\ntile 1,0 X X X\ntile 5,5 S X X\nworm red 0,0,0"
    lexicon = Lexicon.from_words(["cat", "cats", "catnip"])
    assert (
        choose(game_at(text, pile=[good, *[bad] * 3]), 0, "expert", lexicon, 0).word_step.word
        == "CATS"
    )
    assert choose(game_at(text, pile=[good, bad]), 0, "expert", lexicon, 0) == Draw()
    sure_win = game_at(text, pile=[good, bad], target=4)
    assert choose(sure_win, 0, "expert", lexicon, 0).word_step.word == "CATS"


def test_the_champion_takes_less_to_leave_its_rival_less():
    """Where the expert's choice would hand over the game, it finds one that doesn't."""
    search, saved = Search(LEXICON, vocabulary=Vocabulary(names=False)), 0

    def reply_to(game, turn):
        position = then(
            game, (game.turn, turn), (1 - game.turn, Accept(game.claims_made + 1))
        ).position
        return search.best_swaps(position)[0].score

    for game, event in moments(self_play("expert", "expert")):
        # Near the target, a swap may have been chosen only because it wins.
        if isinstance(event, Swapped) and max(game.scores) < 220:
            greedy = choose(game, game.turn, "expert", LEXICON, 0)
            needed = reply_to(game, greedy)
            scores = tuple(0 if seat == game.turn else 250 - needed for seat in (0, 1))
            game = replace(game, scores=scores)
            careful = choose(game, game.turn, "champion", LEXICON, 0)
            if careful == Draw():
                continue  # The expert swapped only because that won its own game.
            if len(careful.word_step.word) < len(greedy.word_step.word):
                saved += reply_to(game, careful) < needed
    assert saved >= 3


@pytest.mark.parametrize("level", ["expert", "champion"])
def test_a_win_in_reach_is_taken(level):
    for game, event in list(moments(self_play("expert", "expert")))[:60]:
        if isinstance(event, Swapped):
            best = choose(game, game.turn, "expert", LEXICON, 0).word_step.word
            game = replace(game, scores=(250 - len(best),) * 2)
            assert len(choose(game, game.turn, level, LEXICON, 0).word_step.word) == len(best)


@every_level
def test_a_choice_follows_from_its_arguments_alone(level):
    games = [
        game for game, _ in moments(self_play("casual", "casual", target=40)) if not game.claim
    ]
    questions = [(game, game.turn, level, LEXICON, 7) for game in games[:12]]
    answers = [choose(*question) for question in questions]
    assert [choose(*pickle.loads(pickle.dumps(q))) for q in reversed(questions)] == answers[::-1]


def test_a_bad_question_is_refused():
    with pytest.raises(Refusal, match="no level 'wizard': choose from beginner, casual"):
        choose(game_at(CAT), 0, "wizard", LEXICON, 0)
    with pytest.raises(Refusal, match="not waiting"):
        choose(game_at(CAT), 1, "casual", LEXICON, 0)
