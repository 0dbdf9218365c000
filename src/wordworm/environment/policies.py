"""From a trained policy to a player that `simulate` and a table's bot can use."""

from collections.abc import Callable
from operator import index
from typing import SupportsIndex

from wordworm.environment.choices import Decision
from wordworm.environment.observations import Observation, observe
from wordworm.lexicon import Lexicon
from wordworm.players import Strategy, choose
from wordworm.rules import Action, Game

Policy = Callable[[Observation], SupportsIndex]


def as_strategy(policy: Policy) -> Strategy:
    """It sees what it would in the environment, and the lexicon answers claims for it."""
    return _PolicyStrategy(policy)


class _PolicyStrategy:
    """A class, so that it can travel to a worker process."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, game: Game, seat: int, lexicon: Lexicon, seed: int) -> Action:
        if game.claim:
            return choose(game, seat, "beginner", lexicon, seed)
        decision = Decision(game, seat, lexicon)
        while (action := decision.choose(index(self._policy(observe(decision))))) is None:
            pass
        return action
