"""A real `wordworm` process on loopback, with a data folder of its own."""

import os
import re
import subprocess
import sys
import time

import httpx


class Server:
    def __init__(self, folder, *options, command="serve", env=None):
        self.folder = folder
        self.options = [command, *map(str, options)]
        self.env = {**os.environ, "WORDWORM_DATA": str(folder), **(env or {})}
        self.port = 0
        self.starts = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Start, or start again on the same port."""
        self.starts += 1
        self.log = self.folder / f"server-{id(self)}-{self.starts}.log"
        command = [sys.executable, "-m", "wordworm", *self.options, "--port", str(self.port)]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        self.url = wait_for(self._announced_url, "the server to start")
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def stop(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _announced_url(self):
        assert self.process.poll() is None, self.output
        found = re.search(r"Word Worm is at (\S+)\n", self.output)
        return found and found[1]


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value
