"""What a meet does to its tables. Every power is used twice, and every record must replay."""

import asyncio

import pytest

from tests.tables.party import COMPUTER, Party, refused, turn_along, until
from wordworm.notation import read_record
from wordworm.people import People
from wordworm.rules import Ending, HouseRules, Phase, actions, events
from wordworm.tables import Options, Plan, SeatPlan
from wordworm.tables.state import holding, requests
from wordworm.tables.state.least_action import least_action
from wordworm.tables.state.results.summary import summary_of
from wordworm.tables.state.tokens import hashed

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]

THREE = ("Ada", "Bo", "Cy")


@pytest.fixture(autouse=True)
async def a_meet_that_expects_a_table(site, tables):
    site.sql(
        "INSERT INTO meets (id, code, host_hash, settings, week, first_week, round, stage, version,"
        " touched_at) VALUES ('class', '', '', '', 1, 1, 1, '', 1, 0)"
    )
    site.sql(
        "INSERT INTO meet_tables (table_id, meet, week, round, number, entrants, finished)"
        " VALUES ('table1', 'class', 1, 1, 1, '', false)"
    )


async def at_a_meet(tables, *seats, placed=True, **options):
    plans = [SeatPlan(name=s, hints=True) if isinstance(s, str) else s for s in seats or THREE[:2]]
    plan = Plan(seats=tuple(plans), rules=HouseRules(repeats=True), options=Options(**options))
    tokens = [seat.name and f"{at + 1}.of-{seat.name}" for at, seat in enumerate(plans)]
    hashes = [token and hashed(token) for token in tokens]
    for _ in range(2):
        await tables.organiser.open(
            "table1", plan, meet="class", host_hash=hashed("host.teacher"), seat_hashes=hashes
        )
    party = Party(tables, "table1", "host.teacher", tokens)
    while placed and (game := await party.settled()).phase == Phase.PLACE_WORM:
        await party.act(game.turn, least_action(game, game.turn))
    return party


async def twice(party, power, *args):
    """The second use logs nothing."""
    use = getattr(party.tables.organiser, power)
    first = await use(party.id, *args)
    version = (await party.table()).version
    assert await use(party.id, *args) == first
    assert (await party.table()).version == version
    return first


async def replayed(party):
    table = await party.table()
    game = read_record(await party.tables.record(table)).game
    assert game == table.game
    return game


async def test_a_pause_stops_everything_until_the_organiser_lifts_it(site, tables):
    party = await at_a_meet(tables, turn_seconds=60)
    await twice(party, "pause")
    party.tables = await site.restart(tables)
    table, view = await party.table(), await party.view()
    assert (view.meet, view.halted, view.replaceable, table.due_at) == ("class", True, (), None)
    for request in (turn_along(table.game, 1), actions.Resign(), requests.Pause(paused=False)):
        with refused("halted"):
            await party.act(0, request)
    with refused("halted"):
        await party.tables.hint(party.id, party.tokens[0], 1)

    await twice(party, "pause", False)
    assert (await party.table()).deadline is not None
    await party.score(2)
    assert (await replayed(party)).scores == (2, 0)


async def test_a_computer_waits_for_a_pause(tables):
    party = await at_a_meet(tables, "Ada", COMPUTER, "Cy")
    await tables.organiser.pause(party.id)
    await tables.organiser.take_out(party.id, 0)
    table = await party.table()
    assert (table.game.turn, table.due_at) == (1, None)
    await tables.organiser.pause(party.id, False)
    assert (await party.settled()).waiting_for == {2}


async def test_ending_keeps_the_scores_and_drops_an_open_claim(tables):
    party = await at_a_meet(tables)
    await party.score(1)
    await party.claim(3)
    await tables.organiser.pause(party.id)
    await twice(party, "end")
    game, view = await replayed(party), await party.view()
    assert (game.result, game.scores) == (events.Ended(Ending.HOST, (0,)), (1, 0))
    assert (view.halted, view.claim) == (False, None)
    assert await tables.review(party.id)


async def test_a_last_round_gives_everyone_as_many_turns(tables):
    party = await at_a_meet(tables, *THREE)
    await party.score(1)
    await twice(party, "call_last_round")
    assert (await party.view()).last_round
    with refused("last_round"):
        await party.act(0, requests.TakeBack())
    await party.score(2)
    assert not (await party.view()).finished
    await party.score(3)
    assert (await replayed(party)).result == events.Ended(Ending.TIME, (2,))
    assert [one.turns for one in summary_of(await party.table()).players] == [1, 1, 1]


async def test_a_last_round_ends_though_the_player_is_asleep(tables):
    party = await at_a_meet(tables, "Ada", placed=False)
    await tables.organiser.call_last_round(party.id, seconds=1)
    table = await party.until(lambda table: table.finished)
    assert (await replayed(party)).result.ending == Ending.TIME
    assert summary_of(table).players[0].turns == 1


async def test_a_leaver_is_taken_out_and_the_others_play_on(tables):
    party = await at_a_meet(tables, *THREE)
    await party.score(3)
    await party.score(1)
    await tables.organiser.pause(party.id)
    await twice(party, "take_out", 0)
    await tables.organiser.pause(party.id, False)
    with refused("removed"):
        await party.act(0, actions.Resign())
    await tables.organiser.call_last_round(party.id)
    await twice(party, "take_out", 2)
    assert (await replayed(party)).result.winners == (await party.table()).winners == (1,)


async def test_a_new_name_shows_everywhere_and_stays_apart_from_the_others(tables):
    party = await at_a_meet(tables)
    await twice(party, "rename", 1, "ada")
    assert [seat.name for seat in (await party.view()).seats] == ["Ada", "ada 2"]
    assert (await replayed(party)).players[1].name == "ada 2"
    with refused("no_such_seat"):
        await tables.organiser.rename(party.id, 2, "Cy")


async def test_a_new_token_shuts_the_lost_tablet_out_on_any_server(site, tables):
    party, other, told = await at_a_meet(tables, child_safe=True), await site.start(), []
    async with other.watch(party.id, party.tokens[:1], [].append, told.append):
        seat_id = await twice(party, "rekey", 0, hashed("anew"))
        await until(lambda: told)
    assert (seat_id, told[0].code) == (3, "private")
    with refused("bad_token"):
        await party.score(1)
    party.tokens[0] = f"{seat_id}.anew"
    await party.on(other).score(1)


async def test_an_erased_pupil_leaves_no_name_under_either_token(site, tables):
    party = await at_a_meet(tables, "Ada", "Ottoline", "Cy")
    await tables.organiser.rekey(party.id, 1, hashed("anew"))
    await tables.organiser.rename(party.id, 1, "Otto")
    await tables.organiser.pause(party.id)
    await People(tables).personal_data._erase_seat(party.id, 1)
    party.tables = await site.restart(tables)
    assert (await replayed(party)).playing == (0, 2)
    assert site.sql("SELECT version FROM entries WHERE changes LIKE '%Otto%'") == []


async def test_two_servers_that_end_a_game_together_end_it_once(site, tables):
    party, other = await at_a_meet(tables), await site.start()
    await asyncio.gather(*(server.organiser.end(party.id) for server in (tables, other)))
    assert len(await party.events(events.Ended)) == 1


async def test_what_is_the_organisers_is_not_left_to_the_players(tables):
    party = await at_a_meet(tables, turn_seconds=60)
    assert holding.taking_in(await party.table(), "a profile", party.tokens) is None
    with refused("at_a_meet"):
        await tables.ask_for_seat(party.id, 0)
    for request in (requests.Pause(), requests.ChangeTarget(5), requests.SetAside()):
        with refused("at_a_meet"):
            await party.act(1, request)
    await party.act(1, actions.Resign())
    with refused("at_a_meet"):
        await party.act(0, requests.Rematch())
