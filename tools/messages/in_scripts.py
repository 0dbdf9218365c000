"""The sentences in a script. Babel's own reader loses its way in nested template literals."""

import re
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from tools.messages.found import SIGNATURES, Fault, Found, called

_PARSER = Parser(Language(tree_sitter_javascript.language()))
_FANCY_PLACEHOLDER = re.compile(r"\{\w*[^\w{}][^{}]*\}")


def sentences_in(source: str) -> Iterator[Found | Fault]:
    for call in _calls_in(_PARSER.parse(source.encode()).root_node):
        function, *_, brackets = _parts(call)
        if not (roles := SIGNATURES.get(_source(function))):
            continue
        arguments = _parts(brackets)
        texts = list(map(_text, arguments))
        line = (arguments or [call])[0].start_point[0] + 1
        values = arguments[len(roles) + ("many" in roles) :]
        if any(_FANCY_PLACEHOLDER.search(text or "") for text in texts[: len(roles)]):
            yield Fault(line, "a script's placeholder is only a name")
        else:
            yield called(line, roles, texts, _names_in(values[0]) if values else [])


def _calls_in(node: Node) -> Iterator[Node]:
    if node.type == "call_expression":
        yield node
    for child in node.named_children:
        yield from _calls_in(child)


def _text(node: Node) -> str | None:
    """Of a literal, or of literals that are added together to keep their lines short."""
    parts = _parts(node)
    if node.type == "binary_expression" and node.children[1].type == "+":
        left, right = map(_text, parts)
        return left and right and left + right
    fixed = all(part.type != "template_substitution" for part in parts)
    literal = fixed and node.type in ("string", "template_string")
    return "".join(map(_unescaped, parts)) if literal else None


def _unescaped(part: Node) -> str:
    text = _source(part)
    if part.type != "escape_sequence":
        return text
    if text[1] in "ux":
        return chr(int(text[2:].strip("{}"), 16))
    return {"n": "\n", "t": "\t", "\n": ""}.get(text[1], text[1])


def _names_in(values: Node) -> list[str] | None:
    """An object literal's keys, unless it spreads another."""
    members = _parts(values)
    if values.type != "object" or any(member.type == "spread_element" for member in members):
        return None
    return [_source(member.child_by_field_name("key") or member) for member in members]


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _source(node: Node) -> str:
    return (node.text or b"").decode()
