"""Every sentence that a reader may see, gathered from the whole package."""

import re
from pathlib import Path

from babel.messages import Catalog

import wordworm
from tools.messages import in_python, in_scripts, in_templates
from tools.messages.found import Fault, Found, with_notes

PACKAGE = Path(wordworm.__file__).parent

_READERS = {
    ".py": in_python.sentences_in,
    ".html": in_templates.sentences_in,
    ".js": in_scripts.sentences_in,
}
# The command line and the terminal speak only English, and the last passes templates on.
_LEFT_OUT = ("cli/", "terminal/", "rules/refusals.py")
_WORDLESS = re.compile(r"(\{\w+\}| · )+\.?")


def extract(package: Path = PACKAGE) -> tuple[Catalog, list[str]]:
    """The sentences in the order of their files, and what is wrong with any that were left out."""
    sentences, faults = Catalog(), []
    files = {file.relative_to(package).as_posix(): file for file in package.rglob("*.*")}
    for name, file in sorted(files.items()):
        if file.suffix not in _READERS or name.startswith(_LEFT_OUT):
            continue
        source = file.read_text("utf-8")
        seen = list(_READERS[file.suffix](source))
        wrong = [each for each in seen if isinstance(each, Fault)]
        for found, notes in with_notes(source, (each for each in seen if isinstance(each, Found))):
            english = (found.template, found.many) if found.many else found.template
            earlier = sentences.get(found.template, found.context)
            if earlier and earlier.id != english:
                wrong.append(Fault(found.line, "the same template has another plural elsewhere"))
            elif not _WORDLESS.fullmatch(found.template):
                where = [(name, 0)]
                sentences.add(english, None, where, auto_comments=notes, context=found.context)
        faults += [f"{name}, line {line}: {cause}." for line, cause in sorted(wrong)]
    return sentences, faults
