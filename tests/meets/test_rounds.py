"""Starting, timing and ending rounds, on one server or two, and across a kill."""

import asyncio
from itertools import combinations

import pytest

from tests.meets.club import NAMES, Club, code_of, on_sqlite, place_worms
from tests.tables.party import turn_along
from wordworm.meets import rounds
from wordworm.meets.conductor import Conductor
from wordworm.tables.organiser import Organiser

pytestmark = pytest.mark.anyio


class Killed(BaseException):
    """Nothing in a server catches it."""


async def test_a_round_started_many_times_on_two_servers_is_one_round(servers):
    one, other = await servers.start(), await servers.start()
    club = await Club.of(one, 7)
    for number, asked in ((1, None), (2, 2)):
        starts = (club.host("start_round", asked, on=server) for server in (one, other) * 3)
        (started,) = set(await asyncio.gather(*starts))
        assert (started.round, len(started.tables)) == (number, 3)
        assert servers.sql("SELECT count(*) FROM tables") == [(3 * number,)]
        seating = await club.seating()
        assert sorted(name for table in seating for name in table) == NAMES[:7]
        assert sorted(map(len, seating)) == [2, 2, 3]
        await club.order("end")
    assert await club.host("start_round", 2) == started
    assert await code_of(club.host("start_round", 4)) == "stale"


async def test_a_kill_half_way_through_opening_the_tables_heals(servers, monkeypatch):
    club = await Club.of(await servers.start(), 8)
    opening, calls = Organiser.open, []

    async def open_two(*args, **options):
        calls.append(args)
        if len(calls) > 2:
            raise Killed
        await opening(*args, **options)

    await club.server.meets.__aexit__()
    with monkeypatch.context() as patch:
        patch.setattr(Organiser, "open", open_two)
        with pytest.raises(Killed):
            await club.host("start_round")
    await club.until(lambda _: len(servers.sql("SELECT id FROM tables")) == 2)
    await servers.stop(club.server)

    club.server = await servers.start()
    await club.until(lambda meet: all(any(s.awaited for s in t.seats) for t in meet.tables))
    for party in await club.parties():
        await place_worms(party)
    assert servers.sql("SELECT count(*) FROM tables") == [(4,)]


@on_sqlite
async def test_an_order_that_was_saved_reaches_the_tables_after_a_kill(servers, monkeypatch):
    club = await Club.of(await servers.start(), 4)
    await club.host("start_round")

    async def die(*_):
        raise Killed

    await club.server.meets.__aexit__()
    with monkeypatch.context() as patch:
        patch.setattr(Conductor, "attend", die)
        with pytest.raises(Killed):
            await club.order("end")
    club.server = await servers.restart(club.server)
    await club.until(lambda meet: meet.round.state == "over")


async def test_a_time_limit_outlives_a_restart_and_leaves_turns_equal(servers):
    club = await Club.of(await servers.start(), 3, round_seconds=1000)
    await club.host("start_round")
    (party,) = await club.parties()
    await place_worms(party)
    await party.claim(2)
    await servers.stop(club.server)
    servers.sql("UPDATE clock SET beat_at = beat_at - 5000, stopped_for = stopped_for - 5000")
    club.server = await servers.start()
    await club.server.keep_time()
    assert 900 < (await club.overview()).round.seconds_left <= 1000, "downtime is not counted"

    await servers.stop(club.server)
    servers.sql("UPDATE clock SET stopped_for = stopped_for - 1000")
    club.server = await servers.start()
    party = party.on(club.server)
    await party.until(lambda table: table.last_round)
    assert (await club.overview()).round.state == "finishing"
    await party.claim(1)
    await party.claim(3)
    meet = await club.overview()
    assert meet.round.state == "over"
    assert [(seat.score, seat.place) for seat in meet.tables[0].seats] == [(2, 2), (1, 3), (3, 1)]


@on_sqlite
async def test_a_pause_stops_every_table_and_the_time(servers):
    club = await Club.of(await servers.start(), 4, round_seconds=1000)
    await club.host("start_round")
    first, _ = await club.parties()
    await place_worms(first)
    for _twice in range(2):
        await club.order("pause")
    await club.join("Late")
    await club.join("Later")
    assert [(await party.table()).halted for party in await club.parties()] == [True] * 3
    assert await code_of(first.act(0, turn_along(await first.game(), 1))) == "halted"

    paused = (await club.overview()).round
    await servers.stop(club.server)
    servers.sql("UPDATE clock SET stopped_for = stopped_for - 5000")
    club.server = await servers.start()
    assert (await club.overview()).round == paused
    await club.order("resume")
    resumed = (await club.overview()).round
    assert resumed.state == "playing"
    assert 900 < resumed.seconds_left <= paused.seconds_left
    await first.on(club.server).claim(1)


@on_sqlite
async def test_an_order_that_comes_late_leaves_the_next_round_alone(servers):
    club = await Club.of(await servers.start(), 2)
    await club.host("start_round")
    await club.order("end")
    await club.host("start_round")
    for order in rounds.Order:
        await club.host("order", 1, order)
    assert (await club.overview()).round.state == "playing"


@on_sqlite
async def test_a_round_needs_two_who_are_here_and_a_week_has_a_last_round(servers, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 1)
    club = await Club.of(await servers.start(), 2)
    await club.leave("Ben")
    assert await code_of(club.host("start_round")) == "too_few"
    await club.leave("Ben", away=False)
    await club.host("start_round")
    await club.order("end")
    assert await code_of(club.host("start_round")) == "too_many_rounds"


@on_sqlite
async def test_swiss_rounds_seat_winners_together_and_repeat_no_meeting(servers):
    club = await Club.of(await servers.start(), 8, pairing="swiss")
    met = []
    for number in range(3):
        points = {one.name: one.points for one in (await club.overview()).standings}
        await club.host("start_round")
        seating = await club.seating()
        met += [pair for table in seating for pair in combinations(sorted(table), 2)]
        if number == 1:
            assert [[points[name] for name in table] for table in seating] == (
                [[1, 1]] * 2 + [[0, 0]] * 2
            )
        for party in await club.parties():
            await place_worms(party)
            await party.claim(1)
        await club.order("end")
    assert len(set(met)) == 12


@pytest.mark.parametrize("keep_standings", [False, True])
@on_sqlite
async def test_next_week_seats_those_who_come_by_token_or_by_name(servers, keep_standings):
    club = await Club.of(await servers.start(), 4, words=["aa"])
    await club.host("start_round")
    meets, ben = club.server.meets, club.ids["Ben"]
    await meets.hunts.note(club.id, club.tokens["Ada"], "AA", found=True)
    await club.host("adjust", {"locked": True})
    await club.host("begin_week", 2, keep_standings=keep_standings)
    assert servers.sql("SELECT count(*) FROM tables WHERE NOT finished") == [(0,)]

    await club.leave("Ada", away=False)
    assert (await club.join(" ben ")).id == ben
    await club.host("begin_week", 2, keep_standings=keep_standings)
    assert await code_of(club.join("Ben")) == "meet_locked", "a place is taken only once"
    assert await code_of(club.host("begin_week", 4, keep_standings=False)) == "stale"
    assert (await club.host("start_round")).round == 1
    assert [sorted(table) for table in await club.seating()] == [["Ada", "Ben"]]
    ada = await club.place("Ada")
    assert (ada.week, ada.hunts_found, ada.standing.games) == (2, 0, keep_standings)
