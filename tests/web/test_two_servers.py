"""Two real servers on one PostgreSQL."""

import pytest

from tests.forked_server import ForkedServer
from tests.server import free_port, wait_for
from tests.web.nginx import nginx
from tests.web.remote import RemoteTable, receive, refusal


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def servers(tmp_path, postgres, port):
    settings = {
        "WORDWORM_DB": postgres.emptied(),
        "WORDWORM_DIRECT_DB": postgres.url,
        "WORDWORM_PUBLIC_URL": f"https://127.0.0.1:{port}",
    }
    with ForkedServer(tmp_path, env=settings) as one, ForkedServer(tmp_path, env=settings) as other:
        yield one, other
    assert "Traceback" not in one.output + other.output


def test_a_whole_game_through_nginx_outlasts_a_server(tmp_path, servers, port):
    with nginx(tmp_path, port, servers) as proxy:
        proxy.http.headers["Origin"] = proxy.url
        table = RemoteTable(proxy, target=25)
        secure = {"ssl": proxy.tls, "origin": proxy.url}
        with table.watch(0, **secure) as ada, table.watch(1, **secure) as bo:
            assert [server.metric("wordworm_sockets") for server in servers] == [1, 1]
            receive(ada, "presence", away=[None, None])
            table.post(table.tokens[0], {"text": "Hi"}, "/chat").raise_for_status()
            receive(bo, "chat")
            for receipt in table.play(5):
                for socket in (ada, bo):
                    assert receive(socket, "update")["events"] == receipt["events"]
        assert all(server.metric("wordworm_notices_total") for server in servers)
        assert proxy.http.get("/metrics").status_code == 404

        servers[0].kill()
        with table.watch(0, 1, **secure) as both:
            while not table.view()["finished"]:
                table.play(1)
            assert max(receive(both, "update", finished=True)["scores"]) >= 25
    for token in (table.host_token, *table.tokens):
        assert token not in (tmp_path / "access.log").read_text()


def test_a_lost_database_is_refused_honestly_and_play_resumes(tmp_path, postgres):
    with ForkedServer(tmp_path, "--db", postgres.emptied()) as server:
        table = RemoteTable(server)
        body = table.body(table.good_action()[1])
        with table.watch(1) as bo:
            postgres.stop()
            try:
                assert refusal(table.post(table.tokens[0], body)) == (503, "unavailable")
                assert refusal(server.http.get("/healthz")) == (503, "unavailable")
                assert server.metric("wordworm_database_failures_total") >= 2
            finally:
                postgres.start()
            wait_for(lambda: server.http.get("/healthz").is_success, "the server to be well")
            assert table.post(table.tokens[0], body).json()["version"] == 2
            assert receive(bo, "update")["version"] == 2
        assert server.output.count("out of reach") == 1
        assert "Traceback" not in server.output
