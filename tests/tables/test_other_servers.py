"""Presence and chat, on one server and across several."""

import asyncio
import time
from contextlib import AsyncExitStack

import pytest

from tests.tables.party import Party, refused, until
from wordworm.rules import actions
from wordworm.storage.notices import Notices
from wordworm.tables import Options
from wordworm.tables.live import background, other_servers, presence
from wordworm.tables.state import requests

pytestmark = pytest.mark.anyio


def said(messages):
    return [(r["name"], r["text"]) for chat in messages.of("chat") for r in chat["remarks"]]


async def test_a_person_is_here_until_their_last_device_leaves(tables):
    party = await Party.open(tables)
    async with party.watch() as spectator:
        await spectator.presence([False, False], watchers=1)
        async with party.watch(0):
            async with party.watch(0, 1):
                await spectator.presence([True, True], watchers=1)
            await spectator.presence([True, False], watchers=1)
        await spectator.presence([False, False], watchers=1)


async def test_a_crowd_that_arrives_together_is_told_of_a_few_times(tables):
    party = await Party.open(tables)
    async with party.watch(0) as messages, AsyncExitStack() as crowd:
        await asyncio.gather(*(crowd.enter_async_context(party.watch()) for _ in range(200)))
        await messages.presence([True, False], watchers=200)
        assert len(messages) < 50


async def test_chat_is_for_seats_outside_the_log_and_can_be_turned_off(site, tables):
    party = await Party.open(tables)
    async with party.watch() as messages:
        await tables.say(party.id, party.tokens[1], " <i>héllo</i> 🐛 ")
    assert said(messages) == [("Bo", "<i>héllo</i> 🐛")]
    assert (await party.view()).version == 1
    with refused("bad_token"):
        await tables.say(party.id, "1.stranger", "hello")
    for text in (" ", "x" * 301, "two\nlines", "\0"):
        with refused("bad_text"):
            await tables.say(party.id, party.tokens[0], text)
    party = party.on(await site.restart(tables))
    async with party.watch() as later:
        assert said(later) == said(messages)
    await party.host(requests.AllowChat(False))
    with refused("no_chat"):
        await party.tables.say(party.id, party.tokens[0], "hello")


async def test_only_the_latest_hundred_remarks_are_kept(site, tables):
    party, other = await Party.open(tables), await site.start()
    token = party.tokens[0]
    await asyncio.gather(*((tables, other)[n % 2].say(party.id, token, "hi") for n in range(104)))
    async with party.watch() as messages:
        (chat,) = messages.of("chat")
    assert [remark["number"] for remark in chat["remarks"]] == list(range(5, 105))
    assert site.sql("SELECT count(*) FROM remarks") == [(100,)]


async def play_and_chat_across(ada, bo):
    async with ada.watch(0) as adas, bo.watch(1) as bos:
        claim = await ada.claim(2)
        await until(lambda: bos.of("update"))
        await bo.act(1, actions.Accept(claim))
        await bo.tables.say(bo.id, bo.tokens[1], "Nice")
        await until(lambda: len(adas.of("update")) == 2 and said(adas))
    for messages in (adas, bos):
        assert [(u["version"], u["scores"]) for u in messages.of("update")] == [
            (4, [0, 0]),
            (5, [2, 0]),
        ]
        assert said(messages) == [("Bo", "Nice")]


async def test_moves_and_chat_reach_other_servers_though_every_notice_is_lost(
    site, tables, monkeypatch
):
    monkeypatch.setattr(Notices, "send", lambda *_: None)
    monkeypatch.setattr(other_servers, "TABLES_A_ROUND", 1)
    await Party.open(tables)
    party = await Party.playing(tables)
    await play_and_chat_across(party, party.on(await site.start()))


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_notices_alone_carry_them_even_after_the_listeners_are_cut_off(site, monkeypatch):
    def listeners():
        mine = "datname = current_database() AND query LIKE 'LISTEN%'"
        return {pid for (pid,) in site.sql(f"SELECT pid FROM pg_stat_activity WHERE {mine}")}

    monkeypatch.setattr(background, "ROUND_SECONDS", 3600)
    one, other = await site.start(), await site.start()
    await until(lambda: len(listeners()) == 2)
    for pid in (cut_off := listeners()):
        site.sql(f"SELECT pg_terminate_backend({pid})")
    await until(lambda: len(listeners() - cut_off) == 2)
    site.sql("NOTIFY wordworm, 'not ours'")
    party = await Party.playing(one)
    await play_and_chat_across(party, party.on(other))


async def test_an_action_on_a_server_that_is_behind_is_judged_on_the_latest_table(
    site, monkeypatch
):
    monkeypatch.setattr(background, "ROUND_SECONDS", 3600)
    monkeypatch.setattr(Notices, "send", lambda *_: None)
    one, other = await site.start(), await site.start()
    party = await Party.playing(one, "Ada", "Bo", "Cy")
    await other.view(party.id)
    accept = actions.Accept(await party.claim(2))
    await asyncio.gather(
        one.act(party.id, party.tokens[1], "a", accept),
        other.act(party.id, party.tokens[2], "a", accept),
        other.act(party.id, party.tokens[1], "a", accept),
    )
    view = await party.view()
    assert (view.version, view.scores) == (7, (2, 0, 0))


async def test_presence_is_shared_and_then_the_servers_fall_quiet(site, tables):
    ada = await Party.open(tables)
    bo = ada.on(await site.start())
    async with ada.watch(0) as adas:
        async with bo.watch(1) as bos, bo.watch():
            await adas.presence([True, True], watchers=1)
            await bos.presence([True, True], watchers=1)
        await adas.presence([True, False])
        await asyncio.sleep(0.5)
        reports = site.sql("SELECT attendance FROM tables")
        await asyncio.sleep(0.5)
        assert site.sql("SELECT attendance FROM tables") == reports


async def test_every_server_agrees_on_who_has_gone(site, monkeypatch):
    monkeypatch.setattr(presence, "HERE_AFTER_ACTING", 0)
    ada = await Party.playing(await site.start(grace=1), options=Options(answer_seconds=None))
    bo = ada.on(await site.start(grace=1))
    await ada.claim(1)
    async with ada.watch(0) as adas:
        async with bo.watch(1):
            await adas.presence([True, True])
            await asyncio.sleep(1)
            with refused("not_gone"):
                await ada.act(0, requests.HandOver(1))
        newcomer = await site.start(grace=1)
        await asyncio.sleep(1.5)
        await ada.on(newcomer).act(0, requests.HandOver(1))


async def test_people_on_a_server_that_falls_silent_are_away_from_then(site, monkeypatch):
    monkeypatch.setattr(other_servers, "BEAT_SECONDS", 0.1)
    monkeypatch.setattr(other_servers, "DEAD_SECONDS", 1.0)
    ada = await Party.open(await site.start())
    bo = ada.on(await site.start())
    async with ada.watch(0) as adas, bo.watch(1):
        await adas.presence([True, True])
        with monkeypatch.context() as patch:
            patch.setattr(bo.tables._store.attendance, "report", lambda _: {})
            await adas.presence([True, False])
            assert adas.of("presence")[-1]["away"][1] == 0
        await adas.presence([True, True])


@pytest.mark.parametrize("lag", [0, 0.5], ids=["after its report", "during its first report"])
async def test_a_server_that_stops_leaves_nobody_behind(site, tables, monkeypatch, lag):
    monkeypatch.setattr(Notices, "send", lambda *_: time.sleep(lag))
    party = await Party.open(tables)
    async with party.watch(0):
        await until(lambda: site.sql("SELECT * FROM attendance"))
        await site.stop(tables)
    assert site.sql("SELECT * FROM attendance") == site.sql("SELECT * FROM servers") == []
