#!/usr/bin/env python3
"""Quantise a trained network to 8 bits, and write its weights and the outputs that tests keep.

src/evidence/network/layers.h says what the integers mean and how they are packed.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from model import CLASSES, GRAIN, HINTS, INPUT_UNIT, WIDTHS, Network, Normed, prepare
from torch import Tensor
from torch.nn import functional as F

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "src/evidence/network/weights.bin"
KEPT = ROOT / "tests/unit/network/kept.bin"

# As in src/evidence/network/.
LOGIT_UNIT, PITCH_UNIT, HINT_CELL, RIM = 8, 32, 4, 16
BLOCK, GROUP = 16, 4
ZERO = 128  # the byte for 0, in inputs and outputs, which have signs
MOST_PAIR = 128  # of two weights together: 255 times this just fits 16 bits
MOST_BIAS = 2**30  # leaves room in 32 bits for any sum of products

CALIBRATED, JUDGED = 96, 32  # pictures
BATCH = 4  # pictures whose layers stay in the cache
HEADROOM = 1.3  # over the highest value seen: to clip a rare peak costs more than coarser steps
LEAST_RANGE = 0.1  # of the layer's median: a channel that slept through calibration may yet wake
KEPT_WIDTH, KEPT_HEIGHT = 91, 70


@dataclass
class Layer:
    """A convolution with its batch norm folded in."""

    weights: Tensor
    biases: Tensor
    stride: int = 1

    def __call__(self, inputs: Tensor) -> Tensor:
        return F.conv2d(inputs, self.weights, self.biases, self.stride, self.weights.shape[2] // 2)


Layers = dict[str, Layer]
Step = Callable[[str, Tensor], Tensor]


def modules() -> dict[str, str]:
    """For each layer, in the order of the file, its name in the model."""
    names = {"enter0": "first.0", "refine0": "first.1"}
    for level in range(1, len(WIDTHS)):
        names |= {f"enter{level}": f"down.{level - 1}.0", f"refine{level}": f"down.{level - 1}.1"}
    for level in reversed(range(len(WIDTHS) - 1)):
        names |= {f"narrow{level}": f"narrow.{level}", f"up{level}": f"up.{level}"}
    return names | {"classes": "classes", "hidden": "hints.0", "hints": "hints.2"}


def float_layers(network: Network) -> Layers:
    """With the channels in the order that C has."""
    layers = {}
    for name, path in modules().items():
        module = network.get_submodule(path)
        if isinstance(module, Normed):
            layers[name] = Layer(*module.folded(), module.convolution.stride[0])
        else:
            layers[name] = Layer(module.weight, module.bias)
    layers["enter0"].weights = by_pixel(layers["enter0"].weights)
    classes = layers["classes"]
    layers["classes"] = Layer(against_alley(classes.weights, 0), against_alley(classes.biases, 0))
    return layers


def against_alley(logits: Tensor, axis: int) -> Tensor:
    """The hedge and outside logits, each less the alley logit."""
    alley, hedge, outside = logits.chunk(len(CLASSES), axis)
    return torch.cat([hedge - alley, outside - alley], axis)


def by_pixel(channels: Tensor) -> Tensor:
    """From PyTorch's order of a cell's inputs, [input][pixel], to C's, [pixel][input]."""
    return channels.unflatten(1, (4, 4)).transpose(1, 2).flatten(1, 2)


def forward(inputs: Tensor, layer: Step, settle: Step) -> tuple[Tensor, Tensor]:
    """The network's wiring. `settle` is the ReLU, and is told whose range the values share."""

    def both(name: str, values: Tensor) -> Tensor:
        return settle(name, layer(name, values))

    values = by_pixel(F.pixel_unshuffle(inputs, 2)).contiguous(memory_format=torch.channels_last)
    levels = []
    for level in range(len(WIDTHS)):
        values = both(f"refine{level}", both(f"enter{level}", values))
        levels.append(values)
    for level in reversed(range(len(WIDTHS) - 1)):
        coarse = F.interpolate(layer(f"narrow{level}", levels[level + 1]), scale_factor=2)
        levels[level] = both(f"up{level}", settle(f"refine{level}", levels[level] + coarse))
    classes = F.pixel_shuffle(layer("classes", levels[0]), 2)
    return classes, layer("hints", both("hidden", levels[1]))


def sources() -> dict[str, str]:
    """For each layer, whose range its inputs have."""
    last = len(WIDTHS) - 1
    found = {"classes": "up0", "hidden": "up1", "hints": "hidden"}
    for level in range(last + 1):
        found[f"enter{level}"] = f"refine{level - 1}" if level else "inputs"
        found[f"refine{level}"] = f"enter{level}"
    for level in range(last):
        found[f"narrow{level}"] = f"up{level + 1}" if level + 1 < last else f"refine{last}"
        found[f"up{level}"] = f"refine{level}"
    return found


def hint_units() -> Tensor:
    return torch.tensor([PITCH_UNIT if hint == "pitch" else LOGIT_UNIT for hint in HINTS])


def calibrate(layers: Layers, inputs: Tensor) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """For each channel, the value of one step of its byte; and each layer's mean input."""
    peaks: dict[str, Tensor] = {}
    means: dict[str, Tensor] = {}

    def layer(name: str, values: Tensor) -> Tensor:
        means[name] = means.get(name, 0) + values.mean((2, 3)).sum(0) / len(inputs)
        return layers[name](values)

    def settle(name: str, values: Tensor) -> Tensor:
        values = values.relu()
        peak = F.adaptive_max_pool2d(values, 1).amax(0).flatten()
        peaks[name] = torch.maximum(peak, peaks.get(name, peak))
        return values

    for batch in inputs.split(BATCH):
        forward(batch, layer, settle)
    steps = {
        "inputs": torch.full((layers["enter0"].weights.shape[1],), 1 / INPUT_UNIT),
        "classes": torch.full_like(layers["classes"].biases, 1 / LOGIT_UNIT),
        "hints": 1 / hint_units(),
    }
    for name, peak in peaks.items():
        steps[name] = HEADROOM * peak.clamp(min=LEAST_RANGE * peak.median() + 1e-6) / 255
        # However little a channel was stirred, its step must be coarse enough for its weights.
        weights = layers[name].weights * steps[sources()[name]].view(1, -1, 1, 1)
        steps[name] = torch.maximum(steps[name], widest_pairs(weights) / (MOST_PAIR - 2))
    for level in range(len(WIDTHS) - 1):
        steps[f"narrow{level}"] = steps[f"refine{level}"]
    return steps, means


@dataclass
class Quantised:
    """A layer of whole numbers, and the scales that take its sums to bytes."""

    whole: Layer
    scales: Tensor

    def __call__(self, inputs: Tensor) -> Tensor:
        return (self.whole(inputs) * self.scales.view(-1, 1, 1)).round()


def widest_pairs(weights: Tensor) -> Tensor:
    """For each output, the most that two neighbouring weights can add or take away together."""
    pairs = weights.unflatten(1, (-1, 2))
    return torch.maximum(pairs.relu().sum(2), (-pairs).relu().sum(2)).amax((1, 2, 3))


def quantise(layer: Layer, before: Tensor, after: Tensor, mean: Tensor) -> Quantised:
    """`before` and `after` are the steps of the bytes that come in and go out."""
    weights = layer.weights * before.view(1, -1, 1, 1) / after.view(-1, 1, 1, 1)
    biases = layer.biases / after
    # Rounding adds at most 1 to a pair.
    scales = widest_pairs(weights) / (MOST_PAIR - 1)
    scales = torch.maximum(scales, (biases.abs() + ZERO) / MOST_BIAS)
    if not (scales <= 1).all():
        raise ValueError("a layer's weights are too large for its range, or are not numbers")
    exact = weights / scales.view(-1, 1, 1, 1)
    whole = exact.round()
    # On average, the bias makes up for what rounding takes from the weights.
    lost = (exact - whole).sum((2, 3)) @ (mean / before)
    return Quantised(Layer(whole, (biases / scales + lost).round(), layer.stride), scales)


def packed(name: str, layer: Quantised) -> bytes:
    weights, biases, scales = layer.whole.weights, layer.whole.biases.double(), layer.scales
    if name == "enter0":
        biases = biases - ZERO * weights.sum((1, 2, 3))
    elif name.startswith("narrow"):
        weights, biases = torch.cat([weights, -weights]), torch.cat([biases, -biases])
        scales = scales.repeat(2)
    elif name in ("classes", "hints"):
        biases = biases + (ZERO / scales).round()
    spare = -len(weights) % BLOCK
    rows = F.pad(weights.permute(0, 2, 3, 1).flatten(1), (0, 0, 0, spare))
    blocks = rows.unflatten(1, (-1, GROUP)).unflatten(0, (-1, BLOCK)).transpose(1, 2)
    parts = [(blocks, "i1"), (F.pad(biases, (0, spare)), "<i4"), (F.pad(scales, (0, spare)), "<f4")]
    return b"".join(values.numpy().astype(kind).tobytes() for values, kind in parts)


def as_bytes(values: Tensor) -> Tensor:
    return (values.round() + ZERO).clamp(0, 255)


def float_bytes(network: Network, inputs: Tensor) -> tuple[Tensor, Tensor]:
    """What C would give if it lost nothing."""
    classes, hints = network(inputs)
    hints = hints * hint_units().view(-1, 1, 1)
    return as_bytes(against_alley(classes, 1) * LOGIT_UNIT), as_bytes(hints)


def whole_bytes(layers: dict[str, Quantised], inputs: Tensor) -> tuple[Tensor, Tensor]:
    """What C gives."""
    classes, hints = forward(
        inputs * INPUT_UNIT,
        lambda name, values: layers[name](values),
        lambda _, values: values.clamp(0, 255),
    )
    return as_bytes(classes), as_bytes(hints)


def report(network: Network, layers: dict[str, Quantised], inputs: Tensor, shown: Tensor) -> None:
    def likeliest(logits: Tensor) -> Tensor:
        return F.pad(logits - ZERO, (0, 0, 0, 0, 1, 0)).max(1, keepdim=True).indices

    exact, exact_hints = float_bytes(network, inputs)
    rough, rough_hints = whole_bytes(layers, inputs)
    differing = (likeliest(exact) != likeliest(rough))[shown > 0].float().mean()
    error = (exact - rough).abs().mean(1, keepdim=True)[shown > 0].mean()
    print(
        f"8-bit and float classes differ on {differing:.3%} of pixels; a byte is off by "
        f"{error:.2f} on average, and a hint's by {(exact_hints - rough_hints).abs().mean():.2f}"
    )


def kept_picture() -> Tensor:
    """Hedges on tinted, grainy paper, as tests/unit/network/trials.c draws them."""
    y, x = torch.meshgrid(torch.arange(KEPT_HEIGHT), torch.arange(KEPT_WIDTH), indexing="ij")
    column, row = x // 11, y // 11
    upright = (column * column + 3 * row + column * row // 2) % 2 == 1
    hedge = torch.where(upright, x % 11 < 3, y % 11 < 3) & (x >= 11) & (y < 58)
    grain = (x * x * 7 + y * y * 13 + x * y * 5) % 9
    paper = torch.stack([240 - x // 4, 230 - y // 4, 200 + x // 8])
    return (torch.where(hedge, torch.tensor([30, 80, 50]).view(3, 1, 1), paper) + grain)[None]


def kept_bytes(network: Network) -> bytes:
    """Planes of the four inputs, of hedge and outside, and of the hints."""
    picture = kept_picture().float()
    right, below = (RIM + -(side + 2 * RIM) % GRAIN for side in (KEPT_WIDTH, KEPT_HEIGHT))
    rim = (RIM, right, RIM, below)
    inputs = prepare(F.pad(picture, rim), F.pad(torch.ones_like(picture[:, :1]), rim))
    classes, hints = float_bytes(network, inputs)
    planes = torch.cat([as_bytes(inputs * INPUT_UNIT), classes], 1)[..., RIM:-below, RIM:-right]
    rim_cells = RIM // HINT_CELL
    hints = hints[..., rim_cells : -(below // HINT_CELL), rim_cells : -(right // HINT_CELL)]
    return b"".join(part.numpy().astype("u1").tobytes() for part in (planes, hints))


def read_shards(shards: list[Path]) -> tuple[Tensor, Tensor]:
    """Prepared pictures, an equal share from each shard that is needed, and where each is shown."""
    wanted = CALIBRATED + JUDGED
    shards = shards[: wanted // 16]  # each is read whole, which takes time
    share = -(-wanted // len(shards))
    pictures, masks = [], []
    for shard in shards:
        with np.load(shard) as arrays:
            pictures.append(torch.from_numpy(arrays["pictures"][:share].copy()))
            masks.append(torch.from_numpy(arrays["shown"][:share].copy()))
    shown = torch.cat(masks)[:, None].float()
    return prepare(torch.cat(pictures).permute(0, 3, 1, 2).float(), shown), shown


def export(checkpoint: Path, shards: list[Path]) -> None:
    """Write WEIGHTS and KEPT. The shards' pictures show what range each channel needs."""
    state = torch.load(checkpoint, map_location="cpu", weights_only=True)["average"]
    network = Network().eval()
    network.load_state_dict(state)
    with torch.no_grad():
        inputs, shown = read_shards(shards)
        judged = torch.arange(len(inputs)) % (1 + CALIBRATED // JUDGED) == 1
        layers, source = float_layers(network), sources()
        steps, means = calibrate(layers, inputs[~judged])
        quantised = {
            name: quantise(layer, steps[source[name]], steps[name], means[name])
            for name, layer in layers.items()
        }
        report(network, quantised, inputs[judged], shown[judged])
        WEIGHTS.write_bytes(b"".join(packed(name, layer) for name, layer in quantised.items()))
        KEPT.write_bytes(kept_bytes(network))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("shards", type=Path, nargs="+", metavar="shard")
    options = parser.parse_args()
    torch.set_num_threads(1)
    export(options.checkpoint, options.shards)


if __name__ == "__main__":
    main()
