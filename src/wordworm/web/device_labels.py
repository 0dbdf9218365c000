"""What a device is called, such as `Mobile Safari on iOS`: enough to tell it apart, and no more.

A label is stored in English, as each of a person's devices may read it in another language.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from fastapi import Request

from wordworm.people.passkeys import Passkey
from wordworm.people.profiles import Device
from wordworm.rules.messages import marked, message
from wordworm.web.reading import reader_of

_ON = " on "
# Translators: The name of a device that is no known browser.
_A_PROGRAM = marked("A program")

_Labelled = TypeVar("_Labelled", Device, Passkey)


async def device_label(request: Request) -> str:
    return await asyncio.to_thread(_label, request.headers.get("user-agent", "")[:300])


def labelled_for(request: Request, things: Iterable[_Labelled]) -> list[_Labelled]:
    """With their labels in the reader's language."""
    say = reader_of(request).say

    def translated(label: str) -> str:
        browser, _, system = label.partition(_ON)
        if system:
            # Translators: The name of a device, as in "Firefox on Android".
            return say(message("{browser} on {system}", browser=browser, system=system))
        return say(label) if label == _A_PROGRAM else label

    return [replace(thing, label=translated(thing.label)) for thing in things]


def _label(user_agent: str) -> str:
    from ua_parser import parse_os, parse_user_agent  # Slow to import, and seldom needed.

    found = parse_user_agent(user_agent), parse_os(user_agent)
    return _ON.join(part.family for part in found if part) or _A_PROGRAM
