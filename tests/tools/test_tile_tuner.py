from random import Random

import pytest

from tools.tiles import simulation
from tools.tiles.design import Design
from tools.tiles.simulation import Tally, familiar_words, play_game, unturned
from tools.tiles.tuning import Model, tune
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.rules import ENGLISH, Game, Tile, actions, deal, play

LEXICON = Lexicon.builtin()
DESIGN = Design.of(language_named(ENGLISH))
SEARCH = familiar_words(LEXICON)


def tally(sets):
    total = Tally()
    for seed, tiles in enumerate(sets):
        total.add(play_game(tiles, SEARCH, Random(f"test {seed}")))
    return total


def test_the_standard_set_keeps_to_the_design():
    fragments = {fragment for tile in standard_tiles() for fragment in tile}
    assert fragments == {*"ABCDEFGHIJKLMNOPRSTUVWXYZ", "QU", "IN", "ON"}
    assert DESIGN.is_good_set(standard_tiles())


@pytest.mark.parametrize("tile", ["S T R", "E E T", "J X A", "X E S", "G IN A"])
def test_a_tile_needs_a_vowel_and_variety_and_must_spell_nothing_rude(tile):
    assert not DESIGN.is_good_tile(Tile(*tile.split()))


def test_the_standard_set_outplays_dealt_ones_and_every_tile_is_used():
    ours = tally([standard_tiles()] * 30)
    dealt = tally([DESIGN.dealt_by_frequency(Random(seed)) for seed in range(30)])
    assert ours.wordless_share < dealt.wordless_share / 2
    assert ours.points_a_turn > dealt.points_a_turn * 1.15
    assert min(ours.uses[unturned(tile)] for tile in standard_tiles()) > 30


@pytest.mark.parametrize("seed", range(3))
def test_a_simulated_game_is_a_whole_game_by_the_real_rules(seed):
    tiles = DESIGN.dealt_by_frequency(Random(seed))
    turns = list(play_game(tiles, SEARCH, Random(seed)))

    random = Random(seed)
    setup, shuffle = deal(simulation.PLAYERS, simulation.RULES, tiles, random)
    game = Game.start(setup)

    def act(action):
        return play(game, game.turn, action, LEXICON, shuffle).game

    for cell in random.choices(setup.board.rim, k=2):
        game = act(actions.PlaceWorm(cell))
    for turn in turns:
        if isinstance(turn.tile_step, actions.Lay):
            game = act(actions.Draw())
        game = act(actions.Turn(turn.tile_step, turn.word_step))
    assert game.finished
    assert list(game.scores) == [sum(turn.points for turn in turns[seat::2]) for seat in (0, 1)]


def test_the_model_learns_that_good_letters_are_worth_more():
    good, bad = Tile("E", "S", "T"), Tile("U", "V", "Z")
    model, random = Model(), Random(0)
    for _ in range(10):
        for turn in play_game([*standard_tiles()[:32], *[good, bad] * 10], SEARCH, random):
            model.learn(turn, 0.001)
    assert model.worth([good]) > model.worth([bad])


def test_tuning_is_seeded_and_keeps_to_the_design():
    start = list(standard_tiles())
    first, second = (next(tune(start, DESIGN, 1, Random(1))) for _ in range(2))
    assert first == second != start
    assert DESIGN.is_good_set(first)
