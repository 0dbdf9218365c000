"""A table as a program sees it: over HTTP and a socket."""

import json
from contextlib import contextmanager
from uuid import uuid4

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.tables.party import turn_along
from wordworm import Lexicon
from wordworm.notation import read_record
from wordworm.players import choose
from wordworm.rules import actions
from wordworm.tables.codec import to_json

ADA_AND_BO = ({"name": "Ada"}, {"name": "Bo"})
RESIGN = {"type": "resign"}


class RemoteTable:
    """`server` is anything with an `http` client and a `url`, and may be changed."""

    lexicon = None
    """The host's own list, if the table has one."""

    def __init__(self, server, seats=ADA_AND_BO, options=None, **rules):
        plan = {"seats": seats, "rules": rules, "options": options or {"answer_seconds": None}}
        table = server.http.post("/api/tables", json=plan).raise_for_status().json()
        self._sit(server, table["id"], table["host_token"], table["tokens"])

    @classmethod
    def existing(cls, server, table_id, host_token, tokens):
        table = cls.__new__(cls)
        table._sit(server, table_id, host_token, list(tokens))
        return table

    def _sit(self, server, table_id, host_token, tokens):
        self.server, self.id, self.host_token, self.tokens = server, table_id, host_token, tokens
        self.path = f"/api/tables/{table_id}"

    def get(self, route=""):
        return self.server.http.get(self.path + route).raise_for_status()

    def view(self):
        return self.get().json()

    def game(self):
        return read_record(self.get("/record").text).game

    def body(self, action):
        version = self.view()["version"]
        return json.loads(to_json({"id": uuid4().hex, "version": version, "action": action}))

    def post(self, token, body, route="/actions"):
        return self.server.http.post(self.path + route, json=body, headers=bearer(token))

    def act(self, seat, action):
        reply = self.post(self.tokens[seat], self.body(action))
        assert reply.is_success, reply.text
        return reply.json()

    def host(self, **action):
        return self.post(self.host_token, {"id": uuid4().hex, "action": action}).raise_for_status()

    def good_action(self):
        """The seat that the game waits for, and what an expert would do there."""
        game = self.game()
        seat = min(game.waiting_for)
        lexicon = self.lexicon or Lexicon.builtin(game.rules.language)
        return seat, choose(game, seat, "expert", lexicon, 0)

    def play(self, count):
        return [self.act(*self.good_action()) for _ in range(count)]

    def play_to_a_word(self):
        """Stop short of the next turn that spells, and give its seat and action."""
        while True:
            seat, action = self.good_action()
            if isinstance(getattr(action, "word_step", None), actions.Spell):
                return seat, action
            self.act(seat, action)

    def lose_a_word(self):
        """Claim a long path, which is disputed and withdrawn."""
        game = self.game()
        claim = game.claims_made + 1
        self.act(game.turn, turn_along(game, 7))
        self.act(1 - game.turn, actions.Dispute(claim))
        return self.act(game.turn, actions.Withdraw(claim))

    def connect(self, **options):
        return connect(f"ws{self.server.url[4:]}{self.path}/socket", proxy=None, **options)

    @contextmanager
    def watch(self, *seats, **options):
        """A socket that has said hello, with its first view as `view`."""
        with self.connect(**options) as socket:
            socket.send(json.dumps({"tokens": [self.tokens[seat] for seat in seats]}))
            socket.view = receive(socket, "view")
            yield socket


class PrivateTable(RemoteTable):
    """It is read with the host's token."""

    def get(self, route=""):
        reply = self.server.http.get(self.path + route, headers=bearer(self.host_token))
        return reply.raise_for_status()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def receive(socket, kind, **fields):
    """The next message of this kind that has these fields."""
    wanted = {"type": kind, **fields}
    while True:
        message = json.loads(socket.recv(30))
        if all(message.get(name) == value for name, value in wanted.items()):
            return message


def refusal(reply):
    assert reply.json()["message"].endswith(".")
    return reply.status_code, reply.json()["code"]


def close_code(connection):
    with pytest.raises(ConnectionClosed) as caught:
        receive(connection, "nothing of this kind")
    return caught.value.rcvd and caught.value.rcvd.code


def sent(socket, token, body):
    """The answer to an action that is sent by socket."""
    socket.send(json.dumps({**body, "token": token}))
    while (message := json.loads(socket.recv(30))).get("id") != body["id"]:
        pass
    return message
