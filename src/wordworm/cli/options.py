"""The options that several commands share."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

import click

from wordworm.languages import languages
from wordworm.rules import PRESETS, HouseRules, Layout, Preset, Validity
from wordworm.rules.presets import preset_named
from wordworm.rules.variants import variant_names

_Command = TypeVar("_Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
lexicon_option = click.option(
    "--lexicon", type=Path, metavar="FILE", help="Judge words by this word list instead."
)
tiles_option = click.option(
    "--tiles", type=Path, metavar="FILE", help="Use these 52 tiles, three fragments a row."
)
preset_option = click.option(
    "--preset",
    default="rulebook",
    metavar="NAME",
    help=f"Start from these rules, which options change: {', '.join(PRESETS)}.",
)

# How each house rule differs from an option of its name that takes a value like its default.
_RULES: dict[str, dict[str, Any]] = {
    "target": {"metavar": "N", "help": "The score to reach."},
    "layout": {
        "type": click.Choice(Layout, case_sensitive=False),
        "help": "Three tiles to start, the hive track, or twelve tiles.",
    },
    "validity": {
        "type": click.Choice(Validity, case_sensitive=False),
        "help": "Whether players dispute words, or a referee checks each.",
    },
    "dispute_penalty": {"is_flag": True, "help": "A wrong dispute costs 3 points."},
    "finish_round": {"help": "Play out the last round, or end at the target."},
    "repeats": {"is_flag": True, "help": "Words may score again."},
    "start_anywhere": {"is_flag": True, "help": "Words need not start by the worm."},
    "shortest_word": {"metavar": "N", "help": "The fewest letters in a word, 1 to 5."},
    "names": {"help": "Whether names such as PARIS count."},
    "offensive": {"help": "Whether offensive words count."},
    "variant": {
        "type": click.Choice(variant_names()),
        "hidden": len(variant_names()) == 1,
        "help": "What scores, and how the game is won.",
    },
    "language": {
        "type": click.Choice(list(languages()), case_sensitive=False),
        "help": "The language of the words and the tiles.",
    },
}
_ON_OR_OFF = ("finish_round", "names", "offensive")


def rule_options(*rules: str) -> Callable[[_Command], _Command]:
    """An option for each of these house rules, or else for all of them."""

    def add_to(command: _Command) -> _Command:
        for rule in reversed(rules or _RULES):
            name = rule.replace("_", "-")
            flag = f"--{name}/--no-{name}" if rule in _ON_OR_OFF else f"--{name}"
            default = asdict(HouseRules())[rule]
            as_typed = default.value if isinstance(default, Enum) else default
            click.option(flag, default=as_typed, **_RULES[rule])(command)
        return command

    return add_to


language_option = rule_options("language")


def chosen_preset(name: str, rules: Mapping[str, Any]) -> Preset:
    """The preset, with those of the command's house rules that were given as options."""
    preset, source_of = preset_named(name), click.get_current_context().get_parameter_source
    given = {
        rule: rules[rule] for rule in rules if source_of(rule) != click.ParameterSource.DEFAULT
    }
    return replace(preset, rules=replace(preset.rules, **given))
