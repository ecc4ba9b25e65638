"""The pictures that training draws its batches from. New ones keep coming and old ones leave."""

import subprocess
import sys
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

FIRST_SHARDS = 8
STEPS_PER_SHARD = 200
MOST_SHARDS = 24  # in memory at once: 2 GB
# The share that is shown with the wrong ground. A user's picture is first seen as it is, so a
# drawing whose dark ground is walked must be met that way round too.
NEGATIVES = {False: 0.08, True: 0.35}
CELL = 4  # pixels to a side of a hint's cell

Bytes = NDArray[np.uint8]


class Batch(NamedTuple):
    """N x channels x height x width. See Example in tools/mazes/varied/picture.py."""

    pictures: Tensor
    shown: Tensor
    truths: Tensor
    hints: Tensor
    negative: Tensor


class Pool:
    """Which pictures a step may use follows from the seed and the step alone."""

    def __init__(self, folder: Path, seed: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.seed, self.loaded = folder, seed, 0
        self.shards: deque[list[Bytes]] = deque(maxlen=MOST_SHARDS)
        self.drawing: subprocess.Popen[bytes] | None = None

    def path(self, index: int) -> Path:
        return self.folder / f"{index:04}.npz"

    def _begin(self, index: int) -> None:
        if self.drawing is None and not self.path(index).exists():
            script = Path(__file__).with_name("shards.py")
            seed = str(self.seed * 10_000 + index)
            self.drawing = subprocess.Popen([sys.executable, "-B", script, self.path(index), seed])

    def catch_up(self, step: int) -> None:
        """The next shard is drawn on another core meanwhile."""
        wanted = FIRST_SHARDS + step // STEPS_PER_SHARD
        for index in range(max(self.loaded, wanted - MOST_SHARDS), wanted):
            self._begin(index)
            if self.drawing and self.drawing.wait() != 0:
                raise RuntimeError(f"{self.path(index)} could not be drawn")
            self.drawing, self.loaded = None, index + 1
            with np.load(self.path(index)) as shard:
                names = "pictures", "shown", "truths", "hints", "negative"
                self.shards.append([shard[size + name] for size in ("", "wide_") for name in names])
            self.path(max(index - MOST_SHARDS, -1)).unlink(missing_ok=True)
        self._begin(wanted)

    def _crop(self, side: int, rng: np.random.Generator) -> list[Bytes]:
        """Of three windows, the one with more of a maze and its ends."""
        shard = self.shards[int(rng.integers(len(self.shards)))]
        shard = shard[5:] if side > shard[0].shape[1] else shard[:5]
        index = int(rng.integers(len(shard[0])))
        picture, shown, truth, hints, negative = (array[index] for array in shard)
        cells = side // CELL

        def interest(corner: NDArray[np.int64]) -> float:
            part = np.s_[corner[0] : corner[0] + cells, corner[1] : corner[1] + cells]
            outside = truth[::CELL, ::CELL, 1][part].mean() / 255
            return float(hints[part][2:-2, 2:-2, 1:].any() - outside)

        top, left = max(rng.integers(len(hints) - cells + 1, size=(3, 2)), key=interest)
        fine = np.s_[CELL * top : CELL * top + side, CELL * left : CELL * left + side]
        parts = [picture[fine], shown[fine][..., None], truth[fine]]
        parts.append(hints[top : top + cells, left : left + cells])
        parts.append(np.full((1, 1, 1), rng.random() < NEGATIVES[bool(negative)], np.uint8))
        if rng.random() < 0.4:
            return parts
        turns, mirror = int(rng.integers(4)), rng.choice([1, 1, -1])
        return [np.rot90(part[:, ::mirror], turns) for part in parts]

    def batch(self, step: int) -> Batch:
        """Small windows teach fastest; large ones teach what lies outside."""
        self.catch_up(step)
        rng = np.random.default_rng([self.seed, step])
        side, count = [(96, 14), (224, 4), (128, 9), (96, 14), (160, 6), (288, 3)][step % 6]
        crops = [self._crop(side, rng) for _ in range(count)]
        pictures, shown, truths, hints, negative = (
            torch.from_numpy(np.stack(part)).permute(0, 3, 1, 2).contiguous().float()
            for part in zip(*crops)
        )
        gain = 1 - np.abs(
            rng.normal(0, 0.12, (count, 1, 1, 1)) + rng.normal(0, 0.03, (count, 3, 1, 1))
        )
        gain[rng.random(count) < 0.5] = 1
        pictures = (pictures - negative * (2 * pictures - 255)) * torch.from_numpy(gain).float()
        return Batch(pictures, shown, truths / 255, hints, negative)
