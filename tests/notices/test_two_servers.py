"""Two servers on PostgreSQL send one notice for each turn, whichever of them is stopped."""

from itertools import cycle

from tests.forked_server import ForkedServer
from tests.notices.outbox import Outbox
from tests.notices.push_service import HANG
from tests.people.device import Device, game_of
from tests.web.remote import RESIGN


def test_each_turn_is_told_once_and_a_kill_loses_none(tmp_path, postgres, service):
    url = postgres.emptied()
    options, outbox = ("--db", url, "--push-service", service.url), Outbox(url)
    with ForkedServer(tmp_path, *options) as one, ForkedServer(tmp_path, *options) as other:
        ada, bo = Device(one, "Ada"), Device(other, "Bo")
        table = game_of(ada, bo, target=200)
        inboxes, turns = [service.subscribe(ada), service.subscribe(bo)], [0, 0]

        def take_turn():
            """In several steps, where a tile is drawn. Gives the other person's notice."""
            (seat,) = table.view()["waiting_for"]
            if table.view()["round"]:
                table.act(seat, {"type": "draw"})
            while table.view()["waiting_for"] == [seat]:
                table.play(1)
            turns[1 - seat] += 1
            return inboxes[1 - seat].wait_for(turns[1 - seat])

        for _, table.server in zip(range(6), cycle((one, other))):
            notice = take_turn()
            assert notice["headers"]["Topic"] == notice["tag"]
        outbox.wait_until_sent(table)
        for inbox, name in zip(inboxes, ("Ada", "Bo"), strict=True):
            assert [notice["title"] for notice in inbox.notices] == [f"Your turn, {name}"] * 3
            assert len({notice["id"] for notice in inbox.notices}) == 3
            assert len({notice["tag"] for notice in inbox.notices}) == 1

        # Whichever server has it in hand is killed before it hears the service's answer.
        inboxes[1].answers = [HANG]
        first = take_turn()
        for server in (one, other):
            server.kill()
        table.server = one.start()
        outbox.hurry(table)
        repeat = inboxes[1].wait_for(5)
        assert (repeat["id"], repeat["tag"]) == (first["id"], first["tag"])
        outbox.wait_until_sent(table)
        assert len(inboxes[1].notices) == 5

        # What PostgreSQL does with a retry, a dead endpoint, and a person's own going.
        inboxes[0].answers = [(429, {"Retry-After": "1"}), 410]
        take_turn()
        outbox.wait_until_sent(table)
        assert (len(inboxes[0].notices), ada.get("/api/me/notices")["endpoint"]) == (5, None)
        table.act(0, RESIGN)
        ada.http.base_url = bo.http.base_url = one.url
        assert bo.http.delete("/api/me").status_code == 204
        assert outbox.sql("SELECT * FROM subscriptions") == []
        assert "Traceback" not in one.output + other.output
