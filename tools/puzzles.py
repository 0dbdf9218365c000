"""Keep the daily puzzles as they are through a change to a lexicon.

Run `note` before the change, and `keep` after it.
"""

import argparse
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from wordworm.coaching.kept_puzzles import Draft, kept_file, read_drafts
from wordworm.coaching.puzzles import FIRST_DAY, Puzzle, drafts, fresh_puzzle, puzzle_for
from wordworm.languages import languages
from wordworm.rules import ENGLISH

_HEADING = """\
# The days on which today's lexicon would choose another puzzle than an earlier one did, each with
# the word and the draft that stand. Written by `python -m tools.puzzles`.
"""


def noted(until: date, language: str) -> dict[date, Draft]:
    """Every day's puzzle as it is now set."""
    days = (FIRST_DAY + timedelta(number) for number in range((until - FIRST_DAY).days + 1))
    return {day: _draft_of(puzzle_for(day, language), language) for day in days}


def moved(before: Mapping[date, Draft], language: str) -> dict[date, Draft]:
    """Those that the lexicon would no longer choose."""
    return {
        day: draft
        for day, draft in before.items()
        if draft != _draft_of(fresh_puzzle(day, language), language)
    }


def _draft_of(puzzle: Puzzle, language: str) -> Draft:
    word = puzzle.everyday.word
    tried = enumerate(drafts(puzzle.day, word, language))
    return Draft(word, next(at for at, each in tried if each == (puzzle.position, puzzle.everyday)))


def _lines(days: Mapping[date, Draft]) -> str:
    return "".join(f"{day} {word} {number}\n" for day, (word, number) in days.items())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("step", choices=("note", "keep"))
    parser.add_argument("notes", type=Path, help="the file that `note` writes and `keep` reads")
    parser.add_argument("--language", choices=languages(), default=ENGLISH)
    parser.add_argument(
        "--until",
        type=date.fromisoformat,
        default=date.today() + timedelta(365),
        help="the last day to note; by default a year from now, as hosts upgrade late",
    )
    options = parser.parse_args()
    try:
        if options.step == "note":
            options.notes.write_text(_lines(noted(options.until, options.language)), "utf-8")
        else:
            before = read_drafts(options.notes.read_text("utf-8"))
            kept = moved(before, options.language)
            kept_file(options.language).write_text(_HEADING + _lines(kept), "utf-8")
            print(f"{len(kept)} of {len(before)} puzzles would have changed, and are kept.")
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
