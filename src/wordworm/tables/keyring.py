"""The tokens of games begun at this computer, so that they outlive any one browser or port."""

import logging
import os
from pathlib import Path

log = logging.getLogger(__name__)


class Keyring:
    """A private folder with a file for each table, one token a line. Its calls block."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, table: str, tokens: list[str]) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self._folder / table).write_text("\n".join(tokens), encoding="ascii")
        except OSError as error:
            log.warning("Only this browser will remember the game: %s.", error.strerror)

    def share(self, table: str, rematch: str) -> None:
        """A rematch is played with the same tokens."""
        if tokens := self.read().get(table):
            self.add(rematch, tokens)

    def read(self) -> dict[str, list[str]]:
        """Each table's tokens, oldest table first."""
        files = sorted(filter(Path.is_file, self._folder.glob("[!.]*")), key=os.path.getmtime)
        return {file.name: file.read_text("ascii", "replace").split() for file in files}
