"""How a language plays: its tiles under the test player, and each level against the next."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from benchmarks.search.results import Result
from tools.tiles.simulation import Tally, familiar_words, play_game
from wordworm.languages import Language
from wordworm.lexicon import Lexicon
from wordworm.notation import standard_tiles
from wordworm.players import LEVELS, simulate
from wordworm.rules import HouseRules

SEED = 2026
"""Tune on other seeds, or these figures will flatter."""
MOST_WORDLESS = 0.025
LEAST_WINS = 0.9


def tiles(language: Language, games: int) -> Iterator[Result]:
    tally, random = Tally(), Random(f"benchmark {SEED}")
    search, standard = familiar_words(Lexicon.builtin(language.code)), standard_tiles(language.code)
    for _ in range(games):
        tally.add(play_game(standard, search, random, language.code))
    figures = (
        f"{tally.wordless_share:.2%} of {tally.turns:,} in {games} games; "
        f"{tally.points_a_turn:.2f} points a turn, {len(tally.words):,} different words"
    )
    met = tally.wordless_share < MOST_WORDLESS
    yield Result("Turns with no word", figures, met, (tally.turns, tally.points))


def ladder(language: Language, usual: int, top: int, workers: int | None) -> Iterator[Result]:
    rules = HouseRules(language=language.code)
    for pair in pairwise(LEVELS):
        games = top if LEVELS[pair[1]].looks_ahead else usual
        weaker, stronger = simulate(pair, games, SEED, rules=rules, workers=workers).players
        figures = (
            f"{stronger.wins} of {games} ({stronger.win_rate.low:.1%} to "
            f"{stronger.win_rate.high:.1%}); {stronger.points_per_turn:.1f} points a turn to "
            f"{weaker.points_per_turn:.1f}"
        )
        met = stronger.wins >= LEAST_WINS * games
        yield Result(f"{stronger.level} beats {weaker.level}", figures, met, (weaker, stronger))
