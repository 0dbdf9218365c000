"""Build a language's lexicon from the recipe in its folder. docs/other-lexicons.md says how."""

import argparse
import gc
import re
import sys
from pathlib import Path

from tools.lexicon.other.build import files
from wordworm.languages import languages
from wordworm.lexicon import Lexicon


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon.other", description=__doc__)
    parser.add_argument("language", choices=languages())
    parser.add_argument("sources", type=Path, help="the folder of the files that the recipe names")
    parser.add_argument("--check", action="store_true", help="fail if the output would change")
    options = parser.parse_args()

    gc.disable()  # It would search millions of words again and again, and find no cycle.
    language = languages()[options.language]
    try:
        for path, data in files(language, options.sources).items():
            if not options.check:
                _replace(path, data)
            elif path.read_bytes() != data:
                sys.exit(f"{path} is not what the sources and corrections give.")
    except (OSError, ValueError, re.error) as error:
        parser.error(str(error))
    lexicon = Lexicon.open(language.lexicon_file)
    print(f"{len(lexicon):,} words count. SHA-256 {lexicon.digest}")


def _replace(path: Path, data: bytes) -> None:
    """Writing in place would change the file under any running game that has it mapped."""
    draft = path.with_suffix(".new")
    draft.write_bytes(data)
    draft.replace(path)


if __name__ == "__main__":
    main()
