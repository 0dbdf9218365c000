"""JSON replies, and the one shape that every refusal has."""

from dataclasses import dataclass, fields
from typing import Any

from fastapi import Response
from starlette.requests import HTTPConnection

from wordworm.rules import Refusal
from wordworm.tables.codec import to_json
from wordworm.web.reading import headers_for, reader_of

_STATUS = {
    "bad_host": 400,
    "no_token": 401,
    "no_profile": 401,
    "bad_code": 403,
    "bad_origin": 403,
    "bad_token": 403,
    "not_host": 403,
    "no_open_list": 403,
    "join_first": 403,
    "private": 403,
    "removed": 403,
    "not_found": 404,
    "no_such_challenge": 404,
    "no_such_entrant": 404,
    "no_such_hunt": 404,
    "no_such_meet": 404,
    "no_such_opponent": 404,
    "no_such_puzzle": 404,
    "no_such_table": 404,
    "too_large": 413,
    "bad_file": 422,
    "bad_language": 422,
    "bad_level": 422,
    "bad_options": 422,
    "bad_record": 422,
    "bad_request": 422,
    "bad_rules": 422,
    "bad_setup": 422,
    "bad_text": 422,
    "no_version": 422,
    "rude_name": 422,
    "unclear_file": 422,
    "too_many": 429,
    "unavailable": 503,
}
_AGAINST_THE_RULES = 409
_ADVICE = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "6"},
    503: {"Retry-After": "1"},
}


@dataclass(frozen=True, slots=True)
class Refused:
    """`code` is stable; `message` is a sentence for people, in the language that was asked for."""

    code: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused"},
    503: {"model": Refused, "description": "Perhaps not saved: send the same action again"},
}


def reply(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def fields_of(record: Any) -> dict[str, Any]:
    """For a reply that adds to a record. Unlike `asdict`, it leaves the records within alone."""
    return {each.name: getattr(record, each.name) for each in fields(record)}


def status_of(code: str) -> int:
    return _STATUS.get(code, _AGAINST_THE_RULES)


def refusing(asker: HTTPConnection, refusal: Refusal) -> Response:
    reader = reader_of(asker)
    response = reply(Refused(refusal.code, reader.say(refusal)), status_of(refusal.code))
    response.headers.update(headers_for(reader) | _ADVICE.get(response.status_code, {}))
    return response
