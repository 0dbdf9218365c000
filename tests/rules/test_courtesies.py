from dataclasses import replace

import pytest

from tests.rules.table import PILE, Table
from wordworm.rules import Ending, Refusal, grant
from wordworm.rules.actions import Appeal, Dispute, Draw, Resign, Stop, Vote
from wordworm.rules.events import Drew, Ended, Fell, Hinted, Retargeted, Substituted, TookBack


def granted(table, courtesy):
    table.game, events = grant(table.game, courtesy)
    return events


def refused(table, courtesy):
    with pytest.raises(Refusal) as caught:
        grant(table.game, courtesy)
    return caught.value.code


def test_a_stand_in_is_a_computer_until_the_person_returns():
    table = Table.at(3)
    table.do(Stop(), seat=1)
    granted(table, Substituted(1, "casual"))
    assert (table.game.people, table.game.stop_votes) == ({0, 2}, set())
    granted(table, Substituted(1, None))
    assert table.game.people == {0, 1, 2}


@pytest.mark.parametrize(("absent", "falls"), [(1, False), (2, True)])
def test_an_appeal_falls_if_someone_who_has_not_voted_is_replaced(absent, falls):
    table = Table.at(3)
    table.claim("T A C")
    table.answer(1, Dispute)
    table.answer(0, Appeal)
    table.answer(1, Vote, True)
    assert (Fell(0, "TAC") in granted(table, Substituted(absent, "casual"))) == falls


def test_a_hint_changes_nothing_and_is_for_your_own_turn():
    table = Table.at()
    before = table.game
    granted(table, Hinted(0, 3))
    assert table.game == before
    assert {refused(table, hint) for hint in (Hinted(1, 1), Hinted(0, 0), Hinted(0, 4))} == {
        "no_hint"
    }
    table.claim("C A T")
    assert refused(table, Hinted(0, 1)) == "no_hint"


def test_a_take_back_undoes_that_turn_and_all_since_but_never_reuses_a_claims_number():
    table = Table.at(3)
    table.score("B A T")
    before = table.game
    table.score("C A T")
    table.claim("H A T")
    granted(table, TookBack(1))
    assert table.game == replace(before, claims_made=3)
    table.claim("C A T")
    assert table.refusal(Dispute(3), seat=0).code == "no_claim"


def test_a_tile_that_is_taken_back_returns_to_the_top_of_the_pile():
    table = Table.at()
    table.do(Draw())
    granted(table, TookBack(0))
    assert table.do(Draw()) == [Drew(0, PILE[0])]


def test_a_take_back_undoes_reaching_the_target_in_the_last_round():
    table = Table.at(target=3, finish_round=True)
    table.score("C A T")
    granted(table, TookBack(0))
    table.crawl()
    table.crawl()
    assert not table.game.finished


def test_a_take_back_reaches_one_turn_back_and_never_past_a_resignation():
    table = Table.at(3)
    assert refused(table, TookBack(0)) == "no_turn"
    table.crawl()
    granted(table, TookBack(0))
    assert refused(table, TookBack(0)) == "no_turn"
    table.crawl()
    table.do(Resign(), seat=2)
    assert refused(table, TookBack(0)) == "no_turn"


def test_a_take_back_keeps_a_new_target_and_a_stand_in():
    table = Table.at()
    table.crawl()
    granted(table, Retargeted(0, 50))
    granted(table, Substituted(1, "casual"))
    granted(table, TookBack(0))
    assert (table.game.rules.target, table.game.people) == (50, {0})


def test_a_new_target_lies_above_the_lead_and_decides_the_game():
    table = Table.at()
    table.score("C A T")
    assert refused(table, Retargeted(1, 3)) == refused(table, Retargeted(1, 1000)) == "bad_rules"
    granted(table, Retargeted(1, 4))
    assert table.score("C A R T")[-1] == Ended(Ending.TARGET, (1,))
    assert refused(table, Retargeted(0, 100)) == "game_over"


def test_raising_the_target_calls_off_the_last_round():
    table = Table.at(target=3, finish_round=True)
    table.score("C A T")
    granted(table, Retargeted(1, 10))
    table.crawl()
    assert not table.game.finished
