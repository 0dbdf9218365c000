"""Tune a tile set by simulated play. The same options and lexicon give the same set."""

import argparse
import sys
from itertools import islice
from pathlib import Path
from random import Random

from tools.tiles.design import Design
from tools.tiles.simulation import Tally, familiar_words, play_game, unturned
from tools.tiles.tuning import WORDLESS_COST, tune
from wordworm.languages import languages
from wordworm.notation import write_tile_set
from wordworm.rules import ENGLISH

HEADING = "# The standard tiles: one a row, its three fragments clockwise.\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tiles", description=__doc__)
    parser.add_argument("output", type=Path, help="where to write the set")
    parser.add_argument("--language", choices=languages(), default=ENGLISH)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--games", type=int, default=400, help="in each round")
    parser.add_argument(
        "--wordless-cost",
        type=float,
        default=WORDLESS_COST,
        help="the points that a turn with no word loses",
    )
    options = parser.parse_args()
    if min(options.rounds, options.games) < 1:
        parser.error("there must be at least one round and one game")

    random = Random(options.seed)
    try:
        design = Design.of(languages()[options.language])
        draft = design.first_draft(random)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    rounds = tune(draft, design, options.games, random, options.wordless_cost)
    for number, tiles in enumerate(islice(rounds, options.rounds), 1):
        options.output.write_text(HEADING + write_tile_set(sorted(map(unturned, tiles))), "utf-8")
        tally = Tally()
        for game in range(options.games // 10 + 1):
            tally.add(
                play_game(tiles, familiar_words(design.lexicon), Random(game), design.language)
            )
        print(
            f"round {number}: about {tally.points_a_turn:.2f} points a turn, "
            f"{tally.wordless_share:.1%} wordless",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main()
