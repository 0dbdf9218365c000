"""Who leads a meet, from the results of its finished games."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from wordworm.meets.meet import Entrant, Meet, MeetTable
from wordworm.tables.state.names import look


class Result(NamedTuple):
    """One person's, in one game."""

    table: MeetTable
    points: Fraction
    """The share of the others that they beat, so that tables of any size are worth the same."""
    score: int
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """Ranked by `points`, then `wins`, then the points of their `opponents`, and then `score`."""

    rank: int
    entrant: str
    name: str
    points: float
    wins: int
    opponents: float
    score: int
    games: int


class _Merit(NamedTuple):
    points: Fraction
    wins: int
    opponents: Fraction
    score: int


def results_of(meet: Meet) -> dict[str, list[Result]]:
    """Of everyone who is in the meet or has a game that counts, oldest first."""
    results: dict[str, list[Result]] = {entrant: [] for entrant in meet.entrants}
    for table in meet.tables:
        if table.finished and table.week >= meet.first_week:
            for entrant, result in _results_at(table):
                results.setdefault(entrant, []).append(result)
    return results


def standings_of(meet: Meet) -> tuple[Standing, ...]:
    """Best first. Someone who was removed still counts as an opponent."""
    results = results_of(meet)
    points = {entrant: _total(r.points for r in own) for entrant, own in results.items()}

    def merit_of(entrant: Entrant) -> _Merit:
        own = results[entrant.id]
        faced = (_total(points[other] for other in r.others) / len(r.others) for r in own)
        wins, score = sum(r.points == 1 for r in own), sum(r.score for r in own)
        return _Merit(points[entrant.id], wins, _total(faced), score)

    merits = [(merit_of(entrant), entrant) for entrant in by_name(meet)]
    merits.sort(key=lambda pair: pair[0], reverse=True)
    ranks: dict[_Merit, int] = {}
    return tuple(
        Standing(
            rank=ranks.setdefault(merit, place),
            entrant=entrant.id,
            name=entrant.name,
            points=float(merit.points),
            wins=merit.wins,
            opponents=float(merit.opponents),
            score=merit.score,
            games=len(results[entrant.id]),
        )
        for place, (merit, entrant) in enumerate(merits, 1)
    )


def by_name(meet: Meet) -> list[Entrant]:
    return sorted(meet.entrants.values(), key=lambda entrant: look(entrant.name))


def _results_at(table: MeetTable) -> Iterator[tuple[str, Result]]:
    assert table.progress
    seats = table.progress.seats
    places = [seat.behind or 0 for seat in seats]
    for entrant, seat, place in zip(table.entrants, seats, places, strict=True):
        others = tuple(other for other in table.entrants if other != entrant)
        beaten, tied = sum(other > place for other in places), places.count(place) - 1
        points = Fraction(2 * beaten + tied, 2 * len(others))
        yield entrant, Result(table, points, seat.score, others)


def _total(fractions: Iterator[Fraction]) -> Fraction:
    return sum(fractions, Fraction())
