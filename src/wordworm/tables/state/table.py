"""A game with its seats and its clock: a fold over the table's log."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, assert_never

from wordworm.rules import (
    Action,
    Board,
    Ending,
    Event,
    Game,
    HouseRules,
    Judge,
    Played,
    Refusal,
    Setup,
    after,
    events,
    play,
)
from wordworm.rules.fold.outcomes import end_by
from wordworm.tables.state import holding
from wordworm.tables.state.changes import (
    Arrangement,
    AskAnswered,
    ChangedHands,
    ClockChange,
    Dealt,
    Entry,
    Forgotten,
    Halted,
    Held,
    LastRoundCalled,
    Muted,
    Opened,
    OptionsSet,
    Paused,
    Proposed,
    PutAside,
    Rekeyed,
    Rematched,
    Removed,
    Responded,
    Resumed,
    SeatAsked,
    Seated,
    SeatGiven,
    SeatRetaken,
    TableNews,
    TimedOut,
    Wish,
)
from wordworm.tables.state.consent.absences import Absences
from wordworm.tables.state.consent.shares import Shares
from wordworm.tables.state.history import History
from wordworm.tables.state.lost_seats import fold as lost_seats_fold
from wordworm.tables.state.lost_seats.records import LostSeats
from wordworm.tables.state.lost_seats.timing import passes_at
from wordworm.tables.state.requests import Help
from wordworm.tables.state.seats import Key, Options, Seat, renamed
from wordworm.tables.state.timer import Timer, time_limit
from wordworm.tables.state.tokens import hashed


@dataclass(frozen=True, slots=True)
class Proposal:
    courtesy: Wish
    agreed: frozenset[int]
    number: int
    """The version that made it, by which an answer names it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: str
    version: int = 0
    opened: Opened
    seats: tuple[Seat, ...]
    options: Options
    dealt: Dealt | None = None
    game: Game | None = None
    history: History = History()
    proposal: Proposal | None = None
    stop_offer: int = 0
    """Names the offer to stop, as the version since which it has meant the same; or is 0."""
    rematch: str | None = None
    absences: Absences = Absences()
    shares: Shares = Shares()
    timer: Timer = Timer()
    time_limit: int | None = None
    """The seconds allowed for what the game is waiting for."""
    computer_to_act: int | None = None
    ever_held: bool = False
    """Whether a profile has ever held anything here."""
    taken_in: bool = False
    """Whether a profile has taken in a token's seat since the deal."""
    lost_seats: LostSeats = LostSeats()
    halted: bool = False
    last_round: int | None = None
    """The round that a meet has called as the last."""
    void: bool = False
    """Whether the host has removed a player, so that no win counts."""

    @classmethod
    def from_log(cls, entries: Iterable[Entry]) -> Table:
        first, *rest = entries
        opened = first.changes[0]
        assert isinstance(opened, Opened), "a log starts by opening its table"
        table = cls(id=first.table, opened=opened, seats=opened.seats, options=opened.options)
        return reduce(cls.after, (first, *rest), table)

    def after(self, entry: Entry, game: Game | None = None) -> Table:
        """`game` is what the entry's events lead to, where that has been worked out already."""
        table, happened = self, []
        for change in entry.changes:
            if isinstance(change, Event):
                happened.append(change)
            elif isinstance(change, ClockChange):
                table = table._clocked(change, entry.at)
            else:
                table = table.changed(change)
        if table is not self and not table.ever_held and table.profiles:
            table = replace(table, ever_held=True)
        shares = self.shares.after(entry.changes[0], self)
        before = table.game
        if before is None:
            return replace(table, version=entry.version, shares=shares)

        game = (game or reduce(after, happened, before)) if happened else before
        history = table.history.after(happened, before, game) if happened else table.history
        absences = table.absences.after(entry.changes, before)
        proposal = table.proposal
        if proposal and any(_ends_proposal(event, game) for event in happened):
            proposal = None
        timer = table.timer
        taken_back = history.take_backs != self.history.take_backs
        last = entry.changes[-1]
        newly_seated = isinstance(last, ChangedHands) and last.seat in game.waiting_for
        arrived = newly_seated or self.absences.kept_waiting(absences, before)
        if self.game is None or taken_back or arrived:
            timer = timer.afresh(entry.at)
        if not taken_back and _wait(game) != _wait(before):
            timer = timer.for_next_wait(before, happened, game, table.options, entry.at)
        awaited, people = frozenset[int]() if absences.aside else game.waiting_for, game.people
        present = awaited & people
        timed = present and present.isdisjoint(absences.expected)
        same_offer = before.stop_votes and before.scores == game.scores
        table = replace(
            table,
            version=entry.version,
            game=game,
            history=history,
            proposal=proposal,
            stop_offer=(self.stop_offer if same_offer else entry.version) if game.stop_votes else 0,
            absences=absences,
            shares=shares,
            lost_seats=table.lost_seats.after(entry.changes[0], before, game),
            timer=timer,
            time_limit=time_limit(game, table.options) if timed else None,
            computer_to_act=None if table.halted else min(awaited - people, default=None),
            halted=table.halted and not game.finished,
        )
        if timer.favour_of is not None and table.is_timing(timer.favour_of):
            return replace(table, timer=timer.running(entry.at))
        return table

    def changed(self, change: Arrangement | TableNews) -> Table:
        """The table after a change that leaves its game and clock alone."""
        match change:
            case Opened():
                return replace(self, ever_held=bool(self.profiles))
            case TimedOut() | PutAside() | Resumed() | ChangedHands():
                return self
            case Seated(seats):
                return replace(self, seats=seats, game=self.game and renamed(self.game, seats))
            case Muted(seat_id, muted):
                return self._with_seat(seat_id, muted=muted)
            case Rekeyed(old_id, new_id, token_hash):
                return self._with_seat(old_id, id=new_id, token_hash=token_hash)
            case Removed(seat):
                return replace(
                    self._with_seat(self.seats[seat].id, removed=True),
                    void=self.void or self.is_spoilt_by_removing(seat),
                    lost_seats=self.lost_seats.without_asks_for(seat),
                )
            case OptionsSet(options):
                return replace(self, options=options)
            case Dealt():
                game = Game.start(replace(self, dealt=change).setup)
                is_rematch = any(seat.wins for seat in self.seats)
                expected = game.people if is_rematch else frozenset()
                absences = Absences(expected=expected, unseen=game.people)
                return replace(self, dealt=change, game=game, absences=absences)
            case Rematched(table):
                return replace(self, rematch=table)
            case Held():
                return holding.after_held(self, change)
            case Forgotten(profile):
                return holding.after_forgotten(self, profile)
            case SeatAsked() | AskAnswered() | SeatGiven() | SeatRetaken():
                return lost_seats_fold.changed(self, change)
            case Proposed(wish):
                agreed = frozenset(() if isinstance(wish, Help) else (wish.seat,))
                return self._asking(Proposal(wish, agreed, self.version + 1))
            case Responded(seat, agree):
                assert self.proposal, "only a proposal has responses"
                if not agree:
                    return replace(self, proposal=None)
                return self._asking(replace(self.proposal, agreed=self.proposal.agreed | {seat}))
            case _:
                assert_never(change)

    def _with_seat(self, seat_id: int, **fields: Any) -> Table:
        seats = (replace(seat, **fields) if seat.id == seat_id else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def _asking(self, proposal: Proposal) -> Table:
        """A proposal is open until all have agreed. What it grants follows in the same entry."""
        settled = proposal.agreed >= self.started_game.people
        return replace(self, proposal=None if settled else proposal)

    def _clocked(self, change: ClockChange, now: float) -> Table:
        match change:
            case Paused():
                return self._after_pause(change, now)
            case Halted(halted):
                timer = self.timer.stopped(now) if halted else self.timer.running(now)
                return replace(self, halted=halted, timer=timer)
            case LastRoundCalled(last_round):
                return replace(self, last_round=last_round, timer=self.timer.afresh(now))
            case _:
                assert_never(change)

    def _after_pause(self, pause: Paused, now: float) -> Table:
        needless = self.proposal and isinstance(self.proposal.courtesy, Paused)
        timer = self.timer.after_pause(pause, now)
        if not pause.paused and (game := self.started_game).waiting_for != {pause.seat}:
            timer = timer.for_a_sleeper(time_limit(game, self.options), now)
        return replace(self, timer=timer, proposal=None if needless else self.proposal)

    def play(self, seat: int, action: Action, judge: Judge) -> Played:
        """What the rules make of an action, with the order of the pile that only a table knows."""
        game = self.started_game
        assert self.dealt
        return self.on_time(play(game, seat, action, judge, self.dealt.shuffle))

    def on_time(self, played: Played) -> Played:
        """The same, and then the end of the game if that finished a last round that was called."""
        game = played.game
        if self.last_round is None or game.finished or game.round <= self.last_round:
            return played
        ended = end_by(game, Ending.TIME)
        return Played(after(game, ended), (*played.events, ended))

    def is_spoilt_by_removing(self, seat: int) -> bool:
        """Nothing shows which seats are the host's friends, so nobody may gain by it."""
        game = self.started_game
        return self.opened.meet is None and not game.finished and seat in game.playing

    @property
    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal("not_started", "The game has not started yet.")
        return self.game

    @property
    def finished(self) -> bool:
        return self.game is not None and self.game.finished

    @property
    def absent(self) -> frozenset[int]:
        """The people still playing who have a stand-in."""
        game = self.started_game
        return frozenset(at for at in game.playing if self.seats[at].token_hash) - game.people

    @property
    def is_shared(self) -> bool:
        """Whether several people have begun a game here."""
        return self.game is not None and sum(bool(seat.token_hash) for seat in self.seats) > 1

    @property
    def profiles(self) -> set[str]:
        """Those that hold a seat here, or host, or have asked for a seat or may take one back."""
        holders = (self.opened.host_profile, *(key.profile for key in self.keys))
        return {profile for profile in holders if profile}

    @property
    def keys(self) -> list[Seat | Key]:
        """Whatever opens a seat, or may yet."""
        return [*self.seats, *self.lost_seats.spare_keys]

    @property
    def changed_hands(self) -> bool:
        """Since the deal. A seat that was taken back before anyone acted for it never did."""
        return self.taken_in or bool(self.lost_seats.formers or self.lost_seats.disowned)

    @property
    def winners(self) -> tuple[int, ...]:
        """Those whose win counts: nobody's does over a seat that a stranger played."""
        result, wronged = self.started_game.result, self.lost_seats.disowned
        winners = result.winners if result and not self.void else ()
        return tuple(seat for seat in winners if not wronged or seat in wronged)

    @property
    def rules(self) -> HouseRules:
        """As agreed before the first turn. Head starts follow their seats."""
        head_start = tuple(seat.head_start for seat in self.seats)
        return replace(self.opened.rules, head_start=head_start if any(head_start) else ())

    @property
    def setup(self) -> Setup:
        if self.dealt is None:
            raise Refusal("not_started", "The game has not started yet.")
        players = tuple(seat.player for seat in self.seats if seat.player)
        pile = tuple(sorted(self.dealt.shuffle))
        return Setup(players, self.rules, Board(self.dealt.board), pile, self.dealt.rules_version)

    @property
    def wait(self) -> Hashable:
        """Differs whenever the clock should start afresh."""
        return _wait(self.game), self.history.take_backs

    @property
    def deadline(self) -> float | None:
        limit = self.time_limit
        return self.timer.since + limit if limit and self.timer.paused_at is None else None

    @property
    def due_at(self) -> float | None:
        """When the server has something to do here."""
        if self.computer_to_act is not None:
            return self.timer.since
        if not self.lost_seats.asks:
            return self.deadline
        times = (self.deadline, *(passes_at(self, ask) for ask in self.lost_seats.asks))
        return min((time for time in times if time is not None), default=None)

    def is_timing(self, seat: int) -> bool:
        """Whether the time that passes is this seat's, as it may be while it appeals."""
        game = self.started_game
        if game.claim and game.refereed and seat == game.turn:
            return self.options.turn_seconds is not None
        return self.time_limit is not None and seat in game.waiting_for

    def seat_of(self, token: str) -> int | None:
        token_hash = hashed(token)
        held = (at for at, seat in enumerate(self.seats) if seat.token_hash == token_hash)
        return next(held, None)

    def seat_held_by(self, token: str) -> int:
        seat = self.seat_of(token)
        if seat is None:
            raise Refusal("bad_token", "You have no seat at this table.")
        if self.seats[seat].removed:
            raise was_removed()
        return seat

    def is_host(self, token: str) -> bool:
        return hashed(token) == self.opened.host_hash


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no such table.")


def was_removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this table.")


def _wait(game: Game | None) -> Hashable:
    """Differs for each turn, and for each stage of a claim."""
    return game and (game.round, game.turn, game.claims_made, game.claim and game.claim.stage)


def _ends_proposal(event: Event, game: Game) -> bool:
    """A proposal is about the game as it stood, so it lapses once a person plays on."""
    return isinstance(event, events.Ended | events.Resigned | events.Courtesy) or (
        isinstance(event, events.TurnEvent) and event.seat in game.people
    )
