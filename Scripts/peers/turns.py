"""Time Onionskin and its peers in short turns on one core.

A shared machine changes speed from one second to the next, so each ratio is of two turns that lie
side by side, and the median of those is given. Every side has the same time in each turn.
"""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

TURNS = 25
TURN_SECONDS = 0.04

# Draws for so many seconds, and at least once. It gives the CPU milliseconds of its fastest frame.
Side = Callable[[float], float]


def least_ms(frame: Callable[[], None], seconds: float) -> float:
    times: list[float] = []
    until = time.monotonic() + seconds
    while not times or time.monotonic() < until:
        start = time.process_time_ns()
        frame()
        times.append((time.process_time_ns() - start) / 1e6)
    return min(times)


def peer_side(frame: Callable[[], None], idle: Callable[[], None]) -> Side:
    """`idle` makes the same calls with nothing to draw, so that Python's cost is taken off."""
    return lambda seconds: least_ms(frame, seconds) - least_ms(idle, 0)


@contextmanager
def our_side(bench: Path, workload: Path) -> Iterator[Side]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    command = [str(bench), "turns", str(workload)]
    environment = os.environ | {"ONIONSKIN_THREADS": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as process:

        def turn(seconds: float) -> float:
            assert process.stdin and process.stdout
            print(seconds, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield turn
    os.sched_setaffinity(0, cores)


def race(ours: Side, peers: dict[str, Side]) -> tuple[float, dict[str, float]]:
    """Our median time, and the median of our time over each peer's."""
    own: list[float] = []
    ratios: dict[str, list[float]] = {name: [] for name in peers}
    for _ in range(TURNS):
        for name, peer in peers.items():
            own.append(ours(TURN_SECONDS))
            ratios[name].append(own[-1] / peer(TURN_SECONDS))
    return median(own), {name: median(values) for name, values in ratios.items()}
