"""Check that the lap race is a good game, and exit with 1 if a target is missed."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain, groupby, pairwise
from operator import attrgetter
from random import Random
from statistics import fmean, median

from benchmarks.search.results import Result
from wordworm.lexicon import Lexicon
from wordworm.players import LEVELS, PlayedGame, Strategy, Summary, choose, simulate
from wordworm.rules import PRESETS, Action, Cell, Game, Phase, after
from wordworm.rules.actions import Crawl, Swap, Turn
from wordworm.rules.pieces.track import steps_between

_SEED = 2026
"""Tune on other seeds, or these figures will flatter."""


@dataclass(frozen=True, slots=True)
class Course:
    """How one race went."""

    turns: float
    got_home: bool
    lead_changed_late: bool
    lead_changed_before_the_finish: bool

    @classmethod
    def of(cls, played: PlayedGame) -> "Course":
        """The lead is read only between rounds and at the finish, or each turn might change it."""
        games = accumulate(played.events, after, initial=Game.start(played.setup))
        home, by_round = played.game.last_round, groupby(games, attrgetter("round"))
        rounds = [next(states).scores for number, states in by_round if 1 < number <= (home or 0)]
        changes = _changes_of_lead([*rounds, played.game.scores])
        late = [at for at in changes if at >= (len(rounds) + 1) / 2]
        turns = fmean(map(played.turns, range(len(played.setup.players))))
        return cls(turns, home is not None, bool(late), any(at < len(rounds) for at in late))


def _changes_of_lead(readings: Sequence[tuple[int, ...]]) -> list[int]:
    """Those at which one worm is ahead, and not the one that last was."""
    leads = [
        (at, scores.index(max(scores)))
        for at, scores in enumerate(readings)
        if scores.count(max(scores)) == 1
    ]
    return [at for (_, before), (at, leader) in pairwise(leads) if leader != before]


def crawler(game: Game, seat: int, lexicon: Lexicon, seed: int) -> Action:
    """It swaps the two tiles behind it, and crawls forward."""
    if game.phase != Phase.TILE_STEP:
        return choose(game, seat, "beginner", lexicon, seed)
    behind = [place for place in game.board if _steps_to(game, place.cells[0]) < 0]
    first, second = Random(f"{seed} {game.round}").sample(behind, 2)
    return _and_crawl(game, Swap(first, second))


def leaper(game: Game, seat: int, lexicon: Lexicon, seed: int) -> Action:
    """It sends its own tile as far ahead as it can, in the hope of a ride, and crawls forward."""
    if game.phase != Phase.TILE_STEP:
        return choose(game, seat, "beginner", lexicon, seed)
    ahead = max(game.board, key=lambda place: _steps_to(game, place.cells[0]))
    return _and_crawl(game, Swap(game.position.worm.place, ahead))


def _and_crawl(game: Game, swap: Swap) -> Turn:
    around = game.board.filled_around(game.position.swapped(swap).worm)
    return Turn(swap, Crawl(max(around, key=partial(_steps_to, game))))


def _steps_to(game: Game, cell: Cell) -> int:
    return steps_between(game.position.worm, cell)


class Races:
    def __init__(self, workers: int | None) -> None:
        self._workers = workers

    def equals(self, games: int) -> Iterator[Result]:
        for level in ("casual", "skilled"):
            summary, courses = self._run([level] * 2, games)
            turns = median(course.turns for course in courses)
            late = fmean(course.lead_changed_late for course in courses)
            first, stuck = summary.first_seat.value, sum(not course.got_home for course in courses)
            yield Result(f"{level}: get home", f"{games - stuck} of {games}", not stuck, stuck)
            yield Result(f"{level}: median turns each", f"{turns:g}", 12 <= turns <= 25, turns)
            yield Result(f"{level}: first seat wins", f"{first:.1%}", 0.45 <= first <= 0.55, first)
            yield Result(f"{level}: lead changes late", f"{late:.1%}", late >= 1 / 3, late)
            sooner = fmean(course.lead_changed_before_the_finish for course in courses)
            yield Result("  and before the last round", f"{sooner:.1%}", None, sooner)

    def seats(self, games: int) -> Iterator[Result]:
        for level, seats in (("beginner", 2), ("expert", 2), ("casual", 4), ("casual", 6)):
            shares = [rate.value for rate in self._run([level] * seats, games)[0].seats]
            figures = ", ".join(f"{share:.0%}" for share in shares)
            yield Result(f"{level}: each of {seats} seats wins", figures, None, shares)

    def ladder(self, games: int, levels: Sequence[str]) -> Iterator[Result]:
        for weaker, stronger in pairwise(LEVELS):
            if stronger in levels:
                yield self._match(stronger, weaker, games)

    def shortcuts(self, games: int) -> Iterator[Result]:
        for strategy in (crawler, leaper):
            yield self._match("beginner", strategy, games)

    def _match(self, stronger: str, weaker: str | Strategy, games: int) -> Result:
        summary, _ = self._run([stronger, weaker], games)
        winner, loser = summary.players
        figures = (
            f"{winner.wins} of {games} ({winner.wins / games:.1%}),"
            f" {winner.points_per_turn:.1f} steps a turn to {loser.points_per_turn:.1f}"
        )
        met = winner.wins >= 0.8 * games
        return Result(f"{stronger} beats {loser.level}", figures, met, winner.wins)

    def _run(self, players: Sequence[str | Strategy], games: int) -> tuple[Summary, list[Course]]:
        courses: list[Course] = []
        summary = simulate(
            players,
            games,
            _SEED,
            rules=PRESETS["race"].rules,
            workers=self._workers,
            on_game=lambda played: courses.append(Course.of(played)),
        )
        return summary, courses


def main() -> int:
    parts: dict[str, Callable[[], Iterator[Result]]] = {
        "equals": lambda: races.equals(options.games),
        "seats": lambda: races.seats(options.matches),
        "ladder": lambda: races.ladder(options.matches, options.levels),
        "shortcuts": lambda: races.shortcuts(options.matches),
    }
    parser = ArgumentParser(prog="python -m benchmarks.race", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="between equals, at each level")
    parser.add_argument("--matches", type=int, default=400, help="for every other figure")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS, help="of the ladder")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--workers", type=int, help="every core unless given")
    options = parser.parse_args()
    races = Races(options.workers)
    verdicts = []
    for result in chain.from_iterable(parts[name]() for name in options.only):
        print(result, flush=True)
        verdicts.append(result.met)
    return False in verdicts


if __name__ == "__main__":
    sys.exit(main())
