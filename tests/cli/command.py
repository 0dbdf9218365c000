"""Running `wordworm`, in this process where that will do and in its own where it won't."""

import io
import json
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from tests.notation.saving import EXAMPLES
from wordworm.cli.app import run

POSITION = EXAMPLES / "example.position"
RECORD = EXAMPLES / "example.record"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def wordworm(*args, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    data = io.BytesIO(stdin.encode() if isinstance(stdin, str) else stdin)
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.TextIOWrapper(data)):
        status = run([str(arg) for arg in args])
    return Ran(status, out.getvalue(), err.getvalue())


def process(*args, python=(), **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, *python, "-m", "wordworm", *map(str, args)]
    if options.get("start_new_session"):
        # It is to get a Ctrl-C, which a test run in the background would leave it ignoring.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(command, **pipes | options)
