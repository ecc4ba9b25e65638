"""The pictures that training draws its batches from. New ones keep coming and old ones leave."""

import os
import pickle
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from shards import SIDES, Example
from torch import Tensor

CELL = 4  # pixels to a side of a hint's cell
SHARES = (0.22, 0.24, 0.23, 0.18, 0.13)  # of the memory, for the pictures of each side
FIRST_PICTURES = 60  # from each core, before training starts
# Each drawing process keeps to one core, and keeps the memory of its large arrays for the next.
THRIFT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"} | {
    f"MALLOC_{name}_THRESHOLD_": str(2**30) for name in ("MMAP", "TRIM")
}


class Batch(NamedTuple):
    """N x channels x height x width. See Example in tools/mazes/varied/examples.py."""

    pictures: Tensor
    shown: Tensor
    truths: Tensor
    hints: Tensor
    negative: Tensor


class Shelf:
    """The latest pictures of one size."""

    def __init__(self, side: int, memory: float, device: torch.device) -> None:
        self.side, self.room, self.seen = side, int(memory / (7.4 * side * side)), 0
        self.count = torch.zeros((), dtype=torch.long, device=device)  # `seen`, on the card
        shapes = (side, side, 3), (side, side, 1), (side, side, 3), (side // CELL,) * 2 + (5,)
        self.parts = [
            torch.empty(self.room, *shape, dtype=torch.uint8, device=device)
            for shape in (*shapes, (1, 1, 1))
        ]

    def add(self, arrays: list[Tensor]) -> None:
        places = (self.count + torch.arange(len(arrays[0]), device=self.count.device)) % self.room
        for part, values in zip(self.parts, arrays):
            part[places] = values.view(-1, *part.shape[1:]).to(part.device)
        self.seen += len(places)
        self.count += len(places)

    def take(self, pixels: int) -> Batch:
        """The later a picture came, the fewer chances it has had, so the likelier it is."""
        age = torch.rand(max(pixels // self.side**2, 1), device=self.count.device) ** 2
        places = (self.count - 1 - (age * self.count.clamp(max=self.room)).long()) % self.room
        return Batch(
            *(part[places].permute(0, 3, 1, 2).contiguous().float() for part in self.parts)
        )


def _stacked(examples: list[Example]) -> list[Tensor]:
    arrays = (np.array([getattr(e, name) for e in examples], np.uint8) for name in Batch._fields)
    return list(map(torch.from_numpy, arrays))


class Pool:
    """All the other cores draw pictures meanwhile."""

    def __init__(self, folder: Path, seed: int, memory: float, device: torch.device) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.seed = folder, 1000 * seed
        self.shelves = [Shelf(side, share * memory, device) for side, share in zip(SIDES, SHARES)]
        self.drawing = [self._start() for _ in range(max(len(os.sched_getaffinity(0)) - 1, 1))]
        while self.seen < FIRST_PICTURES * len(self.drawing):
            time.sleep(1)
            self.catch_up()

    @property
    def seen(self) -> int:
        return sum(shelf.seen for shelf in self.shelves)

    def _start(self) -> "subprocess.Popen[bytes]":
        self.seed += 1
        script = Path(__file__).with_name("shards.py")
        command = ["nice", sys.executable, "-B", str(script), str(self.folder), str(self.seed)]
        return subprocess.Popen(command, env=os.environ | THRIFT)

    def catch_up(self) -> None:
        """A picture that cannot be drawn shows its traceback, and is not worth the whole run."""
        if self.seen == 0 and all(process.poll() for process in self.drawing):
            raise RuntimeError("no picture could be drawn")
        if self.seen:
            self.drawing = [self._start() if old.poll() else old for old in self.drawing]
        examples = list[Example]()
        for path in self.folder.glob("*.shard"):
            examples += pickle.loads(path.read_bytes())
            path.unlink()
        sorted_out = [(s, [e for e in examples if len(e.shown) == s.side]) for s in self.shelves]
        # All are stacked first, while the card still has work in hand.
        for shelf, arrays in [(s, _stacked(its[: s.room])) for s, its in sorted_out if its]:
            shelf.add(arrays)

    def choose(self) -> Shelf:
        return random.choices(self.shelves, [s.seen * s.side**1.5 for s in self.shelves])[0]
