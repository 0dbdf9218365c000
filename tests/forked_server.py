"""A server that is forked with its modules already imported, which is most of a start's time.

It is a process of its own like any other. Settings that are read on import don't reach it.
"""

import multiprocessing
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from tests.server import Server
from wordworm.cli.app import run

if sys.platform == "win32":
    _FORKS = multiprocessing.get_context("spawn")
else:
    _FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "wordworm.cli.commands.serve", "alembic.command"])


class ForkedServer(Server):
    def _launch(self, command: list[str]) -> "_Forked":  # type: ignore[override]
        self.log.touch()
        return _Forked(command[command.index("wordworm") + 1 :], self.env, self.log)


class _Forked:
    """As much of a `Popen` as a `Server` uses."""

    def __init__(self, arguments: list[str], env: Mapping[str, str], log: Path) -> None:
        process = _FORKS.Process(target=_serve, args=(arguments, env, log))
        process.start()
        self._process = process
        self.kill, self.terminate = process.kill, process.terminate

    def wait(self, seconds: float) -> None:
        self._process.join(seconds)
        assert self.poll() is not None, "the server did not stop"

    def poll(self) -> int | None:
        return self._process.exitcode


def _serve(arguments: list[str], env: Mapping[str, str], log: Path) -> None:
    os.environ.clear()
    os.environ.update(env)
    with log.open("wb") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    run(arguments)
