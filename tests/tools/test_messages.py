"""Gathering sentences from each kind of source, and keeping a catalogue up to date with them."""

import pytest

from tools.messages import po_files
from tools.messages.extraction import extract
from wordworm.languages import Language
from wordworm.rules.alphabet import A_TO_Z

SOURCES = {
    "a.py": """
_WHY = {1: "Too short.", 2: marked("Too long.")}
# Translators: a tile
# of the game.
require(ok, "code", "No {tile}.", tile=tile)
Refusal("code", _WHY[why])
Refusal("code", plural("{count} worm", "{count} worms", worms))
Refusal("code", "{cause}", cause=in_context("verb", "Name"))
""",
    "b.html": """{# Translators: a link. #}<p title="{{ t("Go") }}">{{ f(tc("noun", "Name")) }}""",
    "c.js": """
const slash = /["`]/; // t("In a comment")
h(`${ok ? `${t("Nested \\u2026")}` : rich("See {link}.", { link })}`, other.t("Not ours"));
// Translators: points.
tn("{count} point", "{count} " + "points", points);
t("Go");
""",
    "cli/d.py": 'Refusal("code", "Only on the command line.")',
}


def extracted(folder, sources):
    for name, source in sources.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, "utf-8")
    return extract(folder)


def test_sentences_are_found_in_every_kind_of_source_with_their_notes(tmp_path):
    sentences, faults = extracted(tmp_path, SOURCES)
    assert faults == []
    assert [(each.context, each.id, *each.auto_comments) for each in sentences if each.id] == [
        (None, "Too short."),
        (None, "Too long."),
        (None, "No {tile}.", "a tile of the game."),
        (None, ("{count} worm", "{count} worms")),
        ("verb", "Name"),
        (None, "Go", "a link."),
        ("noun", "Name"),
        (None, "Nested …"),
        (None, "See {link}."),
        (None, ("{count} point", "{count} points"), "points."),
    ]


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.py", 'message(f"No {word}.")', "must be a literal"),
        ("a.py", 'Refusal("code", elsewhere[key])', "must be a literal"),
        ("a.py", 'message("No {word}.", wrod=word)', "nothing is given for {word}"),
        ("a.py", 'message("Tile"), plural("Tile", "Tiles", count)', "another plural"),
        ("a.html", '{{ t("No " ~ word) }}', "must be a literal"),
        ("a.html", '{{ t("No {word}.") }}', "nothing is given for {word}"),
        ("a.js", "t(`No ${word}.`)", "must be a literal"),
        ("a.js", 't(ok ? "Yes" : "No")', "must be a literal"),
        ("a.js", 'tn("{count} {a}", "{count} {a}s", 2, { b })', "nothing is given for {a}"),
    ],
)
def test_a_template_that_could_not_be_translated_is_a_fault(tmp_path, name, source, cause):
    _, (fault,) = extracted(tmp_path, {name: f"\n{source}"})
    assert fault.startswith(f"{name}, line 2: ")
    assert cause in fault


def test_an_update_keeps_what_translators_wrote_and_the_rest_is_listed(tmp_path):
    french = Language("fr", "Français", A_TO_Z, tmp_path)
    file = french.catalogue_file

    def left_after(*edits):
        text = file.read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        file.write_text(text, "utf-8")
        return list(po_files.shortcomings(po_files.read(french), sentences))

    source = 't("Lay {tile} here", { tile }); tn("A worm", "{count} worms", n); t("Go");'
    sentences, _ = extracted(tmp_path, {"a.js": source})
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n'
    file.write_text(f"# By Ada.\n{header}", "utf-8")
    po_files.update(french, sentences)
    assert left_after(
        ('here"\nmsgstr ""', 'here"\nmsgstr "Pose {tuile}"'),
        ('[0] ""', '[0] "Un ver"'),
    ) == [
        '"Lay {tile} here" has other placeholders than the English',
        '"A worm" needs 2 plural forms',
        '"Go" is not translated',
    ]
    mended = [("{tuile}", "{tile}"), ('[1] ""', '[1] "{count} vers"')]
    assert left_after(*mended, ('"Go"\nmsgstr ""', '"Go"\nmsgstr "Va"')) == []
    whole = file.read_bytes()
    assert all(kept in whole for kept in (b"# By Ada.", b"plural=(n > 1)", b"{count} vers"))
    po_files.update(french, sentences)
    assert file.read_bytes() == whole

    changed = {"a.js": 't("Lay {tile} there", { tile })', "b.py": 'message("Go")'}
    sentences, _ = extracted(tmp_path, changed)
    assert left_after() == [
        '"Lay {tile} there" is missing',
        '"Go" has moved into or out of the scripts',
        '"Lay {tile} here" is obsolete',
        '"A worm" is obsolete',
    ]
    po_files.update(french, sentences)
    assert left_after() == ['"Lay {tile} there" is marked as fuzzy']
