"""Servers without HTTP on a real database, and the people of one of their meets."""

import asyncio
import time

import pytest

from tests.tables.party import Party, Site
from wordworm.meets import Meets
from wordworm.meets.rounds import Order
from wordworm.rules import HouseRules, Phase, Refusal
from wordworm.tables.state.least_action import least_action

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
RULES = HouseRules(repeats=True, validity="referee", target=50)

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class Servers(Site):
    """Each has its meets as `meets`."""

    async def start(self, **changes):
        tables = await super().start(**changes)
        tables.meets = await Meets(tables).__aenter__()
        return tables

    async def stop(self, tables):
        await tables.meets.__aexit__()
        await super().stop(tables)


class Club:
    """People go by their names. `server` may be changed."""

    def __init__(self, server, meet_id, host_token):
        self.server, self.id, self.host_token = server, meet_id, host_token
        self.tokens, self.ids = {}, {}

    @classmethod
    async def of(cls, server, count, **wishes):
        new = await server.meets.open({"name": "Club", "rules": RULES, "safe": True, **wishes})
        club = cls(server, new.id, new.host_token)
        for name in NAMES[:count]:
            await club.join(name)
        return club

    async def join(self, name):
        admission = await self.server.meets.join(self.id, name)
        self.tokens[admission.name], self.ids[admission.name] = admission.token, admission.id
        return admission

    async def host(self, request, *args, on=None, **options):
        meets = (on or self.server).meets
        meet = await meets.hosted(self.id, self.host_token)
        return await getattr(meets, request)(meet, *args, **options)

    async def order(self, order):
        await self.host("order", (await self.overview()).round.number, Order(order))

    async def overview(self):
        return await self.server.meets.overview(self.id, self.host_token)

    async def place(self, name):
        return await self.server.meets.place(self.id, self.tokens[name])

    async def leave(self, name, away=True):
        await self.server.meets.answer(self.id, self.tokens[name], away=away)

    async def seating(self):
        return [[seat.name for seat in table.seats] for table in (await self.overview()).tables]

    async def parties(self):
        """The latest round's tables, with the tokens that their people's devices are given."""
        parties = []
        for table in (await self.overview()).tables:
            tokens = [(await self.place(seat.name)).seat.token for seat in table.seats]
            parties.append(Party(self.server, table.id, self.host_token, tokens))
        return parties

    async def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition(overview := await self.overview()):
            assert time.monotonic() < deadline, overview
            await asyncio.sleep(0.02)
        return overview


async def place_worms(party):
    while (game := await party.game()).phase == Phase.PLACE_WORM:
        await party.act(game.turn, least_action(game, game.turn))


async def code_of(request):
    with pytest.raises(Refusal) as refusal:
        await request
    return refusal.value.code
