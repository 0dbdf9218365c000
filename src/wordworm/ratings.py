"""A rating, by OpenSkill. The computer levels' own are fixed, and give the scale its meaning.

`python -m benchmarks.ratings` measures the numbers here, and `docs/ratings.md` explains them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float
    sigma: float
    """How unsure `mu` is."""

    @property
    def points(self) -> int:
        return round(self.mu)


NEWCOMER = Rating(1200, 1000)
LOWEST = 100
BETA = 125
"""How far a player's form in one game strays from their rating."""

_LEVELS = {
    "beginner": 500,
    "casual": 1000,
    "skilled": 1500,
    "strong": 1750,
    "expert": 2000,
    "champion": 2200,
}
_DRIFT = 15
"""The doubt that each game adds, so that a rating can follow someone who improves."""
_WIDEST_GAP = 4
"""In standard deviations. Much further out, rounding spoils the library's arithmetic."""


def of_level(level: str) -> Rating:
    return Rating(_LEVELS[level], 1)


def closest_level(rating: Rating) -> str:
    return min(_LEVELS, key=lambda level: abs(_LEVELS[level] - rating.mu))


def after_game(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """A lower place is a better one, and equal places are a tie.

    Each seat gets the mean of its duels with the others. Their sum, which the library would take,
    counts one good game five times at a table of six.
    """
    seats = list(zip(ratings, places, strict=True))
    after = []
    for at, (own, place) in enumerate(seats):
        rivals = seats[:at] + seats[at + 1 :]
        duels = [_after_duel(own, rival, [place, theirs]) for rival, theirs in rivals]
        mu, variance = fmean(one.mu for one in duels), fmean(one.sigma**2 for one in duels)
        after.append(Rating(max(mu, LOWEST), sqrt(variance)))
    return after


def _after_duel(own: Rating, rival: Rating, places: list[float]) -> Rating:
    from openskill.models import ThurstoneMostellerFull  # Kept off the start-up path.

    # The library's own gamma slows the fall of sigma, and ten games would not settle a newcomer.
    model = ThurstoneMostellerFull(beta=BETA, tau=_DRIFT, gamma=lambda *_: 1)
    widest = _WIDEST_GAP * hypot(own.sigma, rival.sigma, BETA, BETA)
    rivals_mu = min(max(rival.mu, own.mu - widest), own.mu + widest)
    teams = [[model.rating(own.mu, own.sigma)], [model.rating(rivals_mu, rival.sigma)]]
    (after,), _ = model.rate(teams, ranks=places)
    return Rating(after.mu, after.sigma)
