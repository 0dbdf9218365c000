"""Which endpoints are taken, whose they are, and how long they last."""

import json

import pytest

from tests.forked_server import ForkedServer
from tests.notices.outbox import Outbox
from tests.notices.push_service import PushService, written
from tests.people.device import Device, game_of
from tests.web.remote import refusal
from wordworm.cli.app import run
from wordworm.people.notices.services import service_of
from wordworm.tables import sqlite_url

PATH = "/api/me/notices"


@pytest.mark.parametrize(
    ("service", "path"),
    [
        ("https://fcm.googleapis.com", "/fcm/send/a:b-c_d"),
        ("https://jmt17.google.com", "/fcm/send/a"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/a="),
        ("https://web.push.apple.com", "/a"),
        ("https://wns2-par02p.notify.windows.com", "/w/?token=a%2b"),
        ("https://push.example.org", "/a"),
    ],
)
def test_the_browsers_services_and_the_hosts_are_known(service, path):
    assert service_of(service + path, ["https://push.example.org"]) == service


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\0",
        "https://push.example.org:444/a",
        "http://push.example.org/a",
        "",
    ],
)
def test_a_look_alike_is_not(endpoint):
    assert service_of(endpoint, ["https://push.example.org"]) is None


def test_a_refused_subscription_is_not_kept_and_nothing_is_sent(sender, service, outbox):
    ada, bo = Device(sender, "Ada"), Device(sender, "Bo")
    key = bo.get(PATH)["key"]
    good = service.new_inbox(key).subscription
    with PushService() as unnamed:
        for change, expected in [
            (unnamed.new_inbox(key).subscription, (409, "bad_push_service")),
            ({"key": good["p256dh"]}, (409, "bad_push_key")),
            ({"p256dh": written(b"\4" + b"\1" * 64)}, (422, "bad_request")),
            ({"auth": "short"}, (422, "bad_request")),
        ]:
            assert refusal(bo.http.post(PATH, json=good | change)) == expected
        assert refusal(sender.http.post(PATH, json=good)) == (401, "no_profile")
        assert bo.get(PATH)["endpoint"] is None

        # Nor to one that was kept when the host still named its service.
        bo.post(PATH, **good)
        moved = f"endpoint = '{unnamed.url}/a' WHERE profile = '{bo.id}'"
        outbox.sql(f"UPDATE subscriptions SET {moved}")
        table = game_of(bo, ada)
        outbox.wait_until_sent(table)
        assert unnamed.connections == 0


def test_people_who_share_a_tablet_come_and_go_apart(sender, service, outbox):
    tablet, cy = Device(sender, "Ada"), Device(sender, "Cy")
    adas, inbox = game_of(cy, tablet), service.subscribe(tablet)
    tablet.name, bo = "Bo", tablet.post("/api/profiles", name="Bo")["id"]
    bos = game_of(cy, tablet)
    assert tablet.get(PATH) == {
        "key": inbox.server_key,
        "endpoint": None,
        "others": [inbox.endpoint],
    }
    for _twice in range(2):
        tablet.post(PATH, **inbox.subscription)
    download = json.dumps(tablet.get("/api/me/export"))
    assert inbox.endpoint in download
    assert not any(secret in download for secret in (inbox.subscription["auth"], tablet.id))

    adas.play(1)
    for_ada = inbox.wait_for(1)
    bos.play(1)
    assert [for_ada["title"], inbox.wait_for(2)["title"]] == ["Your turn, Ada", "Your turn, Bo"]
    for device, then in ((cy, cy.id), (tablet, tablet.id)):
        assert device.http.get(for_ada["link"]).headers["Location"] == f"/t/{adas.id}"
        assert device.me["id"] == then

    tablet.http.delete(f"/api/me/devices/{tablet.me['device']}").raise_for_status()
    assert tablet.me["id"] == bo
    for table in (adas, bos):
        table.play(1)
        while table.view()["waiting_for"] == [0]:
            table.play(1)
    outbox.wait_until_sent(adas, bos)
    assert [notice["title"] for notice in inbox.notices[2:]] == ["Your turn, Bo"]
    tablet.http.delete(PATH).raise_for_status()
    assert tablet.get(PATH) == {"key": inbox.server_key, "endpoint": None, "others": []}


def test_a_copy_into_a_database_with_another_key_keeps_everyones_notices(
    sender, service, outbox, tmp_path
):
    with ForkedServer(tmp_path, "--push-service", service.url) as server:
        ada, bo = Device(server, "Ada"), Device(server, "Bo")
        table, bos = game_of(ada, bo, options={"turn_seconds": 10**5}), service.subscribe(bo)
        adas = service.subscribe(ada)
        Outbox(sqlite_url(tmp_path / "wordworm.db")).wait_until_sent(table)
    cy = Device(sender, "Cy")
    cys = service.subscribe(cy)
    assert cys.server_key != bos.server_key
    assert run(["copy", str(tmp_path / "wordworm.db"), outbox.url]) == 0
    assert list(outbox.waiting(table)) == ["deadline"]
    table.server = sender
    table.play(1)
    bos.wait_for(1)
    game_of(cy, Device(sender, "Di"))
    cys.wait_for(1)
    assert adas.notices == []
