"""A language's `recipe/recipe.toml`, which names the sources of its lexicon."""

import re
import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, PositiveInt


class Source(BaseModel):
    """A Hunspell `.dic` beside its `.aff`, a `.json` file, or else a list of one word a line."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    file: str
    member: str | None = None
    """The file to read, if `file` is a tar archive such as an npm package."""
    accents: bool = True
    """False if it has dropped them, so that its words can't be told from others that fold alike."""

    # Each pattern is searched for in an entry: a line of a `.dic` or of a list, or a JSON headword.
    leave_out: re.Pattern[str] | None = None
    abbreviations: re.Pattern[str] | None = None
    """Beside those that show it by a full stop or a second capital."""
    names: re.Pattern[str] | None = None
    """Which capitalised entries are names, if not all are."""


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    sources: list[Source]
    frequencies: str | None = None
    """`wordfreq:` and a language's code, or a file with a word and its count on each line."""
    compounds: str | None = None
    """A Hunspell `.dic`. A word in the frequencies is taken if its rules can compound it."""
    derivations: dict[re.Pattern[str], list[str]] = {}
    """A word in the frequencies is taken if a pattern fits it and one of these bases is a word."""
    tiers: tuple[PositiveInt, ...] = (3_600, 11_000, 30_000, 55_000, 100_000, 160_000)
    """How many words are in tier 1, in tiers 1 to 2, and so on."""

    @classmethod
    def read(cls, folder: Path) -> "Recipe":
        return cls.model_validate(tomllib.loads((folder / "recipe.toml").read_text("utf-8")))
