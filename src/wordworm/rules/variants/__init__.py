"""The variants, each in every version that has been released."""

from wordworm.rules.refusals import Refusal
from wordworm.rules.variants.race import Race
from wordworm.rules.variants.variant import Variant

STANDARD = "standard"
RACE = "race"
FIRST_VERSION = 1
"""That of a stored game which names none."""

VARIANTS = (
    Variant(name=STANDARD, version=1, stalemate_rounds=10, wrong_dispute_cost=3),
    Race(name=RACE, version=1, stalemate_rounds=10, wrong_dispute_cost=0),
)
"""Oldest first. Stored games replay by these, so to tune one, add it again as its next version."""


def variant_named(name: str = STANDARD, version: int | None = None) -> Variant:
    """Without a version, the newest."""
    for variant in reversed(VARIANTS):
        if variant.name == name and version in (None, variant.version):
            return variant
    if name in variant_names():
        raise Refusal(
            "bad_rules",
            "These rules have no version {version}: it may need a newer Word Worm.",
            version=version,
        )
    raise Refusal("bad_rules", "The variants are {variants}.", variants=", ".join(variant_names()))


def variant_names() -> list[str]:
    return list(dict.fromkeys(variant.name for variant in VARIANTS))
