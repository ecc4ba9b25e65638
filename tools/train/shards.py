"""The training pictures, drawn a few hundred to a file. usage: shards.py FILE SEED"""

import sys
from dataclasses import fields
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "mazes"))
from varied.chance import Chance  # noqa: E402
from varied.layouts import make_layout  # noqa: E402
from varied.picture import Example, decoy, window  # noqa: E402

SIZES = {"": (160, 300), "wide_": (288, 56)}  # the side in pixels, and how many
PER_LAYOUT = 6  # carving a layout costs more than drawing it
DECOYS = 0.06
MANY_DOORS = 0.6


def draw_examples(side: int, count: int, rng: Chance) -> list[Example]:
    examples = list[Example]()
    while len(examples) < count:
        layout = make_layout(rng, rng.maybe(MANY_DOORS))
        for _ in range(PER_LAYOUT):
            examples.append(decoy(side, rng) if rng.maybe(DECOYS) else window(layout, side, rng))
    return examples[:count]


def write_shard(path: Path, seed: int) -> None:
    rng, arrays = Chance(seed), {}
    for prefix, (side, count) in SIZES.items():
        examples = draw_examples(side, count, rng)
        for field in fields(Example):
            arrays[prefix + field.name] = np.stack([getattr(e, field.name) for e in examples])
    with path.with_suffix(".part").open("wb") as file:
        np.savez(file, **arrays)
    path.with_suffix(".part").rename(path)


if __name__ == "__main__":
    write_shard(Path(sys.argv[1]), int(sys.argv[2]))
