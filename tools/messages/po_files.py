"""Bringing a language's `messages.po` up to date, and saying what it still lacks."""

from collections.abc import Iterator
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from wordworm.languages import Language
from wordworm.languages.catalogue_file import fault_in, forms_of, scripts_with

# Babel's own header has dates, which change, and blanks for people's names.
_HEADER = """# Word Worm's sentences: {name}.
# These translations were written by a language model, and no native speaker has reviewed them.
# Mend any msgstr here, keeping its {{placeholders}} and <tags>. docs/languages.md says more.
msgid ""
msgstr ""
"Project-Id-Version: Word Worm\\n"
"Language: {locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def read(language: Language) -> Catalog:
    """With no file yet, it has only the plural rule that Babel knows for the language."""
    if not language.catalogue_file.exists():
        return Catalog(_locale(language))
    with language.catalogue_file.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(language: Language, sentences: Catalog) -> None:
    """A reworded sentence keeps the nearest translation, marked as fuzzy."""
    catalogue = read(language)
    catalogue.update(sentences)
    write(language, catalogue)


def write(language: Language, catalogue: Catalog) -> None:
    """The comment at the top of the file is its translators' own, and stays."""
    file = language.catalogue_file
    header = _HEADER.format(
        name=language.name, locale=_locale(language), plural_forms=catalogue.plural_forms
    )
    if file.exists():
        comment = file.read_text("utf-8").partition('msgid ""')[0]
        header = comment + header[header.index('msgid ""') :]
    for entry in catalogue:
        # Babel guesses these from any % or brace, and other tools would then check the wrong thing.
        entry.flags -= {"python-format", "python-brace-format"}
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    file.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def shortcomings(catalogue: Catalog, sentences: Catalog) -> Iterator[str]:
    for wanted in _entries(sentences):
        entry = catalogue.get(wanted.id, wanted.context)
        if entry is None or forms_of(entry.id) != forms_of(wanted.id):
            yield f"{_quoted(wanted)} is missing"
        elif fault := fault_in(entry, catalogue.num_plurals):
            yield f"{_quoted(entry)} {fault}"
        elif scripts_with(entry) != scripts_with(wanted):
            yield f"{_quoted(entry)} has moved into or out of the scripts"
    unused = (each for each in _entries(catalogue) if not sentences.get(each.id, each.context))
    for entry in (*unused, *catalogue.obsolete.values()):
        yield f"{_quoted(entry)} is obsolete"


def _entries(catalogue: Catalog) -> Iterator[Message]:
    """Without the header, which is the entry for an empty sentence."""
    return (entry for entry in catalogue if entry.id)


def _quoted(entry: Message) -> str:
    return f'"{forms_of(entry.id)[0]}"'


def _locale(language: Language) -> str:
    return language.code.replace("-", "_")
