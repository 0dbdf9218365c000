#!/usr/bin/env python3
"""Play Word Worm, or test it, from this folder. All it needs is Python 3.11 or later.

    python3 run.py [ARGS]         runs `wordworm ARGS`
    python3 run.py test [ARGS]    runs `pytest ARGS`

The first run installs the pinned dependencies into .venv, and later runs go straight on.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
    sys.exit(f"Word Worm needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "constraints.txt"
KERNEL = ROOT / "src" / "wordworm" / "search"
STAMP = VENV / "wordworm-installed"
"""The fingerprint of what was installed, and then its extra if it had one."""

# The install is editable, so only a change in these calls for another.
BUILT_FROM = (
    ROOT / "pyproject.toml",
    ROOT / "setup.py",
    CONSTRAINTS,
    KERNEL / "kernel.py",
    KERNEL / "kernel.pxd",
)


def main(args: list[str]) -> int:
    testing = args[:1] == ["test"]
    set_up(["test"] if testing else [])
    if testing:
        os.chdir(ROOT)
        return hand_over("pytest", args[1:])
    return hand_over("wordworm", args)


def set_up(extras: list[str]) -> None:
    wanted = [fingerprint(), *extras]
    stamped = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if stamped[: len(wanted)] == wanted:
        return
    print("Setting up in .venv. This takes a minute or two, once.", file=sys.stderr, flush=True)
    STAMP.unlink(missing_ok=True)
    if not succeeds(PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"):
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32")
    # Should the build fail, an old compiled kernel would be imported in place of the new source.
    for compiled in (*KERNEL.glob("kernel.*.so"), *KERNEL.glob("kernel.*.pyd")):
        compiled.unlink()
    install(f".[{','.join(extras)}]" if extras else ".")
    STAMP.write_text(" ".join(wanted))


def fingerprint() -> str:
    contents = [os.fsencode(ROOT), *(path.read_bytes() for path in BUILT_FROM)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def install(project: str) -> None:
    # Through the environment, the pins reach the build's own pip too. A URI has no spaces, at
    # which pip would split it.
    pins = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), CONSTRAINTS.as_uri())
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", project]
    if subprocess.call(command, cwd=ROOT, env=os.environ | pins, stdout=sys.stderr):
        sys.exit("The install failed, as pip says above. It needs to reach PyPI the first time.")


def pip() -> list[str]:
    """Debian and Ubuntu leave out ensurepip, but may have a pip that can install from outside."""
    if succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    outside = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if succeeds(*outside, "--version"):
        return outside
    sys.exit("This Python came without pip. On Debian or Ubuntu: sudo apt install python3-venv")


def succeeds(*command: "str | Path") -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def hand_over(module: str, args: list[str]) -> int:
    """Become the module's process, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-P", "-m", module, *args]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl-C reaches the child by itself, so just wait for it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Word Worm could not be set up in {ROOT}: {error}")
