"""corpus.py MIZMAZE CORPUS PEER: time every picture of a corpus beside a script given its ends."""

from __future__ import annotations

import json
import statistics
import sys
import tempfile
from pathlib import Path

from timing import duration, run_once

RUNS = 3


def main() -> None:
    program, corpus, peer = sys.argv[1:]
    times, ratios = [], []
    with tempfile.TemporaryDirectory() as scratch:
        output = ["-o", f"{scratch}/overlay.png"]
        for file in sorted(Path(corpus).glob("keys/*.json")):
            key = json.loads(file.read_text(encoding="utf-8"))
            picture = f"{corpus}/images/{key['image']}"
            runs = [run_once([program, picture, *output])[0] for _ in range(RUNS)]
            times.append(statistics.median(runs))
            if key["kind"] != "none":
                start, goal = (f"{x:.0f},{y:.0f}" for x, y in (key["entrances"][0], key["goal"]))
                given = ["--from", start, "--to", goal, "--path", key["path"]]
                script = [sys.executable, peer, "solve", picture, *given, *output]
                ratios.append(run_once(script)[0] / times[-1])
    median = statistics.median(times)
    print(f"The median of {len(times)} pictures takes {duration(median)},", end=" ")
    print(f"and the slowest {max(times) / median:.1f} times that.")
    print(f"Faster than the script: median {statistics.median(ratios):.1f}x,", end=" ")
    print(f"least {min(ratios):.1f}x; {sum(ratio < 3 for ratio in ratios)} under 3x.")


if __name__ == "__main__":
    main()
