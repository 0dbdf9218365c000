"""Time the seating of each round of a meet of 200, and of 199, at every size of table.

Run: python benchmarks/pairing.py [ROUNDS]
"""

import sys
import time
from collections import Counter
from itertools import combinations
from random import Random

from wordworm.meets.pairing import seating

AIM_SECONDS = 1


def report(entrants: int, seats: int, rounds: int, *, swiss: bool) -> float:
    """The CPU time of the slowest round."""
    random, points = Random(2026), dict.fromkeys(range(entrants), 0)
    past: list[tuple[int, ...]] = []
    slowest = 0.0
    for _ in range(rounds):
        began = time.process_time()
        tables = seating(range(entrants), seats, past, random, points if swiss else None)
        slowest = max(slowest, time.process_time() - began)
        past += tables
        for table in tables:
            points[random.choice(table)] += 1
    met = Counter(pair for table in past for pair in combinations(sorted(table), 2))
    print(
        f"{entrants} at tables of {seats}, {'Swiss' if swiss else 'mixed'}:"
        f" slowest round {slowest:.2f} s, {met.total() - len(met)} repeats in {met.total()}"
    )
    return slowest


def main(rounds: str = "10") -> int:
    slowest = max(
        report(entrants, seats, int(rounds), swiss=swiss)
        for seats in range(2, 7)
        for entrants in (200, 199)
        for swiss in (True, False)
    )
    return int(slowest >= AIM_SECONDS)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
