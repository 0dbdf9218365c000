"""python -m benchmarks.load [--postgres | --beside CHECKOUT | --stored GAMES]"""

import argparse
import gc
import resource
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

import uvloop

from benchmarks.load.crowd import Overwhelmed
from benchmarks.load.stages import Load
from tests.postgres import Postgres


async def measure(load: Load, options: argparse.Namespace) -> None:
    if options.beside:
        await load.compare(options.beside.resolve())
    elif options.stored:
        few, many = [await load.with_stored_games(options.stored * times) for times in (1, 10)]
        start, turn = (after / before for before, after in zip(few, many, strict=True))
        print(f"Start-up takes {start:.2f} times as long, and an action {turn:.2f}.")
    else:
        print(f"{load.players:,} players on {'PostgreSQL' if options.postgres else 'SQLite'}")
        with Postgres(durable=True) if options.postgres else nullcontext() as postgres:
            await load.hold(postgres, profiles=not options.tokens)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    stage = parser.add_mutually_exclusive_group()
    stage.add_argument("--postgres", action="store_true")
    stage.add_argument("--beside", type=Path, metavar="CHECKOUT", help="of the first release")
    stage.add_argument("--stored", type=int, metavar="GAMES", help="and then ten times as many")
    parser.add_argument("--tokens", action="store_true", help="players have no profiles")
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--rate", type=int, default=300, help="actions a second")
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 32_768), most_files))
    gc.set_threshold(10_000, 1, 2**30)  # Our own long pauses would be counted as the server's.
    with tempfile.TemporaryDirectory() as folder:
        load = Load(Path(folder), options.players, options.rate, options.seconds)
        try:
            uvloop.run(measure(load, options))
        except* Overwhelmed:
            print("Every table was finished or waiting: the server can't keep up with this rate.")
            sys.exit(1)


main()
