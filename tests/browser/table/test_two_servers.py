"""Browsers on two servers that share a PostgreSQL, behind the hosting page's nginx."""

from playwright.sync_api import expect

from tests.databases import postgres
from tests.forked_server import ForkedServer
from tests.server import free_port, wait_for
from tests.web.nginx import nginx
from tests.web.remote import RemoteTable

__all__ = ["postgres"]


def test_a_whole_game_goes_on_when_either_server_is_killed(new_screen, postgres, tmp_path):
    port = free_port()
    options = "--db", postgres.emptied(), "--public-url", f"https://127.0.0.1:{port}"
    with (
        ForkedServer(tmp_path, *options) as one,
        ForkedServer(tmp_path, *options) as other,
        nginx(tmp_path, port, (one, other)) as proxy,
    ):
        table = RemoteTable(proxy, target=30)
        screens = ada, bo = [new_screen(ignore_https_errors=True) for _ in table.tokens]
        for screen, token in zip(screens, table.tokens, strict=True):
            screen.page.goto(f"{proxy.url}/t/{table.id}#keys={token}")
            screen.settled()

        def on_different_servers():
            if [server.metric("wordworm_sockets") for server in (one, other)] == [1, 1]:
                return True
            table.view()  # nginx takes the servers in turn.
            bo.page.reload()
            bo.settled()
            return False

        def move():
            screens[min(table.view()["waiting_for"])].move()

        def kill(server):
            server.kill()
            wait_for(lambda: proxy.http.get("/healthz").is_success, "nginx to use the other")

        wait_for(on_different_servers, "a socket on each server")
        ada.page.get_by_label("Message").fill("Hello over there")
        ada.button("Send").click()
        expect(bo.page.get_by_text("Hello over there").first).to_be_visible()
        for _ in range(4):
            move()
        kill(one)
        for _ in range(2):
            move()
        one.start()
        kill(other)
        assert not table.view()["finished"]
        while not (view := table.view())["finished"]:
            move()
        for screen in screens:
            screen.settled()
            assert screen.scores() == view["scores"]
            expect(screen.page.locator("#offline")).to_be_empty()
        assert max(view["scores"]) >= 30
