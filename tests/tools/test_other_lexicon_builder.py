import json
import tarfile
from dataclasses import replace

import pytest

from tools.lexicon.other import build
from tools.lexicon.other.hunspell import Dictionary
from wordworm.languages import language_named
from wordworm.lexicon import Entry, Flag, Lexicon
from wordworm.rules import Alphabet

ALPHABET = Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZÑ")
RUDE = Flag.OFFENSIVE | Flag.HIDDEN

AFFIXES = """\
SET UTF-8
NEEDAFFIX h
ONLYINCOMPOUND o
FORBIDDENWORD d
PFX r Y 2
PFX r 0 re [^r]
PFX r 0 l' .
PFX u N 1
PFX u 0 in .
SFX S Y 2
SFX S 0 s [aeiou]
SFX S z ces z
SFX G Y 1
SFX G o a/S o
"""


@pytest.fixture
def built(tmp_path):
    def built(dic, recipe="", **files):
        (tmp_path / "x.aff").write_text(AFFIXES, "utf-8")
        (tmp_path / "x.dic").write_text("\n".join(["0", *dic.split()]), "utf-8")
        for name, text in files.items():
            (tmp_path / f"{name}.txt").write_text(text, "utf-8")
        counts = 'frequencies = "counts.txt"\ntiers = [1, 2, 3]\n' if "counts" in files else ""
        (tmp_path / "recipe.toml").write_text(f'{counts}[[sources]]\nfile = "x.dic"\n{recipe}')
        return build.words(tmp_path, tmp_path, ALPHABET)

    return built


def flags(words):
    return {word: found.entry.flags for word, found in words.items()}


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("luz/S", "LUZ LUCES"),
        ("niño/SG", "NIÑO NIÑOS NIÑA NIÑAS"),
        ("toque/Sr", "TOQUE TOQUES RETOQUE RETOQUES"),
        ("capaz/Su", "CAPAZ CAPACES INCAPAZ"),
        ("gafa/Sh", "GAFAS"),
        ("sol euro/So malo/Sd medio-día", "SOL"),
    ],
)
def test_a_hunspell_entry_gives_the_words_that_its_affixes_make(built, entry, words):
    assert built(entry).keys() == set(words.split())


@pytest.mark.parametrize(
    ("options", "flag", "codes"),
    [("FLAG long", "Pl", "XyPl"), ("FLAG num", "12", "1,12"), ("AF 2\nAF X\nAF XP", "P", "2")],
)
def test_hunspell_has_several_ways_to_write_flags(tmp_path, options, flag, codes):
    (tmp_path / "x.aff").write_text(f"{options}\nSFX {flag} Y 1\nSFX {flag} 0 n e\n")
    (tmp_path / "x.dic").write_bytes(f"1\nKröte/{codes} po:noun\n".encode("latin-1"))
    assert [forms for *_, forms in Dictionary(tmp_path / "x.dic")] == [{"Kröte", "Kröten"}]


def test_one_ordinary_sense_is_enough(built):
    words = built("Rosa rosa Lima ONU etc. km SOL sol", "abbreviations = '^km'")
    assert flags(words) == {
        **dict.fromkeys(["ROSA", "SOL"], Flag.NONE),
        **dict.fromkeys(["ONU", "ETC", "KM"], Flag.ABBREVIATION),
        "LIMA": Flag.NAME,
    }


def test_tiers_follow_use_but_not_the_use_of_a_name(built):
    counts = "pedro 900\nrosa 500\nrosas 60\ncasa 100\n"
    words = built("Pedro pedro Rosa rosa/S casa yermo", counts=counts)
    tiers = {word: found.entry.tier for word, found in words.items()}
    assert tiers == {"ROSA": 1, "CASA": 2, "ROSAS": 3, "PEDRO": 7, "YERMO": 7}


def test_a_word_is_written_in_its_commonest_way(built, tmp_path):
    (tmp_path / "plain.json").write_text(json.dumps(["papa", "ñandu"]))
    with tarfile.open(tmp_path / "plain.tgz", "w:gz") as archive:
        archive.add(tmp_path / "plain.json", "package/index.json")
    source = '[[sources]]\nfile = "plain.tgz"\nmember = "package/index.json"\naccents = false'
    words = built("papa papá", source, counts="papá 9\npapa 2\nñandú 1")
    assert [words[word].written for word in ("PAPA", "ÑANDU")] == ["papá", "ñandú"]


def test_corrections_overrule_the_sources_and_list_every_short_word(built):
    words = built("sol zoc ONU casa", short="[1]\nsol él", words="[6]\ncasa\n[slang]\nguay")
    assert {word: found.entry for word, found in words.items()} == {
        "SOL": Entry(1),
        "EL": Entry(1),
        "CASA": Entry(6),
        "GUAY": Entry(7, Flag.SLANG),
        "ONU": Entry(7, Flag.ABBREVIATION),
    }


def test_offence_follows_inflections_and_spares_the_innocent(built):
    rude = "[offensive]\nbobo zote\n[hidden]\nmem*\n[innocent]\nmemoria"
    assert flags(built("bobo/SG bobas memo memoria/S", rude=rude)) == {
        **dict.fromkeys(["BOBO", "BOBOS", "BOBA"], RUDE),
        **dict.fromkeys(["BOBAS", "MEMO"], Flag.HIDDEN),
        **dict.fromkeys(["MEMORIA", "MEMORIAS"], Flag.NONE),
        "ZOTE": RUDE | Flag.SLANG,
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"words": "casa"}, "outside its sections"),
        ({"words": "[1]\npapa\n[2]\npapá"}, "corrects PAPA a second time"),
        ({"words": "[1]\nb4b"}, "the alphabet can't spell"),
        ({"counts": "casa"}, "a word and its count"),
        ({"recipe": "acents = false"}, "acents"),
        ({"recipe": "leave_out = '.'"}, "no word of the letters"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_cause(built, files, cause):
    with pytest.raises(ValueError, match=cause):
        built("casa", **files)


def test_a_plain_list_is_enough_and_its_order_does_not_matter(tmp_path):
    language = replace(language_named("en"), alphabet=ALPHABET, folder=tmp_path)
    (tmp_path / "recipe").mkdir()
    (tmp_path / "recipe/recipe.toml").write_text('tiers = [2]\n[[sources]]\nfile = "list.txt"')
    builds = []
    for words in (["año", "ano", "árboles"], ["árboles", "ano", "año"]):
        (tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
        builds.append(build.files(language, tmp_path))
    assert builds[0] == builds[1]
    lexicon = Lexicon.from_bytes(builds[0][language.lexicon_file])
    assert dict(lexicon.entries()) == {"ANO": Entry(1), "AÑO": Entry(1), "ARBOLES": Entry(7)}
    assert builds[0][tmp_path / "spellings.txt"].decode() == "árboles\naño\n"
