"""One line of the report, and fair timing."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from time import process_time


@dataclass(frozen=True, slots=True)
class Result:
    what: str
    figures: str
    met: bool | None
    """None if it has no target."""
    answers: object
    """What was computed. Its checksum is the same on any machine."""

    def __str__(self) -> str:
        verdict = {True: "ok", False: "MISSED", None: ""}[self.met]
        checksum = zlib.crc32(repr(self.answers).encode())
        return f"{verdict:6} {checksum:08x}  {self.what:34} {self.figures}"


def fastest(*rivals: Callable[[], object], rounds: int = 4) -> list[float]:
    """Each one's least CPU time.

    They take turns, so that a busy machine slows them alike, and each runs twice in its turn, so
    that none is timed only on caches that another has emptied.
    """
    times = [[min(_timed(rival), _timed(rival)) for rival in rivals] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def _timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start
