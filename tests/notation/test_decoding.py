import gzip
import io
import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.notation.saving import EXAMPLES, WAYS_TO_SAVE
from wordworm.notation import (
    Illegal,
    NotationError,
    Unreadable,
    read_position,
    read_record,
    read_tile_set,
    read_word_list,
    standard_tiles,
    write_tile_set,
)
from wordworm.notation.decoding import MEGABYTE, MOST_LINES, read_lines

SAMPLES = {
    read_position: (EXAMPLES / "example.position").read_text() + "worm Zoë 0,0,0\nplayed café\n",
    read_record: (EXAMPLES / "example.record").read_text().replace("Ada", "Zoë O\u2019Neil"),
    read_tile_set: "Tuiles préférées\n" + write_tile_set(standard_tiles()),
    read_word_list: "cat\ncafé\nœuvre\nnaïve\n",
}
readers = pytest.mark.parametrize("read", SAMPLES)


@readers
@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_how_a_file_was_saved_makes_no_difference(read, way):
    assert read(WAYS_TO_SAVE[way](SAMPLES[read])) == read(SAMPLES[read])


@readers
def test_a_path_and_an_open_file_are_read_like_their_text(read, tmp_path):
    data = SAMPLES[read].encode()
    (tmp_path / "file").write_bytes(data)
    assert read(tmp_path / "file") == read(io.BytesIO(data)) == read(SAMPLES[read])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\x85", "\u2028"], ids=repr)
def test_lines_are_numbered_as_an_editor_shows_them(ending):
    lines = read_lines(ending.join(["one", "", " three "]), 1)
    assert [(line.number, line.text) for line in lines] == [(1, "one"), (3, "three")]


def test_files_that_were_joined_keep_their_marks():
    joined = "café\n".encode("utf-8-sig") + "née".encode("utf-8-sig")
    assert read_word_list(joined).words == {"CAFE", "NEE"}


@pytest.mark.parametrize("way", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["café", "Zoë\n", "ÉCLAIR", "œuvre\n", "“cat”\n", "AÑO"], ids=repr)
def test_a_file_of_one_word_is_not_taken_for_another_alphabet(text, way):
    assert [line.text for line in read_lines(text.encode(way), 1)] == [text.strip()]


@pytest.mark.parametrize("name", ["仓氨孔恐", "仓氨孔恐 Zoë", "Zoë, encoding: latin_1"])
def test_a_name_in_utf_8_is_not_taken_for_latin_1(name):
    text = (EXAMPLES / "example.record").read_text().replace("Ada", name)
    assert read_record(text.encode()) == read_record(text)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_list_in_an_older_encoding_still_gives_its_plain_words(encoding):
    assert read_word_list("cat\nfaçade\nüber\ndog\n".encode(encoding)).words >= {"CAT", "DOG"}


@readers
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "spreadsheet"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi cat}", "rich text"),
        (gzip.compress(b"cat"), "gzip"),
        (Random(1).randbytes(2000), "not a text file"),
        (bytes(100), "not a text file"),
        ("cat\n".encode("utf-16")[:-1], "cut short"),
    ],
    ids=["xlsx", "pdf", "rtf", "gzip", "noise", "zeros", "half a character"],
)
def test_what_is_not_text_is_named(read, data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(data)


@pytest.mark.parametrize(("read", "megabytes"), list(zip(SAMPLES, (1, 4, 1, 64), strict=True)))
def test_an_endless_file_is_read_no_further_than_its_limit(read, megabytes):
    class Endless:
        def read(self, size):
            assert size == megabytes * MEGABYTE + 1
            return b"a" * size

    with pytest.raises(Unreadable, match=f"at most {megabytes} MB"):
        read(Endless())


def test_too_many_lines_are_refused():
    with pytest.raises(Unreadable, match="2,500,000 lines"):
        read_word_list(b"\n" * (MOST_LINES + 1))


@readers
@pytest.mark.parametrize("filler", [" ", ",", "1", "a ", '"', "0,", "\t#"], ids=repr)
def test_a_very_long_line_gets_a_short_answer(read, filler):
    for start in ("tile 0,0", "worm a", "wordworm record 1\n1 claimed A along 0,0,0", "?"):
        try:
            found = read(f"{start}{filler * 100_000}?")
        except NotationError as error:
            message = str(error)
        else:
            message = str(found)
        assert len(message) < 300


@readers
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    at=st.floats(0, 1), cut=st.integers(0, 12), junk=st.text(max_size=6) | st.text('0129,-"#\n \t')
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, at, cut, junk):
    text = SAMPLES[read]
    start = int(at * len(text))
    with suppress(NotationError):
        assert read((text[:start] + junk + text[start + cut :]).encode())


def test_an_error_keeps_its_kind_and_line_between_processes():
    error = pickle.loads(pickle.dumps(Illegal("No.", 7)))
    assert (type(error), error.line, str(error)) == (Illegal, 7, "line 7: No.")
