"""The open list."""

from tests.databases import on_postgres
from tests.forked_server import ForkedServer
from tests.people.opponents.person import Person
from tests.web.remote import RemoteTable, refusal
from wordworm.people.opponents.listings import MOST_EACH


@on_postgres
def test_a_table_is_listed_only_by_its_host_and_only_while_it_can_be_joined(own_server, sql):
    ada, bo, passer = Person(own_server, "Ada"), Person(own_server, "Bo"), Person(own_server)
    private = RemoteTable(ada, [{"name": "Ada"}, {}])
    assert refusal(bo.http.post(f"/api/listings/{private.id}")) == (403, "not_host")
    assert not ada.post(f"/api/listings/{private.id}/renewals")["listed"]
    assert passer.open_tables == []

    table = ada.host_openly(options={"turn_seconds": 60}, validity="referee", target=70)
    ada.post(f"/api/listings/{table.id}")
    terms = {"target": 70, "turn_seconds": 60, "referee": True, "unrated": None}
    host = {"name": "Ada", "rating": ada.me["rating"]}
    expected = {"table": table.id, "seats": 2, "free": 1, "language": "en", **host, **terms}
    assert (passer.get("/api/opponents")["open_tables"], ada.open_tables) == ([expected], [])
    table.tokens[1] = bo.join(table)
    assert passer.open_tables == []
    table.act(1, {"type": "leave"})
    assert passer.open_tables == [table.id]

    slow = ada.host_openly(options={"turn_seconds": 86400})
    sql("UPDATE listings SET expires_at = expires_at - 3600")
    assert passer.open_tables == [slow.id]
    assert ada.post(f"/api/listings/{table.id}/renewals")["listed"]
    assert passer.open_tables == [slow.id, table.id]
    assert refusal(bo.http.delete(f"/api/listings/{slow.id}")) == (403, "not_host")
    ada.http.delete(f"/api/listings/{slow.id}").raise_for_status()
    table.host(type="start")
    assert passer.open_tables == []
    assert refusal(ada.http.post(f"/api/listings/{table.id}")) == (409, "started")

    many = [ada.host_openly().id for _ in range(MOST_EACH + 1)]
    assert passer.open_tables == many[:0:-1]


def test_with_the_open_list_off_strangers_never_meet_but_challenges_work(tmp_path):
    with ForkedServer(tmp_path) as server:
        ada = Person(server, "Ada")
        table = ada.host_openly()
    with ForkedServer(tmp_path, "--open-list", "off") as server:
        ada, bo = ada.tab(server), Person(server, "Bo")
        assert bo.open_tables == bo.get("/api/opponents")["open_tables"] == []
        for path in ("/api/pairing", f"/api/listings/{table.id}"):
            for route in (path, f"{path}/renewals"):
                assert refusal(ada.http.post(route)) == (403, "no_open_list")
        assert "Play someone" not in bo.http.get("/").text
        ada.play(bo)
        bo.try_seat(ada.challenge(bo)).raise_for_status()
