from dataclasses import replace

import pytest

from tests.players.games import moments, self_play
from tests.rules.table import PILE, Table, at_word_step
from wordworm.coaching.hints import RAREST_TIER, hint
from wordworm.lexicon import Lexicon
from wordworm.rules import Phase, Refusal, Tile, outcome_due, play
from wordworm.rules.actions import Draw, Spell

BUILTIN = Lexicon.builtin()


def games_in(phase, **rules):
    """A real game, each time that it waits in the phase."""
    games = (game for game, _ in moments(self_play("casual", "casual", **rules)))
    return [game for game in games if game.phase == phase and not outcome_due(game)]


@pytest.mark.parametrize("phase", [Phase.TILE_STEP, Phase.LAY, Phase.WORD_STEP])
def test_the_steps_give_away_one_play_bit_by_bit(phase):
    games = games_in(phase, target=100)
    assert len(games) > 5
    for game in games:
        first, second, third = (hint(game, step, BUILTIN) for step in (1, 2, 3))
        assert (first.tile_step, first.first_cell, first.word, first.path) == (None,) * 4
        assert (second.word, second.path) == (None, None)
        assert first.places == second.places == third.places
        assert first.length == len(third.word)
        assert (second.tile_step, second.first_cell) == (third.tile_step, third.path[0])
        assert third.word in third.message
        assert BUILTIN.entry(third.word).tier <= RAREST_TIER
        if third.tile_step:
            game = play(game, game.turn, third.tile_step, BUILTIN, ()).game
            later = hint(game, 3, BUILTIN)
            assert (later.word, later.path, later.places) == (third.word, third.path, ())
        assert play(game, game.turn, Spell(third.word, third.path), BUILTIN, ()).game.claim


def test_a_child_is_offered_a_childs_words_until_they_play_a_rarer_one():
    tiers = {True: set(), False: set()}
    for game in games_in(Phase.TILE_STEP, target=100):
        own = [BUILTIN.entry(stood.word).tier for stood in game.words if stood.seat == game.turn]
        tiers[max(own, default=1) > 1].add(BUILTIN.entry(hint(game, 3, BUILTIN).word).tier)
    assert tiers == {False: {1}, True: {1, 2}}


def test_a_word_that_is_there_already_needs_no_tile_moved():
    table = Table.at(lexicon=Lexicon.from_words(["a"]))
    told = hint(table.game, 2, table.lexicon)
    assert (told.length, told.places) == (1, ())
    assert told.message.startswith("You can already spell a word of 1 letter that starts with A.")


def test_with_no_word_in_reach_the_advice_is_to_draw_or_else_to_crawl():
    lexicon = Lexicon.from_words(["jaguar"])
    with_a_pile, without = Table.at().game, Table.at(pile=()).game
    assert hint(with_a_pile, 3, lexicon).draw
    assert "Crawl" in hint(without, 3, lexicon).message


def test_a_drawn_tile_is_laid_where_it_makes_the_word():
    table = Table.at(pile=(Tile("F", "L", "G"),), lexicon=Lexicon.from_words(["fat"]))
    table.put_worm(0, table.cell("B"))
    table.do(Draw())
    told = hint(table.game, 3, table.lexicon)
    assert (told.word, told.places) == ("FAT", (told.tile_step.place,))


def test_the_order_of_the_pile_makes_no_difference():
    hints = [hint(Table.at(pile=pile).game, 3, BUILTIN) for pile in (PILE, PILE[::-1])]
    assert hints[0] == hints[1]


def test_a_hidden_word_is_never_hinted_though_it_scores_most():
    table = at_word_step(picture="S   \n    H\nIT", worms="S")
    lexicon = Lexicon.from_words(["shit", "hit"])
    assert "SHIT" in lexicon
    assert hint(table.game, 3, lexicon).word == "HIT"


def test_there_is_no_hint_outside_a_turn():
    for game in (Table.dealt().game, replace(Table.at().game, phase=Phase.CLAIM)):
        with pytest.raises(Refusal, match="your own turn"):
            hint(game, 1, BUILTIN)
