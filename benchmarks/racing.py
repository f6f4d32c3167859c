"""Commands → the median time and memory of each, as whole processes that take turns."""

import operator
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

SLOW = 3  # seconds; what takes longer runs three times only


class Run(NamedTuple):
    """`file` is the size of its PDF, in megabytes."""

    seconds: float
    megabytes: float
    file: float
    turns: tuple[float, ...]  # the seconds of each

    def over(self, other):
        """Its time as a multiple of another's. Turn by turn, so that a slow spell hits both."""
        return statistics.median(map(operator.truediv, self.turns, other.turns))


def run_once(command):
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        if status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode()}")
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def race(title, entrants, rounds):
    """`entrants` gives each name a command and the PDF that it writes, if any.

    It prints a row of a Markdown table for each.
    """
    runs = {name: [] for name in entrants}
    for turn in range(rounds):
        for name, (command, _) in entrants.items():
            if turn < 3 or runs[name][0][0] < SLOW:
                runs[name].append(run_once(command))
    results = {}
    for name, (_, pdf) in entrants.items():
        turns, peaks = zip(*runs[name], strict=True)
        seconds, memory = statistics.median(turns), statistics.median(peaks)
        work = "" if results else title
        results[name] = Run(seconds, memory, pdf.stat().st_size / 1e6 if pdf else 0, turns)
        size = f"{results[name].file:.2f}" if pdf else ""
        print_row(work, name, f"{seconds:.2f}", f"{memory:,.0f}", size)
    return results


def print_row(*cells):
    print("|" + "".join(f" {cell} |" if cell else " |" for cell in cells), flush=True)


def print_head(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))
