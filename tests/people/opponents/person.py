"""Someone who looks for a game."""

from tests.people.device import Device, game_of
from tests.web.remote import RESIGN, RemoteTable


class Person(Device):
    def tab(self, server):
        """The same person, by way of this server."""
        tab = Person(server, **self.cookie)
        tab.id, tab.name = self.id, self.name
        return tab

    @property
    def prospects(self):
        """As the home page gets them."""
        return self.post("/api/games", finished=False, opponents=True)["opponents"]

    @property
    def challenges(self):
        return [(one["name"], one["state"]) for one in self.prospects["challenges"]]

    @property
    def open_tables(self):
        return [one["table"] for one in self.prospects["open_tables"]]

    def play(self, *others):
        table = game_of(self, *others)
        for seat in range(len(others)):
            table.act(seat, RESIGN)
        return table

    def naming(self, other):
        (past,) = (one for one in self.prospects["past"] if one["name"] == other.name)
        return {"table": past["table"], "seat": past["seat"]}

    def try_challenge(self, other, pace="quick"):
        return self.http.post("/api/challenges", json={**self.naming(other), "pace": pace})

    def challenge(self, other, pace="quick"):
        return self.try_challenge(other, pace).raise_for_status().json()["table"]

    def try_seat(self, table):
        return self.http.post(f"/api/tables/{table}/seats", json={"name": self.name or "Anyone"})

    def end(self, table):
        return self.http.delete(f"/api/challenges/{table}")

    def block(self, other):
        self.post("/api/me/blocks", **self.naming(other))

    def host_openly(self, seats=2, options=None, **rules):
        table = RemoteTable(self, [{"name": self.name}, *[{}] * (seats - 1)], options, **rules)
        self.post(f"/api/listings/{table.id}")
        return table

    def seek(self, language=None):
        return self.post(f"/api/pairing?language={language}" if language else "/api/pairing")

    def ask(self):
        return self.post("/api/pairing/renewals")

    def table(self, table_id):
        return self.at(RemoteTable.existing(self, table_id, None, ()))
