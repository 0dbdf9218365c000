"""The HTTP API of passkeys. Options and credentials are in WebAuthn's own JSON forms."""

from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, Field, JsonValue

from wordworm.people.passkeys import Passkey
from wordworm.rules.refusals import require
from wordworm.web.device_labels import device_label, labelled_for
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import PLAIN
from wordworm.web.routes.people.profiles import Entered, enter
from wordworm.web.site import site_of
from wordworm.web.visitors import SignedIn

router = APIRouter(prefix="/api", tags=["profiles"], responses=REFUSALS)

_Options = dict[str, JsonValue]


class Credential(BaseModel):
    """As `PublicKeyCredential.toJSON()` gives it. Browsers add fields, so others are ignored."""

    id: str = Field(pattern=PLAIN)
    raw_id: str = Field(alias="rawId")
    type: str
    response: dict[str, JsonValue]


@dataclass(frozen=True, slots=True)
class MyPasskeys:
    passkeys: list[Passkey]


async def _origin(request: Request) -> str:
    """Where the page is. The middleware has checked its name, though not its port."""
    origin = request.headers.get("origin", str(request.base_url)).lower().rstrip("/")
    host = urlsplit(f"//{origin.partition('://')[2]}").hostname or ""
    if host == "localhost":
        return origin
    public_url = site_of(request).settings.public_url or ""
    if public_url.startswith("https://") and urlsplit(public_url).hostname == host:
        origin = public_url
    require(
        origin.startswith("https://") and not _is_address(host),
        "no_passkeys",
        "Passkeys work only at localhost, or at a host name with HTTPS.",
    )
    return origin


def _is_address(host: str) -> bool:
    try:
        return ip_address(host) is not None
    except ValueError:
        return False


Origin = Annotated[str, Depends(_origin)]


@router.get("/me/passkeys", response_model=MyPasskeys)
async def list_passkeys(request: Request, me: SignedIn) -> Response:
    return reply(MyPasskeys(labelled_for(request, await site_of(request).people.passkeys.of(me))))


@router.post("/me/passkeys/options", response_model=_Options)
async def begin_to_add_passkey(request: Request, me: SignedIn, origin: Origin) -> Response:
    """What `navigator.credentials.create` needs. It lasts five minutes."""
    return reply(await site_of(request).people.passkeys.options_to_add(me, origin))


@router.post("/me/passkeys", status_code=204)
async def add_passkey(request: Request, me: SignedIn, origin: Origin, made: Credential) -> None:
    credential, label = made.model_dump(by_alias=True), await device_label(request)
    await site_of(request).people.passkeys.add(me, origin, credential, label)


@router.delete("/me/passkeys/{passkey}", status_code=204)
async def remove_passkey(
    request: Request, me: SignedIn, passkey: Annotated[str, Path(pattern=PLAIN)]
) -> None:
    """Devices that it has signed in stay so."""
    await site_of(request).people.passkeys.remove(me, passkey)


@router.post("/profiles/passkey/options", response_model=_Options)
async def begin_to_use_passkey(request: Request, origin: Origin) -> Response:
    """What `navigator.credentials.get` needs. It lasts five minutes."""
    return reply(await site_of(request).people.passkeys.options_to_sign_in(origin))


@router.post("/profiles/passkey", response_model=Entered)
async def use_passkey(request: Request, origin: Origin, signed: Credential) -> Response:
    """Sign this device in by a passkey."""
    passkeys = site_of(request).people.passkeys
    return await enter(request, partial(passkeys.use, origin, signed.model_dump(by_alias=True)))
