"""What a host can set."""

from dataclasses import dataclass
from pathlib import Path

from wordworm.tables import Keyring


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """For each client address, unless said otherwise. A classroom shares one address."""

    requests_a_second: int = 200
    tables_an_hour: int = 600
    searches_a_minute: int = 120
    remarks_a_minute: int = 120
    profiles_an_hour: int = 600
    guesses_a_minute: int = 20
    """Wrong codes for a profile."""
    meet_guesses_an_hour: int = 300
    """Wrong codes for a meet. A class may make them all in its first minute."""
    sockets: int = 500
    all_sockets: int = 10_000
    """For the whole server."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    limits: Limits = Limits()
    public_url: str | None = None
    """Where other people reach this server: its address on the network, or its proxy's."""
    keyring: Keyring | None = None
    """For a personal server: where it remembers the games begun at this computer."""
    wordnet: Path | None = None
    open_list: bool = True
    """Whether strangers can find each other, by listed tables and by pairing."""
    push_services: tuple[str, ...] = ()
    """Origins that notices may be sent to, beside the browsers' own services."""
