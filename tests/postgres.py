"""A real, throwaway PostgreSQL on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from tests.server import free_port, wait_for


def find_postgres() -> Path | None:
    """The folder of its programs. Debian keeps them off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


class Postgres:
    """Unless `durable`, it never waits for the disk: enough to survive all but a power cut."""

    def __init__(self, *, durable: bool = False) -> None:
        self._durable = durable
        programs = find_postgres()
        assert programs, "PostgreSQL is not installed"
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="wordworm-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.port = free_port()
        self.url = f"postgresql://worm@127.0.0.1:{self.port}/postgres"

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["--auth=trust", "--username=worm", "--encoding=UTF8", "--locale=C", "--no-sync"]
        assert self._run("initdb", *options).wait() == 0, self._log.read_text()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", f"--fsync={self._durable}"]
        self.process = self._run("postgres", *options)
        wait_for(self._answers, "PostgreSQL to start")

    def stop(self) -> None:
        """As in a crash: with no checkpoint, and no care for transactions in hand."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """It holds its connections open, and answers none."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        children = parent.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def emptied(self) -> str:
        """The address of its database, with nothing left in it."""
        self.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    @property
    def _log(self) -> Path:
        return self._folder / "log"

    def _run(self, program: str, *options: str) -> subprocess.Popen[bytes]:
        command = [str(self._programs / program), "-D", "data", *options]
        with self._log.open("ab") as log:
            return subprocess.Popen(
                command, cwd=self._folder, user=self._user, stdout=log, stderr=log
            )

    def _answers(self) -> bool:
        assert self.process.poll() is None, self._log.read_text()
        try:
            return bool(self.query("SELECT 1"))
        except psycopg.OperationalError:
            return False
