"""A host may remove anyone, and never gains by it."""

import pytest

from tests.tables.consent.sitting import HOST, Sitting, spelling
from tests.tables.party import COMPUTER, NO_WORD, refused
from wordworm.rules import Ending, Validity, actions, events
from wordworm.tables import SeatPlan
from wordworm.tables.state import requests
from wordworm.tables.state.results.rated import Unrated
from wordworm.tables.state.results.summary import summary_of

REMOVE_BO = requests.Remove(seat_id=2)


def wins(sitting):
    return [one.won or one.tied for one in summary_of(sitting.table).players]


def test_only_the_host_mutes_or_removes_and_only_people():
    sitting = Sitting.playing("Ada", "Bo", COMPUTER)
    for kind in (requests.Mute, requests.Remove):
        with refused("not_host"):
            sitting.act(0, kind(2))
        for seat_id in (3, 9):
            with refused("no_such_seat"):
                sitting.act(HOST, kind(seat_id))


def test_removing_the_only_rival_leaves_no_winner_and_no_rematch():
    sitting = Sitting.playing(profiles=True)
    sitting.score(3)
    sitting.act(HOST, REMOVE_BO)
    assert sitting.game.result == events.Ended(Ending.HOST, ())
    assert sitting.view.unrated == Unrated.REMOVED
    with refused("no_change"):
        sitting.act(HOST, REMOVE_BO)
    with refused("bad_setup"):
        sitting.rematch()


def test_the_others_play_on_but_no_win_counts_and_a_rematch_is_theirs():
    sitting = Sitting.playing("Ada", "Bo", "Cy", profiles=True, target=30)
    sitting.claim(3)
    sitting.act(HOST, REMOVE_BO)
    with refused("removed"):
        sitting.act(1, actions.Accept(1))
    sitting.act(2, actions.Accept(1))
    sitting.act(2, actions.Resign())
    assert sitting.game.result.winners == (0,)
    assert (wins(sitting), sitting.view.void) == ([False] * 3, True)
    assert sitting.view.unrated == Unrated.REMOVED
    sitting.rematch()
    assert [(seat.name, seat.wins) for seat in sitting.view.seats] == [("Cy", 0), ("Ada", 0)]


@pytest.mark.parametrize(("ada", "bo"), [(1, 2), (2, 2), (2, 1)])
def test_a_host_who_does_not_lead_cannot_unrate_the_game(ada, bo):
    sitting = Sitting.playing(profiles=True)
    for letters in (ada, bo) * 2:
        sitting.score(letters)
    if ada > bo:
        sitting.act(HOST, REMOVE_BO)
        assert wins(sitting) == [False, False]
        return
    with refused("needs_everyone"):
        sitting.act(HOST, REMOVE_BO)
    sitting.act(HOST, requests.Mute(2))
    sitting.act(0, actions.Resign())
    sitting.act(HOST, REMOVE_BO)
    assert (wins(sitting), sitting.view.unrated) == ([False, True], None)


def test_before_the_start_the_seat_is_open_again_and_not_muted():
    sitting = Sitting("Ada", "Bo", SeatPlan())
    sitting.act(HOST, REMOVE_BO)
    assert [(seat.name, seat.muted) for seat in sitting.view.seats[1:]] == [(None, False)] * 2


def test_a_muted_person_cites_no_book():
    sitting = Sitting.playing(validity=Validity.REFEREE)
    sitting.act(HOST, requests.Mute(1))
    sitting.do_the_least()
    sitting.act(0, spelling(sitting.game, NO_WORD, appeal="an insult"))
    assert sitting.view.claim.book == ""
