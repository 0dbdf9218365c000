"""A terminal answers an ask for a lost seat, and is told if its own was given away."""

from tests.forked_server import ForkedServer
from tests.server import wait_for
from tests.terminal.test_play import piped
from tests.web.remote import RemoteTable
from wordworm.tables import Keyring


def test_a_seat_is_given_at_one_terminal_and_taken_back_at_another(tmp_path):
    with ForkedServer(tmp_path, "--grace", 0) as server:
        table = RemoteTable(server, [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}])
        server.http.post(f"{table.path}/asks", json={"seat": 1}).raise_for_status()

        def sit(seats, typed):
            Keyring(tmp_path / "keyring").add(table.id, [table.tokens[seat] for seat in seats])
            return " ".join(piped(tmp_path, typed, "--resume").split())

        assert "Someone says that they are Bo" in sit([0, 2], b"yes\nyes\n")
        table.play(1)
        wait_for(lambda: table.view()["handovers"], "the seat to pass")
        assert "Someone was given your seat" in sit([1], b"yes\n")
        assert [one["back"] for one in table.view()["handovers"]] == [False, True]
