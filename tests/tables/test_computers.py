"""A computer moves exactly once, whatever happens to it or its server."""

import multiprocessing

import pytest

from tests.tables.faulty_computers import cheating, dying, raising, slow
from tests.tables.party import COMPUTER, NO_WORD, Party, until
from wordworm.rules import Validity, actions, events, replay
from wordworm.tables import Equipment, SeatPlan
from wordworm.tables.live import clock, scheduler

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def stalls_are_downtime(monkeypatch):
    """Else a busy machine's stall of a second makes work overdue, and another server takes it."""
    monkeypatch.setattr(clock, "LONGEST_GAP", 0.2)


async def turns_of(party, seat):
    return [e for e in await party.events(events.Claimed | events.Crawled) if e.seat == seat]


async def test_a_table_of_computers_plays_itself_out(site):
    tables = await site.start(Equipment())
    seats = SeatPlan(computer="beginner"), SeatPlan(computer="casual")
    party = await Party.open(tables, *seats, target=20, repeats=False)
    game = (await party.until(lambda table: table.finished)).game
    assert max(game.scores) >= 20
    assert replay(*await tables.game_log(party.id)) == game
    assert site.sql("SELECT due_at FROM tables") == [(None,)]


async def test_a_computer_disputes_what_is_no_word(tables):
    party = await Party.playing(tables, "Ada", COMPUTER)
    await party.claim(NO_WORD)
    assert (await party.settled()).claim.disputer == 1


async def test_a_computer_on_turn_at_a_restart_moves_once(site, tables):
    party = await Party.playing(tables, "Ada", COMPUTER, validity=Validity.REFEREE)
    await party.claim(1)
    await site.stop(tables)
    assert site.sql("SELECT version FROM tables") == [(4,)], "it had not moved yet"
    party = party.on(await site.start())
    assert (await party.settled()).scores == (1, 3)
    assert len(await turns_of(party, 1)) == 1


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("fault", [raising, cheating, dying])
async def test_a_computer_that_fails_still_moves_once(tables, monkeypatch, caplog, fault):
    party = await Party.playing(tables, "Ada", COMPUTER, validity=Validity.REFEREE)
    with monkeypatch.context() as patch:
        patch.setattr(scheduler, "choose", fault)
        await party.claim(1)
        game = await party.settled()
    assert (game.turn, game.scores) == (0, (1, 0))
    assert len(await turns_of(party, 1)) == 1
    assert "The expert computer failed" in caplog.text
    await party.claim(1)
    assert (await party.settled()).scores == (2, 3), "and then it thinks again"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_killed_worker_costs_the_computer_nothing(tables):
    others = set(multiprocessing.active_children())
    party = await Party.playing(tables, "Ada", COMPUTER, validity=Validity.REFEREE)
    for worker in set(multiprocessing.active_children()) - others:
        worker.kill()
    await party.claim(1)
    assert (await party.settled()).scores == (1, 3)


async def test_a_slow_move_is_thought_about_by_one_server_only(site, tables, monkeypatch):
    party = await Party.open(tables, "Ada", COMPUTER)
    others = [await site.start(), await site.start()]
    monkeypatch.setattr(scheduler, "choose", slow)
    async with party.on(others[0]).watch(), party.on(others[1]).watch():
        await party.act(0, actions.PlaceWorm((await party.game()).board.rim[0]))
        await party.settled()
    assert [server.tally.thoughts for server in (tables, *others)] == [1, 0, 0]


async def test_when_its_server_stops_one_other_takes_a_game_on(site, tables):
    others = [await site.start(), await site.start()]
    party = await Party.open(tables, COMPUTER, COMPUTER, target=12)
    await site.stop(tables)
    await until(lambda: site.sql("SELECT id FROM tables WHERE finished"))
    moves = (await party.on(others[0]).view()).version - 1
    assert sorted(server.tally.thoughts for server in others) == [0, moves]
