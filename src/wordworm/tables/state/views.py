"""What anyone may know of a table. Built from what is public, field by field."""

from dataclasses import dataclass
from typing import Any

from wordworm.rules import ENGLISH, Cell, Claim, HouseRules, Phase, Place, Tile
from wordworm.rules.events import Ended
from wordworm.tables.codec import tagged
from wordworm.tables.state.changes import Arrangement, Entry, News
from wordworm.tables.state.consent.stand_ins import replaceable
from wordworm.tables.state.history import PlayedWord, TurnSoFar
from wordworm.tables.state.lost_seats.records import Ask, Handover
from wordworm.tables.state.lost_seats.timing import earliest
from wordworm.tables.state.results.rated import Unrated, why_unrated
from wordworm.tables.state.seats import Options
from wordworm.tables.state.table import Proposal, Table

REMARKS_KEPT = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class AskView:
    """An open ask for a lost seat. Its `id` starts the asker's token, and would be the seat's.

    Once it is `granted`, the seat passes in `seconds_left`. That is null until the game waits for
    the seat, and while its clock is paused.
    """

    id: int
    seat: int
    agreed: frozenset[int]
    granted: bool
    seconds_left: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """The small part of a table that any action may change. Lists run in seat order, from 0."""

    version: int
    finished: bool = False
    scores: tuple[int, ...]
    target: int
    phase: Phase | None = None
    round: int = 0
    turn: int = 0
    waiting_for: frozenset[int] = frozenset()
    playing: tuple[int, ...] = ()
    people: frozenset[int] = frozenset()
    worms: tuple[Cell | None, ...] = ()
    pile: int = 0
    drawn: Tile | None = None
    claim: Claim | None = None
    last_round: bool = False
    stop_votes: frozenset[int] = frozenset()
    stop_offer: int = 0
    proposal: Proposal | None = None
    replaceable: tuple[tuple[int, float], ...] = ()
    aside: bool = False
    may_take_back: frozenset[int] = frozenset()
    hint: int = 0
    seconds_left: float | None = None
    paused: bool = False
    halted: bool = False
    result: Ended | None = None
    asks: tuple[AskView, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Update(Status):
    """One action's events, and the status after them."""

    events: tuple[News, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView:
    """An open seat has no name. A token starts with its seat's id."""

    id: int
    name: str | None
    computer: str | None
    hints: bool
    wins: int
    muted: bool = False
    removed: bool = False


@dataclass(frozen=True, slots=True)
class LastTurn:
    """The board and worms as the latest turn began, and its events."""

    board: tuple[tuple[Place, Tile], ...]
    worms: tuple[Cell | None, ...]
    events: tuple[News, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Status):
    """A whole table. `phase` is null until the game starts; `lexicon` names a host's own list.

    `language` is that of the tiles and words. `hosted_by` is the id of a seat whose token is the
    host's too. `disowned` are the seats that were taken back after someone else had acted for them.
    In a game that is `void` the host has removed a player, and no win counts.
    """

    id: str
    seats: tuple[SeatView, ...]
    rules: HouseRules
    rules_version: int | None = None
    options: Options
    language: str = ENGLISH
    lexicon: str | None
    board: tuple[tuple[Place, Tile], ...]
    words: tuple[PlayedWord, ...]
    last_turn: LastTurn | None
    rematch: str | None
    unrated: Unrated | None = None
    handovers: tuple[Handover, ...] = ()
    disowned: frozenset[int] = frozenset()
    hosted_by: int | None = None
    own_tiles: bool = False
    meet: str | None = None
    void: bool = False


@dataclass(frozen=True, slots=True)
class Presence:
    """For each seat, the seconds that its person has been away, or null if they are here."""

    away: tuple[int | None, ...]
    grace: int
    watchers: int


@dataclass(frozen=True, slots=True)
class Remark:
    number: int
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Chat:
    remarks: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class Receipt:
    """A saved action: the version that it made, and its events."""

    version: int
    events: tuple[News, ...]


Message = View | Update | Presence | Chat

tagged(Message)


def view_of(table: Table, now: float) -> View:
    turn, word_list = table.history.last_turn, table.opened.word_list
    return View(
        **_status(table, now),
        id=table.id,
        seats=tuple(
            SeatView(
                id=seat.id,
                name=seat.player.name if seat.player else None,
                computer=seat.player.computer if seat.player else None,
                hints=seat.hints,
                wins=seat.wins,
                muted=seat.muted,
                removed=seat.removed,
            )
            for seat in table.seats
        ),
        rules=table.rules,
        rules_version=table.game.variant.version if table.game else None,
        options=table.options,
        language=table.opened.rules.language,
        lexicon=word_list.name if word_list else None,
        board=tuple(table.game.board.items()) if table.game else (),
        words=table.history.words,
        last_turn=_last_turn(turn) if turn else None,
        rematch=table.rematch,
        unrated=why_unrated(table),
        handovers=table.lost_seats.handovers,
        disowned=table.lost_seats.disowned,
        hosted_by=next((s.id for s in table.seats if s.token_hash == table.opened.host_hash), None),
        own_tiles=table.opened.own_tiles,
        meet=table.opened.meet,
        void=table.void,
    )


def receipt_for(entry: Entry) -> Receipt:
    return Receipt(entry.version, news_of(entry))


def news_of(entry: Entry) -> tuple[News, ...]:
    return tuple(change for change in entry.changes if not isinstance(change, Arrangement))


def message_for(table: Table, entry: Entry, now: float) -> View | dict[str, Any]:
    """What brings a watcher from the version before the entry to the table after it.

    An `Update` comes as its fields: building the record would cost as much as writing it out.
    """
    news = news_of(entry)
    if len(news) < len(entry.changes):
        return view_of(table, now)
    return {"type": "update", **_status(table, now), "events": news}


def _last_turn(turn: TurnSoFar) -> LastTurn:
    return LastTurn(tuple(turn.before.board.items()), turn.before.worms, turn.events)


def _ask_view(table: Table, ask: Ask, now: float) -> AskView:
    passes_at = earliest(table, ask)
    return AskView(
        id=ask.asker.id,
        seat=ask.seat,
        agreed=ask.agreed,
        granted=ask.is_granted(table.started_game),
        seconds_left=None if passes_at is None else round(max(0, passes_at - now), 1),
    )


def _status(table: Table, now: float) -> dict[str, Any]:
    game, limit = table.game, table.time_limit
    if game is None:
        scores = tuple(seat.head_start for seat in table.seats)
        return {"version": table.version, "scores": scores, "target": table.rules.target}
    turn_starts = game.turn_starts if table.last_round is None else ()
    spent, leavers = table.timer.spent(now), replaceable(table, now)
    return {
        "version": table.version,
        "finished": game.finished,
        "scores": game.scores,
        "target": game.rules.target,
        "phase": game.phase,
        "round": game.round,
        "turn": game.turn,
        "waiting_for": game.waiting_for,
        "playing": game.playing,
        "people": game.people,
        "worms": game.position.worms,
        "pile": len(game.pile),
        "drawn": game.drawn,
        "claim": game.claim,
        "last_round": game.last_round is not None or table.last_round is not None,
        "stop_votes": game.stop_votes,
        "stop_offer": table.stop_offer,
        "proposal": table.proposal,
        "replaceable": tuple(leavers.items()),
        "aside": table.absences.aside,
        "may_take_back": frozenset(start.turn for start in turn_starts),
        "hint": table.history.hint,
        "seconds_left": limit and round(min(max(0, limit - spent), limit), 1),
        "paused": table.timer.paused_at is not None,
        "halted": table.halted,
        "result": game.result,
        "asks": tuple(_ask_view(table, ask, now) for ask in table.lost_seats.asks),
    }
