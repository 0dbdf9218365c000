"""Finding someone to play in a language."""

from tests.people.device import game_of
from tests.people.opponents.person import Person
from tests.web.remote import RESIGN, refusal
from wordworm.languages import languages

ENGLISH, SECOND, THIRD, *_ = languages()


def test_only_those_who_want_one_language_are_paired(own_server):
    ada, bo, cy = (Person(own_server, name) for name in ("Ada", "Bo", "Cy"))
    ada.seek(SECOND), bo.seek(), cy.seek(THIRD)
    assert [person.ask()["table"] for person in (ada, bo, cy) * 2] == [None] * 6

    assert cy.seek(SECOND)["language"] == SECOND  # As from a second tab.
    found = [person.ask() for person in (ada, cy) * 2][2:]
    assert found[0] == found[1] == ada.seek(THIRD)
    assert found[0]["language"] == ada.table(found[0]["table"]).view()["language"] == SECOND
    assert bo.ask()["waiting"]
    assert refusal(bo.http.post("/api/pairing?language=tlh")) == (422, "bad_language")


def test_a_challenge_is_in_the_language_of_the_last_game_unless_it_names_another(server):
    ada, bo = Person(server, "Ada"), Person(server, "Bo")
    game_of(ada, bo, language=SECOND).act(0, RESIGN)
    assert [past["language"] for past in ada.prospects["past"]] == [SECOND]
    same = ada.challenge(bo)
    crossing = bo.post("/api/challenges", **bo.naming(ada), language=THIRD)
    assert (crossing["state"], crossing["language"]) == ("open", THIRD)
    assert {one["language"] for one in ada.prospects["challenges"]} == {SECOND, THIRD}

    assert bo.challenge(ada) == same
    view = bo.table(same).view()
    assert (view["language"], view["phase"]) == (SECOND, "place_worm")
    unknown = bo.http.post("/api/challenges", json=bo.naming(ada) | {"language": "tlh"})
    assert refusal(unknown) == (422, "bad_language")


def test_the_open_list_gives_each_tables_language(server):
    host = Person(server, "Ada")
    table = host.host_openly(language=SECOND)
    listed = {one["table"]: one["language"] for one in Person(server).prospects["open_tables"]}
    assert listed[table.id] == SECOND
    host.http.delete(f"/api/listings/{table.id}")
