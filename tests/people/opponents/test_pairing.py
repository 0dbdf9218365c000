"""Play someone."""

from tests.people.opponents.person import Person
from tests.web.remote import RESIGN
from wordworm import ratings

WAITING = {"waiting": True, "table": None, "computer": None, "language": "en"}
ENDED = {"waiting": False, "table": None, "computer": None, "language": None}


def found_by(*people):
    """Whoever asks second has heard from the first since they last asked."""
    for person in people:
        person.ask()
    return [person.ask()["table"] for person in people]


def test_those_who_are_there_are_paired_by_strength(own_server, sql):
    gone, ada, bo, cy, di = (Person(own_server, name) for name in ("Gone", "Ada", "Bo", "Cy", "Di"))
    expert = ratings.of_level("expert").mu
    for person, mu in ((bo, expert), (cy, expert - 5000), (di, expert - 5050)):
        sql(f"UPDATE profiles SET mu = {mu} WHERE id = '{person.id}'")
    sql(f"UPDATE profiles SET mu = {expert + 4000} WHERE name IN ('Gone', 'Ada')")
    assert [person.seek() for person in (gone, ada, ada, bo)] == [WAITING] * 4
    assert found_by(ada, bo) == [None, None]
    sql("UPDATE seekers SET since = since - 21")
    assert bo.ask() == {**WAITING, "computer": "expert"}

    cy.seek(), di.seek()
    table, same = found_by(cy, di)
    assert table == same == cy.seek()["table"] == di.http.delete("/api/pairing").json()["table"]
    game = cy.table(table)
    view = game.view()
    assert sorted(seat["name"] for seat in view["seats"]) == ["Cy", "Di"]
    assert (view["unrated"], view["rules"]["validity"], view["target"]) == (None, "referee", 50)
    assert 0 < view["seconds_left"] <= 120
    game.act(cy.card(game)["held"][0], RESIGN)
    assert cy.seek() == WAITING
    assert cy.http.delete("/api/pairing").json() == cy.ask() == ENDED

    sql(f"UPDATE seekers SET since = since - 200 WHERE profile = '{ada.id}'")
    assert found_by(ada, bo) == [None, None]
    sql("UPDATE seekers SET since = since - 200")
    table, same = found_by(ada, bo)
    assert table == same is not None
    assert gone.cards == []


def test_a_pairing_that_a_kill_cut_short_is_finished_or_given_up(server, shared_sql):
    ada, bo = Person(server, "Ada"), Person(server, "Bo")

    def cut_short():
        table = server.http.post("/api/tables", json={"seats": [{}, {}]}).json()["id"]
        shared_sql(f"UPDATE seekers SET table_id = '{table}'")
        return table

    ada.seek(), bo.seek()
    cut_short()
    shared_sql("UPDATE seekers SET expires_at = 0")
    assert ada.ask() == bo.ask() == ENDED
    ada.seek(), bo.seek()
    table = cut_short()
    assert bo.ask()["table"] == table
    assert [(card["id"], card["started"]) for card in ada.cards] == [(table, True)]
