"""The standard tiles against sets dealt from their language's letter frequencies.

python -m benchmarks.tiles
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from tools.tiles.design import Design
from tools.tiles.simulation import Tally, familiar_words, play_game, unturned
from wordworm.languages import languages
from wordworm.lexicon import Lexicon
from wordworm.notation import read_tile_set, read_word_list, standard_tiles
from wordworm.rules import ENGLISH, Tile
from wordworm.search import Search

DEALT_SETS = 10
MOST_WORDLESS_RATIO = 0.5
LEAST_POINTS_RATIO = 1.15


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a tile set with the test player.")
    parser.add_argument("--language", choices=languages(), default=ENGLISH)
    parser.add_argument("--games", type=int, default=1000, help="for each set")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tiles", type=Path, help="a set to measure in place of the standard one")
    parser.add_argument("--words", type=Path, help="another vocabulary for the test player")
    options = parser.parse_args()

    language = options.language
    design = Design.of(languages()[language])
    tiles = read_tile_set(options.tiles, language) if options.tiles else standard_tiles(language)
    search = familiar_words(design.lexicon)
    if options.words:
        search = Search(Lexicon.from_words(read_word_list(options.words, language).words, language))
    # The tuner's seeds are whole numbers, so none of these is one of them.
    random = Random(f"benchmark {options.seed}")
    dealt_sets = [design.dealt_by_frequency(random) for _ in range(DEALT_SETS)]

    print(f"{'set':10}{'turns':>8}{'wordless':>10}{'points a turn':>15}{'different words':>17}")
    ours = _measure("ours", tiles, search, options.games, random, language)
    dealt = [
        _measure(f"dealt {number}", each, search, options.games, random, language)
        for number, each in enumerate(dealt_sets, 1)
    ]
    wordless = fmean(tally.wordless_share for tally in dealt)
    points = fmean(tally.points_a_turn for tally in dealt)
    print(f"{'their mean':18}{wordless:10.2%}{points:15.2f}")

    wordless_ratio, points_ratio = ours.wordless_share / wordless, ours.points_a_turn / points
    print(f"Ours has {wordless_ratio:.2f} of the wordless turns, {points_ratio:.3f} of the points.")
    uses = {tile: ours.uses[unturned(tile)] for tile in tiles}
    idlest = min(uses, key=uses.__getitem__)
    share = uses[idlest] / fmean(uses.values())
    print(f"Its least used tile, {idlest}, is in {share:.0%} as many words as the average one.")
    if wordless_ratio > MOST_WORDLESS_RATIO or points_ratio < LEAST_POINTS_RATIO:
        sys.exit("That misses the aim of half the wordless turns and 15% more points.")


def _measure(
    name: str, tiles: Sequence[Tile], search: Search, games: int, random: Random, language: str
) -> Tally:
    tally = Tally()
    for _ in range(games):
        tally.add(play_game(tiles, search, random, language))
    print(
        f"{name:10}{tally.turns:8}{tally.wordless_share:10.2%}"
        f"{tally.points_a_turn:15.2f}{len(tally.words):17}",
        flush=True,
    )
    return tally


if __name__ == "__main__":
    main()
