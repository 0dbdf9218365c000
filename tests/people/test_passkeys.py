"""A passkey lets its own profile in, and nothing that only looks like one does."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.databases import on_postgres
from tests.forked_server import ForkedServer
from tests.people.authenticator import Authenticator, text
from tests.people.device import Device
from tests.people.stored import rows_of
from tests.tables.party import Site
from tests.web.remote import refusal
from wordworm.people.passkeys import MOST_PASSKEYS
from wordworm.people.passkeys.challenges import sealed

HOST = "localhost:8052"
ORIGIN = f"http://{HOST}"
MINE, ENTRY = "/api/me/passkeys", "/api/profiles/passkey"
BAD_CODE = (403, "bad_code")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, as these tests make more wrong guesses than the shared one would bear."""
    options = "--limit", "guesses_a_minute=1000", "--public-url", "https://worm.example"
    with ForkedServer(tmp_path_factory.mktemp("passkeys"), *options) as server:
        yield server


def device(server, name=None):
    """It calls the server by a name, as passkeys need."""
    return Device(server, name, Host=HOST)


def offer(owner, key, **changed):
    return owner.http.post(MINE, json=key.create(owner.post(f"{MINE}/options") | changed))


def added(owner, origin=ORIGIN, **kind):
    key = Authenticator(origin, **kind)
    offer(owner, key).raise_for_status()
    return key


def answer(visitor, key, **changed):
    return key.get(visitor.post(f"{ENTRY}/options") | changed)


def sign_in(visitor, key, **changed):
    return visitor.http.post(ENTRY, json=answer(visitor, key, **changed))


def altered(key, /, **changes):
    twin = copy(key)
    vars(twin).update(changes)
    return twin


def listed(owner):
    return [passkey["id"] for passkey in owner.get(MINE)["passkeys"]]


def test_a_passkey_signs_in_with_no_name_until_it_is_removed_or_erased(own_server):
    ada, bo, phone = device(own_server, "Ada"), device(own_server, "Bo"), device(own_server)
    first, longest = added(ada), added(ada, id_bytes=1023)
    options = ada.post(f"{MINE}/options")
    assert options["authenticatorSelection"]["residentKey"] == "required"
    assert [one["id"] for one in options["excludeCredentials"]] == [first.id, longest.id]
    assert not phone.post(f"{ENTRY}/options").get("allowCredentials")
    bo.http.delete(f"{MINE}/{first.id}")
    assert (listed(ada), listed(bo)) == ([first.id, longest.id], [])
    assert sign_in(phone, first).json() == {"id": ada.id}
    phone.http.delete(f"{MINE}/{first.id}").raise_for_status()
    assert refusal(sign_in(bo, first)) == BAD_CODE
    assert sign_in(device(own_server), longest).is_success
    assert refusal(bo.http.post(ENTRY, json={**answer(bo, longest), "id": "\0"}))[0] == 422
    ada.http.delete("/api/me").raise_for_status()
    assert refusal(sign_in(bo, longest)) == BAD_CODE


def test_a_wrong_answer_signs_nobody_in(server):
    ada, bo, visitor = device(server, "Ada"), device(server, "Bo"), device(server)
    adas, bos = added(ada), added(bo)
    replies = {
        "another's key": sign_in(visitor, altered(adas, key=bos.key)),
        "another's name": sign_in(visitor, altered(bos, user=adas.user)),
        "another site": sign_in(visitor, altered(adas, origin="https://elsewhere.example")),
        "another port": sign_in(visitor, altered(adas, origin="http://localhost:1")),
        "another host's passkey": sign_in(visitor, adas, rpId="elsewhere.example"),
        "its own challenge": sign_in(visitor, adas, challenge=text(bytes(56))),
        "no challenge": sign_in(visitor, adas, challenge=""),
        "one for adding": sign_in(
            visitor, adas, challenge=ada.post(f"{MINE}/options")["challenge"]
        ),
    }
    assert {name: refusal(reply) for name, reply in replies.items()} == dict.fromkeys(
        replies, BAD_CODE
    )
    assert not visitor.http.cookies
    assert sign_in(visitor, adas).is_success


@pytest.mark.parametrize(
    "junk", [None, 7, "", "é", text(b"[]"), text(b"\xa1\x00"), text(bytes(99))]
)
def test_a_malformed_credential_is_refused(server, junk):
    ada = device(server, "Ada")
    good = {
        ENTRY: answer(ada, added(ada)),
        MINE: Authenticator(ORIGIN).create(ada.post(f"{MINE}/options")),
    }
    for route, credential in good.items():
        for field in credential["response"]:
            spoilt = {**credential, "response": {**credential["response"], field: junk}}
            assert refusal(ada.http.post(route, json=spoilt)) == BAD_CODE
        assert ada.http.post(route, json=credential).is_success


def test_a_passkey_is_added_once_and_only_to_the_profile_that_asked(server):
    ada, bo, key = device(server, "Ada"), device(server, "Bo"), Authenticator(ORIGIN)
    options = ada.post(f"{MINE}/options")
    made = key.create(options)
    assert refusal(device(server).http.post(MINE, json=made)) == (401, "no_profile")
    assert refusal(bo.http.post(MINE, json=made)) == BAD_CODE
    ada.post(MINE, **made)
    refused = [
        ada.http.post(MINE, json=Authenticator(ORIGIN).create(options)),
        offer(ada, Authenticator(ORIGIN), challenge=ada.post(f"{ENTRY}/options")["challenge"]),
        offer(ada, Authenticator("https://elsewhere.example")),
        offer(ada, Authenticator(ORIGIN, id_bytes=1024)),
    ]
    assert list(map(refusal, refused)) == [BAD_CODE] * 4
    same_id = altered(Authenticator(ORIGIN), id=key.id, raw_id=key.raw_id)
    assert refusal(offer(bo, same_id)) == (409, "passkey_taken")
    assert (listed(ada), listed(bo)) == ([key.id], [])
    assert sign_in(bo, key).json() == {"id": ada.id}


def test_a_profile_has_only_so_many_passkeys(server):
    ada = device(server, "Ada")
    from_another_tab = Authenticator(ORIGIN).create(ada.post(f"{MINE}/options"))
    for _ in range(MOST_PASSKEYS):
        added(ada)
    for reply in (ada.http.post(f"{MINE}/options"), ada.http.post(MINE, json=from_another_tab)):
        assert refusal(reply) == (409, "too_many_passkeys")
    assert len(listed(ada)) == MOST_PASSKEYS


def test_a_copy_of_a_key_that_counts_its_uses_is_refused(server):
    key = added(device(server, "Ada"), counts=True)
    clone = copy(key)
    assert sign_in(device(server), key).is_success
    assert refusal(sign_in(device(server), clone)) == BAD_CODE


@on_postgres
def test_one_servers_challenge_is_answered_at_another_and_only_once(
    own_server, database_url, tmp_path
):
    with ForkedServer(tmp_path, "--db", database_url) as other:
        asker = device(own_server, "Ada")
        key = added(asker)
        assert device(other).post(ENTRY, **answer(asker, key)) == {"id": asker.id}
        signed, rivals = answer(asker, key), [device(one) for one in (own_server, other) * 2]
        with ThreadPoolExecutor(4) as pool:
            replies = pool.map(lambda rival: rival.http.post(ENTRY, json=signed), rivals)
    assert sorted(reply.status_code for reply in replies) == [200, 403, 403, 403]


def test_a_challenge_expires_and_is_stored_only_while_it_could_be_replayed(server):
    url, visitor = f"sqlite:///{server.folder / 'wordworm.db'}", device(server)
    key = added(device(server, "Ada"))
    before = rows_of(url)
    secret = before["challenge_key"][0].secret
    late, in_time = (text(sealed(secret, None, time.time() + left)) for left in (-1, 200))
    assert refusal(sign_in(visitor, key, challenge=late)) == BAD_CODE
    assert rows_of(url)["spent_challenges"] == before["spent_challenges"]
    Site(url, None).sql("UPDATE spent_challenges SET expires_at = expires_at - 901")
    assert sign_in(visitor, key, challenge=in_time).is_success
    assert refusal(sign_in(visitor, key, challenge=in_time)) == BAD_CODE
    assert len(rows_of(url)["spent_challenges"]) == 1


def test_wrong_answers_count_as_guesses(tmp_path):
    with ForkedServer(tmp_path, "--limit", "guesses_a_minute=2") as server:
        key, visitor = added(device(server, "Ada")), device(server)
        wrong = altered(key, key=Authenticator(ORIGIN).key)
        statuses = [sign_in(visitor, one).status_code for one in [key] * 3 + [wrong] * 3]
    assert statuses == [200, 200, 200, 403, 403, 429]


def test_behind_a_proxy_passkeys_belong_to_the_public_address_alone(server):
    public, other_port = "https://worm.example", "https://worm.example:8443"
    ada = Device(server, "Ada", Origin=public)
    assert ada.post(f"{ENTRY}/options")["rpId"] == "worm.example"
    key = added(ada, public)
    assert sign_in(Device(server, Host="worm.example"), key).is_success
    neighbour = Device(server, Host="worm.example:8443", Origin=other_port)
    assert refusal(sign_in(neighbour, altered(key, origin=other_port))) == BAD_CODE


@pytest.mark.parametrize(
    "headers",
    [{}, {"X-Forwarded-Proto": "https"}, {"Host": f"{socket.gethostname()}.local"}],
    ids=["an address", "an address with HTTPS", "a name without"],
)
def test_passkeys_need_a_name_and_https(server, headers):
    reply = Device(server, **headers).http.post(f"{ENTRY}/options")
    assert refusal(reply) == (409, "no_passkeys")
