"""The computer levels: their strength, their thinking time and their memory."""

import mmap
import multiprocessing
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any

from benchmarks.search.results import Result
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.players import LEVELS, PlayedGame, Summary, choose, simulate
from wordworm.rules import BY_THE_LETTER, Game, HouseRules, Layout, after
from wordworm.rules.events import Drew, Laid, Swapped

_SEED = 2026
"""Tune on other seeds, or these figures will flatter."""
_LOOSE_HIVE = replace(BY_THE_LETTER, layout=Layout.HIVE)


def _run(levels: Sequence[str], games: int, **options: Any) -> Summary:
    lexicon, tiles = Lexicon.builtin(), standard_tiles()
    return simulate(levels, games, _SEED, lexicon=lexicon, tiles=tiles, **options)


def ladder(games: int) -> Iterator[Result]:
    for weaker, stronger in pairwise(LEVELS):
        needed = 0.90 if "strong" in (weaker, stronger) else 0.95
        yield _match(f"{stronger} beats {weaker}", [stronger, weaker], games, HouseRules(), needed)
    yield _match("The same, By the letter", ["champion", "expert"], games, BY_THE_LETTER, 0.70)


def _match(what: str, levels: list[str], games: int, rules: HouseRules, needed: float) -> Result:
    summary = _run(levels, games, rules=rules)
    wins, rate = summary.players[0].wins, summary.players[0].win_rate
    figures = f"{wins} of {games}: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"
    figures += f", first seat {summary.first_seat.value:.1%}"
    totals = [(player.wins, player.points_per_turn) for player in summary.players]
    return Result(what, figures, wins >= needed * games, totals)


def points_a_turn(games: int) -> Iterator[Result]:
    for level in LEVELS.values():
        points = _run([level.name, "casual"], games).players[0].points_per_turn
        figures = f"{points:.2f} points a turn in {games} games; it says {level.points_a_turn}"
        honest = abs(points - level.points_a_turn) <= 0.15
        yield Result(f"{level.name} against casual", figures, honest, points)


def thinking_time() -> Iterator[Result]:
    for name, rivals, rules in (
        ("open board", ["casual"], HouseRules()),
        ("open, by the letter", ["casual"], BY_THE_LETTER),
        ("hive track", ["casual"], HouseRules(layout=Layout.HIVE)),
        ("hive, six players", ["casual"] * 5, HouseRules(layout=Layout.HIVE, target=100)),
        ("hive, by the letter", ["casual"], replace(_LOOSE_HIVE, target=100)),
        ("the same, six players", ["casual"] * 5, replace(_LOOSE_HIVE, target=50)),
    ):
        games: list[PlayedGame] = []
        _run(["champion", *rivals], 6, rules=rules, on_game=games.append)
        times = [seconds for played in games for seconds in _champions_turns(played)]
        figures = (
            f"{fmean(times):.3f} s on average, {max(times):.3f} s at most, in {len(times)} turns"
        )
        scores = [played.game.scores for played in games]
        yield Result(f"Champion turn, {name}", figures, fmean(times) < 0.5, scores)


def _champions_turns(played: PlayedGame) -> Iterator[float]:
    """The CPU time of each turn, thought through again. An add counts both of its decisions."""
    game, seconds = Game.start(played.setup), 0.0
    for event in played.events:
        if (
            isinstance(event, Drew | Laid | Swapped)
            and game.players[event.seat].computer == "champion"
        ):
            start = process_time()
            choose(game, event.seat, "champion", Lexicon.builtin(), _SEED)
            seconds += process_time() - start
            if not isinstance(event, Drew):
                yield seconds
                seconds = 0
        game = after(game, event)


def memory() -> Iterator[Result]:
    if sys.platform != "linux":
        yield Result("Memory", "measured only on Linux", None, None)
        return
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh_process:
        sizes, wins = fresh_process.submit(_sizes_over_1000_games).result()
    early, middle, late = sizes[99], sizes[499], sizes[999]
    figures = f"{early:.1f} MB after 100 games, {middle:.1f} after 500, {late:.1f} after 1,000"
    yield Result("Memory of one process", figures, late - early < 2, wins)


def _sizes_over_1000_games() -> tuple[list[float], list[int]]:
    sizes: list[float] = []

    def measure(_: PlayedGame) -> None:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        sizes.append(pages * mmap.PAGESIZE / 1e6)

    summary = _run(list(LEVELS), 1000, rules=HouseRules(target=50), workers=1, on_game=measure)
    return sizes, [standing.wins for standing in summary.players]
