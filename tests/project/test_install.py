"""The project as people get it: installed away from this checkout, from PyPI and its own files."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "src" / "wordworm" / "web" / "static"
LANGUAGES = ROOT / "src" / "wordworm" / "languages"
BIN = "Scripts" if sys.platform == "win32" else "bin"
PROJECT = "pyproject.toml setup.py MANIFEST.in README.md LICENSE .gitignore constraints.txt run.py"

PINS = (ROOT / "constraints.txt").as_uri()
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
    "PIP_CONSTRAINT": PINS,
    "PIP_BUILD_CONSTRAINT": PINS,
    "PIP_RETRIES": "2",
    "CFLAGS": "-O0 -g0",  # These tests ask whether the kernel compiles, not how fast it runs.
}
NO_COMPILER = {"CC": "no-such-compiler", "LDSHARED": "no-such-compiler"}
SHORT_GAME = ["simulate", "--players", "casual,skilled", "--games", "2", "--target", "10", "--json"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="CC hides no compiler on Windows")


def run(*command, cwd, **env):
    ran = subprocess.run(command, cwd=cwd, env=ENV | env, capture_output=True, text=True)
    if ran.returncode and re.search("NewConnectionError|NameResolutionError", ran.stderr):
        pytest.skip("installing needs PyPI, which can't be reached")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Makes fresh clones of the project as it is now, committed or not."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    origin = tmp_path_factory.mktemp("origin")
    shutil.copytree(ROOT / "src", origin / "src")
    for name in PROJECT.split():
        shutil.copy(ROOT / name, origin)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "init", cwd=origin)
    run(*git, "add", ".", cwd=origin)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Copy", cwd=origin)

    def clone_to(folder):
        run("git", "clone", origin, folder, cwd=origin)
        return folder

    return clone_to


class Home:
    """An environment of its own, with none of the test or lint packages."""

    def __init__(self, folder):
        self.folder = folder
        self.wordworm = folder / BIN / "wordworm"
        venv.create(folder, with_pip=True)

    def pip(self, *args, **env):
        run(self.folder / BIN / "python", "-m", "pip", *args, cwd=self.folder, **env)

    def install(self, what, **env):
        self.pip("uninstall", "--yes", "wordworm")
        self.pip("install", "--no-compile", what, **env)

    def check_that_it_plays(self, kernel):
        assert f"kernel: {kernel}" in run(self.wordworm, "--version", cwd=self.folder).stdout
        summary = json.loads(run(self.wordworm, *SHORT_GAME, cwd=self.folder).stdout)
        assert (summary["games"], summary["unfinished"]) == (2, 0)
        check_that_it_serves([self.wordworm], self.folder)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Home(tmp_path_factory.mktemp("home"))


def check_that_it_serves(command, folder):
    server = subprocess.Popen(
        [*command, "--port", "0", "--no-browser"],
        cwd=folder,
        env=ENV | {"WORDWORM_DATA": str(folder / "data")},
        stdout=subprocess.PIPE,
        text=True,
    )
    with server:
        try:
            url = server.stdout.readline().removeprefix("Word Worm is at ").strip()
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
                check_pages(http)
        finally:
            server.terminate()


def check_pages(http):
    assert "Word Worm" in http.get("/").raise_for_status().text
    files = [path.relative_to(STATIC) for path in STATIC.rglob("[!.]*") if path.is_file()]
    assert files
    for file in files:
        assert http.get(f"/static/{file.as_posix()}").status_code == 200, file
    seats = [{"name": "Ada"}, {"computer": "casual"}]
    table = http.post("/api/tables", json={"seats": seats}).raise_for_status().json()
    assert http.get(f"/t/{table['id']}").status_code == 200


def test_from_a_wheel(clone, home, tmp_path):
    home.pip("wheel", "--no-deps", "--wheel-dir", tmp_path, clone(tmp_path / "clone"))
    wheel = next(tmp_path.glob("wordworm-*.whl"))
    assert wheel.stat().st_size < 25_000_000
    with ZipFile(wheel) as packed:
        shipped = set(packed.namelist())
    data = [*LANGUAGES.glob("??/*.*"), *LANGUAGES.glob("??/notices/*")]
    assert {file.relative_to(ROOT / "src").as_posix() for file in data} - shipped == set()
    home.install(wheel)
    home.check_that_it_plays("compiled")


def test_from_a_git_url(clone, home, tmp_path):
    home.install(f"git+{clone(tmp_path / 'clone').as_uri()}")
    home.check_that_it_plays("compiled")


@posix_only
def test_without_a_compiler(clone, home, tmp_path):
    home.install(clone(tmp_path / "clone"), **NO_COMPILER)
    home.check_that_it_plays("interpreted")


@posix_only
def test_run_py_sets_up_once_and_plays(clone, tmp_path):
    command = [sys.executable, clone(tmp_path / "word worm") / "run.py"]
    # pip reads its "no-" settings backwards: this one turns byte-compiling off, to save time.
    first = run(*command, "--version", cwd=tmp_path, PIP_NO_COMPILE="0", **NO_COMPILER)
    again = run(*command, "--version", cwd=tmp_path)
    assert "Setting up" in first.stderr
    assert (again.stdout, again.stderr) == (first.stdout, "")
    check_that_it_serves(command, tmp_path)


@pytest.mark.parametrize(
    ("name", "installs_again"),
    [
        ("pyproject.toml", True),
        ("constraints.txt", True),
        ("src/wordworm/search/kernel.py", True),
        ("src/wordworm/search/kernel.pxd", True),
        ("src/wordworm/cli/app.py", False),
    ],
)
def test_which_changes_make_run_py_install_again(clone, tmp_path, name, installs_again):
    checkout = clone(tmp_path / "clone")
    fingerprint = runpy.run_path(checkout / "run.py")["fingerprint"]
    before = fingerprint()
    with (checkout / name).open("a") as file:
        file.write("# changed\n")
    assert (fingerprint() != before) == installs_again


def test_every_dependency_is_pinned_and_no_registry_is_named():
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text())
    project, constraints = pyproject["project"], (ROOT / "constraints.txt").read_text()
    groups = [pyproject["build-system"]["requires"], project["dependencies"]]
    groups += project["optional-dependencies"].values()
    needed = {re.match(r"[\w-]+", name)[0].lower() for group in groups for name in group}
    assert needed <= set(re.findall(r"^([\w-]+)==", constraints, re.MULTILINE))
    assert "://" not in constraints
