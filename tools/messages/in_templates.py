"""The sentences in a Jinja template."""

from collections.abc import Iterator

from jinja2 import Environment, nodes

from tools.messages.found import SIGNATURES, Fault, Found, called


def sentences_in(source: str) -> Iterator[Found | Fault]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in SIGNATURES:
            texts = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
            given = None if call.dyn_kwargs else [keyword.key for keyword in call.kwargs]
            yield called(call.lineno, SIGNATURES[call.node.name], texts, given)
