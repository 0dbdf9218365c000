"""Sets of house rules that have a name. The page, the terminal and simulations share them."""

from dataclasses import dataclass, replace

from wordworm.rules.house_rules import BY_THE_LETTER, HouseRules, Layout, Validity
from wordworm.rules.messages import marked
from wordworm.rules.pieces.track import LAP
from wordworm.rules.refusals import require
from wordworm.rules.variants import RACE


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    title: str
    summary: str
    rules: HouseRules
    draw_lots: bool = False
    """For who starts."""
    turn_seconds: int | None = None
    """For a table whose people are apart."""


# Finishing the round gives every seat as many turns. That alone favours the later seats, who find
# a small board grown, so the fair games start on a wide one.
_FAIR = HouseRules(target=100, layout=Layout.WIDE, finish_round=True)
_QUICK = replace(_FAIR, target=50, validity=Validity.REFEREE)
# The round is not finished: a worm that follows another finds its letters laid out, so the last
# seat would gain by it. The variant staggers the start instead.
_RACE = HouseRules(
    variant=RACE, layout=Layout.HIVE, target=LAP, validity=Validity.REFEREE, repeats=True
)
# Someone who means to move every day must be able to miss a weekend.
_THREE_DAYS = 3 * 24 * 60 * 60

PRESETS = {
    preset.name: preset
    for preset in (
        Preset(
            "quick", marked("Quick"), marked("To 50, with the referee."), _QUICK, draw_lots=True
        ),
        Preset("family", marked("Family"), marked("To 100, with disputes."), _FAIR, draw_lots=True),
        Preset(
            "move-a-day",
            marked("A move a day"),
            marked("To 50, with the referee and up to three days for a turn."),
            _QUICK,
            draw_lots=True,
            turn_seconds=_THREE_DAYS,
        ),
        Preset(
            "race",
            marked("Lap race"),
            marked("Words carry your worm round the hive, and the first home wins."),
            _RACE,
            draw_lots=True,
        ),
        Preset(
            "rulebook", marked("Rulebook"), marked("First to 250, from three tiles."), HouseRules()
        ),
        Preset(
            "by-the-letter",
            marked("By the letter"),
            marked("Words repeat and start anywhere."),
            BY_THE_LETTER,
        ),
    )
}


def preset_named(name: str) -> Preset:
    key = "-".join(name.lower().split())
    require(key in PRESETS, "bad_rules", "The presets are {presets}.", presets=", ".join(PRESETS))
    return PRESETS[key]
