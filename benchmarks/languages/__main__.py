"""Measure each language that has a sample. It fails if a target is missed.

python -m benchmarks.languages
"""

import argparse
import sys
from collections.abc import Callable, Iterator

from benchmarks.languages import play, words
from benchmarks.search.results import Result
from wordworm.languages import Language, languages


def main() -> None:
    sampled = [code for code in languages() if words.sample_file(code).exists()]
    parts: dict[str, Callable[[Language], Iterator[Result]]] = {
        "samples": words.samples,
        "sizes": words.sizes,
        "tiles": lambda language: play.tiles(language, options.tile_games),
        "ladder": lambda language: play.ladder(
            language, options.games, options.top_games, options.workers
        ),
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks.languages", description=__doc__)
    parser.add_argument("--languages", nargs="+", choices=sampled, default=sampled)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=60, help="for each pair of levels")
    parser.add_argument("--top-games", type=int, default=30, help="for the slow top pair")
    parser.add_argument("--tile-games", type=int, default=2000, help="for each tile set")
    parser.add_argument("--workers", type=int, help="for the ladder; by default, every core")
    options = parser.parse_args()

    missed = False
    for code in options.languages:
        print(languages()[code].name)
        for part in options.only:
            for result in parts[part](languages()[code]):
                print(result, flush=True)
                missed |= result.met is False
    if missed:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
