"""A checkpoint shortens a load, and can never change what is loaded."""

import pickle
from pathlib import Path

import pytest

from tests.tables.party import Party, refused
from wordworm.rules import Validity, actions
from wordworm.storage import packing
from wordworm.tables.live import cache, database_threads
from wordworm.tables.state import requests
from wordworm.tables.state.table import Table

pytestmark = pytest.mark.anyio


@pytest.fixture
async def party(tables, monkeypatch):
    monkeypatch.setattr(cache, "ACTIONS_A_CHECKPOINT", 4)
    party = await Party.playing(tables, validity=Validity.REFEREE)
    while (await party.table()).version < 9:
        await party.claim(2)
    return party


@pytest.fixture
def replayed(monkeypatch):
    versions, after = [], Table.after

    def noting(table, entry, game=None):
        versions.append(entry.version)
        return after(table, entry, game)

    monkeypatch.setattr(Table, "after", noting)
    return versions


async def reloaded(site, party):
    party.tables = await site.restart(party.tables)
    return await party.table()


async def test_only_the_entries_after_the_checkpoint_are_replayed(site, party, replayed):
    table = await party.table()
    loaded = await reloaded(site, party)
    assert replayed == list(range(9, table.version + 1))
    assert (loaded, loaded.game.turn_starts) == (table, table.game.turn_starts)
    await party.act(0, requests.TakeBack())


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM checkpoints",
        "UPDATE checkpoints SET data = substr(data, 1, 500)",
        "UPDATE checkpoints SET at = at + 1",
        "other code",
    ],
)
async def test_a_checkpoint_that_is_in_doubt_is_passed_over(
    site, party, replayed, monkeypatch, harm
):
    table = await party.table()
    if harm == "other code":
        monkeypatch.setattr(packing, "_fingerprint", lambda: b"newer")
    else:
        site.sql(harm)
    assert await reloaded(site, party) == table
    assert replayed == list(range(1, table.version + 1))


async def test_a_finished_game_keeps_only_its_log(site, party):
    assert site.sql("SELECT version FROM checkpoints") == [(8,)]
    await party.act(0, actions.Resign())
    assert site.sql("SELECT version FROM checkpoints") == []


async def test_a_server_that_is_behind_saves_the_move_and_puts_off_the_checkpoint(
    site, party, monkeypatch
):
    monkeypatch.setattr(cache, "ACTIONS_A_CHECKPOINT", 1)
    with monkeypatch.context() as swamped:
        swamped.setattr(database_threads, "_LONG_QUEUE", 0)
        await party.claim(2)
    assert site.sql("SELECT version FROM checkpoints") == [(8,)]
    await party.claim(2)
    assert site.sql("SELECT version FROM checkpoints") == [((await party.table()).version,)]


def test_a_checkpoint_can_hold_nothing_but_a_tables_values(tmp_path):
    class Toucher:
        def __reduce__(self):
            return Path.touch, (tmp_path / "touched",)

    planted = pickle.dumps(Toucher())
    assert packing.unpack(packing._seal(planted) + planted) is None
    assert not (tmp_path / "touched").exists()


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.parametrize(
    ("skipped", "changes"),
    [
        (0, '[{"type":"crawled","seat":1,"cell":[0,0,0]}]'),
        (0, '[{"type":"responded","seat":1,"agree":true}]'),
        (0, '[{"type":"crawled","seat":9,"cell":[0,0,0]}]'),
        (1, "[]"),
    ],
)
async def test_a_stored_entry_that_could_not_have_happened_is_damage(
    site, tables, caplog, running, skipped, changes
):
    party = await Party.playing(tables)
    version = (await party.table()).version + 1 + skipped
    if not running:
        party = party.on(await site.restart(tables))
    site.sql(
        f"INSERT INTO entries VALUES ('{party.id}', {version}, 'x', 0, '{changes}')".replace(
            ":", r"\:"
        )
    )
    site.sql(f"UPDATE tables SET version = {version}")
    with refused("unavailable") as caught:
        await party.view()
    assert "damaged" in caught.value.message
    assert f"Table {party.id}" in caplog.text
