"""The sentences in a module: its messages, its refusals, and the tables that they look up."""

import ast
from collections.abc import Iterator

from tools.messages.found import Fault, Found, called

_SIGNATURES = {
    "message": ("template",),
    "marked": ("template",),
    "plural": ("template", "many"),
    "in_context": ("context", "template"),
}
_REFUSING = ("Refusal", "require", "Unavailable")


def sentences_in(source: str) -> Iterator[Found | Fault]:
    module = ast.parse(source)
    for call in ast.walk(module):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args):
            continue
        name, arguments = call.func.id, call.args
        if name in _REFUSING:
            name, arguments = "message", call.args[-1:]
            if is_message(arguments[0]):
                continue
        if name == "Message" and _text(arguments[0]):
            yield Fault(call.lineno, "a literal template goes to `message`, not to `Message`")
        elif name == "message" and (table := _table_for(arguments[0], module)):
            yield from (Found(value.lineno, text) for value in table if (text := _text(value)))
        elif name in _SIGNATURES:
            keywords = [keyword.arg for keyword in call.keywords]
            given = None if name == "marked" or None in keywords else list(map(str, keywords))
            texts = list(map(_text, arguments))
            yield called(arguments[0].lineno, _SIGNATURES[name], texts, given)


def is_message(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) in _SIGNATURES


def _table_for(lookup: ast.expr, module: ast.Module) -> list[ast.expr]:
    """The values of the dictionary that is looked up, if each is a sentence of this module's."""
    if not isinstance(lookup, ast.Subscript):
        return []
    for statement in module.body:
        match statement:
            case ast.Assign([name], ast.Dict() as table) | ast.AnnAssign(
                name, _, ast.Dict() as table
            ):
                literal = all(_text(value) or is_message(value) for value in table.values)
                if literal and ast.unparse(name) == ast.unparse(lookup.value):
                    return table.values
    return []


def _text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
