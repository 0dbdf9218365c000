"""The one authority over games: at one screen, against the computer, or across the world."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from random import SystemRandom
from types import SimpleNamespace
from typing import TYPE_CHECKING, Self, TypeVar, TypeVarTuple

from wordworm.coaching.hints import Hint, advise
from wordworm.coaching.puzzles import Puzzle, puzzle_for
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon
from wordworm.lexicon.own_words import with_words_checked
from wordworm.notation import standard_tiles
from wordworm.notation.tile_sets import check_tile_set
from wordworm.rules import ENGLISH, Event, Game, Objection, Refusal, Setup, Tile
from wordworm.rules.actions import Spell
from wordworm.rules.fold.courtesies import HINT_STEPS
from wordworm.rules.messages import Message
from wordworm.rules.refusals import require
from wordworm.storage.log import Store
from wordworm.tables import children
from wordworm.tables.codec import to_json
from wordworm.tables.live.cache import Decide, TableCache
from wordworm.tables.live.clock import Clock
from wordworm.tables.live.costly import exports, reviews, spells
from wordworm.tables.live.costly.worker_pool import WorkerPool
from wordworm.tables.live.database_threads import DatabaseThreads
from wordworm.tables.live.lexicon_store import LexiconStore
from wordworm.tables.live.live_table import LiveTable
from wordworm.tables.live.other_servers import OtherServers
from wordworm.tables.live.presence import Watcher
from wordworm.tables.live.scheduler import Scheduler
from wordworm.tables.live.tally import Census
from wordworm.tables.organiser import Organiser
from wordworm.tables.state import chat, decisions, lobby, organising, playing, privacy, requests
from wordworm.tables.state.changes import Change, Rematched, WordList
from wordworm.tables.state.legal import Legal, check_listing_words, legal_for
from wordworm.tables.state.lost_seats import deciding as lost_seats
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import hashed, new_secret, table_id, token_for
from wordworm.tables.state.views import Receipt, View, receipt_for, view_of

_RANDOM = SystemRandom()

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True, kw_only=True)
class Equipment:
    """What new tables in one language play with. Without a lexicon, they use the built-in one.

    Tables in any other language get its own tiles and words.
    """

    tiles: Sequence[Tile] = field(default_factory=standard_tiles)
    lexicon: Lexicon | None = None
    lexicon_name: str = "word list"
    language: str = ENGLISH

    def __post_init__(self) -> None:
        language_named(self.language).check_tiles(self.tiles)
        if self.lexicon is not None:
            self.lexicon.check_fits(self.language)


@dataclass(frozen=True, slots=True)
class NewTable:
    """Tokens are shown only this once, in the plan's order. A computer or an open seat has null.

    A `profile` holds all that the tokens do.
    """

    id: str
    host_token: str
    tokens: tuple[str | None, ...]
    profile: str | None = None


class Tables:
    """Use it as an async context manager, inside which computers move and clocks run."""

    def __init__(self, store: Store, equipment: Equipment, cache: Path, grace: int = 60) -> None:
        lexicons = LexiconStore(store, cache)
        self.tiles = equipment.tiles
        self._equipped = equipment.language
        self._word_lists: dict[str, WordList] = {}
        self._own_lexicons: dict[str, Lexicon] = {}
        if equipment.lexicon is not None:
            word_list = lexicons.keep(equipment.lexicon_name, equipment.lexicon)
            self._word_lists[equipment.language] = word_list
            self._own_lexicons[equipment.language] = lexicons.fetch(word_list)
        self._store = store
        self._database = DatabaseThreads(store)
        self.tally = self._database.tally
        self._workers = WorkerPool()
        self._clock = Clock(self._database)
        self._cache = TableCache(self._database, lexicons, self._clock, grace)
        self._scheduler = Scheduler(self._cache, self._database, self._clock, self._workers)
        self._other_servers = OtherServers(self._cache, self._database)
        self.organiser = Organiser(self._cache, self._scheduler, self._opening)

    async def __aenter__(self) -> Self:
        self._scheduler.start()
        self._other_servers.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.drop_costly_work()
        await self._scheduler.stop()
        await self._other_servers.stop()
        await self._database.close()

    def drop_costly_work(self) -> None:
        """For a server that is stopping, and must not wait for it. Actions are still saved."""
        self._workers.close()
        self._database.turns.close()

    @property
    def census(self) -> Census:
        return Census(len(self._cache), len(self._cache.other_servers))

    async def check_health(self) -> None:
        await self._database.probe()

    @property
    def database(self) -> DatabaseThreads:
        """For what is kept above tables, which shares their writer."""
        return self._database

    def now(self) -> float:
        """The time on the clock that deadlines go by."""
        return self._clock.now()

    async def keep_time(self) -> None:
        """For a deadline that is no table's. The clock runs only while one is waited for."""
        await self._clock.beat()

    def forget(self, tables: Iterable[str]) -> None:
        """These have been deleted from the store. Other servers find that out by themselves."""
        for table in tables:
            self._cache.forget(table)

    def tiles_for(self, language: str) -> Sequence[Tile]:
        """Those that a new table in this language plays with."""
        return self.tiles if language == self._equipped else standard_tiles(language)

    def lexicon_for(self, language: str) -> Lexicon:
        """The one that a new table in this language plays with."""
        own = self._own_lexicons.get(language)
        return Lexicon.builtin(language) if own is None else own

    @property
    def lexicon(self) -> Lexicon:
        return self.lexicon_for(self._equipped)

    async def open(self, plan: lobby.Plan, profile: str | None = None) -> NewTable:
        opening = self._opening(plan, profile)
        if plan.options.child_safe:
            for name in filter(None, (seat.name for seat in plan.seats)):
                children.check_name(name)
        live = await self._cache.open(table_id(new_secret(_RANDOM)), opening.changes)
        self._scheduler.attend(live)
        return NewTable(live.table.id, opening.host_token, opening.seat_tokens, profile)

    async def join(
        self,
        table: str,
        name: str,
        secret: str | None = None,
        seat_id: int | None = None,
        profile: str | None = None,
    ) -> str:
        """Take an open seat, and get its token. The same secret again gets the same seat."""
        live, secret = await self._cache.get(table), secret or new_secret(_RANDOM)
        if live.table.options.child_safe:
            children.check_name(name)
        joining = partial(lobby.joining, name=name, secret=secret, seat_id=seat_id, profile=profile)
        await self.commit(live, f"join:{hashed(secret)}", joining)
        seat = live.table.seat_of(secret)
        if seat is None:
            raise Refusal("bad_token", "That seat has been given up.")
        return token_for(live.table.seats[seat].id, secret)

    async def ask_for_seat(
        self, table: str, seat: int, secret: str | None = None, profile: str | None = None
    ) -> str:
        """Get the token that will open a lost seat if it is given. The same secret asks once."""
        live, secret = await self._cache.get(table, fresh=True), secret or new_secret(_RANDOM)

        def decide(now: Table) -> tuple[Change, ...]:
            return lost_seats.asking(now, seat, secret, profile, live.gone_in, self._clock.now())

        await self.commit(live, f"ask:{hashed(secret)}", decide)
        return token_for(lost_seats.id_for(live.table, secret), secret)

    async def act(
        self,
        table: str,
        token: str,
        action_id: str,
        request: requests.Request,
        version: int | None = None,
    ) -> Receipt:
        """Do a request once, however often it is sent. It is durable when this returns."""
        if isinstance(request, requests.Rematch):
            return await self._rematch(table, token)
        # The leaver may have come back by way of another server.
        live = await self._cache.get(table, fresh=isinstance(request, requests.HandOver))

        def decide(now: Table) -> decisions.Decision:
            live.note_action(token)
            if now.options.child_safe and now.seat_of(token) is not None:
                children.check_claim(request, live.lexicon, now.opened.rules)
            return decisions.decide(
                now,
                token,
                playing.folded(request, live.lexicon.alphabet),
                version,
                judge=live.lexicon,
                is_gone=live.is_gone,
                random=_RANDOM,
                now=self._clock.now(),
            )

        # The token is part of the id, so that no seat can use up or probe another's ids.
        return await self.commit(live, f"{hashed(token)[:16]}:{action_id}", decide)

    async def commit(self, room: LiveTable, action_id: str, decide: Decide) -> Receipt:
        """Save and tell what is decided, and then see to whatever that makes due."""
        entry = await self._cache.commit(room, action_id, decide)
        self._scheduler.attend(room)
        return receipt_for(entry)

    async def change(self, table: str, action_id: str, decide: Decide) -> Receipt:
        """The same by a table's id, for a change that no token asks for."""
        return await self.commit(await self._cache.get(table), action_id, decide)

    async def say(self, table: str, token: str, text: str) -> None:
        live = await self._cache.get(table, fresh=True)
        name = chat.speaker(live.table, token, text)
        marks = await self._database.write(self._store.chat.add_remark, table, name, text.strip())
        await self._cache.follow(live, marks)

    async def latest(self, table: str) -> Table:
        """All of a table, secrets too. What may be sent to anyone is its `view`."""
        return (await self._cache.get(table, fresh=True)).table

    async def at_hand(self, table: str) -> Table:
        """The same with no read, where it is in memory. Another server may be further on."""
        return (await self._cache.get(table)).table

    async def view(self, table: str) -> View:
        return view_of(await self.latest(table), self._clock.now())

    @asynccontextmanager
    async def watch(
        self,
        table: str,
        tokens: Iterable[str],
        send: Callable[[str], None],
        dismiss: Callable[[Refusal], None] | None = None,
    ) -> AsyncIterator[None]:
        """Send the view, and then every message of the table, as JSON.

        `dismiss` is told if the table is deleted, or is private and no longer open to the tokens.
        """
        live = await self._cache.get(table, fresh=True)
        watcher = Watcher(send, frozenset(map(hashed, tokens)), dismiss)
        privacy.check_admitted(live.table, watcher.token_hashes)
        send(to_json(view_of(live.table, self._clock.now())))
        live.enter(watcher)
        try:
            yield
        finally:
            live.leave(watcher)

    async def receipts(self, table: str, since: int = 0) -> tuple[Receipt, ...]:
        """Every action after a version."""
        until = (await self.latest(table)).version
        return await self._database.read_in_turn(exports.receipts, self._store, table, since, until)

    async def receipts_as_json(self, table: str, since: int, until: int) -> bytes:
        export = exports.receipts_as_json
        return await self._database.read_in_turn(export, self._store, table, since, until)

    async def game_log(self, table: str) -> tuple[Setup, list[Event]]:
        latest = await self.latest(table)
        return latest.setup, await self._database.read_in_turn(exports.events, self._store, latest)

    async def record(self, table: Table) -> bytes:
        """The game up to the table's version, as text."""
        return await self._database.read_in_turn(exports.record, self._store, table)

    async def judge(self, table: str, word: str) -> Objection | None:
        """What the referee would say. Under disputes, nothing may give that away until the end."""
        live = await self._cache.get(table)
        if not (live.table.game and live.table.game.refereed):
            live = await self._cache.get(table, fresh=True)
        game = live.table.started_game
        require(game.refereed or game.finished, "no_referee", "This game has no referee to ask.")
        return live.lexicon.objection(word, game.rules)

    async def legal(self, table: str, token: str) -> Legal:
        live = await self._cache.get(table, fresh=True)
        return legal_for(live.table, token, live.lexicon, self._clock.now())

    async def legal_words(
        self, table: str, token: str, count: int
    ) -> tuple[tuple[Spell, ...], int]:
        """The best words at a word step, once they are on record as a hint, and the version."""
        live = await self._cache.get(table, fresh=True)
        live.table.seat_held_by(token)
        check_listing_words(live.table)
        return await self._as_hint(live, token, HINT_STEPS, spells.best_spells, count)

    async def hint(
        self, table: str, token: str, step: int, say: Callable[[Message], str] = str
    ) -> tuple[Hint, int]:
        """The hint, once it is on record, and the table's version. Others learn only its step."""
        live = await self._cache.get(table, fresh=True)
        advice, version = await self._as_hint(live, token, step, advise, step)
        return advice.worded(say), version

    async def review(self, table: str) -> bytes:
        """A finished game's review, as gzipped JSON."""
        live = await self._cache.get(table, fresh=True)
        require(live.table.finished, "not_over", "A review follows the end of the game.")
        setup, receipts = live.table.setup, await self.receipts(table)
        return await self.work_out(reviews.of_table, setup, receipts, live.lexicon)

    async def review_record(self, record: bytes) -> bytes:
        return await self.work_out(reviews.of_record, record, self._own_lexicons)

    async def puzzle(self, day: date, language: str = ENGLISH) -> Puzzle:
        """Someone is about to play today's, in any time zone. An older one can wait."""
        is_current = abs(date.today() - day).days <= 1
        return await self.work_out(puzzle_for, day, language, promptly=is_current)

    async def work_out(
        self, call: Callable[[*_Args], _Result], *args: *_Args, promptly: bool = False
    ) -> _Result:
        """Run something costly in another process: after people's games, unless `promptly`."""
        run = self._workers.run if promptly else self._workers.run_when_free
        return await run(call, *args)

    def _opening(self, plan: lobby.Plan, profile: str | None = None) -> lobby.Opening:
        language = plan.rules.language
        if plan.tiles is not None:
            check_tile_set(plan.tiles, language)
        plan = replace(plan, rules=with_words_checked(plan.rules))
        tiles, word_list = plan.tiles or self.tiles_for(language), self._word_lists.get(language)
        return lobby.opening(plan, tiles, word_list, _RANDOM, profile)

    async def _as_hint(
        self,
        live: LiveTable,
        token: str,
        step: int,
        find: Callable[[Game, int, Lexicon], _Result],
        amount: int,
    ) -> tuple[_Result, int]:
        asked = live.table
        playing.hinting(asked, token, step)
        game = asked.started_game
        found = await self._workers.run(find, game, amount, live.lexicon)

        def decide(now: Table) -> tuple[Change, ...]:
            same = (now.wait, now.started_game.phase) == (asked.wait, game.phase)
            require(same, "stale", "The table has moved on since you asked.")
            return playing.hinting(now, token, step)

        decide(live.table)  # A step that is on record already is no less out of date.
        if step > live.table.history.hint:
            turn = f"{game.round}:{game.turn}:{asked.history.take_backs}"
            await asyncio.shield(self.commit(live, f"hint:{turn}:{step}", decide))
        return found, live.table.version

    async def _rematch(self, table: str, token: str) -> Receipt:
        live = await self._cache.get(table, fresh=True)
        if not live.table.is_host(token):
            live.table.seat_held_by(token)
        organising.check_no_meet(live.table)
        # Every request works out the same id, so any number of them open one table.
        next_id = live.table.rematch or table_id(table + live.table.opened.host_hash)
        opening = lobby.rematch_opening(live.table, _RANDOM)
        self._scheduler.attend(await self._cache.open(next_id, opening))
        return await self.commit(live, "rematch", lambda _: [Rematched(next_id)])

    if not TYPE_CHECKING:  # Released programs may reach these parts. Mypy keeps ours from them.
        rooms = property(lambda self: self._cache)
        thinkers = property(
            lambda self: SimpleNamespace(think=self._workers.run, think_when_free=self.work_out)
        )
