import pytest

from tests.forked_server import ForkedServer
from tests.people.opponents.person import Person
from tests.tables.party import Site
from wordworm.tables import sqlite_url


@pytest.fixture
def sql(database_url):
    """For `own_server`. Tests move stored times back, in place of waiting."""
    return Site(database_url, None).sql


@pytest.fixture
def shared_sql(server):
    return Site(sqlite_url(server.folder / "wordworm.db"), None).sql


@pytest.fixture
def rivals(server):
    """Ada and Bo, who have played each other."""
    ada, bo = Person(server, "Ada"), Person(server, "Bo")
    ada.play(bo)
    return ada, bo


@pytest.fixture
def two_servers(tmp_path, postgres):
    settings = {"WORDWORM_DB": postgres.emptied()}
    with ForkedServer(tmp_path, env=settings) as one, ForkedServer(tmp_path, env=settings) as other:
        yield one, other
    assert "Traceback" not in one.output + other.output
