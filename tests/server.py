"""A real `wordworm` process on loopback, with a data folder of its own."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self, TypeVar

import httpx

_Value = TypeVar("_Value")


class Server:
    def __init__(
        self,
        folder: Path,
        *options: object,
        command: str = "serve",
        env: Mapping[str, str] | None = None,
        module: str = "wordworm",
        python: str | Path = sys.executable,
    ) -> None:
        self.folder = folder
        self.command = [str(python), "-m", module, command, *map(str, options)]
        self.env = {**os.environ, "WORDWORM_DATA": str(folder), **(env or {})}
        self.port = 0
        self.starts = 0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> Self:
        """Start, or start again on the same port."""
        self.starts += 1
        self.log = self.folder / f"server-{id(self)}-{self.starts}.log"
        self.process = self._launch([*self.command, "--port", str(self.port)])
        self.url = wait_for(self._announced_url, "the server to start")
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def stop(self) -> None:
        self.http.close()
        self.process.terminate()
        self.process.wait(30)

    def kill(self) -> None:
        self.http.close()
        self.process.kill()
        self.process.wait(30)

    def metric(self, name: str) -> float:
        return float(re.findall(rf"^{name} (\S+)$", self.http.get("/metrics").text, re.M)[0])

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _launch(self, command: list[str]) -> subprocess.Popen[bytes]:
        with self.log.open("wb") as log:
            return subprocess.Popen(command, env=self.env, stdout=log, stderr=log)

    def _announced_url(self) -> str | None:
        assert self.process.poll() is None, self.output
        found = re.search(r"Word Worm is at (\S+)\n", self.output)
        return found[1] if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(condition: Callable[[], _Value | None], what: str, seconds: float = 60) -> _Value:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value
