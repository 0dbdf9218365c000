import pytest

from tests.databases import database_url, postgres
from tests.forked_server import ForkedServer
from tests.notices.outbox import Outbox
from tests.notices.push_service import PushService
from wordworm.tables import sqlite_url

__all__ = ["database_url", "postgres"]


@pytest.fixture(scope="session")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def sender(tmp_path_factory, service):
    """A server that may send to the service."""
    with ForkedServer(tmp_path_factory.mktemp("sender"), "--push-service", service.url) as server:
        yield server
        assert "Traceback" not in server.output
        assert "token=" not in server.output


@pytest.fixture
def outbox(sender):
    return Outbox(sqlite_url(sender.folder / "wordworm.db"))
