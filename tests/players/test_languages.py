"""Games outside a table go by their rules' language."""

import pickle

import pytest

from wordworm import HouseRules, Lexicon, LiveGame, Refusal, Tile, choose, read_record, simulate
from wordworm.languages import language_named, languages
from wordworm.notation import standard_tiles
from wordworm.players import LEVELS

SPANISH, FRENCH = HouseRules(language="es"), HouseRules(language="fr")


@pytest.mark.parametrize("language", languages())
def test_every_level_plays_the_languages_words_on_its_tiles(language):
    live = LiveGame(list(LEVELS), HouseRules(language=language, target=20), seed=1)
    while not live.game.finished:
        live.play(live.suggest(live.game.players[live.game.turn].name))
    lexicon = Lexicon.builtin(language)
    assert live.lexicon is lexicon is pickle.loads(pickle.dumps(lexicon))
    assert lexicon.alphabet == language_named(language).alphabet
    assert set(live.setup.pile) <= set(standard_tiles(language))
    assert len(live.game.words) > 5
    assert all(lexicon.shown(stood.word) for stood in live.game.words)
    record = read_record(live.record())
    assert (record.game, record.lexicon_name) == (live.game, "built-in")


def test_worker_processes_play_the_same_games():
    rules = HouseRules(language="de", target=20)
    here, there = [], []
    simulate(["casual", "skilled"], 2, rules=rules, workers=1, on_game=here.append)
    simulate(["casual", "skilled"], 2, rules=rules, workers=2, on_game=there.append)
    assert here == there


@pytest.mark.parametrize(
    ("rules", "given", "cause"),
    [
        (SPANISH, {"lexicon": lambda: Lexicon.from_words(["tin"])}, r"lexicon.*\(Español\)"),
        (FRENCH, {"lexicon": Lexicon.builtin}, r"lexicon.*\(Français\)"),
        (HouseRules(), {"lexicon": lambda: Lexicon.builtin("fr")}, r"lexicon.*\(English\)"),
        (FRENCH, {"tiles": lambda: [Tile("A", "Ñ", "O")] * 52}, r"A Ñ O does not fit.*Français"),
        (HouseRules(language="xx"), {}, "The language must be one of en"),
    ],
)
def test_what_does_not_fit_the_language_is_refused(rules, given, cause):
    equipment = {name: make() for name, make in given.items()}
    with pytest.raises(Refusal, match=cause):
        LiveGame(rules=rules, **equipment)
    with pytest.raises(Refusal, match=cause):
        simulate(["casual"], 1, rules=rules, **equipment)


def test_a_computer_refuses_another_languages_lexicon():
    with pytest.raises(Refusal, match="not one for the game's language"):
        choose(LiveGame(rules=FRENCH).game, 0, "casual", Lexicon.builtin(), 1)
