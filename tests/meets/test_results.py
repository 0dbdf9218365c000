"""The standings and the report, and a meet in the hands of a server's host."""

import json
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tests.meets.club import RULES, Club, Servers, on_sqlite, place_worms
from tests.people.stored import rows_of
from wordworm.cli.app import run
from wordworm.meets.hunts import HuntResult
from wordworm.meets.report import InGames
from wordworm.notation import read_record
from wordworm.rules import actions, events
from wordworm.tables import open_database, sqlite_url

pytestmark = pytest.mark.anyio


def standings_from(records):
    """By the manual's words, and with none of the meet's code."""
    games = defaultdict(list)
    for record in records:
        game = record.game
        left = [event.seat for event in record.events if isinstance(event, events.Resigned)]
        marks = {
            player.name: (0, left.index(seat)) if seat in left else (1, game.scores[seat])
            for seat, player in enumerate(game.players)
        }
        for (name, mark), score in zip(marks.items(), game.scores, strict=True):
            others = [other for other in marks if other != name]
            halves = sum((mark > marks[other]) + (mark >= marks[other]) for other in others)
            games[name].append((Fraction(halves, 2 * len(others)), others, score))
    points = {name: sum(game[0] for game in own) for name, own in games.items()}
    merits = {
        name: (
            points[name],
            sum(share == 1 for share, _, _ in own),
            sum(sum(map(points.get, others)) / len(others) for _, others, _ in own),
            sum(score for *_, score in own),
        )
        for name, own in games.items()
    }
    return sorted(
        (1 + sum(other > merit for other in merits.values()), name, *map(float, merit))
        for name, merit in merits.items()
    )


@pytest.mark.parametrize("seats", [2, 4])
@on_sqlite
async def test_the_standings_equal_those_worked_out_from_the_records(servers, seats):
    club, random = await Club.of(await servers.start(), 9, seats_per_table=seats), Random(seats)
    records = []
    for _ in range(3):
        await club.host("start_round")
        parties = await club.parties()
        for party in parties:
            await place_worms(party)
            for _ in party.tokens:
                await party.claim(random.randint(1, 3))
        await parties[0].act(0, actions.Resign())
        await club.order("end")
        records += [read_record(await club.server.record(await p.table())) for p in parties]
    standings = (await club.overview()).standings
    shown = [(s.rank, s.name, s.points, s.wins, s.opponents, s.score) for s in standings]
    assert shown == standings_from(records)


async def test_the_report_has_who_found_each_word_and_with_what_help(servers):
    club = await Club.of(await servers.start(), 2, words=["aa", "aaa"], hints=True)
    await club.host("start_round")
    (party,), [[first, second]] = await club.parties(), await club.seating()
    await place_worms(party)
    await party.claim(2)
    await party.tables.change(party.id, "hint", lambda _: [events.Hinted(1, 2)])
    await party.claim(3)
    await party.claim(2)
    await party.claim(1)
    hunts = club.server.meets.hunts
    for note in ({"help": 2}, {"help": 1}, {"found": True}, {"help": 3}, {}):
        await hunts.note(club.id, club.tokens[first], "AAA", **note)
    await hunts.note(club.id, club.tokens[second], "AA")

    report = await club.host("report")
    found = {one.name: [(w.hunt, w.game) for w in one.words] for one in report.entrants}
    assert report.words == ("AA", "AAA")
    assert found == {
        first: [(None, InGames(times=2, help=0)), (HuntResult(found=True, help=2), None)],
        second: [(HuntResult(found=False, help=0), None), (None, InGames(times=1, help=2))],
    }


@on_sqlite
async def test_a_word_that_a_stand_in_played_was_not_found(servers):
    rules = replace(RULES, shortest_word=3)
    club = await Club.of(await servers.start(), 2, words=["aaa"], rules=rules)
    await club.host("start_round")
    (party,) = await club.parties()
    await place_worms(party)
    await party.tables.change(party.id, "stand-in", lambda _: [events.Substituted(0, "expert")])
    assert [stood.word for stood in (await party.settled()).words] == ["AAA"]
    assert [one.words[0].game for one in (await club.host("report")).entrants] == [None, None]


@on_sqlite
async def test_a_copy_of_a_backup_plays_on_with_the_same_time_left(servers, postgres, tmp_path):
    club = await Club.of(await servers.start(), 3, words=["aa"], round_seconds=1000)
    await club.server.meets.hunts.note(club.id, club.tokens["Ada"], "AA", found=True)
    await club.host("start_round")
    await club.order("end")
    await club.host("start_round")
    before, backup = await club.overview(), tmp_path / "backup.db"
    target = Servers(postgres.emptied(), tmp_path)
    open_database(target.url).dispose()
    target.sql("UPDATE clock SET stopped_for = -86400")
    assert run(["backup", str(backup), "--db", servers.url]) == 0
    for _twice in range(2):
        assert run(["copy", sqlite_url(backup), target.url]) == 0

    club.server = await target.start()
    try:
        after = await club.overview()
        assert replace(after, round=before.round) == before
        assert 900 < after.round.seconds_left <= 1000
        assert (await club.place("Ada")).hunts_found == 1
        await place_worms(*await club.parties())
    finally:
        await target.close()


async def test_a_meet_is_pruned_whole_or_not_at_all(servers, capsys):
    server = await servers.start()
    clubs = {name: await Club.of(server, 2, name=name) for name in ("left", "played", "playing")}
    for club in clubs.values():
        await club.host("start_round")
    await clubs["played"].order("end")
    await clubs["played"].host("start_round")
    (in_use,) = await clubs["playing"].parties()
    await servers.stop(server)
    servers.sql("UPDATE meets SET touched_at = 0")
    servers.sql(f"UPDATE tables SET touched_at = 0 WHERE id <> '{in_use.id}'")

    def prune(*options):
        assert run(["prune", "--days", "30", "--db", servers.url, "--json", *options]) == 0
        rows = rows_of(servers.url)
        left = [len(rows[part]) for part in ("meets", "entrants", "meet_tables", "tables")]
        return json.loads(capsys.readouterr().out)["meets"], left

    assert prune("--dry-run") == (1, [3, 6, 4, 4])
    assert prune() == (1, [2, 4, 3, 3])
    assert prune("--finished") == (1, [1, 2, 1, 1])
