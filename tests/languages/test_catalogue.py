"""Saying a message in a language, whatever state its translations are in."""

import pickle
import subprocess
import sys

import pytest

from wordworm.languages.catalogue import Catalogue
from wordworm.languages.catalogue_file import read_translations
from wordworm.rules import Refusal
from wordworm.rules.messages import in_context, message, plural
from wordworm.web.templating import templates_for

HEADER = r"""msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);\n"

"""
TILES = """
msgid "{count} tile"
msgid_plural "{count} tiles"
msgstr[0] "jedna płytka"
msgstr[1] "{count} płytki"
msgstr[2] "{count} płytek"
"""


@pytest.fixture
def catalogue(tmp_path):
    def catalogue(entries):
        (tmp_path / "messages.po").write_text(HEADER + entries, "utf-8")
        return Catalogue("pl", read_translations(tmp_path / "messages.po"))

    return catalogue


def entry(english, translated):
    return f'\nmsgid "{english}"\nmsgstr "{translated}"\n'


def tiles(count):
    return plural("{count} tile", "{count} tiles", count)


def test_a_plural_goes_by_the_rule_of_the_language(catalogue):
    say = catalogue(TILES).say
    assert [say(tiles(count)) for count in (1, 3, 5)] == ["jedna płytka", "3 płytki", "5 płytek"]
    assert [str(tiles(count)) for count in (0, 1, 2)] == ["0 tiles", "1 tile", "2 tiles"]


def test_a_refusal_is_translated_with_its_parts_and_never_what_was_typed(catalogue):
    say = catalogue(TILES + entry("{name}: {cause}", "{cause} ({name})") + entry("Ada", "X")).say
    cause = Refusal("few", tiles(3))
    refusal = pickle.loads(pickle.dumps(Refusal("bad", "{name}: {cause}", name="Ada", cause=cause)))
    assert (refusal.message, say(refusal)) == ("Ada: 3 tiles", "3 płytki (Ada)")
    assert say(message("{name}: {cause}", name="{cause}", cause="{0}")) == "{0} ({cause})"


def test_a_context_tells_two_meanings_apart(catalogue):
    say = catalogue(entry("Play", "Graj") + '\nmsgctxt "a word"' + entry("Play", "Zagraj")).say
    assert (say("Play"), say(in_context("a word", "Play"))) == ("Graj", "Zagraj")


def test_numbers_are_written_as_the_language_writes_them(catalogue):
    say = catalogue(entry("{most:,} or {mean} in {year}", "{most:,} lub {mean} w {year}")).say
    said = say(message("{most:,} or {mean} in {year}", most=20_000, mean=4.5, year=2026))
    assert said == "20\N{NO-BREAK SPACE}000 lub 4,5 w 2026"


@pytest.mark.parametrize(
    "entries",
    [
        "",
        entry("Hi, {name}.", ""),
        "#, fuzzy" + entry("Hi, {name}.", "Hej, {name}."),
        entry("Hi, {name}.", "Hej."),
        entry("Hi, {name}.", "Hej, {imie}."),
        entry("Hi, {name}.", "Hej, {name} {"),
        entry("Hi, {name}.", "Hej, {name} {name.__class__}."),
        entry("Hi, {name}.", "Hej, <b>{name}</b>."),
        entry("Hi, {name}.", "Hej, {name}.") + "not gettext at all",
    ],
)
def test_english_stands_in_for_a_translation_that_is_not_sound(catalogue, entries):
    assert catalogue(entries).say(message("Hi, {name}.", name="Ada")) == "Hi, Ada."


def test_a_page_takes_only_the_order_of_its_tags_from_a_translation(catalogue):
    reader = catalogue(
        entry("<b>{name}</b> may <a>learn</a>.", r"<a>\"Ucz\" & się</a>, <b>{name}</b>.")
        + entry("<a>Go</a>", "<a href=//elsewhere>Idź</a>")
    )
    page = templates_for(reader).from_string(
        '{{ t("<b>{name}</b> may <a>learn</a>.", name=name, a=link(to)) }}'
        ' {{ t("<a>Go</a>", a=link("/")) }}'
    )
    assert page.render(name="<i>{a}", to='/"x') == (
        '<a href="/&#34;x">&#34;Ucz&#34; &amp; się</a>, <b>&lt;i&gt;{a}</b>. <a href="/">Go</a>'
    )


def test_english_never_imports_babel():
    program = (
        "import sys, wordworm.cli.app; from wordworm.languages.catalogue import catalogue_of;"
        "print(catalogue_of('en').say('Sound'), 'babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "Sound False\n"
