"""What is sent out of a meet: to a newcomer, to an entrant, and to the host and the projector."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import ceil

from wordworm.coaching.hunts import may_be_hunted
from wordworm.meets.meet import Meet, MeetTable, Stage
from wordworm.meets.settings import MeetSettings
from wordworm.meets.standings import Standing, by_name, standings_of
from wordworm.rules import HouseRules
from wordworm.storage.results.progress import Progress
from wordworm.tables.state.tokens import hashed, token_for

POLLS_A_SECOND = 40
"""The most that a meet's entrants make together. They are likely to share one address."""
_SHORTEST_POLL_SECONDS = 2

# A meet is one value until it changes, however many devices ask.
_standings = lru_cache(maxsize=64)(standings_of)


@dataclass(frozen=True, slots=True)
class Door:
    """All that someone outside a meet may know of it."""

    id: str
    name: str
    language: str
    locked: bool


class RoundState(StrEnum):
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHING = "finishing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class RoundView:
    number: int
    state: RoundState
    seconds_left: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnSeat:
    """It is `finished` once the game is over, or goes on without them."""

    table: str
    number: int
    token: str
    finished: bool
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnPlace:
    """An entrant's view of a meet. `seat` is in the latest round, once its table is open."""

    meet: Door
    id: str
    name: str
    away: bool
    expected: bool
    week: int
    round: RoundView | None
    seat: OwnSeat | None
    standing: Standing
    hunts: int
    hunts_found: int
    poll_seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class EntrantView:
    id: str
    name: str
    away: bool
    expected: bool
    table: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class MeetSeatView:
    """`name` is null for someone who was removed. `place` counts from 1, once the game is over."""

    entrant: str
    name: str | None
    score: int = 0
    awaited: bool = False
    out: bool = False
    place: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MeetTableView:
    id: str
    number: int
    finished: bool
    round: int
    last_word: str | None
    seats: tuple[MeetSeatView, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Overview:
    """Only the host is given `screen_token`, and an entrant is given no `code`."""

    id: str
    name: str
    code: str | None
    screen_token: str | None
    locked: bool
    week: int
    settings: MeetSettings
    words: tuple[str, ...]
    round: RoundView | None
    entrants: tuple[EntrantView, ...]
    tables: tuple[MeetTableView, ...]
    standings: tuple[Standing, ...]
    poll_seconds: int


def door_of(meet: Meet) -> Door:
    settings = meet.settings
    return Door(meet.id, settings.name, settings.rules.language, settings.locked)


def place_of(meet: Meet, token: str, hunts_found: int, now: float) -> OwnPlace:
    entrant = meet.holder_of(token)
    return OwnPlace(
        meet=door_of(meet),
        id=entrant.id,
        name=entrant.name,
        away=entrant.away,
        expected=entrant.expected,
        week=meet.week,
        round=_round(meet, now),
        seat=_own_seat(meet, entrant.id, token),
        standing=next(one for one in _standings(meet) if one.entrant == entrant.id),
        hunts=_count_hunts(meet.settings.rules),
        hunts_found=hunts_found,
        poll_seconds=_poll_seconds(meet),
    )


def overview_of(meet: Meet, token: str, live: Mapping[str, Progress], now: float) -> Overview:
    """`live` has the latest of the games in play."""
    is_host = meet.is_host(token)
    is_entrant = not is_host and hashed(token) != hashed(meet.screen_token)
    if is_entrant:
        meet.holder_of(token)
    tables = {entrant: table.id for entrant, table in meet.seating.items()}
    return Overview(
        id=meet.id,
        name=meet.settings.name,
        code=None if is_entrant else meet.code,
        screen_token=meet.screen_token if is_host else None,
        locked=meet.settings.locked,
        week=meet.week,
        settings=meet.settings,
        words=meet.settings.rules.own_words,
        round=_round(meet, now),
        entrants=tuple(
            EntrantView(
                id=e.id, name=e.name, away=e.away, expected=e.expected, table=tables.get(e.id)
            )
            for e in by_name(meet)
        ),
        tables=tuple(_table(meet, t, live.get(t.id, t.progress)) for t in meet.round_tables),
        standings=_standings(meet),
        poll_seconds=_poll_seconds(meet) if is_entrant else _SHORTEST_POLL_SECONDS,
    )


@lru_cache(maxsize=64)
def _count_hunts(rules: HouseRules) -> int:
    return sum(may_be_hunted(word, rules.language) for word in rules.own_words)


def _poll_seconds(meet: Meet) -> int:
    return max(_SHORTEST_POLL_SECONDS, ceil(len(meet.entrants) / POLLS_A_SECOND))


def _round(meet: Meet, now: float) -> RoundView | None:
    current = meet.round
    if not meet.in_play:
        return RoundView(current.number, RoundState.OVER, None) if current.number else None
    running = RoundState.PLAYING if current.stage == Stage.PLAYING else RoundState.FINISHING
    state = RoundState.PAUSED if current.paused else running
    return RoundView(current.number, state, current.seconds_left(now))


def _own_seat(meet: Meet, entrant: str, token: str) -> OwnSeat | None:
    table = meet.seating.get(entrant)
    if table is None or table.progress is None:
        return None
    seat = table.progress.seats[table.entrants.index(entrant)]
    others = (meet.entrants.get(other) for other in table.entrants if other != entrant)
    return OwnSeat(
        table=table.id,
        number=table.number,
        token=token_for(seat.id, token.rpartition(".")[2]),
        finished=table.finished or seat.out,
        others=tuple(other.name for other in others if other),
    )


def _table(meet: Meet, table: MeetTable, progress: Progress | None) -> MeetTableView:
    def seat_view(at: int, entrant: str) -> MeetSeatView:
        name = meet.entrants[entrant].name if entrant in meet.entrants else None
        if progress is None:
            return MeetSeatView(entrant=entrant, name=name)
        seat = progress.seats[at]
        return MeetSeatView(
            entrant=entrant,
            name=name,
            score=seat.score,
            awaited=seat.awaited,
            out=seat.out,
            place=None if seat.behind is None else seat.behind + 1,
        )

    return MeetTableView(
        id=table.id,
        number=table.number,
        finished=bool(progress and progress.finished),
        round=progress.round if progress else 0,
        last_word=progress.last_word if progress else None,
        seats=tuple(seat_view(*seat) for seat in enumerate(table.entrants)),
    )
