"""What one address may take of a server, and what is left for the next."""

import asyncio
from types import SimpleNamespace

import pytest
from fastapi import HTTPException, Request

from tests.web.remote import RemoteTable
from wordworm.rules import Refusal
from wordworm.tables.askers import asker
from wordworm.web.limits.costly import SECONDS_A_SEARCH, searched
from wordworm.web.limits.memo import Memo
from wordworm.web.limits.throttle import Throttle
from wordworm.web.limits.turnstile import LONG_QUEUE, Turnstile
from wordworm.web.settings import Limits

pytestmark = pytest.mark.anyio


class App:
    def __init__(self):
        self.throttle = Throttle(Limits(searches_a_minute=10))
        self.state = SimpleNamespace(site=self)

    def request(self, address):
        """One that can be hung up."""
        messages = asyncio.Queue()
        request = Request({"type": "http", "app": self, "client": (address, 1)}, messages.get)
        request.hang_up = lambda: messages.put_nowait({"type": "http.disconnect"})
        return request


class Errand:
    def __init__(self):
        self.begun, self.dropped, self.answer = asyncio.Event(), asyncio.Event(), asyncio.Queue()
        self.runs = 0

    async def __call__(self):
        self.runs += 1
        self.begun.set()
        try:
            return await self.answer.get()
        except asyncio.CancelledError:
            self.dropped.set()
            raise


async def test_a_burst_from_one_address_lets_the_next_address_in_at_once():
    turnstile, order = Turnstile(), []

    async def arrive(address):
        await turnstile.enter(address)
        order.append(address)

    await asyncio.gather(*map(arrive, "aaaaab"))
    assert "".join(order) == "abaaaa"


@pytest.mark.parametrize(("searches", "allowed"), [(0.1, 10), (4, 3), (1000, 1)])
async def test_work_is_charged_by_its_time(searches, allowed):
    app = App()

    async def work():
        asker().seconds += searches * SECONDS_A_SEARCH

    for _ in range(allowed):
        await searched(app.request("a"), work)
    with pytest.raises(Refusal, match="Too many searches"):
        await searched(app.request("a"), work)
    await searched(app.request("b"), work)


async def test_shared_work_goes_on_until_its_last_asker_hangs_up():
    app, memo, errand = App(), Memo(1), Errand()
    requests = [app.request("a") for _ in range(2)]
    asks = [asyncio.create_task(memo.get(request, "key", errand)) for request in requests]
    await errand.begun.wait()
    for request, ask in zip(requests, asks, strict=True):
        assert not errand.dropped.is_set()
        request.hang_up()
        with pytest.raises(HTTPException):
            await ask
    await errand.dropped.wait()
    assert errand.runs == 1


async def test_nobody_waits_for_an_answer_at_the_back_of_anothers_queue():
    app, memo, queued, prompt = App(), Memo(1), Errand(), Errand()
    hog = asyncio.create_task(memo.get(app.request("hog"), "key", queued))
    await queued.begun.wait()
    prompt.answer.put_nowait(7)
    assert await memo.get(app.request("other"), "key", prompt) == 7
    assert await hog == 7
    await queued.dropped.wait()
    assert await memo.get(app.request("third"), "key", Errand()) == 7


def test_events_come_whole_or_by_the_page(server):
    table = RemoteTable(server)
    table.play(6)
    whole = table.get("/events").json()
    assert [receipt["version"] for receipt in whole] == list(range(1, 8))
    pages = [table.get(f"/events?since={since}&limit=3").json() for since in (0, 3, 6, 9)]
    assert pages == [whole[:3], whole[3:6], whole[6:], []]
    table.play(1)
    assert table.get("/events").json()[:-1] == whole


async def test_the_loop_rests_between_the_turns_of_a_long_queue_and_of_no_other(monkeypatch):
    loop, turnstile, rests, admitted = asyncio.get_running_loop(), Turnstile(), [], []
    call_later = loop.call_later

    def resting(*timer):
        rests.append(len(admitted))
        return call_later(*timer)

    async def ask(number):
        await turnstile.enter("hog")
        admitted.append(number)

    monkeypatch.setattr(loop, "call_later", resting)
    await asyncio.gather(*map(ask, range(LONG_QUEUE + 4)))
    assert admitted == list(range(LONG_QUEUE + 4))
    assert rests == [2, 3, 4]
