import pytest

from tests.rules.table import PILE, Table
from wordworm.rules import Cell, Ending, Phase, Place, Validity, events, legal_actions
from wordworm.rules.actions import (
    Accept,
    Crawl,
    Dispute,
    Draw,
    Keep,
    Lay,
    PlaceWorm,
    Resign,
    Stop,
    Turn,
    Withdraw,
)
from wordworm.rules.events import Ended


@pytest.mark.parametrize(("target", "over"), [(2, True), (3, True), (4, False)])
def test_the_first_to_meet_or_exceed_the_target_wins(target, over):
    table = Table.at(target=target)
    table.score("C A T")
    assert table.game.result == (Ended(Ending.TARGET, (0,)) if over else None)


def test_the_score_does_not_stop_at_999():
    table = Table.at(target=999, head_start=(998,))
    table.score("C A T")
    assert table.game.scores == (1001, 0)


def test_if_the_word_that_reaches_the_target_falls_play_goes_on():
    table = Table.at(target=3)
    table.claim("T A C")
    assert not table.game.finished
    table.answer(1, Dispute)
    table.answer(0, Withdraw)
    assert table.score("C A T")[-1] == Ended(Ending.TARGET, (1,))


def test_if_the_word_that_reaches_the_target_stands_the_game_ends_once():
    table = Table.at(target=3)
    table.claim("C A T")
    table.answer(1, Dispute)
    ending = table.answer(0, Keep)
    assert ending == [events.Kept(0), events.Stood(0, "CAT", 3), Ended(Ending.TARGET, (0,))]
    assert (table.game.phase, table.game.waiting_for) == (Phase.OVER, set())
    for seat in (0, 1):
        assert not list(legal_actions(table.game, seat))
        for action in (Keep(1), Dispute(1), Draw(), Resign(), Stop()):
            assert table.refusal(action, seat).code == "game_over"


@pytest.mark.parametrize(
    ("reply", "winners"), [("A T", (1,)), ("H A T", (1, 2)), ("C A R T", (2,))], ids=str
)
def test_finishing_the_round_gives_the_later_seats_their_turn(reply, winners):
    table = Table.at(3, target=3, finish_round=True)
    table.crawl()
    table.score("C A T")
    assert not table.game.finished
    assert table.score(reply)[-1] == Ended(Ending.TARGET, winners)


def test_when_the_last_seat_reaches_the_target_the_round_is_already_finished():
    table = Table.at(target=3, finish_round=True)
    table.crawl()
    assert table.score("C A T")[-1] == Ended(Ending.TARGET, (1,))


def test_the_round_is_the_last_even_if_the_leader_drops_below_the_target():
    table = Table.at(target=3, finish_round=True, dispute_penalty=True)
    table.score("C A T")
    table.claim("A T")
    table.answer(0, Dispute)
    assert table.answer(1, Keep)[-1] == Ended(Ending.TARGET, (1,))
    assert table.game.scores == (0, 2)


def test_the_round_is_the_last_even_if_the_leader_resigns():
    table = Table.at(3, target=3, finish_round=True)
    table.score("C A T")
    table.do(Resign(), seat=0)
    table.score("A T")
    assert table.crawl()[-1] == Ended(Ending.TARGET, (1,))


def test_a_player_who_resigns_leaves_the_turn_order_and_cannot_win():
    table = Table.at(3, head_start=(0, 100, 0))
    table.do(Resign(), seat=1)
    assert table.refusal(Resign(), seat=1).message == "P2 has resigned."
    table.claim("C A T")
    assert table.game.waiting_for == {2}
    table.answer(2, Accept)
    assert table.game.turn == 2
    table.do(Stop(), seat=0)
    assert table.do(Stop(), seat=2)[-1] == Ended(Ending.AGREEMENT, (0,))


@pytest.mark.parametrize("validity", Validity)
def test_resigning_fells_your_open_claim(validity):
    table = Table.at(3, validity=validity)
    table.claim("T A C", appeal="")
    assert table.do(Resign()) == [events.Resigned(0), events.Fell(0, "TAC")]
    assert (table.game.turn, table.game.phase) == (1, Phase.TILE_STEP)


def test_resigning_puts_a_drawn_tile_under_the_pile():
    table = Table.at(3)
    table.do(Draw())
    table.do(Resign())
    drawn = []
    for q in (-1, -2, -3):
        drawn += [event.tile for event in table.do(Draw())]
        beside = table.game.board.filled_around(table.game.position.worm)[0]
        table.do(Turn(Lay(Place(q, 0)), Crawl(beside)))
    assert drawn == [*PILE[1:], PILE[0]]


def test_resigning_out_of_turn_leaves_the_turn_as_it_was():
    table = Table.at(3)
    table.do(Draw())
    table.do(Resign(), seat=2)
    assert (table.game.turn, table.game.drawn) == (0, PILE[0])


def test_resigning_while_the_worms_are_placed():
    table = Table.dealt(4)
    table.do(Resign(), seat=3)
    table.do(Resign(), seat=0)
    for _ in range(2):
        table.do(PlaceWorm(Cell(-1, 0, 0)))
    assert (table.game.turn, table.game.phase) == (1, Phase.TILE_STEP)


def test_the_one_player_left_wins_whatever_the_scores():
    assert Table.at(head_start=(9,)).do(Resign())[-1] == Ended(Ending.RESIGNATION, (1,))


def test_the_one_player_left_wins_once_the_claim_is_settled():
    table = Table.at()
    table.claim("T A C")
    table.answer(1, Dispute)
    assert table.do(Resign(), seat=1) == [events.Resigned(1)]
    assert table.answer(0, Withdraw)[-1] == Ended(Ending.RESIGNATION, (0,))


def test_a_claim_stands_when_the_last_who_could_dispute_it_resigns():
    table = Table.at()
    table.claim("C A T")
    ending = table.do(Resign(), seat=1)
    assert ending[1:] == [events.Stood(0, "CAT", 3), Ended(Ending.RESIGNATION, (0,))]


def test_a_lone_player_who_resigns_has_not_won():
    assert Table.at(1).do(Resign())[-1] == Ended(Ending.RESIGNATION, ())


@pytest.mark.parametrize(("scores", "winners"), [((1, 5, 2), (1,)), ((5, 1, 5), (0, 2))])
def test_the_people_may_all_agree_to_stop_and_a_tie_is_shared(scores, winners):
    table = Table.at(3, head_start=scores, computers={1})
    assert table.refusal(Stop(), seat=1).code == "not_asked"
    assert table.do(Stop(), seat=2) == [events.StopVoted(2, True)]
    assert table.refusal(Stop(), seat=2).code == "not_asked"
    assert table.do(Stop(), seat=0)[-1] == Ended(Ending.AGREEMENT, winners)


def test_nobody_stops_while_a_claim_is_open():
    table = Table.at()
    table.claim("C A T")
    assert table.refusal(Stop(), seat=1).message == "The claim must be settled first."


def test_one_refusal_clears_every_offer_to_stop():
    table = Table.at(3)
    assert table.refusal(Stop(agree=False)).code == "no_offer"
    table.do(Stop(), seat=0)
    table.do(Stop(), seat=1)
    table.do(Stop(agree=False), seat=2)
    table.do(Stop(), seat=2)
    assert (table.game.finished, table.game.stop_votes) == (False, {2})


def test_playing_on_takes_back_your_own_offer_to_stop():
    table = Table.at(3)
    table.do(Stop(), seat=0)
    table.do(Stop(), seat=2)
    table.crawl()
    assert table.game.stop_votes == {2}


def test_the_game_stops_when_the_only_one_who_had_not_agreed_resigns():
    table = Table.at(3)
    table.do(Stop(), seat=0)
    table.do(Stop(), seat=1)
    assert table.do(Resign(), seat=2)[-1] == Ended(Ending.AGREEMENT, (0, 1))


def test_computers_play_on_when_every_person_has_resigned():
    table = Table.at(3, computers={1, 2})
    table.do(Resign())
    assert table.game.waiting_for == {1}


@pytest.mark.parametrize("players", [1, 2, 6])
def test_a_game_stops_after_ten_rounds_without_a_point(players):
    table = Table.at(players)
    for _ in range(10 * players - 1):
        table.crawl()
    assert not table.game.finished
    assert table.crawl()[-1] == Ended(Ending.STALEMATE, tuple(range(players)))


def test_a_point_starts_the_ten_rounds_again_and_a_fallen_word_does_not():
    table = Table.at()
    for _ in range(19):
        table.crawl()
    table.put_worm(1, table.cell("A"))
    table.score("A")
    for _ in range(19):
        table.crawl()
    table.put_worm(1, table.cell("A"))
    table.claim("T A C")
    table.answer(0, Dispute)
    assert table.answer(1, Withdraw)[-1] == Ended(Ending.STALEMATE, (1,))
