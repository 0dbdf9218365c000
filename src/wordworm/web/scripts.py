"""Which scripts a page needs."""

import posixpath
import re
from functools import cache
from pathlib import Path

_WEB = Path(__file__).parent
_AT_ONCE = re.compile(r'^(?:import|\}) .*from "(.+)";$', re.MULTILINE)
_EVER = re.compile(r'(?:^(?:import|export|\}) .*|\bimport\(\s*)"(\.[^"]+)"', re.MULTILINE)


@cache
def scripts_of(name: str) -> tuple[list[str], list[str]]:
    """A page's scripts, and all that they import: with no bundler, this saves the round trips."""
    scripts = _entries(name)
    return scripts, _reached(scripts, _AT_ONCE)[len(scripts) :]


def within_reach_of(name: str) -> list[str]:
    """Every script that a page may come to run, with those that it fetches on demand."""
    return _reached(_entries(name), _EVER)


@cache
def scripted_pages() -> frozenset[str]:
    return frozenset(script.stem for script in (_WEB / "static/js/pages").glob("*.js"))


def _entries(name: str) -> list[str]:
    own = [f"/static/js/pages/{name}.js"] if name in scripted_pages() else []
    return ["/static/js/site.js", *own]


def _reached(scripts: list[str], imports: re.Pattern[str]) -> list[str]:
    modules = list(scripts)
    for module in modules:
        for target in imports.findall((_WEB / module[1:]).read_text("utf-8")):
            url = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            # A file of types is named as if it were a script.
            if url not in modules and (_WEB / url[1:]).is_file():
                modules.append(url)
    return modules
