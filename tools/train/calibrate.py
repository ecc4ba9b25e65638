#!/usr/bin/env python3
"""calibrate.py MIZMAZE PICTURES < SCORES: how often answers of each confidence are right.

SCORES is what a scorer printed, unaided: a line for each picture, with its outcome and its name.
"""

from __future__ import annotations

import json
import subprocess
import sys
from bisect import bisect
from collections import defaultdict
from pathlib import Path
from statistics import mean

BOUNDS = [0.3, 0.6, 0.9, 0.98]
IS_RIGHT = {"right": True, "right-but-doubted": True, "declined": False, "WRONG": False}


def confidence_of(program: str, picture: Path) -> float | None:
    command = [program, str(picture), "--json", "--no-overlay", "--no-plan"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    stated: float | None = answer.get("confidence")
    return stated


def main() -> None:
    program, folder = sys.argv[1:]
    pictures = {path.stem: path for path in Path(folder).iterdir() if path.suffix != ".json"}
    bins: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for words in map(str.split, sys.stdin):
        if len(words) > 1 and words[0] in IS_RIGHT:
            stated = confidence_of(program, pictures[words[1]])
            if stated is not None:
                bins[bisect(BOUNDS, stated)].append((stated, IS_RIGHT[words[0]]))
    for _, answers in sorted(bins.items()):
        stated, right = mean(a[0] for a in answers), sum(a[1] for a in answers)
        print(f"stated {stated:.2f}: {right} of {len(answers)} right ({right / len(answers):.0%})")


if __name__ == "__main__":
    main()
