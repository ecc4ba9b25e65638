"""Train the network on generated pictures, and write its weights into the source tree.

A run that was stopped goes on from its checkpoint.
"""

import argparse
import copy
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import torch
from export import export
from losses import losses
from model import Network, prepare
from pool import Pool
from thaw import thaw
from torch import Tensor

DECAY = 0.06  # of the weights, times the rate
WARM_UP = 150  # steps
REPORT = 250  # steps between checkpoints
# 16-bit sums are quicker where the processor has them, and many times slower where it has not.
SHORT = torch.ops.mkldnn._is_mkldnn_bf16_supported()


class Schedule(NamedTuple):
    rate: float
    cooling: float  # the last share of the steps, over which the rate falls to nothing
    settled: float  # after this share, batches are scaled as pictures will be, not by their own


AFRESH, FURTHER = Schedule(3.5e-3, 0.55, 0.75), Schedule(5e-4, 1, 0)


def _orthogonal(update: Tensor) -> Tensor:
    """The matrix with its singular values made about 1, as in Keller Jordan's Muon optimiser."""
    matrix = (update / (update.norm() + 1e-7)).to(torch.bfloat16 if SHORT else torch.float32)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix.float()


class Trainer:
    """Muon for the 3 x 3 kernels, AdamW for the rest, and a running average of the weights."""

    def __init__(self, further: bool) -> None:
        self.network = Network().to(memory_format=torch.channels_last)
        self.schedule = FURTHER if further else AFRESH
        if further:
            with torch.no_grad():
                thaw(self.network)
        self.average = copy.deepcopy(self.network)
        weights = list(self.network.parameters())
        self.kernels = [w for w in weights if w.shape[2:] == (3, 3)]
        self.momenta = [torch.zeros_like(kernel) for kernel in self.kernels]
        rest = [w for w in weights if w.shape[2:] != (3, 3)]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.step = 0

    def _update(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for kernel, momentum in zip(self.kernels, self.momenta):
            momentum.lerp_(kernel.grad, 0.07)
            rows = kernel.grad.lerp(momentum, 0.93).permute(0, 2, 3, 1)
            update = _orthogonal(rows.flatten(1)).view(rows.shape).permute(0, 3, 1, 2)
            kernel.mul_(1 - rate * DECAY).sub_(update, alpha=0.2 * rate * rows[0].numel() ** 0.5)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.network.zero_grad()
        if self.step % 4 == 0:
            share = max(4 / (0.05 * self.step + 4), 0.01)
            for mean, now in zip(
                self.average.state_dict().values(), self.network.state_dict().values()
            ):
                mean.copy_(mean.lerp(now, share) if mean.is_floating_point() else now)

    def learn(self, pool: Pool, steps: int) -> dict[str, float]:
        batch, (rate, cooling, settled) = pool.batch(self.step), self.schedule
        self.network.train(self.step < settled * steps)
        inputs = prepare(batch.pictures, batch.shown)
        with torch.autocast("cpu", torch.bfloat16, enabled=SHORT):
            classes, hints = self.network(inputs)
        parts = losses(classes, hints, batch)
        torch.stack(list(parts.values())).sum().backward()
        with torch.no_grad():
            self._update(
                rate * min((self.step + 1) / WARM_UP, 1, (1 - self.step / steps) / cooling)
            )
        self.step += 1
        return {name: part.item() for name, part in parts.items()}

    def save(self, path: Path) -> None:
        parts = {name: getattr(self, name).state_dict() for name in ("network", "average", "adam")}
        torch.save({**parts, "momenta": self.momenta, "step": self.step}, path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)

    def load(self, path: Path) -> None:
        state = torch.load(path)
        for name in ("network", "average", "adam"):
            getattr(self, name).load_state_dict(state[name])
        self.momenta, self.step = state["momenta"], state["step"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and 2 GB of pictures")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=46_000)
    parser.add_argument("--further", action="store_true", help="go on from the committed weights")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    trainer, pool = Trainer(options.further), Pool(options.folder / "shards", options.seed)
    checkpoint, start = options.folder / "checkpoint.pt", time.monotonic()
    if checkpoint.exists():
        trainer.load(checkpoint)
    totals: dict[str, float] = defaultdict(float)
    while trainer.step < options.steps:
        for name, loss in trainer.learn(pool, options.steps).items():
            totals[name] += loss / REPORT
        if trainer.step % REPORT == 0 or trainer.step == options.steps:
            trainer.save(checkpoint)
            figures = " ".join(f"{name} {total:.4f}" for name, total in totals.items())
            print(f"step {trainer.step}, {time.monotonic() - start:.0f} s: {figures}", flush=True)
            totals.clear()
    pool.catch_up(trainer.step)
    export(checkpoint, [pool.path(pool.loaded - 2), pool.path(pool.loaded - 1)])


if __name__ == "__main__":
    main()
