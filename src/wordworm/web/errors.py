"""Whatever goes wrong in a route or in FastAPI, as a refusal or as a page."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wordworm.rules import Refusal
from wordworm.rules.messages import message
from wordworm.web.middleware.bodies import too_large
from wordworm.web.replies import refusing
from wordworm.web.routes.inputs import bad_field
from wordworm.web.routes.pages import trouble

HANDLED = (Refusal, RequestValidationError, HTTPException)

_FAULTS = {
    400: "There was an error parsing the body.",
    405: "Method Not Allowed.",
    408: "The request was given up.",
    422: "The request was cut short.",
}


async def on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return refusing(request, error)
    if isinstance(error, RequestValidationError):
        return refusing(request, _first_fault(error))
    assert isinstance(error, HTTPException)
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return await trouble(request, 404, message("There is no such page."))
    if error.status_code == 404:
        return refusing(request, Refusal("not_found", "Not Found."))
    if error.status_code == 413:
        return refusing(request, too_large(request.scope))
    response = refusing(request, _bad_request(error))
    response.status_code = error.status_code
    response.headers.update(error.headers or {})
    return response


def _bad_request(error: HTTPException) -> Refusal:
    if error.status_code in _FAULTS:
        return Refusal("bad_request", _FAULTS[error.status_code])
    return Refusal("bad_request", "{cause}.", cause=error.detail)


def _first_fault(error: RequestValidationError) -> Refusal:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return Refusal("bad_request", "The body must be JSON, sent as application/json.")
    return bad_field(fault, fault["loc"][1:] or fault["loc"])
