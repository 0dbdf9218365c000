"""What a muted person said goes, on every server and for good."""

import pytest

from tests.tables.party import OPEN, Party, refused, until
from wordworm.rules import actions
from wordworm.tables import SeatPlan
from wordworm.tables.state import requests

pytestmark = pytest.mark.anyio


def shown(messages):
    remarks = (remark for chat in messages.of("chat") for remark in chat["remarks"])
    return list({remark["number"]: remark["text"] for remark in remarks}.values())


async def test_an_insult_vanishes_and_stays_gone(site, tables):
    party, other = await Party.open(tables), await site.start()
    async with party.on(other).watch() as watcher:
        await tables.say(party.id, party.tokens[0], "Hello")
        await tables.say(party.id, party.tokens[1], "You stink")
        await until(lambda: shown(watcher) == ["Hello", "You stink"])
        await party.host(requests.Mute(seat_id=2))
        await until(lambda: shown(watcher) == ["Hello", "(erased)"])
    assert site.sql("SELECT text FROM remarks ORDER BY number") == [("Hello",), ("(erased)",)]
    with refused("muted"):
        await other.say(party.id, party.tokens[1], "Still here")

    await party.host(requests.Mute(seat_id=2, muted=False))
    await other.say(party.id, party.tokens[1], "Sorry")
    async with party.watch() as latecomer:
        assert shown(latecomer) == ["Hello", "(erased)", "Sorry"]


@pytest.mark.parametrize("silencing", [requests.Mute(seat_id=2), requests.AllowChat(False)])
async def test_what_a_pest_said_before_leaving_goes_too(site, tables, silencing):
    seats = SeatPlan(name="Ada"), SeatPlan(name="Bo"), SeatPlan(name="Pest"), OPEN
    party = await Party.open(tables, *seats)
    await tables.say(party.id, party.tokens[0], "Hello")
    await tables.say(party.id, party.tokens[2], "You stink")
    await party.act(2, requests.Leave())
    async with party.watch() as watcher:
        await party.host(silencing)
        assert shown(watcher) == ["Hello", "(erased)"]
    assert site.sql("SELECT text FROM remarks ORDER BY number") == [("Hello",), ("(erased)",)]


async def test_a_rematch_is_no_way_out_of_it(tables):
    party = await Party.open(tables)
    await party.host(requests.Mute(seat_id=2))
    await party.act(1, actions.Resign())
    await party.act(1, requests.Rematch())
    with refused("muted"):
        await tables.say((await party.view()).rematch, party.tokens[1], "Again")
