"""Who sits with whom in a round, and who goes first. It is pure, given its `Random`."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from heapq import nsmallest
from itertools import combinations, islice
from random import Random
from typing import TypeVar

K = TypeVar("K", bound=Hashable)

_Group = tuple[int, ...]
"""The places, in the round's order, of those who share a table."""

_NEAREST = 6
_TRIO_CANDIDATES = 40
_TRIO_WORK = 60_000
_MOST_PASSES = 6


def seating(
    entrants: Sequence[K],
    seats_per_table: int,
    past: Sequence[Sequence[K]],
    random: Random,
    points: Mapping[K, float] | None = None,
) -> list[tuple[K, ...]]:
    """The tables of a round, each in turn order, as the `past` ones are.

    With `points` the round is Swiss and the leaders' table comes first; without, it is mixed.
    Either way, meeting someone new matters more than meeting an equal.
    """
    if len(entrants) < 2:
        raise ValueError("A round needs at least two entrants.")
    scored = points or {}
    order = random.sample(entrants, len(entrants))
    order.sort(key=lambda entrant: -scored.get(entrant, 0))
    field = _Field(order, past, scored)
    groups = _in_twos(field) if seats_per_table == 2 else _in_groups(field, seats_per_table)
    return [
        tuple(order[at] for at in field.in_turn_order(group, random))
        for group in sorted(groups, key=min)
    ]


def table_sizes(entrants: int, seats_per_table: int) -> list[int]:
    """As even as can be. An odd number at tables of two makes one of three, so none is alone."""
    tables = min(-(-entrants // seats_per_table), entrants // 2)
    size, larger = divmod(entrants, tables)
    return [size + 1] * larger + [size] * (tables - larger)


class _Field:
    """What is known of the entrants, by their places in the round's order."""

    def __init__(
        self, order: Sequence[K], past: Sequence[Sequence[K]], points: Mapping[K, float]
    ) -> None:
        place = {entrant: at for at, entrant in enumerate(order)}
        self.everyone = range(len(order))
        self.meetings = [[0] * len(order) for _ in order]
        self.trios = Counter[int]()
        self.surplus = [Fraction()] * len(order)
        """How much oftener than their share each has gone first."""
        for table in past:
            here = [place[entrant] for entrant in table if entrant in place]
            for one, other in combinations(here, 2):
                self.meetings[one][other] += 1
                self.meetings[other][one] += 1
            for at in here:
                self.trios[at] += len(table) == 3
                self.surplus[at] += (order[at] == table[0]) - Fraction(1, len(table))
        scores = [points.get(entrant, 0) for entrant in order]
        ranks = {score: rank for rank, score in enumerate(dict.fromkeys(scores))}
        self._ranks = [ranks[score] for score in scores]
        self._leanings = [(share > 0) - (share < 0) for share in self.surplus]
        self._repeat = 2 * len(order) ** 3
        """More than all other costs together."""

    def cost(self, one: int, other: int) -> int:
        """Of seating two together: a repeat, then a gap in points, then both being due to start."""
        gap = self._ranks[one] - self._ranks[other]
        clash = self._leanings[one] * self._leanings[other] > 0
        return self._repeat * self.meetings[one][other] + 2 * gap * gap + clash

    def repeats(self, groups: Iterable[_Group]) -> int:
        return sum(self.meetings[a][b] for group in groups for a, b in combinations(group, 2))

    def in_turn_order(self, group: _Group, random: Random) -> list[int]:
        return sorted(random.sample(group, len(group)), key=self.surplus.__getitem__)


def _in_twos(field: _Field) -> list[_Group]:
    if len(field.everyone) % 2 == 0:
        return _pairs(field, field.everyone)
    best: list[_Group] = []
    for trio in _trios(field):
        if best and field.repeats([trio]) >= field.repeats(best):
            break
        groups = [trio, *_pairs(field, [at for at in field.everyone if at not in trio])]
        if not best or field.repeats(groups) < field.repeats(best):
            best = groups
    return best


def _trios(field: _Field) -> list[_Group]:
    """Tables of three to try, best first: strangers, who have sat at fewest, from the bottom.

    Up to 13 entrants these are all there are. With more, the first nearly always does.
    """
    candidates = sorted(field.everyone, key=lambda at: (field.trios[at], -at))[:_TRIO_CANDIDATES]
    return nsmallest(
        max(3, _TRIO_WORK // len(field.everyone) ** 2),
        combinations(candidates, 3),
        key=lambda trio: (field.repeats([trio]), sum(field.trios[at] for at in trio), -sum(trio)),
    )


def _pairs(field: _Field, people: Sequence[int]) -> list[_Group]:
    """With as few repeats as there can be.

    Matching all with all takes seconds for 200. So each is offered the nearest strangers, then
    twice as many, and old acquaintances only once the strangers have run out.
    """
    strangers = {
        one: [other for other in people[at + 1 :] if not field.meetings[one][other]]
        for at, one in enumerate(people)
    }
    reach = _NEAREST
    while reach < len(people):
        offers = ((one, other) for one in people for other in strangers[one][:reach])
        if 2 * len(pairs := _cheapest_matching(field, offers)) == len(people):
            return pairs
        reach *= 2
    return _cheapest_matching(field, combinations(people, 2))


def _cheapest_matching(field: _Field, offers: Iterable[tuple[int, int]]) -> list[_Group]:
    import networkx  # It is slow to import, and only a round needs it.

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((one, other, field.cost(one, other)) for one, other in offers)
    return [tuple(sorted(pair)) for pair in networkx.min_weight_matching(graph)]


def _in_groups(field: _Field, seats_per_table: int) -> list[_Group]:
    """Cut the order into tables, then let those who have met trade seats while that helps."""
    queue = iter(field.everyone)
    sizes = table_sizes(len(field.everyone), seats_per_table)
    tables = [list(islice(queue, size)) for size in sizes]
    costs = [[field.cost(one, other) for other in field.everyone] for one in field.everyone]
    for _ in range(_MOST_PASSES):
        trades = [
            _trade(costs, tables, table, seat)
            for table in tables
            for seat in range(len(table))
            if any(field.meetings[table[seat]][other] for other in table)
        ]
        if not any(trades):
            break
    return [tuple(table) for table in tables]


def _trade(costs: list[list[int]], tables: list[list[int]], here: list[int], seat: int) -> bool:
    """Make the best trade that there is for one seat, and say whether there was any."""
    mover, stayers = here[seat], here[:seat] + here[seat + 1 :]

    def cost_beside(one: int, table: list[int]) -> int:
        return sum(map(costs[one].__getitem__, table))

    def change(there: list[int], other: int) -> int:
        rest = [at for at in there if at != other]
        arriving = cost_beside(mover, rest) + cost_beside(other, stayers)
        return arriving - cost_beside(mover, stayers) - cost_beside(other, rest)

    offers = ((change(t, other), t, other) for t in tables if t is not here for other in t)
    gain, there, other = min(offers, default=(0, here, mover))
    if gain < 0:
        here[seat], there[there.index(other)] = other, mover
    return gain < 0
