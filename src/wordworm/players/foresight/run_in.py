"""The last few turns of a game that the first to the target wins.

A lead is not all that counts there: it matters whether a rival's words will just reach the target
or fall just short of it.
"""

from collections.abc import Mapping
from math import fsum, prod, sqrt
from statistics import NormalDist, fmean

from wordworm.rules import Game

_TURNS = 7
"""Further from the target, too much will change for timing to matter."""
_RECENT = 6
_SPREAD = 0.11
"""How far a turn's score strays, as a share of the pace."""
_NORMAL = NormalDist()


def first_there_wins(game: Game) -> bool:
    return game.variant.would_end(game.rules, [game.rules.target], round_is_over=False)


def paces_in_the_run_in(game: Game) -> dict[int, float] | None:
    """Each seat's recent points a word, once the end is near and all have shown some."""
    paces = {}
    for seat in game.playing:
        recent = [word.points for word in game.words if word.seat == seat][-_RECENT:]
        if not any(recent):
            return None
        paces[seat] = fmean(recent)
    near = any(game.scores[seat] + _TURNS * paces[seat] >= game.rules.target for seat in paces)
    return paces if near and first_there_wins(game) else None


def chance_of_winning(
    me: int, needs: Mapping[int, int], paces: Mapping[int, float], just_played: int
) -> float:
    """If every seat keeps up its pace. `needs` are the points that each has still to score."""

    def there(seat: int, turns: int) -> float:
        if not turns:
            return 0
        pace = paces[seat]
        return _NORMAL.cdf((turns * pace - needs[seat] + 0.5) / (_SPREAD * pace * sqrt(turns)))

    order = sorted(needs, key=lambda seat: (seat <= just_played, seat))
    before, after = order[: order.index(me)], order[order.index(me) + 1 :]
    return fsum(
        (there(me, turns) - there(me, turns - 1))
        * prod(1 - there(seat, turns) for seat in before)
        * prod(1 - there(seat, turns - 1) for seat in after)
        for turns in range(1, 2 * _TURNS)
    )
