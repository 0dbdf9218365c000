import pytest

from tests.rules.table import IDLE_SWAP, Table
from wordworm.rules import Objection, Phase, Validity, events
from wordworm.rules.actions import Appeal, Dispute, Resign, Vote, Withdraw

ON_APPEAL = events.Stood(0, "TAC", 3, on_appeal=True)


def disputed(players, **options):
    table = Table.at(players, **options)
    table.claim("T A C")
    table.answer(1, Dispute)
    return table


def test_a_word_stands_on_appeal_if_every_other_person_agrees():
    table = disputed(3)
    assert table.answer(0, Appeal, "Chambers") == [events.Appealed(0, "Chambers")]
    assert table.answer(2, Vote, True) == [events.Voted(2, True)]
    assert table.answer(1, Vote, True)[-1] == ON_APPEAL
    assert (table.game.scores, table.game.position.played) == ((3, 0, 0), {"TAC"})


def test_one_vote_against_and_it_falls():
    table = disputed(4)
    table.answer(0, Appeal)
    table.answer(1, Vote, True)
    assert table.answer(3, Vote, False)[-1] == events.Fell(0, "TAC")
    assert (table.game.turn, table.worm(0)) == (1, "A")


def test_each_other_person_votes_once_and_computers_do_not():
    table = disputed(4, computers={2})
    table.answer(0, Appeal)
    assert table.game.waiting_for == {1, 3}
    table.answer(1, Vote, True)
    for seat in (0, 1, 2):
        assert table.refusal(Vote(1, False), seat).code == "not_asked"


def test_a_lone_person_may_overrule_the_lexicon():
    assert disputed(3, computers={1, 2}).answer(0, Appeal)[-1] == ON_APPEAL
    assert Table.at(1).claim("T A C", appeal="")[-1] == ON_APPEAL


def test_a_computer_does_not_appeal():
    assert disputed(2, computers={0}).refusal(Appeal(1)).message == "Only people appeal."


def test_someone_who_resigns_has_no_vote():
    table = disputed(4)
    table.do(Resign(), seat=3)
    table.answer(0, Appeal)
    table.answer(1, Vote, True)
    assert table.do(Resign(), seat=2)[-1] == ON_APPEAL


def test_a_player_may_drop_an_appeal_but_not_make_it_twice():
    table = disputed(2)
    table.answer(0, Appeal)
    assert table.refusal(Appeal(1)).code == "wrong_stage"
    assert table.answer(0, Withdraw)[-1] == events.Fell(0, "TAC")


@pytest.mark.parametrize("book", ["x" * 81, "two\nlines"])
def test_a_cited_book_is_one_short_line(book):
    assert disputed(2).refusal(Appeal(1, book)).code == "bad_text"


def test_an_appeal_against_the_referee_records_what_the_referee_said():
    table = Table.at(validity=Validity.REFEREE)
    _, claimed, appealed = table.claim("T A C", appeal="Chambers")
    assert (claimed.objection, appealed.book) == (Objection.UNKNOWN, "Chambers")
    assert table.answer(1, Vote, True)[-1] == ON_APPEAL


def test_a_word_that_the_referee_accepts_needs_no_appeal():
    table = Table.at(validity=Validity.REFEREE)
    assert table.claim("C A T", appeal="Chambers")[-1] == events.Stood(0, "CAT", 3)


def test_under_the_referee_a_lost_appeal_means_another_try_with_the_same_tiles():
    table = Table.at(validity=Validity.REFEREE)
    table.claim("T A C", appeal="")
    table.answer(1, Vote, False)
    assert (table.game.turn, table.game.phase, table.worm(0)) == (0, Phase.WORD_STEP, "A")
    assert table.refusal(IDLE_SWAP).code == "wrong_phase"
    assert table.do(table.spelling("C A T"))[-1] == events.Stood(0, "CAT", 3)
