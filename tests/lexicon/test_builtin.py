"""The English lexicon that is shipped."""

from collections import Counter

import pytest

from wordworm.lexicon import Flag, Lexicon
from wordworm.lexicon.lexicon import BUILTIN_PATH
from wordworm.rules import HouseRules, Objection

LEXICON = Lexicon.builtin()
STANDARD = HouseRules()
POLITE = HouseRules(offensive=False)
NO_NAMES = HouseRules(names=False)


@pytest.fixture(scope="module")
def entries():
    return dict(LEXICON.entries())


def objections(words, rules=STANDARD):
    return {word: LEXICON.objection(word, rules) for word in words.split()}


@pytest.mark.parametrize(
    "words",
    [
        pytest.param(
            "HELP HINT HI HIT AH HET CELL CELLS HELL ELL ELLS CLEAR CLEARS HELLO HE CELLO CELLOS "
            "LET EPOS AHI CERAS",
            id="the rulebook's example",
        ),
        pytest.param("A I O OK QI ZOO", id="short"),
        pytest.param("GEESE CHILDREN RAN RUNNING HAPPIER CACTI POTATOES VLOGGED", id="inflected"),
        pytest.param("COLOR COLOUR REALIZE REALISE TIRE TYRE GRAY GREY JEWELLERY", id="US and UK"),
        pytest.param("LASER RADAR SCUBA APP GYM ADMIN", id="once abbreviations"),
        pytest.param("MIX DAFT LIT GOAT COOL COMFY", id="like numerals or slang"),
        pytest.param("SELFIE EMOJIS PODCASTER UNFOLLOWED PICKLEBALL", id="recent"),
        pytest.param(
            "BOKEH CAVA GOJIS MPOX EXOME UBE BRANE QUBITS AQUAFABA POLYCRISIS", id="more recent"
        ),
        pytest.param(
            "PSI PSIS SEPT SEPTS VERT MUS SEC CONSOLS DEV HM PACS WATS", id="abbreviations too"
        ),
        pytest.param("BRAAI DJEMBE WHANAU SHURIKENS TERROIRS IWI", id="from the widest list"),
        pytest.param("CAFE NAIVE JALAPENO", id="accented"),
        pytest.param("ASSESS COCKTAIL GRAPE SNIGGER SQUAWK SPICES PUDDING", id="like rude words"),
    ],
)
def test_ordinary_words_count_at_any_table_and_are_shown(words):
    strictest = HouseRules(names=False, offensive=False)
    assert objections(words, strictest) == dict.fromkeys(words.split())
    assert [word for word in words.split() if not LEXICON.shown(word)] == []


@pytest.mark.parametrize(
    ("objection", "words"),
    [
        (Objection.ABBREVIATION, "MPH LBS KS LS ETC NASA ASAP LOL CEOS DVDS UFO MRS CAPEX"),
        (Objection.SLANG, "GONNA DUNNO YEET YEETED BRUH INNIT NOOBS ARVO GRRL GRRLS SLEBS"),
        (Objection.UNKNOWN, "XQZT FEEDED CUTTED ALOT RECIEVE DIDNT"),
    ],
)
def test_a_refusal_gives_its_reason(objection, words):
    assert objections(words) == dict.fromkeys(words.split(), objection)
    assert not any(map(LEXICON.shown, words.split()))


def test_names_count_unless_the_table_says_otherwise():
    names = "LONDON PERU MOZART KYIV AMY PARIS CANADA PAUL"
    assert objections(names) == dict.fromkeys(names.split())
    assert objections(names, NO_NAMES) == dict.fromkeys(names.split(), Objection.NAME)
    assert objections("TURKEY BILL POLISH", NO_NAMES) == dict.fromkeys(["TURKEY", "BILL", "POLISH"])


def test_offensive_words_and_their_inflections_count_but_are_never_shown():
    words = "WOP WOPS DAGOES DARKIES NITCHIE SHIT SHITTING SLUTTIER"
    assert objections(words) == dict.fromkeys(words.split())
    assert objections(words, POLITE) == dict.fromkeys(words.split(), Objection.OFFENSIVE)
    assert not any(map(LEXICON.shown, words.split()))


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("GYP GYPS GYPPED GYPPING GYPPERS", id="a y for a vowel"),
        pytest.param("SKANKINGS", id="a plural of -ing"),
        pytest.param("SAMBOS KAFIRS MONGOLOIDS JAPPED WOPPED", id="like a word with another sense"),
        pytest.param("NEGROIDAL POPISHNESS SODOMITICAL", id="derived"),
        pytest.param("AMAKWEREKWERE SOUTPIELS BEWHORING FECKED", id="from the widest list"),
    ],
)
def test_a_polite_table_refuses_every_form_of_an_offensive_word(words):
    assert objections(words, POLITE) == dict.fromkeys(words.split(), Objection.OFFENSIVE)


def test_a_word_with_an_ordinary_sense_counts_at_a_polite_table_but_is_not_shown():
    words = "ASS ASSES CHINK DYKES COCK RETARDED TITS"
    assert objections(words, POLITE) == dict.fromkeys(words.split())
    assert not any(map(LEXICON.shown, words.split()))


def test_every_offensive_word_is_hidden(entries):
    offensive = [entry for entry in entries.values() if Flag.OFFENSIVE in entry.flags]
    assert len(offensive) > 500
    assert all(Flag.HIDDEN in entry.flags for entry in offensive)


def test_at_least_320_000_words_count():
    assert len(LEXICON) == sum(1 for _ in LEXICON) >= 320_000


def test_the_only_letters_that_are_words(entries):
    assert [word for word in entries if len(word) == 1 and word in LEXICON] == ["A", "I", "O"]


def test_the_first_tiers_are_a_childs_words_and_the_11_000_most_familiar(entries):
    sizes = Counter(entry.tier for entry in entries.values() if not entry.flags)
    assert 3_000 < sizes[1] < 4_000
    assert 10_500 < sizes[1] + sizes[2] < 11_500
    assert {entries[word].tier for word in ("CAT", "APPLE", "SCHOOL")} == {1}
    assert min(entries[word].tier for word in ("WEEST", "BEEVES", "CWM", "LONDON")) > 4


def test_each_source_has_its_notice_beside_the_lexicon():
    for source in ("SCOWL", "WordNet", "cuss", "dale-chall", "word-list"):
        assert "Copyright" in (BUILTIN_PATH.parent / f"notices/{source}.txt").read_text(
            encoding="utf-8"
        )
