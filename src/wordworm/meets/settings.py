"""What the host of a meet chooses once, for all of its tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from wordworm.languages import language_named
from wordworm.lexicon.own_words import with_words_checked
from wordworm.rules import ENGLISH, PRESETS, HouseRules
from wordworm.rules.free_text import check_name
from wordworm.rules.presets import preset_named
from wordworm.rules.refusals import require
from wordworm.rules.setup import MOST_PLAYERS
from wordworm.rules.variants import STANDARD
from wordworm.tables.state.lobby import Plan, SeatPlan
from wordworm.tables.state.names import seat_name
from wordworm.tables.state.seats import Options

USUAL_PRESET = "quick"
USUAL_BONUS = 5


class Pairing(StrEnum):
    RANDOM = "random"
    SWISS = "swiss"


@dataclass(frozen=True, slots=True, kw_only=True)
class MeetSettings:
    """`rules` hold the language and this week's words. `preset` names where the rest came from."""

    name: str
    seats_per_table: int = 2
    preset: str | None = USUAL_PRESET
    rules: HouseRules = PRESETS[USUAL_PRESET].rules
    pairing: Pairing = Pairing.RANDOM
    round_seconds: int | None = None
    turn_seconds: int | None = None
    hints: bool = False
    safe: bool = False
    locked: bool = False

    def __post_init__(self) -> None:
        check_name(self.name)
        object.__setattr__(self, "name", seat_name(self.name, taken=()))
        require(
            2 <= self.seats_per_table <= MOST_PLAYERS,
            "bad_setup",
            "A meet's tables have from 2 to {most} seats.",
            most=MOST_PLAYERS,
        )
        require(not self.rules.head_start, "bad_rules", "A meet has no head starts.")
        for limit in (self.round_seconds, self.turn_seconds):
            Options(turn_seconds=limit)  # It knows what a time limit may be.

    def plan_for(self, names: Sequence[str]) -> Plan:
        seats = tuple(SeatPlan(name=name, hints=self.hints) for name in names)
        options = Options(turn_seconds=self.turn_seconds, child_safe=self.safe)
        return Plan(seats=seats, rules=self.rules, options=options)


def adjusted(
    settings: MeetSettings,
    *,
    preset: str | None = None,
    rules: HouseRules | None = None,
    language: str | None = None,
    words: Sequence[str] | None = None,
    bonus: int | None = None,
    **others: Any,
) -> MeetSettings:
    """With what is given changed. Other rules keep the language and words, unless they have any."""
    require(not (preset and rules), "bad_rules", "Give a preset or rules, but not both.")
    before = settings.rules
    if preset is not None:
        chosen = preset_named(preset)
        rules, others = chosen.rules, {"turn_seconds": chosen.turn_seconds, **others}
        others["preset"] = chosen.name
    elif rules:
        others["preset"] = None
    rules, settings = rules or before, replace(settings, **others)

    if language is None:
        language = (before if rules.language == ENGLISH else rules).language
    listing = rules if rules.own_words else before
    words = listing.own_words if words is None else words
    if bonus is None:
        bonus = _bonus_under(rules, listing)
    rules = replace(
        rules,
        language=language_named(language).code,
        own_words=tuple(words),
        own_word_bonus=bonus if words else 0,
        offensive=rules.offensive and not settings.safe,
    )
    return replace(settings, rules=with_words_checked(rules))


def _bonus_under(rules: HouseRules, listing: HouseRules) -> int:
    """When the host has named none. The race has no bonus, so it neither takes nor hands one on."""
    if rules.variant != STANDARD:
        return rules.own_word_bonus
    is_chosen = listing.own_words and listing.variant == STANDARD
    return listing.own_word_bonus if is_chosen else USUAL_BONUS
