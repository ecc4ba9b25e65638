"""Train the network on generated pictures, on a graphics card if there is one.

A run that was stopped goes on from its checkpoint. export.py makes the weights from that.
"""

import argparse
import copy
import itertools
import time
from collections import defaultdict
from pathlib import Path

import torch
from losses import losses
from model import Network, prepare
from pool import Pool, Shelf
from thaw import thaw
from torch import Tensor
from vary import vary

CARD = torch.cuda.is_available()
DEVICE = torch.device("cuda" if CARD else "cpu")
# 16-bit sums are quicker where the processor has them, and many times slower where it has not.
SHORT = CARD or torch.ops.mkldnn._is_mkldnn_bf16_supported()
PIXELS = 1_600_000 if CARD else 250_000  # in a batch
MEMORY = 0.6 * torch.cuda.mem_get_info()[0] if CARD else 2e9  # bytes of pictures

DECAY = 0.06  # of the weights, times the rate
WARM_UP = 300  # steps
COOLING = 0.55  # the last share of the time, over which the rate falls to nothing
SETTLED = 0.8  # after this share, batches are scaled as pictures will be, not by their own
FETCH = 60  # steps between looks for new pictures
REPORT = 30  # seconds between checkpoints


def _orthogonal(updates: Tensor) -> Tensor:
    """Each matrix with its singular values made about 1, as in Keller Jordan's Muon optimiser."""
    matrices = updates / (updates.norm(dim=(1, 2), keepdim=True) + 1e-7)
    matrices = matrices.to(torch.bfloat16 if SHORT else torch.float32)
    for _ in range(5):
        squares = matrices @ matrices.mT
        factors = torch.baddbmm(squares, squares, squares, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, factors, matrices, beta=3.4445)
    return matrices.float()


class Muon:
    """For kernels of one shape, which are moved together."""

    def __init__(self, kernels: list[Tensor]) -> None:
        self.rows = [
            kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1) for kernel in kernels
        ]
        self.kernels, self.momentum = kernels, torch.zeros_like(torch.stack(self.rows))

    def step(self, rate: Tensor) -> None:
        slopes = torch.stack([k.grad.permute(0, 2, 3, 1).flatten(1) for k in self.kernels])
        updates = _orthogonal(slopes.lerp(self.momentum.lerp_(slopes, 0.07), 0.93))
        torch._foreach_mul_(self.rows, 1 - rate * DECAY)
        torch._foreach_sub_(self.rows, (updates * (0.2 * slopes.shape[2] ** 0.5 * rate)).unbind())


class Trainer:
    """Muon for the 3 x 3 kernels, AdamW for the rest, and a running average of the weights."""

    def __init__(self, network: Network) -> None:
        self.network = network.to(DEVICE, memory_format=torch.channels_last)
        self.average = copy.deepcopy(self.network)
        shapes: dict[torch.Size, list[Tensor]] = defaultdict(list)
        rest: list[Tensor] = []
        for weights in self.network.parameters():
            (shapes[weights.shape] if weights.shape[2:] == (3, 3) else rest).append(weights)
        self.muons = [Muon(kernels) for kernels in shapes.values()]
        self.rate = torch.zeros((), device=DEVICE)
        self.adam = torch.optim.AdamW(
            rest, self.rate, (0.9, 0.99), weight_decay=0.01, fused=True, capturable=CARD
        )
        self.totals = defaultdict[str, Tensor](lambda: torch.zeros((), device=DEVICE))
        self.graphs: dict[tuple[int, bool], torch.cuda.CUDAGraph] = {}
        self.memory = torch.cuda.graph_pool_handle() if CARD else None  # which they share

    def _step(self, shelf: Shelf) -> None:
        batch = vary(shelf.take(PIXELS))
        inputs = prepare(batch.pictures, batch.shown)
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=SHORT, cache_enabled=False):
            classes, hints = self.network(inputs)
        parts = losses(classes, hints, batch)
        torch.stack(list(parts.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for muon in self.muons:
            muon.step(self.rate)
        self.adam.step()
        self.network.zero_grad()
        for name, part in parts.items():
            self.totals[name] += part.detach()

    def learn(self, shelf: Shelf, rate: float) -> None:
        """A card works faster than Python can tell it what to do, so each kind of step is recorded
        once it has been tried, and from then on replayed."""
        self.rate.fill_(rate)
        kind = shelf.side, self.network.training
        if kind in self.graphs:
            self.graphs[kind].replay()
            return
        self._step(shelf)
        if CARD:
            self.graphs[kind] = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self.graphs[kind], self.memory):
                self._step(shelf)

    def follow(self, share: float) -> None:
        means, now = (
            [values for values in network.state_dict().values() if values.is_floating_point()]
            for network in (self.average, self.network)
        )
        torch._foreach_lerp_(means, now, share)

    def save(self, path: Path, seconds: float) -> None:
        state = {"average": self.average.state_dict(), "seconds": seconds}
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)


def begin(checkpoint: Path, options: argparse.Namespace) -> tuple[Network, float]:
    """And the seconds of training that it has had in this run."""
    network, source = Network(), checkpoint if checkpoint.exists() else options.after
    if source:
        state = torch.load(source, map_location="cpu")
        network.load_state_dict(state["average"])
        return network, state["seconds"] * (source == checkpoint)
    if options.further:
        with torch.no_grad():
            thaw(network)
    return network, 0


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=25 if CARD else 600)
    parser.add_argument("--rate", type=float, help="the highest rate of learning")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--further", action="store_true", help="go on from the committed weights")
    start.add_argument("--after", type=Path, help="go on from the checkpoint of another run")
    options = parser.parse_args()
    options.rate = options.rate or (3e-4 if options.further else 3.5e-3)
    return options


def main() -> None:
    options = parse()
    checkpoint = options.folder / "checkpoint.pt"
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark, torch.backends.cudnn.benchmark_limit = True, 3
    network, reported = begin(checkpoint, options)
    start, trainer = time.monotonic() - reported, Trainer(network)
    pool = Pool(options.folder / "shards", options.seed + 1000 * round(reported), MEMORY, DEVICE)
    counted = 0
    for step in itertools.count(1):
        seconds = time.monotonic() - start
        done = min(seconds / (60 * options.minutes), 1)
        if network.training and (done >= SETTLED or options.further):
            network.eval()
        rate = options.rate * min(step / WARM_UP, 1, (1 - done) / COOLING)
        trainer.learn(pool.choose(), rate)
        if step % 16 == 0:
            trainer.follow(max(16 / (0.05 * step + 16), 0.02))
        if step % FETCH == 0:
            pool.catch_up()
        if seconds > reported + REPORT or done == 1:
            trainer.save(checkpoint, reported := seconds)
            totals = trainer.totals.items()
            means = [f"{name} {total / (step - counted):.4f}" for name, total in totals]
            print(f"{seconds:.0f} s, step {step}, {pool.seen} pictures:", *means, flush=True)
            torch._foreach_zero_(list(trainer.totals.values()))
            counted = step
        if done == 1:
            return


if __name__ == "__main__":
    main()
