"""The host of a table for children lets someone back in on another device."""

from tests.web.remote import PrivateTable, RemoteTable, bearer, close_code, refusal

SAFE = {"child_safe": True}
SECRET = "s" * 22


def readmit(table, token, action_id="again", secret=SECRET):
    action = {"type": "readmit", "seat_id": 2, "secret": secret}
    return table.post(token, {"id": action_id, "action": action})


def test_the_old_device_is_shut_out_and_the_new_one_plays_on(server):
    table = PrivateTable(server, options=SAFE)
    lost = table.tokens[1]
    with table.watch(1) as socket:
        for _twice in range(2):
            assert readmit(table, table.host_token).is_success
        assert close_code(socket) == 4403
    assert refusal(server.http.get(table.path, headers=bearer(lost))) == (403, "private")
    table.tokens[1] = f"{table.view()['seats'][1]['id']}.{SECRET}"
    table.act(*table.play_to_a_word())
    assert server.http.get(table.path, headers=bearer(table.tokens[1])).is_success


def test_it_is_no_way_to_take_a_seat(server):
    table, ordinary = PrivateTable(server, options=SAFE), RemoteTable(server)
    assert refusal(readmit(table, table.tokens[0]))[1] == "not_host"
    assert refusal(readmit(ordinary, ordinary.host_token))[1] == "not_asked"
    assert refusal(readmit(table, table.host_token, secret="short"))[1] == "bad_request"
    for token in (table.tokens[0], table.host_token):
        known = token.partition(".")[2]
        assert refusal(readmit(table, table.host_token, secret=known))[1] == "seated"
    table.host(type="remove", seat_id=2)
    assert refusal(readmit(table, table.host_token))[1] == "no_change"
