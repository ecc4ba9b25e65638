#!/usr/bin/env python3
"""Quantise a trained network to 8 bits, and write its weights and the outputs that tests keep.

src/evidence/network/layers.h says what the integers mean and how they are packed.
"""

import argparse
import zlib
from pathlib import Path

import torch
from model import GRAIN, INPUT_UNIT, Network, prepare
from quantise import LOGIT_UNIT, ZERO, Quantised, calibrate, hint_units, quantise
from shards import Chance, draw_examples
from torch import Tensor
from torch.nn import functional as F
from wiring import FIRST, against_alley, float_layers, forward, sources

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "src/evidence/network/weights.bin"
KEPT = ROOT / "tests/unit/network/kept.bin"

# As in src/evidence/network/.
HINT_CELL, RIM = 4, 16
BLOCK, GROUP = 16, 4

CALIBRATED, JUDGED = 70, 8  # layouts, with a few pictures of each
KEPT_WIDTH, KEPT_HEIGHT = 91, 70


def packed(name: str, layer: Quantised) -> bytes:
    weights, biases, scales = layer.whole.weights, layer.whole.biases.double(), layer.scales
    if name == FIRST:
        biases = biases - ZERO * weights.sum((1, 2, 3))
    elif name.startswith("narrow"):
        weights, biases = torch.cat([weights, -weights]), torch.cat([biases, -biases])
        scales = scales.repeat(2)
    elif name in ("classes", "hints.2"):
        biases = biases + (ZERO / scales).round()
    spare = -len(weights) % BLOCK
    rows = F.pad(weights.permute(0, 2, 3, 1).flatten(1), (0, 0, 0, spare))
    blocks = rows.unflatten(1, (-1, GROUP)).unflatten(0, (-1, BLOCK)).transpose(1, 2)
    parts = [(blocks, "i1"), (F.pad(biases, (0, spare)), "<i4"), (F.pad(scales, (0, spare)), "<f4")]
    return b"".join(values.numpy().astype(kind).tobytes() for values, kind in parts)


def as_bytes(values: Tensor) -> Tensor:
    return (values.round() + ZERO).clamp(0, 255)


def whole_bytes(layers: dict[str, Quantised], inputs: Tensor, rounded: bool) -> list[Tensor]:
    """What C gives; or would give with the same weights, if it lost nothing between layers."""
    outputs = forward(
        inputs * INPUT_UNIT,
        lambda name, values: layers[name](values).round() if rounded else layers[name](values),
        lambda _, values: values.clamp(0, 255),
    )
    return [as_bytes(values) for values in outputs]


def report(network: Network, layers: dict[str, Quantised], inputs: list[Tensor]) -> None:
    errors = []
    for picture in inputs:
        classes, hints = network(picture)
        exact = against_alley(classes, 1) * LOGIT_UNIT, hints * hint_units().view(-1, 1, 1)
        for wanted, given in zip(map(as_bytes, exact), whole_bytes(layers, picture, True)):
            errors.append((wanted - given)[(wanted - ZERO).abs() < 4 * LOGIT_UNIT].abs())
    classes, hints = (torch.cat(errors[i::2]).mean() for i in (0, 1))
    print(f"Where it matters, a class's byte is off by {classes:.2f} and a hint's by {hints:.2f}.")


def kept_picture() -> Tensor:
    """Hedges on tinted, grainy paper, as tests/unit/network/trials.c draws them."""
    y, x = torch.meshgrid(torch.arange(KEPT_HEIGHT), torch.arange(KEPT_WIDTH), indexing="ij")
    column, row = x // 11, y // 11
    upright = (column * column + 3 * row + column * row // 2) % 2 == 1
    hedge = torch.where(upright, x % 11 < 3, y % 11 < 3) & (x >= 11) & (y < 58)
    grain = (x * x * 7 + y * y * 13 + x * y * 5) % 9
    paper = torch.stack([240 - x // 4, 230 - y // 4, 200 + x // 8])
    return (torch.where(hedge, torch.tensor([30, 80, 50]).view(3, 1, 1), paper) + grain)[None]


def kept_bytes(layers: dict[str, Quantised]) -> bytes:
    """Planes of the four inputs, of hedge and outside, and of the hints."""
    picture = kept_picture().float()
    right, below = (RIM + -(side + 2 * RIM) % GRAIN for side in (KEPT_WIDTH, KEPT_HEIGHT))
    rim = (RIM, right, RIM, below)
    inputs = prepare(F.pad(picture, rim), F.pad(torch.ones_like(picture[:, :1]), rim))
    classes, hints = whole_bytes(layers, inputs, False)
    planes = torch.cat([as_bytes(inputs * INPUT_UNIT), classes], 1)[..., RIM:-below, RIM:-right]
    rim_cells = RIM // HINT_CELL
    hints = hints[..., rim_cells : -(below // HINT_CELL), rim_cells : -(right // HINT_CELL)]
    return b"".join(part.numpy().astype("u1").tobytes() for part in (planes, hints))


def draw_inputs(layouts: int, rng: Chance) -> list[Tensor]:
    """Prepared pictures, some with the wrong ground."""
    inputs = []
    for example in (example for _ in range(layouts) for example in draw_examples(rng)):
        pixels = torch.from_numpy(~example.pictures if rng.maybe(0.15) else example.pictures)
        shown = torch.from_numpy(example.shown)[None, None].float()
        inputs.append(prepare(pixels.permute(2, 0, 1)[None].float(), shown))
    return inputs


def main() -> None:
    torch.set_grad_enabled(False)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    network, rng = Network().eval(), Chance(0)
    network.load_state_dict(torch.load(parser.parse_args().checkpoint, "cpu")["average"])
    torch.manual_seed(0)
    layers = float_layers(network)
    steps, products = calibrate(layers, draw_inputs(CALIBRATED, rng))
    quantised = {
        name: quantise(layers[name], steps[source], steps[name], products[name])
        for name, source in sources().items()
    }
    report(network, quantised, draw_inputs(JUDGED, rng))
    weights = b"".join(packed(name, layer) for name, layer in quantised.items())
    print(f"{len(weights)} bytes, or {len(zlib.compress(weights, 9))} compressed.")
    WEIGHTS.write_bytes(weights)
    KEPT.write_bytes(kept_bytes(quantised))


if __name__ == "__main__":
    main()
