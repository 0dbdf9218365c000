"""python -m benchmarks.faults [--kills 100] [--postgres]"""

import argparse
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.faults.run import fault_run
from tests.postgres import Postgres

parser = argparse.ArgumentParser(prog="python -m benchmarks.faults")
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--games", type=int, default=6, help="how many are played at once")
parser.add_argument("--postgres", action="store_true", help="two servers, and crash PostgreSQL too")
options = parser.parse_args()

began = time.monotonic()
with (
    tempfile.TemporaryDirectory() as folder,
    Postgres(durable=True) if options.postgres else nullcontext() as postgres,
):
    outcome = fault_run(Path(folder), options.kills, options.games, postgres)
for what, count in outcome.counts.items():
    print(f"{count:8,} {what}")
print(f"{len(outcome.faults):8,} faults, in {time.monotonic() - began:.0f} s")
print(*outcome.faults, sep="\n", end="")
sys.exit(bool(outcome.faults))
