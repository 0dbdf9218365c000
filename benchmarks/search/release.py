"""Race English search against an earlier release's, and exit with 1 if a target is missed."""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

import wordworm
from benchmarks.search.boggle import grid
from benchmarks.search.results import Result
from tests.search.boards import random_position
from wordworm.lexicon.lexicon import BUILTIN_PATH
from wordworm.notation import standard_tiles, write_position

_BOARDS = 30
_TIMES_AS_FAST = {"best_swaps, 52 tiles": 1.5}
"""On both lexicons, in the median round. Every other search must only be no slower."""


class Probe:
    """One version of the package, in a process of its own."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.searches: list[str] = json.loads(self._ask(_boards()))

    def time(self, search: str) -> tuple[float, str]:
        """The CPU's seconds, and a checksum of the answers."""
        seconds, checksum = self._ask(search).split()
        return float(seconds), checksum

    def _ask(self, line: str) -> str:
        assert self._process.stdout
        print(line, file=self._process.stdin, flush=True)
        return self._process.stdout.readline() or sys.exit("A probe has stopped.")


@contextmanager
def probing(source: Path, lexicon: Path) -> Iterator[Probe]:
    command = [sys.executable, str(Path(__file__).with_name("probe.py")), str(lexicon)]
    variables = {**os.environ, "PYTHONPATH": str(source), "PYTHONHASHSEED": "0"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=variables, stdin=pipe, stdout=pipe, text=True) as process:
        yield Probe(process)


def _boards() -> str:
    random, tiles = Random(2026), standard_tiles()
    small = [random_position(random, 12) for _ in range(_BOARDS)]
    full = [random_position(random, 52, hive=True) for _ in range(_BOARDS)]
    letters = "".join(map("".join, tiles))
    return json.dumps(
        {
            "tiles": tiles,
            "small": list(map(write_position, small)),
            "full": list(map(write_position, full)),
            "swaps": [random.sample(sorted(full[0].board), 2) for _ in range(14)],
            "faces": [random.choices(letters, k=16) for _ in range(200)],
            "grid": grid(4, 4),
        }
    )


def _race(search: str, probes: Sequence[Probe], rounds: int) -> Result:
    """Slower means slower in three rounds of four. A busy machine spoils single rounds."""
    random, same_words, own_words = Random(search), [], []
    for _ in range(rounds):
        timed = {probe: probe.time(search) for probe in random.sample(probes, len(probes))}
        (released, answers), (ours, our_answers), (widened, _) = (timed[each] for each in probes)
        if our_answers != answers:
            return Result(search, "the answers differ", False, answers)
        same_words.append(ours / released)
        own_words.append(widened / released)
    low, middle, high = quantiles(same_words)
    figures = (
        f"{middle:.2f} of its time (quartiles {low:.2f} and {high:.2f});"
        f" on today's lexicon, {median(own_words):.2f}"
    )
    if search in _TIMES_AS_FAST:
        met = max(middle, median(own_words)) * _TIMES_AS_FAST[search] <= 1
    else:
        met = low <= 1
    return Result(search, figures, met, answers)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.search.release", description=__doc__)
    parser.add_argument("release", type=Path, help="its checkout, with the kernel built in place")
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    theirs, ours = options.release / "src", Path(wordworm.__file__).parents[1]
    found = (*theirs.rglob("english.lexicon"), *theirs.rglob("en/words.lexicon"))
    if not found or options.rounds < 2:
        parser.error("give a checkout of Word Worm, and at least two rounds")
    missed = False
    with ExitStack() as stack:
        rivals = ((theirs, found[0]), (ours, found[0]), (ours, BUILTIN_PATH))
        probes = [stack.enter_context(probing(*rival)) for rival in rivals]
        for search in probes[0].searches:
            print(result := _race(search, probes, options.rounds), flush=True)
            missed |= not result.met
    return missed


if __name__ == "__main__":
    sys.exit(main())
