"""The files that are the same for everyone."""

from pathlib import Path

import pytest

import wordworm

STATIC = Path(wordworm.__file__).parent / "web/static"


@pytest.mark.parametrize(
    ("name", "kind", "encoding"),
    [
        ("js/site.js", "text/javascript; charset=utf-8", "gzip"),
        ("css/base.css", "text/css; charset=utf-8", "gzip"),
        ("worm.svg", "image/svg+xml", "gzip"),
        ("icons/any-192.png", "image/png", None),
        ("fonts/fredoka.woff2", "font/woff2", None),
    ],
)
def test_a_file_comes_whole_and_then_only_if_it_has_changed(server, name, kind, encoding):
    url, content = f"/static/{name}", (STATIC / name).read_bytes()
    first = server.http.get(url)
    assert (first.content, first.headers["content-type"]) == (content, kind)
    assert first.headers.get("content-encoding") == encoding
    plain = server.http.get(url, headers={"Accept-Encoding": "identity", "If-None-Match": '"old"'})
    assert (plain.content, plain.headers.get("content-encoding")) == (content, None)
    again = server.http.get(url, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.head(url).headers["etag"] == first.headers["etag"]


@pytest.mark.parametrize("name", ["", "js", "js/nothing.js", "%2e%2e/app.py", "js/site.js%00"])
def test_nothing_else_is_given(server, name):
    assert server.http.get(f"/static/{name}").status_code == 404
