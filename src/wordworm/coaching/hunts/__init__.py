"""Hunts: for each word of a list, a small board on which one swap spells it."""

from wordworm.coaching.hunts.hunt import HUNT_STEPS, Hunt, HuntHint, hunt_hint, judge_hunt
from wordworm.coaching.hunts.making import hunt_for, hunts_for, may_be_hunted

__all__ = [
    "HUNT_STEPS",
    "Hunt",
    "HuntHint",
    "hunt_for",
    "hunt_hint",
    "hunts_for",
    "judge_hunt",
    "may_be_hunted",
]
