"""The HTTP API of ways back to a seat: a link's QR code, and this computer's tokens."""

import asyncio
from dataclasses import dataclass
from functools import partial

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from wordworm.web.limits.costly import searched
from wordworm.web.replies import REFUSALS, reply
from wordworm.web.routes.inputs import LINK, Strict
from wordworm.web.site import site_of

router = APIRouter(tags=["site"], responses=REFUSALS)


class Link(Strict):
    link: str = Field(max_length=500, pattern=LINK)


@dataclass(frozen=True, slots=True)
class Picture:
    data_url: str


@router.post("/api/qr", response_model=Picture)
async def draw_qr_code(request: Request, link: Link) -> Response:
    """A link as a QR code. It is posted because a private link holds tokens."""
    work = partial(site_of(request).tables.work_out, segno.make_qr, link.link, promptly=True)
    code = await searched(request, work)
    return reply(Picture(code.svg_data_uri(light="white", omitsize=True)))


@router.get("/api/keyring", response_model=dict[str, list[str]])
async def read_keyring(request: Request) -> Response:
    """For a personal server's own computer, the tokens of tables opened there. Otherwise empty."""
    keyring = site_of(request).keyring_for(request)
    return reply(await asyncio.to_thread(keyring.read) if keyring else {})
