import pytest

from tests.rules.table import IDLE_SWAP, Table
from wordworm.rules import Objection, Phase, Place, Stage, events, legal_actions
from wordworm.rules.actions import (
    Accept,
    Appeal,
    Dispute,
    Draw,
    Keep,
    Lay,
    Resign,
    Swap,
    Vote,
    Withdraw,
)

NO_WORD = "T A C"


def test_a_claim_is_open_until_every_opponent_has_accepted():
    table = Table.at(3)
    table.claim("C A T")
    assert (table.game.waiting_for, table.game.scores) == ({1, 2}, (0, 0, 0))
    assert table.answer(2, Accept) == [events.Accepted(2)]
    assert table.refusal(Draw(), seat=0).message == "The claim must be settled first."
    assert table.refusal(Draw(), seat=1).code == "not_your_turn"
    assert table.answer(1, Accept) == [events.Accepted(1), events.Stood(0, "CAT", 3)]


def test_nothing_gives_away_whether_an_open_claim_is_a_word():
    for fragments in ("C A T", NO_WORD):
        table = Table.at()
        assert table.claim(fragments)[-1].objection is None
        assert (table.game.claim.stage, table.game.claim.objection) == (Stage.OPEN, None)
        assert list(legal_actions(table.game, 1)) == [Accept(1), Dispute(1), Resign()]


def test_an_undisputed_claim_stands_valid_or_not():
    assert Table.at().score(NO_WORD)[-1] == events.Stood(0, "TAC", 3)


def test_only_an_opponent_who_has_not_answered_may_answer():
    table = Table.at(3)
    table.claim("C A T")
    table.answer(1, Accept)
    for seat in (0, 1):
        assert table.refusal(Accept(1), seat).code == "not_asked"
        assert table.refusal(Dispute(1), seat).code == "not_asked"
    for action in (Keep(1), Withdraw(1), Appeal(1)):
        assert table.refusal(action, seat=0).code == "wrong_stage"


def test_a_disputed_word_that_the_lexicon_accepts_stands_and_the_disputer_pays_nothing():
    table = Table.at(head_start=(0, 10))
    table.claim("C A T")
    assert table.answer(1, Dispute) == [events.Disputed(1, None)]
    assert table.refusal(Appeal(1), seat=0).code == "no_appeal"
    assert table.refusal(Withdraw(1), seat=1).code == "not_asked"
    assert table.answer(0, Keep) == [events.Kept(0), events.Stood(0, "CAT", 3)]
    assert table.game.scores == (3, 10)


def test_a_player_may_withdraw_a_disputed_word_that_the_lexicon_accepts():
    table = Table.at(dispute_penalty=True, head_start=(0, 10))
    table.claim("C A T")
    table.answer(1, Dispute)
    assert table.answer(0, Withdraw)[-1] == events.Fell(0, "CAT")
    assert table.game.scores == (0, 10)


def test_a_word_that_the_lexicon_refuses_cannot_be_kept():
    table = Table.at()
    table.claim(NO_WORD)
    assert table.answer(1, Dispute) == [events.Disputed(1, Objection.UNKNOWN)]
    assert table.refusal(Keep(1)).message == "TAC is not in the lexicon."


def test_a_fallen_word_costs_this_turn_only_and_is_not_used_up():
    table = Table.at()
    table.claim(NO_WORD)
    assert table.worm(0) == "C"
    table.answer(1, Dispute)
    table.answer(0, Withdraw)
    assert (table.game.scores, table.worm(0), table.game.turn) == ((0, 0), "A", 1)
    table.score(NO_WORD)
    assert (table.game.scores, table.game.turn) == ((0, 3), 0)


def test_after_a_fall_the_added_tile_stays():
    table = Table.at()
    table.do(Draw())
    table.do(Lay(Place(-1, 0)))
    table.do(table.spelling(NO_WORD))
    table.answer(1, Dispute)
    table.answer(0, Withdraw)
    assert (str(table.game.board[Place(-1, 0)]), len(table.game.pile)) == ("F G J", 2)


def test_after_a_fall_the_worm_returns_to_where_the_swap_carried_it():
    table = Table.at()
    table.do(Swap(Place(0, 0), Place(3, 0), 1, 0))
    table.do(table.spelling("B C"))
    table.answer(1, Dispute)
    table.answer(0, Withdraw)
    assert (table.worm(0), table.cell("A").place) == ("A", Place(3, 0))


@pytest.mark.parametrize("rightly", [True, False], ids=["rightly", "wrongly"])
@pytest.mark.parametrize("players", range(3, 7))
def test_any_seat_may_dispute_and_the_turn_passes_to_the_right_seat(players, rightly):
    for claimant in range(players):
        for disputer in set(range(players)) - {claimant}:
            table = Table.at(players)
            for _ in range(claimant):
                table.crawl()
            table.claim(NO_WORD if rightly else "C A T")
            table.answer(disputer, Dispute)
            assert table.game.waiting_for == {claimant}
            table.answer(claimant, Withdraw if rightly else Keep)
            assert table.game.waiting_for == {(claimant + 1) % players}
            assert table.game.phase == Phase.TILE_STEP
            assert sum(table.game.scores) == table.game.scores[claimant] == (0 if rightly else 3)


def test_a_dispute_sent_twice_rules_once_and_never_touches_another_word():
    table = Table.at(3, dispute_penalty=True, head_start=(0, 0, 10))
    table.claim("C A T")
    table.do(Dispute(1), seat=2)
    assert table.refusal(Dispute(1), seat=2).code == "wrong_stage"
    assert table.refusal(Dispute(1), seat=1).code == "wrong_stage"
    table.answer(0, Keep)
    assert table.refusal(Dispute(1), seat=2).code == "no_claim"
    table.claim(NO_WORD)
    for stale in (Dispute(1), Accept(1), Dispute(3)):
        assert table.refusal(stale, seat=2).code == "no_claim"
    assert (table.game.claim.stage, table.game.scores) == (Stage.OPEN, (3, 0, 7))


@pytest.mark.parametrize(("before", "after"), [(10, 7), (3, 0), (2, 0), (0, 0)])
def test_by_house_rule_a_wrong_dispute_costs_three_points_down_to_zero(before, after):
    table = Table.at(dispute_penalty=True, head_start=(0, before))
    table.claim("C A T")
    table.answer(1, Dispute)
    table.answer(0, Keep)
    assert table.game.scores == (3, after)


@pytest.mark.parametrize("agree", [True, False])
def test_a_dispute_that_the_lexicon_backs_is_never_a_wrong_one(agree):
    table = Table.at(dispute_penalty=True, head_start=(0, 10))
    table.claim(NO_WORD)
    table.answer(1, Dispute)
    table.answer(0, Appeal)
    table.answer(1, Vote, agree)
    assert table.game.scores == (3 if agree else 0, 10)


def test_no_answer_is_taken_without_a_claim():
    table = Table.at()
    table.do(IDLE_SWAP)
    for action in (Accept(0), Dispute(1), Keep(0), Withdraw(0), Appeal(0), Vote(0, True)):
        assert table.refusal(action, seat=1).code == "no_claim"
