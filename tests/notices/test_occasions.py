"""When a notice is sent, and what it says."""

import pytest

from tests.forked_server import ForkedServer
from tests.notices.outbox import Outbox
from tests.people.device import Device, game_of
from tests.server import wait_for
from tests.web.remote import RESIGN, RemoteTable
from wordworm.storage.results.outbox import post_invitation
from wordworm.storage.transactions import writing
from wordworm.tables import connect

HOUR = 3600
SLOW = {"turn_seconds": 24 * HOUR}


def said(notice):
    return f"{notice['title']}: {notice['body']}"


def test_a_word_to_answer_and_the_turn_that_follows_are_one_wait(sender, service, outbox):
    ada, bo = Device(sender, "Ada"), Device(sender, "Bo 🐛")
    table = game_of(ada, bo, options={"answer_seconds": None}, validity="disputes", target=200)
    while (move := table.play_to_a_word())[0] != 0:
        table.act(*move)
    inbox = service.subscribe(bo)
    table.act(*move)
    notice = inbox.wait_for(1)
    assert said(notice) == "Your turn, Bo 🐛: A word waits for you in your game with Ada."
    assert (notice["page"], notice["waiting"]) == (f"/t/{table.id}", 1)
    table.act(1, {"type": "accept", "claim": table.game().claims_made})
    assert table.view()["waiting_for"] == [1]
    outbox.wait_until_sent(table)
    assert len(inbox.notices) == 1


def test_nobody_is_called_to_a_game_that_keeps_nobody_waiting(sender, service, outbox):
    ada = Device(sender, "Ada")
    inbox = service.subscribe(ada)
    me, computer = {"name": "Ada"}, {"computer": "casual"}
    solo, shared = RemoteTable(ada, [me], SLOW), RemoteTable(ada, [me, {"name": "Bo"}], SLOW)
    quick, slow = RemoteTable(ada, [computer, me]), RemoteTable(ada, [computer, me], SLOW)
    shared.play(2)
    wait_for(lambda: quick.view()["waiting_for"] == [1], "the computer")
    inbox.wait_for(1)
    outbox.wait_until_sent(solo, shared, quick, slow)
    assert [notice["page"] for notice in inbox.notices] == [f"/t/{slow.id}"]


def test_a_guest_is_invited_and_the_host_is_told_of_their_coming(sender, service, outbox):
    ada, bo = Device(sender, "Ada"), Device(sender, "Bo")
    hosts, guests = service.subscribe(ada), service.subscribe(bo)
    table = RemoteTable(ada, [{"name": "Ada"}, {}])
    begun = RemoteTable(ada)
    engine = connect(outbox.url)
    with writing(engine).begin() as connection:
        for table_id in (table.id, table.id, begun.id, "pruned"):
            post_invitation(connection, bo.id, table_id, "Ada")
    engine.dispose()
    outbox.wait_until_sent(table, begun)
    (invitation,) = guests.notices
    assert said(invitation) == "An invitation for Bo: Ada asks you to play."
    assert invitation["page"] == f"/t/{table.id}"
    bo.join(table)
    assert said(hosts.wait_for(1)) == "Everyone is here, Ada: Start your game with Bo."


def test_the_badge_counts_the_games_that_wait_and_are_not_put_away(sender, service):
    ada, bo = Device(sender, "Ada"), Device(sender, "Bo")
    away, _waiting, _not_waiting, latest = (
        game_of(*pair) for pair in ((bo, ada), (bo, ada), (ada, bo), (ada, bo))
    )
    bo.post("/api/me/memory", changes={"put-away": {away.id: bo.card(away)["at"], "odd": "text"}})
    inbox = service.subscribe(bo)
    latest.play(1)
    assert inbox.wait_for(1)["waiting"] == 2


def test_a_reminder_comes_once_when_a_quarter_of_the_time_is_left(tmp_path, service):
    url = f"sqlite:///{tmp_path / 'games.db'}"
    with ForkedServer(tmp_path, "--db", url, "--push-service", service.url) as server:
        ada, bo, outbox = Device(server, "Ada"), Device(server, "Bo"), Outbox(url)
        table, over = (game_of(ada, bo, options=SLOW) for _ in range(2))
        brisk = game_of(ada, bo, options={"turn_seconds": HOUR - 1})
        # Ada's clocks are running already, and Bo's begins later.
        adas, bos = service.subscribe(ada), service.subscribe(bo)
        outbox.wait_until_sent(table, over, brisk)
        assert outbox.waiting(over) == {"deadline": pytest.approx(18 * HOUR, abs=600)}
        assert outbox.waiting(brisk) == {}
        for ended in (over, brisk):
            ended.act(0, RESIGN)
        table.play(1)
        turn = bos.wait_for(1)
        assert int(turn["headers"]["TTL"]) == pytest.approx(24 * HOUR, abs=600)

        outbox.wait_until_sent(table)
        outbox.hurry(table)  # As after an outage, in which the table's clock stood still.
        outbox.wait_until_sent(table)
        assert outbox.waiting(table) == {"deadline": pytest.approx(18 * HOUR, abs=600)}

        outbox.sql(f"UPDATE clock SET stopped_for = stopped_for - {18.5 * HOUR}")
        wait_for(lambda: table.view()["seconds_left"] < 6 * HOUR, "the clock")
        for each in (table, over):
            outbox.hurry(each)
        outbox.wait_until_sent(table, over)
        assert (adas.notices, outbox.sql("SELECT * FROM outbox")) == ([], [])
        (reminder,) = bos.notices[1:]
        assert said(reminder) == "Time is short, Bo: You have 5 hours left in your game with Ada."
        assert (reminder["tag"], reminder["id"] == turn["id"]) == (turn["tag"], False)
