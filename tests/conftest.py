import os

import pytest

from tests.server import Server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip((yield))


def _no_skip(report):
    if report.skipped and os.environ.get("WORDWORM_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in this run: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server, for the tests that don't stop it."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def fifth_language(tmp_path_factory):
    """The environment in which a process also has the made-up language."""
    from tests import made_up_language

    return made_up_language.build(tmp_path_factory.mktemp("languages"))


@pytest.fixture(scope="session")
def polyglot(tmp_path_factory, fifth_language):
    """A real server that has the made-up language too."""
    with Server(tmp_path_factory.mktemp("polyglot"), env=fifth_language) as server:
        yield server
