"""The chance of being first to the target, when each of two can always match the other's word.

Both then score the same `pace` on every turn, until one of them finds a longer word. A `need` is
the points still to score.
"""

from collections.abc import Callable
from functools import lru_cache
from math import fsum

# The chance of finding a longer word when the pace is ten. Both are rough estimates.
BY_A_SWAP = 0.5
"""For the first to look after a tile is added, who can bring it anywhere."""
BY_A_DRAW = 0.2

_RARER = 0.72
"""Each further letter of pace multiplies that chance by this."""
_LIKELIEST = 0.8
_FASTEST = 20
_GAINS = {1: 0.6, 2: 0.28, 3: 0.12}
"""The chance that a longer word is longer by so much."""


def expected(worth_of: Callable[[int], float], pace: int, luck: float) -> float:
    """The mean worth of the best word that someone with this luck will find."""
    if pace >= _FASTEST:
        return worth_of(pace)
    chance = min(luck * _RARER ** (pace - 10), _LIKELIEST)
    longer = fsum(share * worth_of(pace + gain) for gain, share in _GAINS.items())
    return chance * longer + (1 - chance) * worth_of(pace)


def after_round(need: int, rivals_need: int, score: int, reply: int) -> float:
    """Once it has scored `score`, and its rival `reply`, which sets the pace."""
    if score >= need:
        return 1
    return _on_turn(need - score, rivals_need - reply, reply) if reply < rivals_need else 0


@lru_cache(maxsize=1 << 15)
def _on_turn(need: int, rivals_need: int, pace: int) -> float:
    """It may pass a longer word by, as that would speed its rival up too."""
    same = _after_scoring(need, rivals_need, pace)
    return expected(
        lambda best: max(same, _after_scoring(need, rivals_need, best)), pace, BY_A_SWAP
    )


@lru_cache(maxsize=1 << 15)
def _after_scoring(need: int, rivals_need: int, score: int) -> float:
    return expected(lambda reply: after_round(need, rivals_need, score, reply), score, BY_A_DRAW)
