"""Schemathesis on our own OpenAPI document, and the protocol page against it."""

import re
from pathlib import Path

import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, status_code_conformance

from tests.forked_server import ForkedServer
from tests.web.remote import RemoteTable, bearer

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance]
UNLIMITED = "requests_a_second tables_an_hour searches_a_minute remarks_a_minute"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    limits = " ".join(f"{name}=100000" for name in UNLIMITED.split())
    with ForkedServer(tmp_path_factory.mktemp("fuzzed"), env={"WORDWORM_LIMIT": limits}) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def operations(site):
    schema = schemathesis.openapi.from_url(f"{site.url}/openapi.json")
    return [found.ok() for found in schema.get_all_operations()]


def check_shape(operation, reply):
    """Schemathesis's own check of this can't read the tuples of OpenAPI 3.1."""
    responses, status = operation.definition.raw["responses"], str(reply.status_code)
    described = responses.get(status) or responses[f"{status[0]}XX"]
    if shape := described.get("content", {}).get("application/json", {}).get("schema"):
        components = operation.schema.raw_schema["components"]
        jsonschema_rs.validate({**shape, "components": components}, reply.json())


def fuzz(operation, table, token, examples, seen=lambda reply: None):
    for mode in schemathesis.GenerationMode:
        if mode.is_negative and not (operation.body or operation.query):
            continue

        @settings(
            max_examples=examples,
            deadline=None,
            derandomize=True,
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            if "table" in (case.path_parameters or {}):
                case.path_parameters["table"] = table.id
            reply = case.call_and_validate(headers=bearer(token), checks=CHECKS)
            check_shape(operation, reply)
            seen(reply)

        send()


def test_no_request_from_a_stranger_fails_the_server_or_changes_a_game(site, operations):
    table = RemoteTable(site, validity="referee")
    table.play(4)
    before = table.view()
    assert len(operations) > 10
    for operation in operations:
        fuzz(operation, table, "1.stranger", examples=10)
    # Anyone may ask for a lost seat, and that is all that a stranger can leave behind.
    after = table.view()
    assert not any(ask["agreed"] or ask["granted"] for ask in after["asks"])
    assert after == before | {
        "asks": after["asks"],
        "version": before["version"] + len(after["asks"]),
    }


def test_no_action_of_a_seat_fails_the_server_and_only_accepted_ones_count(site, operations):
    (act,) = (operation for operation in operations if operation.path.endswith("/actions"))
    started, waiting = RemoteTable(site), RemoteTable(site, [{"name": "Ada"}, {}])
    for table, token in ((started, started.tokens[0]), (waiting, waiting.host_token)):
        replies = []
        fuzz(act, table, token, examples=60, seen=replies.append)
        saved = {reply.json()["version"] for reply in replies if reply.status_code == 200}
        assert saved == set(range(2, table.view()["version"] + 1))
        assert {409, 422} <= {reply.status_code for reply in replies}


def test_the_protocol_page_names_every_route_action_and_event(site):
    docs = Path(__file__).parents[2] / "docs"
    page = (docs / "protocol.md").read_text("utf-8")
    linked = set(re.findall(r"\]\(([\w-]+\.md)#for-programs\)", page))
    page += "".join((docs / name).read_text("utf-8") for name in linked)
    document = site.http.get("/openapi.json")
    kinds = set(re.findall(r'"const":"(\w+)"', document.text))
    assert {"place_worm", "stood", "view"} <= kinds
    assert [name for name in kinds if f"`{name}`" not in page] == []
    assert [path for path in document.json()["paths"] if f"{path}`" not in page] == []
