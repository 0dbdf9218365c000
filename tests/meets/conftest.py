import pytest

from tests.databases import database_url, postgres
from tests.meets.club import Servers
from wordworm.meets import store
from wordworm.storage import notices
from wordworm.tables import Tables
from wordworm.tables.live import background

__all__ = ["database_url", "postgres"]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def servers(database_url, tmp_path, caplog, monkeypatch):
    async def work_out_here(_tables, call, *args, promptly):
        return call(*args)

    # A worker process takes a second to start. The tests of the API use one.
    monkeypatch.setattr(Tables, "work_out", work_out_here)
    monkeypatch.setattr(background, "ROUND_SECONDS", 0.02)
    monkeypatch.setattr(notices, "STOP_SECONDS", 0.01)
    monkeypatch.setattr(store, "HOLD_SECONDS", 0.2)
    servers = Servers(database_url, tmp_path)
    yield servers
    await servers.close()
    assert [r.exc_info for r in caplog.get_records("call") if "work failed" in r.message] == []
