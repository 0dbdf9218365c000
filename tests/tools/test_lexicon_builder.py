import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.lexicon.small_wordnet import write_wordnet
from tools.lexicon.build import entries
from tools.lexicon.corrections import SHORT, Corrections
from tools.lexicon.glosses import OUR_GLOSSES, glosses, read_glosses
from tools.lexicon.inflections import forms
from tools.lexicon.sources import CUSS, DALE_CHALL, WORD_LIST, Sources
from wordworm.lexicon import Entry, Flag, Lexicon
from wordworm.lexicon.definitions import glossary_file
from wordworm.lexicon.glossary import Gloss, Glossary
from wordworm.lexicon.wordnet import WordNet

SCOWL = {
    "english-words.10": "feed hope hope's cell ks",
    "english-words.35": "café turkey squawk blorp blorps snigger gonna goosed chatrooms",
    "british-words.20": "colour",
    "variant_2-words.10": "colur",
    "english-words.80": "quern",
    "english-words.95": "querns querned feeded junque",
    "english-upper.50": "Turkey London UCLA",
    "english-abbreviations.40": "mph hope",
    "special-hacker.50": "frobnicate",
}
LISTS = {
    "short": "[1]\ncat\n[names]\nAmy",
    "words": "[4]\nvlog/v  # a comment",
    "names": "Kyiv",
    "abbreviations": "lol",
    "slang": "gonna",
    "offensive": "*nigger* snarg",
    "hidden": "",
    "innocent": "snigger",
}
NPM = {
    CUSS: ("index.js", "  squawk: 1,\n  turkey: 0,\n  zorch: 2,\n"),
    DALE_CHALL: ("index.js", "  'feed',\n"),
    WORD_LIST: ("words.txt", "braai\nbraais\ngonna\ngonnas\nlondon\nmph\nsnargs\nzex"),
}


def write_files(folder, files, suffix=""):
    folder.mkdir()
    for name, text in files.items():
        (folder / f"{name}{suffix}").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def folders(tmp_path):
    for name, (file, text) in NPM.items():
        (tmp_path / file).write_text(text)
        with tarfile.open(tmp_path / name, "w:gz") as archive:
            archive.add(tmp_path / file, f"package/{file}")
    return write_files(tmp_path / "scowl", SCOWL), write_wordnet(tmp_path / "wordnet"), tmp_path


@pytest.fixture
def built(folders, tmp_path):
    corrections = Corrections.read(write_files(tmp_path / "lists", LISTS, ".txt"))
    return entries(Sources.read(*folders), corrections)


def having(built, flags):
    return " ".join(sorted(word for word, entry in built.items() if entry.flags == flags))


def test_each_spelling_gets_its_kind(built):
    assert having(built, Flag.NONE) == (
        "BRAAI BRAAIS CAFE CAT CELL CHATROOMS COLOUR COLUR EYES FEED GOOSE GOOSED HOPE QUERN "
        "QUERNS RISE ROSE SAGA SNIGGER SOON TALL TURKEY VLOG VLOGGED VLOGGING VLOGS ZYME"
    )
    assert having(built, Flag.NAME) == "AMY KYIV LONDON OREGON PARIS"
    assert having(built, Flag.SLANG) == "GONNA GONNAS"
    assert {built[word].flags for word in ("MPH", "UCLA", "LOL", "LOLS")} == {Flag.ABBREVIATION}


def test_any_source_can_hide_a_word_but_only_our_list_makes_it_offensive(built):
    assert having(built, Flag.HIDDEN) == "BLORP BLORPS SQUAWK"
    assert having(built, Flag.HIDDEN | Flag.SLANG) == "ZORCH ZORCHES"
    assert having(built, Flag.HIDDEN | Flag.OFFENSIVE) == "SNARG SNARGS"


def test_tiers_follow_familiarity(built):
    tiers = {"FEED": 1, "CELL": 2, "COLOUR": 3, "CAFE": 4, "VLOG": 4, "COLUR": 5, "QUERN": 7}
    tiers |= {"BRAAI": 7}
    assert {word: built[word].tier for word in tiers} == tiers


def test_a_definition_is_ours_or_wordnets_and_never_an_offensive_words(built, folders, tmp_path):
    ours = tmp_path / "glosses.txt"
    ours.write_text("# A comment\nvlog/v: a diary\ncell: a unit of life\nsnarg: rude\nmph: fast\n")
    defined = glosses(built, WordNet(folders[1]), ours)
    assert defined["CELL"] == Gloss("a unit of life", ours=True)
    assert defined["VLOGGED"] == Gloss("vlog: a diary", ours=True)
    assert defined["PARIS"] == Gloss("the capital of France")
    assert defined["CHATROOMS"] == Gloss("chat room: a place to talk")
    assert defined["GOOSED"] == Gloss("goose: a large bird")
    assert defined.keys() & {"SNARG", "MPH", "QUERN"} == set()


def test_the_shipped_definitions_hold_every_one_of_ours():
    shipped, ours = dict(Glossary(glossary_file("en"))), dict(read_glosses(OUR_GLOSSES))
    lexicon = Lexicon.builtin()
    expected = {word.upper(): Gloss(text, True) for word, text in ours.items() if word in lexicon}
    assert {word: shipped.get(word) for word in expected} == expected


def test_lists_that_disagree_are_refused(tmp_path):
    with pytest.raises(ValueError, match="disagree on cat"):
        Corrections.read(write_files(tmp_path / "lists", LISTS | {"slang": "cat"}, ".txt"))


def test_the_command_gives_the_same_bytes_each_time_and_checks_them(folders, tmp_path):
    def build(*more):
        scowl, wordnet, npm = folders
        options = [npm, "--scowl", scowl, "--wordnet", wordnet, "--output", output, *more]
        command = [sys.executable, "-m", "tools.lexicon", *options]
        return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)

    output = tmp_path / "built.lexicon"
    assert build().returncode == 0
    assert Lexicon.from_bytes(output.read_bytes()).entry("QUERN") == Entry(7)
    assert Glossary(tmp_path / "definitions.zip").gloss("SOON") == Gloss("before long")
    assert "Kyiv" in (tmp_path / "spellings.txt").read_text().split()
    assert build("--check").returncode == 0
    (folders[0] / "english-words.70").write_text("another")
    assert build("--check").returncode == 1


@pytest.mark.parametrize(
    ("word", "part", "expected"),
    [
        ("inbox", "n", "inboxes"),
        ("frenemy", "n", "frenemies"),
        ("vape", "v", "vapes vaped vaping"),
        ("vlog", "v", "vlogs vlogged vlogging"),
        ("gyp", "v", "gyps gypped gypping"),
        ("yeet", "v", "yeets yeeted yeeting"),
        ("gamify", "v", "gamifies gamified gamifying"),
        ("dorky", "a", "dorkier dorkiest"),
    ],
)
def test_regular_inflections(word, part, expected):
    assert forms(word, part) == set(expected.split())


def test_the_shipped_lexicon_holds_every_correction():
    lexicon, corrections = Lexicon.builtin(), Corrections.read()

    def lacking(words, flag):
        spelled = [word for word in words if word.isalpha()]
        return [word for word in spelled if flag not in (lexicon.entry(word) or Entry(1)).flags]

    assert [
        word for word in corrections.words.keys() | corrections.names if word not in lexicon
    ] == []
    assert {word: lexicon.entry(word).tier for word in corrections.words} == corrections.words
    assert lacking(corrections.abbreviations, Flag.ABBREVIATION) == []
    assert lacking(corrections.slang, Flag.SLANG) == []
    assert lacking(corrections.offensive, Flag.OFFENSIVE) == []
    assert lacking(corrections.hidden, Flag.HIDDEN) == []
    short = {word.lower() for word in lexicon if len(word) <= SHORT}
    assert short <= corrections.words.keys() | corrections.names
