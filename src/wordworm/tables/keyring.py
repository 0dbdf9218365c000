"""The tokens of games begun at this computer, so that they outlive any one browser or port."""

import logging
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

    def read(self) -> dict[str, list[str]]:
        """Each table's tokens, oldest table first."""
        files = sorted(self._folder.glob("[!.]*"), key=lambda file: file.stat().st_mtime)
        return {file.name: file.read_text("ascii", "replace").split() for file in files}
