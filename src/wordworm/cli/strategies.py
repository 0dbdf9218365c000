"""The players that a command line names: levels, and strategies as `module:function`."""

import sys
from importlib import import_module
from inspect import signature
from operator import attrgetter
from pathlib import Path

from wordworm.cli.output import BadInput
from wordworm.players import Strategy
from wordworm.players.levels import level_named


def players_named(text: str) -> list[str | Strategy]:
    return [
        _strategy(name) if ":" in name else level_named(name.lower()).name
        for name in text.replace(",", " ").split()
    ]


def _strategy(name: str) -> Strategy:
    """A fault inside the module is its author's to see, so that keeps its traceback."""
    module, _, function = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *function.split("."))):
        raise BadInput(f"{name}: Name a strategy as module:function, such as my_bot:play.")
    if module.endswith(".py"):
        raise BadInput(f"{name}: Leave out the .py, as in {module[:-3]}:{function}.")
    # As `python -m` would have it. Workers are started with the same path.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        found = import_module(module)
    except ModuleNotFoundError as missing:
        if not f"{module}.".startswith(f"{missing.name}."):
            raise
        raise BadInput(f"{name}: There is no module {module}, here or installed.") from None
    try:
        strategy: Strategy = attrgetter(function)(found)
    except AttributeError:
        raise BadInput(f"{name}: {module} has no {function}.") from None
    if not _takes_a_game(strategy):
        raise BadInput(f"{name}: A strategy is a function of (game, seat, lexicon, seed).")
    return strategy


def _takes_a_game(strategy: Strategy) -> bool:
    try:
        signature(strategy).bind("game", "seat", "lexicon", "seed")
    except TypeError:
        return False
    except ValueError:
        pass  # A compiled function may not say what it takes.
    return True
