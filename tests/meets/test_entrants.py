"""Joining, leaving, and what the host does to one person."""

import asyncio

import pytest

from tests.meets.club import Club, code_of, on_sqlite, place_worms
from tests.people.stored import text_of
from wordworm.meets import entering
from wordworm.storage.deletion import forget_entrant

pytestmark = pytest.mark.anyio

SECRET = "s" * 22


async def test_a_double_tap_joins_once_and_namesakes_get_numbers(servers):
    one, other = await servers.start(), await servers.start()
    club = await Club.of(one, 0)
    taps = (server.meets.join(club.id, "Ada", SECRET) for server in (one, other) * 2)
    namesakes = (server.meets.join(club.id, "Sam") for server in (one, other) * 2)
    assert len(set(await asyncio.gather(*taps, *namesakes))) == 5
    names = [entrant.name for entrant in (await club.overview()).entrants]
    assert names == ["Ada", "Sam", "Sam 2", "Sam 3", "Sam 4"]


@on_sqlite
async def test_the_door_turns_back_bad_names_and_anyone_past_the_limit(servers, monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 2)
    club = await Club.of(await servers.start(), 1)
    for name in ("", "\u200b", "A\nB", "x" * 41):
        assert await code_of(club.join(name)) == "bad_text"
    assert await code_of(club.join("Shit")) == "rude_name"
    await club.host("adjust", {"locked": True})
    assert await code_of(club.join("Ben")) == "meet_locked"
    await club.host("adjust", {"locked": False, "safe": False})
    await club.join("Shit")
    assert await code_of(club.join("Cy")) == "meet_full"


@on_sqlite
async def test_one_latecomer_waits_and_two_get_a_table(servers):
    club = await Club.of(await servers.start(), 2)
    await club.host("start_round")
    await club.join("Late")
    assert (await club.place("Late")).seat is None
    await club.join("Later")
    seat = (await club.place("Late")).seat
    assert (seat.number, seat.others) == (2, ("Later",))
    await club.order("finish")
    await club.join("Last")
    await club.join("Very last")
    assert len(await club.seating()) == 2


@on_sqlite
async def test_a_leaver_resigns_stays_in_the_standings_and_sits_out(servers):
    club = await Club.of(await servers.start(), 3)
    await club.host("start_round")
    await club.order("pause")
    await club.leave("Ada")
    (table,) = (await club.overview()).tables
    assert ([seat.name for seat in table.seats if seat.out], table.finished) == (["Ada"], False)
    await club.order("end")
    await club.host("start_round")
    assert [sorted(table) for table in await club.seating()] == [["Ben", "Cy"]]
    standings = [(one.rank, one.name, one.points) for one in (await club.overview()).standings]
    assert standings == [(1, "Ben", 0.75), (1, "Cy", 0.75), (3, "Ada", 0)]


@pytest.mark.parametrize("over", [False, True])
@on_sqlite
async def test_a_lost_tablet_is_shut_out_and_its_seat_goes_to_the_next(servers, over):
    club = await Club.of(await servers.start(), 2)
    await club.host("start_round")
    (party,), [[name, _]] = await club.parties(), await club.seating()
    await place_worms(party)
    if over:
        await club.order("end")
    by_link = await club.host("readmit", club.ids[name])
    assert await code_of(club.place(name)) == "bad_token"
    assert (await party.table()).seat_of(party.tokens[0]) is None

    assert (await club.join(name.upper())).id == by_link.id
    table, token = await party.table(), (await club.place(name)).seat.token
    assert table.seat_of(by_link.token) is None
    assert (table.seat_of(token), token.partition(".")[0]) == (0, str(table.seats[0].id))
    assert (await club.join(name)).name == f"{name} 2"


@on_sqlite
async def test_a_new_name_reaches_the_table_and_a_removal_takes_it_away(servers):
    club = await Club.of(await servers.start(), 3)
    await club.host("start_round")
    (party,) = await club.parties()

    async def names_at_the_table():
        return sorted(seat.player.name for seat in (await party.table()).seats)

    await club.host("amend", club.ids["Ada"], name="ben", away=None)
    assert await names_at_the_table() == ["Ben", "Cy", "ben 2"]
    token = (await club.place("Cy")).seat.token
    for _twice in range(2):
        await club.host("remove", club.ids["Cy"])
    assert await code_of(club.place("Cy")) == "removed"
    assert "Cy" not in await names_at_the_table()
    table = await party.table()
    assert (table.seat_of(token), len(table.game.playing)) == (None, 2)
    assert [one.name for one in (await club.overview()).standings] == ["Ben", "ben 2"]


@on_sqlite
async def test_a_new_name_and_a_removal_reach_games_that_are_over(servers):
    club = await Club.of(await servers.start(), 3)
    await club.host("start_round")
    (party,) = await club.parties()
    token = (await club.place("Cy")).seat.token
    await club.order("end")
    await club.host("amend", club.ids["Ada"], name="Adele", away=None)
    assert "Adele" in [seat.player.name for seat in (await party.table()).seats]

    await club.host("start_round")
    await club.order("pause")
    await club.host("remove", club.ids["Cy"])
    table = await party.table()
    assert "Cy" not in [seat.player.name for seat in table.seats]
    assert (table.seat_of(token), len(table.game.playing)) == (None, 3)
    assert [one.points for one in (await club.overview()).standings] == [0.5, 0.5]


@on_sqlite
async def test_the_tenth_with_the_longest_name_gets_in(servers):
    club = await Club.of(await servers.start(), 0)
    names = [(await club.join("x" * 40)).name for _ in range(10)]
    assert names[-1] == "x" * 37 + " 10"


@on_sqlite
async def test_a_swap_that_comes_twice_is_not_undone(servers):
    club = await Club.of(await servers.start(), 4)
    first, second = (await club.host("start_round")).tables
    (a, b), (c, d) = await club.seating()
    assert await code_of(club.host("swap", club.ids[a], club.ids[c], first)) == "stale"
    await club.host("swap", club.ids[a], club.ids[c], second)
    assert await code_of(club.host("swap", club.ids[a], club.ids[c], second)) == "no_such_table"
    assert await club.seating() == [[c, b], [a, d]]


async def test_moving_and_swapping_deal_only_the_tables_that_change(servers):
    club = await Club.of(await servers.start(), 6)
    first, second, third = (await club.host("start_round")).tables
    (a, b), (c, d), others = await club.seating()
    assert await code_of(club.host("move", club.ids[a], second)) == "left_alone"
    await club.host("swap", club.ids[a], club.ids[c])
    assert await club.seating() == [[c, b], [a, d], others]
    assert await code_of(club.host("move", club.ids[a], first)) == "no_such_table"
    assert await code_of(club.server.latest(first)) == "no_such_table"

    await club.join("Late")
    target = (await club.place(a)).seat.table
    await club.host("move", club.ids["Late"], target)
    await club.host("move", club.ids[d], (await club.place(b)).seat.table)
    assert await club.seating() == [[c, b, d], [a, "Late"], others]
    parties = await club.parties()
    assert parties[2].id == third
    assert {table for (table,) in servers.sql("SELECT id FROM tables")} == {p.id for p in parties}
    await place_worms(parties[0])
    await club.leave(others[0])
    assert await code_of(club.host("move", club.ids[d], third)) == "game_over"


async def test_deleting_a_meet_leaves_none_of_its_names_or_games(servers):
    one, other = await servers.start(), await servers.start()
    club, neighbours = await Club.of(one, 0, name="Quokkas", words=["aa"]), await Club.of(one, 2)
    for name in ("Zuleika", "Xerxes"):
        await club.join(name)
    await one.meets.hunts.note(club.id, club.tokens["Xerxes"], "AA", found=True)
    await club.host("start_round")
    await club.order("end")
    (table,) = (await club.host("start_round")).tables
    await neighbours.host("start_round")
    assert (await other.meets.door(club.id)).name == "Quokkas"

    await club.host("delete")
    left = text_of(servers.url)
    assert [word for word in ("Zuleika", "Xerxes", "Quokkas", club.id, table) if word in left] == []
    assert servers.sql("SELECT count(*) FROM hunts") == [(0,)]
    assert await code_of(one.latest(table)) == "no_such_table"
    assert await code_of(other.meets.door(club.id)) == "no_such_meet"
    await place_worms(*await neighbours.parties())


@on_sqlite
async def test_a_table_that_its_meet_has_just_dropped_is_never_opened(servers):
    server = await servers.start()
    club = await Club.of(server, 0)
    plan = (await club.overview()).settings.plan_for(["Ada", "Ben"])
    late = server.organiser.open("late", plan, meet=club.id, host_hash="h", seat_hashes="ab")
    assert await code_of(late) == "no_such_table"
    assert servers.sql("SELECT id FROM tables") == []


@on_sqlite
async def test_someone_forgotten_by_command_is_taken_out_by_a_running_server(servers):
    club = await Club.of(await servers.start(), 2)
    (table,) = (await club.host("start_round")).tables
    [[name, other]] = await club.seating()
    with club.server.database.store.transactions.write() as connection:
        assert forget_entrant(connection, table, 0) == [(table, 0)]
    meet = await club.until(lambda meet: meet.round.state == "over")
    assert [(one.name, one.points) for one in meet.standings] == [(other, 1)]
    assert await code_of(club.place(name)) == "removed"
