"""Time a meet of 200 on a real server: joining, starting a round, and what its devices ask.

Run: python -m benchmarks.meets [ROUNDS]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tests.server import Server

ENTRANTS = 200


def milliseconds(request: Callable[[], object], times: int = 1) -> float:
    """The median."""
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        request()
        taken.append(time.perf_counter() - began)
    return 1000 * median(taken)


def measure(server: Server, rounds: int) -> dict[str, float]:
    meet = server.http.post("/api/meets", json={"name": "Club", "pairing": "swiss"}).json()
    tokens: list[str] = []

    def ask(method: str, route: str, token: str = meet["host_token"], **body: object) -> Any:
        path, headers = f"/api/meets/{meet['id']}{route}", {"Authorization": f"Bearer {token}"}
        reply = server.http.request(method, path, headers=headers, json=body or None)
        return reply.raise_for_status()

    def join() -> None:
        tokens.append(ask("POST", "/entrants", name="Sam").json()["token"])

    figures = {"joining": milliseconds(join, ENTRANTS)}
    for number in range(1, rounds):
        ask("POST", "/rounds")
        ask("POST", f"/rounds/{number}/end")
    return figures | {
        f"starting round {rounds}": milliseconds(lambda: ask("POST", "/rounds")),
        "an entrant's place": milliseconds(lambda: ask("GET", "/me", tokens[0]), 200),
        "the overview": milliseconds(lambda: ask("GET", ""), 20),
        "pausing all": milliseconds(lambda: ask("POST", f"/rounds/{rounds}/pause")),
        "the CSV": milliseconds(lambda: ask("GET", "/standings.csv"), 3),
    }


def main(rounds: str = "5") -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for what, taken in measure(server, int(rounds)).items():
            print(f"{what}: {taken:.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
