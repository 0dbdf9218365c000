"""Python's garbage collections, scheduled so that none sets a busy server's 99th percentile.

A full one walks every socket and table while all players wait, so those are put off. Young ones
are brought forward: Python counts objects made less objects freed, and as an action frees about
as many as it makes, a great heap of young ones would gather unnoticed.
"""

import gc
import sys
import time

_YOUNG_OBJECTS = 10_000
_NEVER = 2**30
_GROWTH = 2
_SECONDS_BETWEEN = 600


class Collector:
    def __init__(self) -> None:
        """Call it when start-up is over: what that made lives for good, and needs no walking."""
        self._collect()
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS, 1, _NEVER)

    def collect_young(self) -> None:
        gc.collect(1)

    def collect_if_due(self) -> None:
        """Every ten minutes, and whenever memory has doubled."""
        grown = sys.getallocatedblocks() > _GROWTH * self._blocks
        if grown or time.monotonic() > self._collected_at + _SECONDS_BETWEEN:
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._blocks, self._collected_at = sys.getallocatedblocks(), time.monotonic()
