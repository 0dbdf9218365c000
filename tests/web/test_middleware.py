"""Safe to expose: Host, Origin, headers, and the limits on each client."""

import socket
from contextlib import ExitStack
from itertools import count

import httpx
import pytest
from websockets import InvalidStatus

from tests.forked_server import ForkedServer
from tests.server import wait_for
from tests.web.remote import RESIGN, RemoteTable, close_code, refusal

PLAN = {"seats": [{"name": "Ada"}]}
LIMITS = "requests_a_second=2 tables_an_hour=3 searches_a_minute=2 remarks_a_minute=2 sockets=2"

_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    settings = {
        "WORDWORM_LIMIT": f"{LIMITS} all_sockets=3",
        "WORDWORM_PUBLIC_URL": "HTTPS://Worm.example.org:443/",
        "WORDWORM_PROXY": "127.0.0.2/32",
        "PYTHONIOENCODING": "utf-8",
    }
    with ForkedServer(tmp_path_factory.mktemp("strict"), env=settings) as server:
        yield server


@pytest.fixture
def site(strict):
    """The strict server, for a client that it has not met: as a proxy here would present one."""
    strict.http.headers.update(new_client())
    return strict


def new_client():
    return {"X-Forwarded-For": next(_addresses)}


def test_it_prints_the_address_for_others_and_its_qr_code(strict):
    wait_for(lambda: "Ctrl-C" in strict.output, "the announcement")
    assert "Other devices can join at https://worm.example.org\n" in strict.output
    assert strict.output.count("█") > 100


@pytest.mark.parametrize(
    "host", ["localhost:1", "127.0.0.1", "[::1]:80", "192.168.1.5:8052", "WORM.example.org"]
)
def test_it_answers_to_its_own_names_and_to_addresses(site, host):
    assert site.http.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "[", ""])
def test_it_answers_to_no_other_name_but_for_its_health(site, host):
    assert refusal(site.http.get("/", headers={"Host": host})) == (400, "bad_host")
    assert site.http.get("/healthz", headers={"Host": host}).json() == {"status": "ok"}


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_pages_of_other_sites_can_neither_post_nor_listen(site, origin):
    reply = site.http.post("/api/tables", json=PLAN, headers={"Origin": origin})
    assert refusal(reply) == (403, "bad_origin")
    assert "access-control-allow-origin" not in reply.headers
    with pytest.raises(InvalidStatus, match="403"), RemoteTable(site).connect(origin=origin):
        pass


def test_its_own_pages_can(site):
    for origin in (site.url, "https://worm.example.org"):
        assert site.http.post("/api/tables", json=PLAN, headers={"Origin": origin}).is_success
    with RemoteTable(site).watch(origin=site.url) as watcher:
        assert watcher.view["version"] == 1


@pytest.mark.parametrize("path", ["/", "/api/tables/nope", "/static/js/site.js", "/nowhere"])
def test_every_reply_has_a_strict_policy(server, path):
    headers = server.http.get(path).headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_pages_parts_get_the_short_policy_and_the_worker_does_not(server):
    def policy(path):
        return server.http.get(path).raise_for_status().headers["content-security-policy"]

    assert policy("/static/js/site.js") == policy("/static/css/base.css") == "default-src 'none'"
    assert policy("/service-worker.js") == policy("/") != "default-src 'none'"


@pytest.mark.parametrize("path", ["/", "/t/nope", "/service-worker.js", "/nowhere"])
def test_no_other_site_learns_a_pages_address(server, path):
    assert server.http.get(path).headers["referrer-policy"] == "same-origin"


def test_the_policy_names_our_own_socket_and_nothing_else(server):
    def sources(**headers):
        policy = server.http.get("/healthz", headers=headers).headers["content-security-policy"]
        return policy.partition("connect-src ")[2].split()

    here = f"127.0.0.1:{server.port}"
    assert sources() == ["'self'", f"ws://{here}", f"wss://{here}"]
    assert sources(Host="x; script-src *@localhost") == ["'self'"]


@pytest.mark.parametrize("retype", [str.upper, "{}.".format, "{}).".format, "{}/".format])
@pytest.mark.parametrize("page", ["", "/tv"])
def test_an_invitation_still_works_when_retyped(server, retype, page):
    path = f"/t/{RemoteTable(server).id}{page}"
    reply = server.http.get(retype(path), headers={"Accept": "text/html"}, follow_redirects=True)
    assert (reply.status_code, reply.url.path) == (200, path)


def test_a_large_request_is_refused_before_its_body_is_read(server):
    head = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\n"
    endless_chunk = b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n" + b" " * 20_000
    for rest in (b"Content-Length: 1000000000\r\n\r\n", endless_chunk):
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as link:
            link.sendall(head + rest)
            assert link.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("path", "most"), [("/api/tables", 16), ("/api/reviews", 1024)])
def test_a_large_request_is_refused_as_anything_else_is(server, path, most, chunked):
    body = b" " * (most * 1024 + 1)
    reply = server.http.post(path, content=iter([body]) if chunked else body)
    assert refusal(reply) == (413, "too_large")
    assert reply.json()["message"] == f"A request may be at most {most} kB."
    assert "content-security-policy" in reply.headers
    assert server.http.post(path, content=body[1:]).status_code == 422


@pytest.mark.parametrize("path", ["/api/tables", "/api/reviews"])
def test_a_request_that_is_cut_short_leaves_no_trace(server, path):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as link:
        link.sendall(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{{".encode()
        )
        link.shutdown(socket.SHUT_WR)
        link.recv(100)
    assert server.http.get("/healthz").is_success
    assert "Traceback" not in server.output


def test_new_tables_and_rematches_are_limited_for_each_address(site):
    table = [RemoteTable(site) for _ in range(3)][-1]
    reply = site.http.post("/api/tables", json=PLAN)
    assert refusal(reply) == (429, "too_many")
    assert "retry-after" in reply.headers
    table.act(0, RESIGN)
    assert refusal(table.post(table.tokens[0], table.body({"type": "rematch"}))) == refusal(reply)
    assert site.http.post("/api/tables", json=PLAN, headers=new_client()).is_success


def test_chat_and_searches_are_limited(site):
    table = RemoteTable(site)
    said = [table.post(table.tokens[0], {"text": "Hi"}, "/chat") for _ in range(3)]
    drawn = [site.http.post("/api/qr", json={"link": "http://a"}) for _ in range(3)]
    assert [reply.status_code for reply in said + drawn] == [204, 204, 429, 200, 200, 429]


def test_requests_are_limited_and_allowed_again_after_a_pause(site):
    allowed = next(n for n in range(1000) if site.http.get("/healthz").status_code == 429)
    assert allowed >= 60
    wait_for(lambda: site.http.get("/healthz").is_success, "the limit to lift", 10)


def test_one_ipv6_network_is_one_client(strict):
    def opened_from(address):
        headers = {"X-Forwarded-For": address}
        return strict.http.post("/api/tables", json=PLAN, headers=headers).is_success

    assert [opened_from(f"2001:db8::{n}") for n in range(4)] == [True, True, True, False]
    assert opened_from("2001:db8:0:1::1")


@pytest.mark.parametrize(("proxy", "tables"), [("127.0.0.2", 4), ("127.0.0.3", 3)])
def test_only_a_named_proxy_is_believed_about_its_clients(strict, proxy, tables):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=proxy)) as http:
        try:
            replies = [
                http.post(f"{strict.url}/api/tables", json=PLAN, headers=new_client())
                for _ in range(4)
            ]
        except httpx.ConnectError:
            pytest.skip("This system has only one loopback address.")
    assert sum(reply.is_success for reply in replies) == tables


def test_sockets_are_limited_for_each_address_and_in_all(site):
    table, one, other = RemoteTable(site), new_client(), new_client()
    wait_for(lambda: not _open_sockets(site), "earlier sockets to close")

    def turned_away(client):
        with table.connect(additional_headers=client) as connection:
            assert close_code(connection) == 4429
            return connection.close_reason

    with ExitStack() as sockets:
        for _ in range(2):
            sockets.enter_context(table.watch(additional_headers=one))
        assert "from your address" in turned_away(one)
        sockets.enter_context(table.watch(additional_headers=other))
        assert "server is full" in turned_away(other)
    wait_for(lambda: not _open_sockets(site), "the sockets to close")
    with table.watch(additional_headers=one) as watcher:
        assert watcher.view["id"] == table.id


def _open_sockets(server):
    server.http.headers.pop("X-Forwarded-For", None)
    return server.metric("wordworm_sockets")
