"""Check and time the search and the computer levels, and exit with 1 if a target is missed."""

import platform
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.search import boggle, opponents, swaps
from benchmarks.search.results import Result
from wordworm.lexicon import Lexicon
from wordworm.search import COMPILED


def main() -> int:
    parts: dict[str, Callable[[], Iterator[Result]]] = {
        "twin": swaps.agreement,
        "boggle": lambda: boggle.results(options.words, options.boards),
        "swaps": swaps.speed,
        "ladder": lambda: opponents.ladder(options.games),
        "points": lambda: opponents.points_a_turn(max(options.games // 4, 1)),
        "thinking": opponents.thinking_time,
        "memory": opponents.memory,
    }
    parser = ArgumentParser(prog="python -m benchmarks.search", description=__doc__)
    parser.add_argument("words", type=Path, help="the ENABLE2K word list")
    parser.add_argument("boards", type=Path, help="Boggle boards with their word counts, as TSV")
    parser.add_argument("--games", type=int, default=400, help="for each pair of levels")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    for path in (options.words, options.boards):
        if not path.is_file():
            parser.error(f"{path} is not a file")
    if not __debug__:
        parser.error("the checks are assertions, which -O turns off")

    kernel = "compiled" if COMPILED else "interpreted"
    print(f"Python {platform.python_version()} on {platform.machine()}, kernel {kernel},", end=" ")
    print(f"lexicon {Lexicon.builtin().digest[:8]}")
    missed = False
    for name in options.only:
        for result in parts[name]():
            print(result, flush=True)
            missed |= result.met is False
    return missed


if __name__ == "__main__":
    sys.exit(main())
