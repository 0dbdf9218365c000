"""Rebuild the built-in lexicon. docs/lexicon.md says how to get the sources."""

import argparse
import sys
from pathlib import Path

from tools.lexicon.build import entries
from tools.lexicon.corrections import Corrections
from tools.lexicon.sources import CUSS, DALE_CHALL, Sources
from wordworm.lexicon import Lexicon
from wordworm.lexicon.lexicon import BUILTIN_PATH
from wordworm.lexicon.packing import pack


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("npm", type=Path, help=f"the folder that holds {CUSS} and {DALE_CHALL}")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=BUILTIN_PATH)
    parser.add_argument("--check", action="store_true", help="fail if the output would change")
    options = parser.parse_args()

    try:
        corrections = Corrections.read()
        words = entries(Sources.read(options.scowl, options.wordnet, options.npm), corrections)
        lexicon = Lexicon.from_bytes(pack(words, words.__getitem__))
        if not options.check:
            _replace(options.output, lexicon)
        elif options.output.read_bytes() != lexicon.data:
            sys.exit(f"{options.output} is not what the sources and corrections give.")
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(f"{len(lexicon):,} words count, of {len(words):,}. SHA-256 {lexicon.digest}")


def _replace(path: Path, lexicon: Lexicon) -> None:
    """Writing in place would change the file under any running game that has it mapped."""
    draft = path.with_suffix(".new")
    draft.write_bytes(lexicon.data)
    draft.replace(path)


if __name__ == "__main__":
    main()
