import pytest

from tests.rules.table import IDLE_SWAP, Table, in_a_row
from wordworm.lexicon import Entry, Flag, Lexicon
from wordworm.lexicon.packing import pack
from wordworm.rules import Validity, events
from wordworm.rules.actions import Spell

REFEREE = Validity.REFEREE


def test_a_word_stands_at_once():
    table = Table.at(validity=REFEREE)
    assert table.claim("C A T")[-1] == events.Stood(0, "CAT", 3)
    assert table.game.turn == 1


def test_a_refused_word_is_turned_back_with_its_reason_and_the_player_tries_again():
    table = Table.at(validity=REFEREE)
    table.do(IDLE_SWAP)
    refusal = table.refusal(table.spelling("T A C"))
    assert (refusal.code, refusal.message) == ("unknown", "TAC is not in the lexicon.")
    assert table.do(table.spelling("C A T"))[-1] == events.Stood(0, "CAT", 3)


def test_a_broken_path_is_refused_as_such_and_not_as_a_word():
    table = Table.at(validity=REFEREE)
    table.do(IDLE_SWAP)
    assert table.refusal(table.spelling("C H")).code == "broken_path"
    assert table.refusal(table.spelling("C H", appeal="Chambers")).code == "broken_path"


def test_a_game_of_one_player_always_has_the_referee():
    table = Table.at(1, validity=Validity.DISPUTES)
    table.do(IDLE_SWAP)
    assert table.refusal(table.spelling("T A C")).code == "unknown"


@pytest.mark.parametrize(
    ("word", "rules", "code"),
    [
        ("PARIS", {}, None),
        ("PARIS", {"names": False}, "name"),
        ("DARN", {}, None),
        ("DARN", {"offensive": False}, "offensive"),
        ("GONNA", {}, "slang"),
        ("MPH", {}, "abbreviation"),
    ],
)
def test_which_kinds_of_word_count(word, rules, code):
    flags = {
        "PARIS": Flag.NAME,
        "DARN": Flag.OFFENSIVE,
        "GONNA": Flag.SLANG,
        "MPH": Flag.ABBREVIATION,
    }
    lexicon = Lexicon(pack(flags, lambda word: Entry(1, flags[word])))
    table, path = in_a_row(word, validity=REFEREE, lexicon=lexicon, **rules)
    if code:
        assert table.refusal(Spell(word, path)).code == code
    else:
        assert table.do(Spell(word, path))[-1] == events.Stood(0, word, len(word))
