"""Time whole processes, and print the figures as Markdown."""

from __future__ import annotations

import os
import platform
import re
import resource
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence, Union

Command = Sequence[Union[str, Path]]

PATIENCE = 10  # seconds; a command that has used this much is not run again


@dataclass
class Timing:
    wall: float  # seconds; this and `cpu` are medians
    cpu: float
    peak: float  # megabytes
    status: int


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(command: Command) -> tuple[float, float, int]:
    cpu, start = cpu_of_children(), time.perf_counter()
    status = subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start, cpu_of_children() - cpu, status


def peak_megabytes(command: Command) -> float:
    """Asked of GNU time, because a child of this process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        run_once(["/usr/bin/time", "--format=%M", f"--output={report.name}", *command])
        return int(report.read().split()[-1]) * 1024 / 1e6


def measure(command: Command, runs: int) -> Timing:
    """The run that finds the peak also warms the caches for the timed ones."""
    peak = peak_megabytes(command)
    results = [run_once(command)]
    while len(results) < runs and sum(wall for wall, _, _ in results) < PATIENCE:
        results.append(run_once(command))
    walls, cpus, statuses = zip(*results)
    return Timing(statistics.median(walls), statistics.median(cpus), peak, max(statuses, key=abs))


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start"


def print_table(title: str, rows: list[dict[str, str]]) -> None:
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n## {title}\n")
    for line in lines:
        cells = (cell.ljust(width) for cell, width in zip(line, widths))
        print(f"| {' | '.join(cells)} |", flush=True)
