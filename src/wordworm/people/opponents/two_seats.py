"""The table that two people get when neither has chosen its rules."""

from collections.abc import Mapping
from enum import StrEnum
from random import SystemRandom
from typing import NamedTuple

from wordworm.rules import PRESETS
from wordworm.tables.state import lobby, requests
from wordworm.tables.state.changes import Change, Seated
from wordworm.tables.state.lobby import Plan, SeatPlan
from wordworm.tables.state.seats import Options
from wordworm.tables.state.table import Table
from wordworm.tables.state.tokens import new_secret

STRANGERS_TURN_SECONDS = 120

_RANDOM = SystemRandom()


class Pace(StrEnum):
    """The presets that a challenge may ask for."""

    QUICK = "quick"
    MOVE_A_DAY = "move-a-day"


class Terms(NamedTuple):
    """What a challenger chooses."""

    pace: Pace
    language: str


def for_challenge(terms: Terms, challenger: str) -> Plan:
    preset = PRESETS[terms.pace]
    options = Options(turn_seconds=preset.turn_seconds, draw_lots=True)
    seats = SeatPlan(name=challenger), SeatPlan()
    return Plan(seats=seats, rules=preset.rules, options=options, language=terms.language)


def for_strangers(language: str) -> Plan:
    """Neither is the host, so nobody could turn a chat off."""
    options = Options(turn_seconds=STRANGERS_TURN_SECONDS, draw_lots=True, chat=False)
    seats, rules = (SeatPlan(), SeatPlan()), PRESETS[Pace.QUICK].rules
    return Plan(seats=seats, rules=rules, options=options, language=language)


def beginning(table: Table, names: Mapping[str, str]) -> tuple[Change, ...]:
    """Seat these profiles and deal, in one entry. Their tokens are shown to nobody."""
    for profile, name in names.items():
        (seated,) = lobby.joining(table, name, new_secret(_RANDOM), None, profile)
        assert isinstance(seated, Seated)
        table = table.changed(seated)
    return lobby.hosting(table, requests.Start(), _RANDOM)
