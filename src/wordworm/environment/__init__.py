"""Word Worm as a PettingZoo environment. `docs/bots.md` is the guide."""

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"wordworm.environment needs {missing.name}, which comes with the extra `learning`:"
        ' run pip install ".[learning]" in Word Worm\'s folder.',
        name=missing.name,
    ) from None

from wordworm.environment.aec import WordWormEnv, env, raw_env
from wordworm.environment.choices import (
    CHOICES,
    CRAWL,
    DIRECTIONS,
    DRAW,
    PLACES,
    SPELL,
    THIRDS,
    Question,
)
from wordworm.environment.observations import Observation, Parts, parts
from wordworm.environment.policies import Policy, as_strategy

__all__ = [
    "CHOICES",
    "CRAWL",
    "DIRECTIONS",
    "DRAW",
    "PLACES",
    "SPELL",
    "THIRDS",
    "Observation",
    "Parts",
    "Policy",
    "Question",
    "WordWormEnv",
    "as_strategy",
    "env",
    "parts",
    "raw_env",
]
