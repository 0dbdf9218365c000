"""Single words through the API: their meanings, their links and their languages."""

from urllib.parse import unquote

import pytest

from tests.lexicon.small_wordnet import write_wordnet
from tests.server import Server

# Python runs this as it starts, so the server can open nothing of WordNet's wherever that lies.
NO_WORDNET = """
import re, sys

def refuse(event, arguments):
    if event == "open" and re.search(r"(index|data)\\.(noun|verb|adj|adv)$", str(arguments[0])):
        raise FileNotFoundError(arguments[0])

sys.addaudithook(refuse)
"""


def test_a_word_is_defined_with_wordnet_out_of_reach(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(NO_WORDNET)
    hidden = write_wordnet(tmp_path / "wordnet")  # It has a goose, if the hook lets it be read.
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path), "WNHOME": str(hidden)}) as server:
        for route in ("definitions", "words"):
            meaning = server.http.get(f"/api/{route}/geese").json()
            assert (meaning["word"], meaning["language"]) == ("GEESE", "en")
            assert meaning["definition"].startswith("goose: web-footed")


def test_a_host_may_name_a_wordnet(tmp_path):
    with Server(tmp_path, "--wordnet", write_wordnet(tmp_path / "wordnet")) as server:
        meaning = server.http.get("/api/definitions/geese").json()
    assert meaning["definition"] == "goose: a large bird"


@pytest.mark.parametrize(
    ("language", "typed", "word", "title"),
    [
        ("fr", "ecole", "ECOLE", "école"),
        ("es", "año", "AÑO", "año"),
        ("de", "strasse", "STRASSE", "Straße"),
    ],
)
def test_another_language_links_to_its_own_wiktionary(server, language, typed, word, title):
    meaning = server.http.get(f"/api/definitions/{typed}?language={language}").json()
    assert (meaning["word"], meaning["definition"], meaning["language"]) == (word, None, language)
    assert meaning["url"].startswith(f"https://{language}.wiktionary.org/")
    assert meaning["written"] == title
    assert unquote(meaning["url"]).endswith(f"={title}")
    ruling = server.http.get(f"/api/words/{typed}?language={language}").json()
    assert ruling == meaning | {"valid": True, "reason": None, "message": f"{word} counts."}


def test_a_word_is_judged_in_english_unless_another_language_is_named(server):
    assert server.http.get("/api/words/weather").json()["valid"]
    assert server.http.get("/api/words/weather?language=fr").json()["reason"] == "unknown"


@pytest.mark.parametrize("route", ["words", "definitions"])
def test_an_unknown_language_is_refused(server, route):
    reply = server.http.get(f"/api/{route}/cat?language=../en")
    assert (reply.status_code, reply.json()["code"]) == (422, "bad_language")
