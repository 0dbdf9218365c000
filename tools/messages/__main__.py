"""Brings each language's messages.po up to date with the source, and lists what is left to do."""

import argparse
import sys

from tools.messages import po_files
from tools.messages.extraction import extract
from wordworm.languages import languages
from wordworm.rules import ENGLISH

_MOST_LISTED = 20


def main() -> None:
    translated = [code for code in languages() if code != ENGLISH]
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("--language", choices=translated, help="only this one")
    parser.add_argument("--check", action="store_true", help="change nothing")
    options = parser.parse_args()
    sentences, faults = extract()
    for code in [options.language] if options.language else translated:
        language = languages()[code]
        if not options.check:
            po_files.update(language, sentences)
        left = list(po_files.shortcomings(po_files.read(language), sentences))
        print(f"{code}: {len(sentences)} sentences, {len(left)} to see to")
        faults += [f"{code}: {shortcoming}." for shortcoming in left[:_MOST_LISTED]]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
