import pytest

from tests.databases import database_url, postgres
from tests.forked_server import ForkedServer

__all__ = ["database_url", "postgres"]


@pytest.fixture
def own_server(tmp_path, database_url):
    """On each kind of database, for a test that looks into it or kills the server."""
    with ForkedServer(tmp_path, "--db", database_url) as server:
        yield server
