"""A table in brief, for lists of games. It holds hashes and profiles, so it is never sent out."""

from dataclasses import dataclass

from wordworm.rules import ENGLISH, Ending
from wordworm.tables.state.results.rated import Unrated, why_unrated
from wordworm.tables.state.seats import Seat
from wordworm.tables.state.table import Table

WORDS_KEPT = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Showing:
    """How a seat has done. `points` are those of its words, and `words` are the longest."""

    name: str | None
    computer: str | None
    score: int
    awaited: bool = False
    stand_in: bool = False
    resigned: bool = False
    removed: bool = False
    won: bool = False
    tied: bool = False
    turns: int = 0
    points: int = 0
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Holder:
    token_hash: str | None
    profile: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    started: bool
    finished: bool
    aside: bool
    target: int
    language: str = ENGLISH
    deadline: float | None
    """On the `Clock`."""
    unrated: Unrated | None
    rematch: str | None
    players: tuple[Showing, ...]
    holders: tuple[Holder, ...]
    host: Holder
    formers: tuple[Holder, ...] = ()
    """Those whose seats were given to someone who asked, and who may take them back."""
    meet: str | None = None
    child_safe: bool = False


def summary_of(table: Table) -> Summary:
    formers = table.lost_seats.formers
    return Summary(
        started=table.game is not None,
        finished=table.finished,
        aside=table.absences.aside,
        target=(table.game or table.opened).rules.target,
        language=table.opened.rules.language,
        deadline=table.deadline,
        unrated=why_unrated(table),
        rematch=table.rematch,
        players=tuple(_showing(table, at, seat) for at, seat in enumerate(table.seats)),
        holders=tuple(Holder(seat.token_hash, seat.profile) for seat in table.seats),
        host=Holder(table.opened.host_hash, table.opened.host_profile),
        formers=tuple(Holder(one.key.token_hash, one.key.profile) for one in formers),
        meet=table.opened.meet,
        child_safe=table.options.child_safe,
    )


def _showing(table: Table, at: int, seat: Seat) -> Showing:
    game, player = table.game, seat.player
    name, computer = (player.name, player.computer) if player else (None, None)
    if game is None:
        return Showing(name=name, computer=computer, score=seat.head_start)
    stood = [word for word in game.words if word.seat == at]
    winners, stand_in = _winners(table), at in table.absent
    return Showing(
        name=name,
        computer=computer,
        score=game.scores[at],
        awaited=at in game.waiting_for and not (stand_in or table.absences.aside),
        stand_in=stand_in,
        resigned=at not in game.playing,
        removed=seat.removed,
        won=winners == (at,),
        tied=at in winners and len(winners) > 1,
        turns=table.history.turns(game, at),
        points=sum(word.points for word in stood),
        words=tuple(sorted((word.word for word in stood), key=len, reverse=True)[:WORDS_KEPT]),
    )


def _winners(table: Table) -> tuple[int, ...]:
    """Alone, the only way to win is to reach the target."""
    game = table.started_game
    if game.result is None or (len(game.players) == 1 and game.result.ending != Ending.TARGET):
        return ()
    return table.winners
