"""python -m benchmarks.shares [--seconds 12] [--only NAME]. It fails if it misses an aim."""

import argparse
import resource
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.shares.appetites import Appetite, appetites, store_games
from benchmarks.shares.hog import hogging
from benchmarks.shares.neighbour import AIMS, Neighbour
from tests.server import Server
from wordworm.tables import sqlite_url

STOP_SECONDS = 5
_HOG = "127.2.0.{}"


def meets_aims(server: Server, appetite: Appetite, address: str, seconds: float) -> bool:
    with hogging(server.port, address, appetite) as statuses:
        waits = Neighbour(server, seconds).longest_waits()
    replies = ", ".join(f"{count:,} of {status}" for status, count in sorted(statuses.items()))
    times = "".join(f"{seconds * 1000:10,.0f}" for seconds in waits.values())
    print(f"{appetite.name:28}{times}   {replies}", flush=True)
    return all(waits[what] <= aim for what, aim in AIMS.items())


def stops_in_time(server: Server, wanted: list[Appetite]) -> bool:
    """Each thing is asked for by an address of its own, so that every queue is full."""
    with ExitStack() as hogs:
        for number, appetite in enumerate(wanted, 100):
            hogs.enter_context(hogging(server.port, _HOG.format(number), appetite))
        time.sleep(10)
        began = time.perf_counter()
        server.stop()
        seconds = time.perf_counter() - began
    print(f"With all of these asked for at once, SIGTERM ended the server in {seconds:.1f} s.")
    return seconds <= STOP_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.shares")
    parser.add_argument("--seconds", type=float, default=12, help="for each costly thing")
    parser.add_argument("--only", default="", metavar="NAME", help="or a part of one")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 32_768), most_files))
    with tempfile.TemporaryDirectory() as name:
        url = sqlite_url(Path(name) / "games.db")
        finished = store_games(url)
        with Server(Path(name), "--db", url) as server:
            wanted = [each for each in appetites(server, finished) if options.only in each.name]
            heads = "".join(f"{what:>10}" for what in AIMS)
            print(f"{'The longest wait, in ms':28}{heads}   The hog's replies")
            # A new address has all its allowance, and the work left by the one before stays.
            met = [
                meets_aims(server, appetite, _HOG.format(number), options.seconds)
                for number, appetite in enumerate(wanted, 1)
            ]
            met.append(stops_in_time(server, wanted))
        trouble = server.output.partition("Traceback")[2]
    print(trouble, end="")
    sys.exit(not all(met) or bool(trouble))


main()
