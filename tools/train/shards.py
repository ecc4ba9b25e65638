"""Draws training pictures into a folder, a few to a file. usage: shards.py FOLDER SEED"""

import itertools
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "mazes"))
from varied.chance import Chance  # noqa: E402
from varied.examples import SIDES, Example, close_look, decoy, first_look, window  # noqa: E402
from varied.layouts import make_layout  # noqa: E402

__all__ = ["SIDES", "Chance", "Example", "draw_examples"]

PER_LAYOUT = 4  # carving a layout costs about as much as drawing it
LAYOUTS = 3  # to a file
MANY_DOORS = 0.12  # of the layouts, which are seen only in part


def draw_examples(rng: Chance) -> list[Example]:
    """Of one layout."""
    many_doors = rng.maybe(MANY_DOORS)
    layout = make_layout(rng, many_doors)
    if many_doors:
        return [window(layout, SIDES[0], rng) for _ in range(PER_LAYOUT)]
    looks: dict[str, Callable[[], Example]] = {
        "close look": lambda: close_look(layout, rng),
        "first look": lambda: first_look(layout, rng),
        "window": lambda: window(layout, SIDES[0], rng),
        "decoy": lambda: decoy(rng),
    }
    return [looks[name]() for name in rng.choices(list(looks), [68, 16, 7, 9], k=PER_LAYOUT)]


def main() -> None:
    """Goes on until the program that started it has ended."""
    folder, seed, parent = Path(sys.argv[1]), int(sys.argv[2]), os.getppid()
    rng = Chance(seed)
    for index in itertools.takewhile(lambda _: os.getppid() == parent, itertools.count()):
        path = folder / f"{seed}-{index}.part"
        path.write_bytes(pickle.dumps([e for _ in range(LAYOUTS) for e in draw_examples(rng)]))
        path.rename(path.with_suffix(".shard"))


if __name__ == "__main__":
    main()
