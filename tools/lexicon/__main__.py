"""Rebuild the English words, spellings and definitions. docs/lexicon.md has the sources."""

import argparse
import sys
from pathlib import Path

from tools.lexicon.build import entries, written
from tools.lexicon.corrections import Corrections
from tools.lexicon.glosses import OUR_GLOSSES, glosses
from tools.lexicon.sources import CUSS, DALE_CHALL, WORD_LIST, Sources
from wordworm.languages import language_named
from wordworm.lexicon import Lexicon, spellings
from wordworm.lexicon.definitions import glossary_file
from wordworm.lexicon.glossary import Glossary, pack_glossary
from wordworm.lexicon.packing import pack
from wordworm.rules import ENGLISH


def main() -> None:
    english = language_named(ENGLISH)
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("npm", type=Path, help=f"the folder of {CUSS}, {DALE_CHALL}, {WORD_LIST}")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument(
        "--output",
        type=Path,
        default=english.lexicon_file,
        help="the packed words; the other files go beside it",
    )
    parser.add_argument("--check", action="store_true", help="fail if the output would change")
    options = parser.parse_args()
    spellings_path = options.output.with_name(spellings.FILE_NAME)
    glossary_path = options.output.with_name(glossary_file(ENGLISH).name)

    try:
        corrections = Corrections.read()
        sources = Sources.read(options.scowl, options.wordnet, options.npm)
        words = entries(sources, corrections)
        lexicon = Lexicon.from_bytes(pack(words, words.__getitem__))
        spelled = (written(word, entry, sources.scowl) for word, entry in words.items())
        capitals = spellings.write_spellings(spelled, english.alphabet)
        defined = glosses(words, sources.wordnet, OUR_GLOSSES)
        if not options.check:
            _replace(options.output, bytes(lexicon.data))
            _replace(spellings_path, capitals)
            _replace(glossary_path, pack_glossary(defined))
        else:
            _check(options.output, options.output.read_bytes() == lexicon.data)
            _check(spellings_path, spellings_path.read_bytes() == capitals)
            # By what it holds, since builds of zlib differ in the bytes that they make.
            _check(glossary_path, dict(Glossary(glossary_path)) == defined)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(f"{len(lexicon):,} words count, of {len(words):,}. SHA-256 {lexicon.digest}")
    print(f"{len(defined):,} have a definition.")


def _replace(path: Path, data: bytes) -> None:
    """Writing in place would change the file under any running game that has it mapped."""
    draft = path.with_suffix(".new")
    draft.write_bytes(data)
    draft.replace(path)


def _check(path: Path, is_current: bool) -> None:
    if not is_current:
        sys.exit(f"{path} is not what the sources and corrections give.")


if __name__ == "__main__":
    main()
