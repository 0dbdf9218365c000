"""Every refusal that the source can raise, and the manual's page that lists them."""

import ast
from collections.abc import Iterator
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import wordworm
from wordworm.web.replies import status_of

_PACKAGE = Path(wordworm.__file__).parent
_CODE_AT = {"require": 1, "Refusal": 0, "Unavailable": None}
_OPENING = """# Refusals

Whatever Word Worm turns back comes with a code and a sentence. Programs should go by the code,
which never changes. Over HTTP it comes with the status shown, except that a wrong method is a
`bad_request` with status 405. A few codes arise only in the terminal or the library.

In Python, a `Refusal` has the `code`, the sentence as its `message`, and the `template` and
`parameters` that made the sentence. Over HTTP the sentence is in the
[reader's language](languages.md). `python -m tools.generate` writes this page from the source.

| Code | Status | Templates |
|---|---|---|
"""


class Raised(NamedTuple):
    code: str | None
    """None where a refusal is passed on with more said."""
    template: str
    parameters: frozenset[str]


def refusals_in(source: str, module: str) -> Iterator[Raised]:
    """A template is a string, a `plural`, or is looked up in a table of its module. Nothing else.

    Where the code is not a string either, the table's keys are the codes.
    """
    for call in ast.walk(ast.parse(source)):
        if not (isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in _CODE_AT):
            continue
        at = _CODE_AT[name]
        given = ast.Constant("unavailable") if at is None else call.args[at]
        code = str(given.value) if isinstance(given, ast.Constant) else None
        parameters = frozenset(str(keyword.arg) for keyword in call.keywords)
        match sentence := call.args[-1]:
            case ast.Constant(str(template)):
                yield Raised(code, template, parameters)
            case ast.Call(ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(many)), _]):
                named = frozenset(str(keyword.arg) for keyword in sentence.keywords)
                for template in (one, many):
                    counted = {"count"} if "{count" in template else set()
                    yield Raised(code, template, named | counted)
            case ast.Subscript(ast.Name(table)):
                for key, template in getattr(import_module(module), table).items():
                    yield Raised(code or str(key), template, parameters)
            case _:
                raise ValueError(f"{module}, line {call.lineno}: a refusal needs a template.")


def every_refusal() -> Iterator[Raised]:
    for file in _PACKAGE.rglob("*.py"):
        parts = file.relative_to(_PACKAGE.parent).with_suffix("").parts
        if parts[-2:] != ("rules", "refusals"):
            yield from refusals_in(file.read_text("utf-8"), ".".join(parts))


def page() -> str:
    pairs = sorted({(code, template) for code, template, _ in every_refusal() if code})
    rows = (
        f"| `{code}` | {status_of(code)} | {'<br>'.join(template for _, template in group)} |\n"
        for code, group in groupby(pairs, key=lambda pair: pair[0])
    )
    return _OPENING + "".join(rows)
