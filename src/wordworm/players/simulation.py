"""Many games between computers, on every core."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from wordworm.lexicon import Lexicon
from wordworm.players.equipment import equipment_for
from wordworm.players.self_play import TURN_CAP, PlayedGame, Strategy, name_of, play_game
from wordworm.players.standings import Summary, Tally
from wordworm.players.worker_process import ctrl_c_held, prepare_worker
from wordworm.rules import HouseRules, Tile
from wordworm.rules.refusals import require
from wordworm.rules.setup import MOST_PLAYERS

_STANDARD_RULES = HouseRules()


@dataclass(frozen=True, slots=True)
class _Match:
    """All that decides a game but its number, so it is no matter which process plays it."""

    levels: tuple[str | Strategy, ...]
    seed: int
    lexicon: Lexicon
    tiles: tuple[Tile, ...]
    rules: HouseRules
    turn_cap: int

    def seating(self, number: int) -> list[int]:
        """The player in each seat. They move up by one for each game."""
        return [(seat + number - 1) % len(self.levels) for seat in range(len(self.levels))]

    def play(self, number: int) -> PlayedGame:
        return play_game(
            [self.levels[player] for player in self.seating(number)],
            self.seed,
            number,
            lexicon=self.lexicon,
            tiles=self.tiles,
            rules=self.rules,
            turn_cap=self.turn_cap,
        )


def simulate(
    levels: Sequence[str | Strategy],
    games: int,
    seed: int = 0,
    *,
    lexicon: Lexicon | None = None,
    tiles: Sequence[Tile] | None = None,
    rules: HouseRules = _STANDARD_RULES,
    turn_cap: int = TURN_CAP,
    workers: int | None = None,
    on_game: Callable[[PlayedGame], None] | None = None,
) -> Summary:
    """Play levels, or strategies of your own, against each other, rotating the seats.

    `on_game` is given each game in order, in this process. A seed gives the same games with any
    number of `workers`, which is every core unless given. More than one worker starts new
    processes, so a script must call this under `if __name__ == "__main__":`. With a strategy,
    the default is this process alone, as a function from a notebook can't travel to another.
    """
    require(
        1 <= len(levels) <= MOST_PLAYERS,
        "bad_setup",
        "A game has 1 to {most} players.",
        most=MOST_PLAYERS,
    )
    require(games >= 1, "bad_setup", "A simulation needs at least one game.")
    require(turn_cap >= 1, "bad_setup", "The turn cap must be at least 1.")
    require(workers is None or workers >= 1, "bad_setup", "A simulation needs at least one worker.")
    tally = Tally([name_of(level) for level in levels])
    lexicon, tiles = equipment_for(rules, lexicon, tiles)
    match = _Match(tuple(levels), seed, lexicon, tuple(tiles), rules, turn_cap)
    if not all(isinstance(level, str) for level in levels):
        workers = workers or 1
    with closing(_games(match, games, min(workers or _cores(), games))) as in_order:
        for played in in_order:
            tally.add(played, match.seating(played.number))
            if on_game:
                on_game(played)
    return tally.summary()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows allows a pool no more.


def _games(match: _Match, games: int, workers: int) -> Generator[PlayedGame, None, None]:
    numbers = iter(range(1, games + 1))
    if workers == 1:
        yield from map(match.play, numbers)
        return
    # Spawned, because forking is unsafe beside threads, such as that of a progress bar.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _join, (match,))
    try:
        # Only a few games are asked for ahead, so memory does not grow with their number.
        pending: deque[Future[PlayedGame]] = deque()
        while True:
            with ctrl_c_held():
                for number in islice(numbers, 4 * workers - len(pending)):
                    pending.append(pool.submit(_play, number))
            if not pending:
                return
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


_workers_match: _Match


def _join(match: _Match) -> None:
    """Take the match once, as a player's own lexicon travels whole."""
    global _workers_match
    _workers_match = match
    prepare_worker()


def _play(number: int) -> PlayedGame:
    return _workers_match.play(number)
