from random import Random

import pytest

from tests.rules.table import Table, seats
from wordworm.coaching.hints import hint
from wordworm.lexicon import Lexicon
from wordworm.lexicon.own_words import with_words_checked
from wordworm.notation import read_record, standard_tiles, write_record
from wordworm.players import choose
from wordworm.rules import HouseRules, Objection, Refusal, Validity, actions, deal, play

BUILTIN = Lexicon.builtin()
OWN = {"own_words": ("catrm",), "own_word_bonus": 5, "lexicon": BUILTIN}


def test_the_referee_takes_an_own_word_and_only_that_earns_the_bonus():
    with pytest.raises(Refusal, match="not in the lexicon"):
        Table.at(validity=Validity.REFEREE, lexicon=BUILTIN).claim("C A T R M")
    table = Table.at(validity=Validity.REFEREE, **OWN)
    table.claim("C A T R M")
    table.claim("C A T")
    assert table.game.scores == (10, 3)


def test_a_dispute_of_an_own_word_fails_and_no_computer_makes_one():
    table, plain = Table.at(computers=[1], **OWN), Table.at(computers=[1], lexicon=BUILTIN)
    for each, answer in ((table, actions.Accept), (plain, actions.Dispute)):
        each.claim("C A T R M")
        assert isinstance(choose(each.game, 1, "champion", BUILTIN, 1), answer)
    table.answer(1, actions.Dispute)
    table.answer(0, actions.Keep)
    assert table.game.scores == (10, 0)


def test_a_hint_goes_for_an_own_word():
    game = Table.at(validity=Validity.REFEREE, **OWN).game
    told = hint(game, 3, BUILTIN)
    turn = actions.Turn(told.tile_step, actions.Spell(told.word, told.path))
    assert (told.word, play(game, 0, turn, BUILTIN, ()).game.scores) == ("CATRM", (10, 0))


@pytest.mark.parametrize("lexicon", [BUILTIN, Lexicon.from_words(["cat"])])
def test_listing_a_word_overrules_every_objection_but_offence(lexicon):
    rules = HouseRules(own_words=("PARIS", "GONNA", "SHIT"), names=False, offensive=False)
    verdicts = [lexicon.objection(word.lower(), rules) for word in rules.own_words]
    assert verdicts == [None, None, Objection.OFFENSIVE]
    assert lexicon.objection("SHIT", HouseRules(own_words=("SHIT",))) is None


def test_a_table_folds_its_words_and_refuses_one_that_could_never_count():
    rules = HouseRules(own_words=("añejó", "AÑEJO", "Größe"), language="es")
    assert with_words_checked(rules).own_words == ("AÑEJO", "GROSSE")
    with pytest.raises(Refusal, match="猫 can't be spelled"):
        with_words_checked(HouseRules(own_words=("猫",)))
    with pytest.raises(Refusal, match="SHIT is offensive"):
        with_words_checked(HouseRules(own_words=("shít",), offensive=False))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"own_words": ("CAT",) * 201}, "at most 200 words"),
        ({"own_words": ("CAT", "ice cream")}, "Word 2 .* letters"),
        ({"own_words": ("",)}, "Word 1"),
        ({"own_words": ("A" * 31,)}, "1 to 30 letters"),
        ({"own_word_bonus": 21}, "from 0 to 20"),
        ({"own_word_bonus": -1}, "from 0 to 20"),
    ],
)
def test_the_limits_are_stated(rules, cause):
    with pytest.raises(Refusal, match=cause):
        HouseRules(**rules)


@pytest.mark.parametrize("words", [("NONE",), ("BÄR", "NONE", "ÖL"), ()])
def test_a_record_keeps_the_words_and_the_bonus(words):
    rules = HouseRules(own_words=words, own_word_bonus=3, language="de")
    setup, _ = deal(seats(2), rules, standard_tiles("de"), Random(1))
    assert read_record(write_record(setup, [], "built-in")).setup == setup
