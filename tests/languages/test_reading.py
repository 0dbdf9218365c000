"""Which language a request is answered in."""

import json
import re

import pytest

from tests.made_up_language import CODE, made_up

READER = {"Accept-Language": CODE}


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("", "", "en"),
        (CODE, "", CODE),
        (f"{CODE.upper()}-CA, en;q=0.9", "", CODE),
        (f"en;q=0.5, tlh, {CODE} ; q=0.8", "", CODE),
        (f"en-US,en;q=0.9,{CODE};q=0.8", "", "en"),
        (f"{CODE}-CA, {CODE};q=0", "", "en"),
        (f"*, {CODE};q=0.1", "", "en"),
        (f";;, en;q=nan, {CODE};q=0.1", "", CODE),
        ("tlh", "", "en"),
        (CODE, "language=en", "en"),
        ("en", f"language={CODE}", CODE),
        (CODE, "language=tlh", CODE),
    ],
)
def test_the_switch_comes_first_and_then_the_browser(polyglot, accepted, cookie, language):
    page = polyglot.http.get("/privacy", headers={"Accept-Language": accepted, "Cookie": cookie})
    assert f'<html lang="{language}">' in page.text
    assert page.headers["content-language"] == language
    assert page.headers["vary"] == "Accept-Language, Cookie, Accept-Encoding"
    assert re.findall(r"/messages/(\w+)\.js", page.text) == [CODE] * (language == CODE)


def test_scripts_get_only_their_own_sentences_compressed_and_only_once(polyglot):
    script = polyglot.http.get(f"/messages/{CODE}.js")
    forms = json.loads(script.text.partition("forms: ")[2].removesuffix(" };\n"))
    assert forms["The same as my browser"] == [made_up("The same as my browser")]
    assert "What is kept" not in forms
    assert script.headers["content-encoding"] == "gzip"
    again = polyglot.http.get(script.url, headers={"If-None-Match": script.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert polyglot.http.get("/messages/tlh.js").status_code == 404


def test_a_page_gets_the_sentences_that_it_can_come_to_say_and_no_others(polyglot):
    script = polyglot.http.get(f"/messages/{CODE}.js?page=table").text
    at_once, on_demand, elsewhere = "Place your worm", "Keep a way back", "Get the invitation"
    assert [said in script for said in (at_once, on_demand, elsewhere)] == [True, True, False]


def test_what_is_installed_follows_the_reader(polyglot):
    get = polyglot.http.get
    manifest = get("/manifest.webmanifest", headers=READER).json()
    english = get("/manifest.webmanifest").json()
    assert manifest == {**english, "lang": CODE, "description": made_up(english["description"])}
    assert made_up("Offline") in get("/offline", headers=READER).text
    # A browser installs a worker afresh, offline page and all, only if its text has changed.
    assert get("/service-worker.js", headers=READER).text != get("/service-worker.js").text
