import pytest

from tests.notation.saving import decomposed
from wordworm.notation import Ambiguous, Skip, Unreadable, read_word_list

WORDS = {"cat": "a small pet", "café": "coffee house", "dog": "loyal pet", "word": "unit of speech"}
FOLDED = {"CAT", "CAFE", "DOG", "WORD"}


def rows(form):
    return "".join(
        form.format(word=word, WORD=word.upper(), sense=sense, n=n) + "\n"
        for n, (word, sense) in enumerate(WORDS.items(), 1)
    )


PLAIN = rows("{word}")

AS_SAVED = {
    "plain": PLAIN,
    "upper case": PLAIN.upper(),
    "title case": PLAIN.title(),
    "accents apart": decomposed(PLAIN),
    "repeats": PLAIN + PLAIN.upper(),
    "comments": "# mine\n// too\n" + rows("{word}  # note"),
    "title": "My favourite things\n" + PLAIN,
    "title in capitals": "FAMILY WORD LIST\n" + PLAIN.upper(),
    "title with an acronym": "NWL word list, 2023\n" + PLAIN,
    "title with a colon": "Animals:\n" + PLAIN,
    "underlined title": "Animals\n=======\n" + PLAIN,
    "title set apart": "Family favourites (2019). 4 entries.\n\n" + rows("{WORD}\t{sense} [n -S]"),
    "title over definitions": "Our word list\n" + rows("{word} {sense}"),
    "space": rows("{word} {sense}"),
    "space, all capitals": rows("{word} {sense}").upper(),
    "capitals then space": rows("{WORD} {sense}"),
    "one-word definitions": rows("{word} noun"),
    "the same definition": rows("{word} some meaning here"),
    "some defined": "cat a small pet\ncafé\nDOG loyal pet\nword\n",
    "tab": rows("{word}\t{sense}"),
    "dash": rows("{word} - {sense}"),
    "long dash": rows("{word}—{sense}"),
    "colon": rows("{word}: {sense}"),
    "brackets": rows("{word} (n.) {sense}"),
    "frequency": rows("{word} {n}00"),
    "numbered": rows("{n}. {word}"),
    "bullets": rows("- {word}"),
    "hunspell": "4\n" + rows("{word}/SM"),
    "marked": rows("{word}*"),
    "JSON": "[\n" + rows('  "{word}",') + "]",
    "CSV": rows('"{word}","{sense}"'),
    "CSV with a header": "Title,,\n,,\nID,Word,Definition\n" + rows('{n},{word},"{sense},\nmore"'),
    "CSV with the word last": "sep=;\nmeaning;word\n" + rows("{sense};{word}"),
    "TSV with an unnamed column": "\tword\tcount\n" + rows("{n}\t{word}\t{n}"),
    "TSV with a stray quote": "word\tclue\n" + rows('{word}\t"{sense}'),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_word_list_reads_the_same_however_it_is_laid_out(way):
    assert read_word_list(AS_SAVED[way]).words == FOLDED


@pytest.mark.parametrize(
    "text", ["word\ncat", "word\n\ncat", "word\ta unit\ncat", "WORD unit\ncat"]
)
def test_a_first_word_is_not_taken_for_a_title(text):
    assert read_word_list(text).words == {"WORD", "CAT"}


def test_accents_and_ligatures_are_folded():
    words = read_word_list("Straße\nÆon\nﬁancée\nsmørrebrød\nco\xadop").words
    assert words == {"STRASSE", "AEON", "FIANCEE", "SMORREBROD", "COOP"}


def test_skipped_lines_are_counted_by_cause():
    text = f"Our words\n# note\ncat\nice cream\ndon't\nx-ray\nmp3\n猫\n{'a' * 31}\n{'a' * 30}\n\nox"
    found = read_word_list(text)
    assert found.words == {"CAT", "A" * 30, "OX"}
    assert found.skipped == {
        Skip.HEADING: [1],
        Skip.PHRASE: [4],
        Skip.NOT_LETTERS: [5, 6, 7, 8],
        Skip.TOO_LONG: [9],
    }
    assert found.report == (
        "Skipped 7 lines: 1 as a title or header (line 1), 1 as more than one word (line 4),"
        " 4 as not only letters (first on line 5), 1 as over 30 letters (line 9)."
    )
    assert read_word_list(PLAIN).report is None


@pytest.mark.parametrize(
    "text",
    ["cat, dog, bird", "cat dog bird\nfish cow hen", '["cat", "dog", "hen"]', "CAT\tDOG\tHEN"],
)
def test_several_words_to_a_line_are_ambiguous(text):
    with pytest.raises(Ambiguous, match=r"line \d: .* one word on a line"):
        read_word_list(text)


@pytest.mark.parametrize("text", ["", "# only a comment", "123\n456", "word,definition"])
def test_a_list_with_no_words_is_refused(text):
    with pytest.raises(Unreadable, match="no words"):
        read_word_list(text)
