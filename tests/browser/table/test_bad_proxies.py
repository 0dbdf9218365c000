"""A real nginx that leaves out a header: the page and the log both name it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.forked_server import ForkedServer
from tests.server import free_port
from tests.web.nginx import nginx
from tests.web.remote import RemoteTable

NO_HOST = {".*header Host.*": ""}
BARE = {".*proxy_(set_header|http_version).*": "", "http://wordworm": "http://127.0.0.1:PORT"}


@pytest.fixture
def behind(tmp_path, new_screen):
    @contextmanager
    def behind(mistakes, *, public_url):
        """Gives the server, and a page that has opened one of its tables through the proxy."""
        port = free_port()
        options = ["--public-url", f"https://127.0.0.1:{port}"] if public_url else []
        with ForkedServer(tmp_path, *options) as server:
            wrong = {old: new.replace("PORT", str(server.port)) for old, new in mistakes.items()}
            with nginx(tmp_path, port, (server, server), wrong) as proxy:
                page = new_screen(ignore_https_errors=True).page
                page.goto(f"{proxy.url}/t/{RemoteTable(server).id}")
                yield server, page

    return behind


@pytest.mark.parametrize(
    ("mistakes", "public_url", "on_the_page", "in_the_log"),
    [
        (BARE, False, "the Host header", "pass on the Host header"),
        ({r"\$http_host": "$host"}, False, "the Host header", "the Host header, port and all"),
        (BARE, True, "Upgrade and Connection", "without its Upgrade header"),
        ({".*header Upgrade.*": ""}, True, "Upgrade and Connection", "its Upgrade header"),
        ({".*header Connection.*": ""}, True, "Upgrade and Connection", "its Connection header"),
    ],
    ids=["bare", "no port", "bare with a public url", "no upgrade", "no connection"],
)
def test_a_table_that_cannot_connect_says_why(
    behind, mistakes, public_url, on_the_page, in_the_log
):
    with behind(mistakes, public_url=public_url) as (server, page):
        expect(page.locator("#offline")).to_contain_text(on_the_page)
        expect(page.locator("#offline")).to_be_visible()
        assert server.output.count(in_the_log) == 1


def test_a_proxy_that_sends_its_own_name_for_the_server_is_told_so(behind):
    with behind(NO_HOST, public_url=True) as (server, page):
        expect(page.locator("body")).to_contain_text("pass on the Host header")
        assert "A request for 'wordworm' was refused" in server.output


@pytest.mark.parametrize("mistakes", [{}, {".*X-Forwarded-For.*": ""}], ids=["right", "nameless"])
def test_the_log_says_when_all_players_would_share_one_address(behind, mistakes):
    with behind(mistakes, public_url=True) as (server, page):
        expect(page.locator("#game")).to_be_visible()
        assert ("no X-Forwarded-For header" in server.output) == bool(mistakes)
        assert server.output.count("header") == len(mistakes)
