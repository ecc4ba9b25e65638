"""Time the whole mizmaze process beside an OpenCV script, and beside decoding and encoding alone.

The status is 1 if an answer is wrong. No time is ever a failure.
"""

from __future__ import annotations

import argparse
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import inputs
from inputs import Input
from timing import Command, Timing, duration, machine, measure, print_table

HERE = Path(__file__).resolve().parent
PLANS = HERE.parent.parent / "plans"
SMALL_PLANS = [PLANS / "plates" / "dudeney-fig25-rosamunds-bower.png", PLANS / "bower.png"]

COMPARED = ["bitmap-2k.png", "bitmap-6k.png", "scan-a4.png", "photo-12mp.jpg"]
TENFOLD = [
    ("bitmap-2k.png", "bitmap-40mp.png"),
    ("scan-tenth.png", "scan-a4.png"),
    ("scan-specked-tenth.png", "scan-specked.png"),
    ("fine-280.png", "fine-900.png"),
]
HUGE = ["bitmap-15k.png", "spiral-15k.png"]

PILGRIMAGE = "pilgrimage --size 8x8 --closed 3,7-4,7 --lines 15 --all-starts".split()
PILGRIMAGE_TOURS = "556"

BYTES_A_PIXEL, SPARE_MEGABYTES = 6, 30  # the memory that mizmaze allows itself
NEAR = 2  # alleys; from a doorway, where the route ends, to the middle of the cell inside it
PNG_WIDTH = slice(16, 20)  # where in the file it stands

Row = dict[str, str]


def fault_in(report: dict[str, Any], maze: Input) -> str | None:
    if report["status"] != "solved":
        return str(report["status"])
    if maze.steps is None:
        return None
    if maze.is_bitmap and report["length"] != maze.steps:
        return f"{report['length']} steps, not {maze.steps}"
    ends = sorted((report["route"][0], report["route"][-1]))
    miss = max(map(math.dist, ends, sorted((maze.start, maze.goal))))
    return f"an end is {miss:.0f} px off" if miss > NEAR * report["reading"]["alley"] else None


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.tools: Path = options.build / "tests" / "bench"
        self.overlay = scratch / "overlay.png"
        self.faults = 0

    def own_input(self, name: str) -> Input:
        return inputs.cached(name, self.tools / "inputs", self.tools / "carve")

    def mizmaze(self, *arguments: str | Path) -> Command:
        return [self.options.build / "mizmaze", *arguments, "-o", self.overlay]

    def report(self, command: Command) -> dict[str, Any]:
        done = subprocess.run([*command, "--json"], stdout=subprocess.PIPE)
        return dict(json.loads(done.stdout or '{"status": "no report"}'))

    def verdict(self, fault: str | None, right: str) -> str:
        self.faults += fault is not None
        return f"WRONG: {fault}" if fault else right

    def solve(self, maze: Input) -> tuple[Timing, str]:
        """How long mizmaze takes with no flags, and whether it is right."""
        print(f"timing {maze.path.name}", file=sys.stderr)
        command = self.mizmaze("solve", maze.path)
        right = f"{maze.steps:,} steps" if maze.is_bitmap else "solved"
        answer = self.verdict(fault_in(self.report(command), maze), right)
        return measure(command, self.options.runs), answer

    def floor(self, maze: Input) -> tuple[Timing, float]:
        """Decoding and encoding alone, at the last overlay's size; and the input's megapixels."""
        width = int.from_bytes(self.overlay.read_bytes()[PNG_WIDTH], "big")
        command: Command = [self.tools / "floor", maze.path, self.overlay, str(width)]
        pixels = int(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        return measure(command, self.options.runs), pixels / 1e6

    def script(self, maze: Input) -> Timing:
        ends = ["--from", "{},{}".format(*maze.start), "--to", "{},{}".format(*maze.goal)]
        command = [sys.executable, self.options.peer, "solve", maze.path, *ends, "-o", self.overlay]
        return measure(command, self.options.runs)

    def small_plan(self) -> Input:
        """Rosamund's Bower, if it has been fetched.

        The script's ends lie a little way along our route, clear of any figure at the goal.
        """
        path = next(path for path in SMALL_PLANS if path.exists())
        route = self.report(self.mizmaze("solve", path)).get("route") or [(0, 0)]
        inset = len(route) // 20
        start, goal = ((round(x), round(y)) for x, y in (route[inset], route[-1 - inset]))
        return Input(path, start, goal, None)

    def alone(self, maze: Input) -> tuple[Timing, Row]:
        ours, answer = self.solve(maze)
        floor, megapixels = self.floor(maze)
        return ours, {
            "Input": maze.path.name,
            "MP": f"{megapixels:.1f}",
            "Answer": answer,
            "mizmaze": duration(ours.wall),
            "CPU": duration(ours.cpu),
            "Peak MB": f"{ours.peak:.0f}",
            "Allowed MB": f"{BYTES_A_PIXEL * megapixels + SPARE_MEGABYTES:.0f}",
            "Floor": duration(floor.wall),
            "Over floor": f"{ours.wall / floor.wall:.1f}x",
        }

    def beside_script(self, maze: Input) -> Row:
        ours, row = self.alone(maze)
        script = self.script(maze)
        return row | {
            "Script": "failed" if script.status else duration(script.wall),
            "Script MB": f"{script.peak:.0f}",
            "Faster": "" if script.status else f"{script.wall / ours.wall:.1f}x",
        }

    def growth(self, names: tuple[str, str]) -> Row:
        (small, first), (large, second) = (self.alone(self.own_input(name)) for name in names)
        return {
            "Inputs": ", ".join(names),
            "MP": f"{first['MP']}, {second['MP']}",
            "Answers": f"{first['Answer']}, {second['Answer']}",
            "Times": f"{first['mizmaze']}, {second['mizmaze']}",
            "Peak MB": f"{first['Peak MB']}, {second['Peak MB']}",
            "Growth": f"{large.wall / small.wall:.1f}x",
            "CPU growth": f"{large.cpu / small.cpu:.1f}x",
        }

    def pilgrimage(self) -> Row:
        command = self.mizmaze(*PILGRIMAGE)
        count = self.report(command).get("count")
        fault = None if count == PILGRIMAGE_TOURS else f"{count} tours"
        ours = measure(command, self.options.runs)
        return {
            "Search": "8 x 8, 15 lines, all 64 starts",
            "Answer": self.verdict(fault, f"{count} tours"),
            "mizmaze": duration(ours.wall),
            "CPU": duration(ours.cpu),
            "Peak MB": f"{ours.peak:.0f}",
        }

    def compared(self) -> list[Input]:
        if self.options.inputs:
            return list(inputs.read_ends(self.options.inputs).values())
        return [self.own_input(name) for name in (COMPARED[:1] if self.options.quick else COMPARED)]

    def run(self) -> None:
        print(f"{machine()}. Medians of up to {self.options.runs} runs.")
        mazes = [self.small_plan(), *self.compared()]
        print_table("Solving", [self.beside_script(maze) for maze in mazes])
        if not self.options.quick:
            print_table("Ten times the pixels", [self.growth(pair) for pair in TENFOLD])
        if self.options.huge:
            print_table("The largest", [self.alone(self.own_input(name))[1] for name in HUGE])
        print_table("The pilgrimage", [self.pilgrimage()])


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    add = parser.add_argument
    add("--build", type=Path, default=HERE.parent.parent / "build", help=argparse.SUPPRESS)
    add("--runs", type=int, default=7, metavar="N", help="timed runs of each command (default 7)")
    add("--quick", action="store_true", help="only the two smallest inputs, and no growth test")
    add("--huge", action="store_true", help="add a maze and a spiral of 15,001 x 15,001 pixels")
    add("--inputs", type=Path, metavar="DIR", help="compare on the pictures in DIR/ends.tsv")
    add("--peer", type=Path, default=HERE / "reference.py", metavar="SCRIPT", help="another script")
    options = parser.parse_args()
    for file in (options.peer, options.inputs and options.inputs / "ends.tsv"):
        if file and not file.is_file():
            parser.error(f"{file}: no such file")
    return options


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(parse_options(), Path(scratch))
        bench.run()
    return int(bench.faults > 0)


if __name__ == "__main__":
    sys.exit(main())
