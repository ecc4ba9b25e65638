"""From floats to whole numbers. src/evidence/network/layers.h says what they mean."""

from dataclasses import dataclass

import torch
from model import HINTS, INPUT_UNIT, UP
from torch import Tensor
from torch.nn import functional as F
from wiring import FIRST, Layer, Layers, forward, skip, sources

# As in src/evidence/network/.
LOGIT_UNIT, PITCH_UNIT = 8, 32
ZERO = 128  # the byte for 0, in inputs and outputs, which have signs
MOST_PAIR = 128  # of two weights together: 255 times this just fits 16 bits
MOST_BIAS = 2**30  # leaves room in 32 bits for any sum of products

HEADROOM = 1.2  # over the highest value seen: to clip a rare peak costs more than coarser steps
LEAST_RANGE = 0.1  # of the layer's median: a channel that slept through calibration may yet wake
WINDOWS = 400  # of each layer and picture, at most, that show how its inputs vary together
DAMPING = 0.01  # of their mean square
# The step between weights, in their deviations, in a layer with a million of them. It goes with the
# root of their number, so that large layers compress well and the web page stays small.
COARSENESS = 1.3


def hint_units() -> Tensor:
    return torch.tensor([PITCH_UNIT if hint == "pitch" else LOGIT_UNIT for hint in HINTS])


def widest_pairs(weights: Tensor) -> Tensor:
    """For each output, the most that two neighbouring weights can add or take away together."""
    pairs = weights.unflatten(1, (-1, 2))
    return torch.maximum(pairs.relu().sum(2), (-pairs).relu().sum(2)).amax((1, 2, 3))


def calibrate(layers: Layers, inputs: list[Tensor]) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """For each channel, the value of one step of its byte. And for each layer, the sums of the
    products of its inputs, the last of which is 1."""
    peaks: dict[str, Tensor] = {}
    products: dict[str, Tensor] = {}

    def layer(name: str, values: Tensor) -> Tensor:
        side = layers[name].weights.shape[2]
        windows = F.unfold(values, side, 1, side // 2, layers[name].stride)[0].T
        windows = F.pad(windows[torch.randperm(len(windows))[:WINDOWS]], (0, 1), value=1)
        products[name] = products.get(name, 0) + (windows.T @ windows).double()
        return layers[name](values)

    def settle(name: str, values: Tensor) -> Tensor:
        values = values.relu()
        peak = values.amax((0, 2, 3))
        peaks[name] = torch.maximum(peak, peaks.get(name, peak))
        return values

    for picture in inputs:
        forward(picture, layer, settle)
    steps = {
        "inputs": torch.full((layers[FIRST].weights.shape[1],), 1 / INPUT_UNIT),
        "classes": torch.full_like(layers["classes"].biases, 1 / LOGIT_UNIT),
        "hints.2": 1 / hint_units(),
    }
    for name, peak in peaks.items():
        steps[name] = HEADROOM * peak.clamp(min=LEAST_RANGE * peak.median() + 1e-6) / 255
    steps |= {f"narrow.{level}": steps[skip(level)] for level in range(len(UP))}
    for name in peaks:
        # However little a channel was stirred, its step must be coarse enough for its weights.
        weights = layers[name].weights * steps[sources()[name]].view(1, -1, 1, 1)
        steps[name].clamp_(min=widest_pairs(weights) / (MOST_PAIR - 12))
    return steps, products


@dataclass
class Quantised:
    """A layer of whole numbers, and the scales that take its sums to bytes."""

    whole: Layer
    scales: Tensor

    def __call__(self, inputs: Tensor) -> Tensor:
        return self.whole(inputs) * self.scales.view(-1, 1, 1)


def _rounded(rows: Tensor, products: Tensor) -> Tensor:
    """Each column in turn is rounded, and those after it make up for the error, as far as their
    inputs vary with its own: the method of Frantar and others' GPTQ. The bias comes last."""
    damping = DAMPING * products.diagonal()[:-1].mean() + 1e-9
    damped = products + torch.diag(F.pad(damping.expand(len(products) - 1), (0, 1)))
    shares = torch.linalg.cholesky(
        torch.cholesky_inverse(torch.linalg.cholesky(damped)), upper=True
    )
    columns = rows.double().T.clone()
    for i, column in enumerate(columns):
        whole = column.round()
        columns[i + 1 :].addr_(shares[i, i + 1 :] / shares[i, i], whole - column)
        columns[i] = whole
    return columns.T.float()


def quantise(layer: Layer, before: Tensor, after: Tensor, products: Tensor) -> Quantised:
    """`before` and `after` are the steps of the bytes that come in and go out."""
    weights = layer.weights * before.view(1, -1, 1, 1) / after.view(-1, 1, 1, 1)
    biases = layer.biases / after
    units = F.pad(before.repeat_interleave(weights.shape[2] ** 2), (0, 1), value=1).double()
    coarse = COARSENESS * (weights.numel() / 1e6) ** 0.5 * weights.square().mean((1, 2, 3)).sqrt()
    scales = torch.maximum(widest_pairs(weights) / (MOST_PAIR - 1), coarse.clamp(max=1))
    scales = torch.maximum(scales, (biases.abs() + ZERO) / MOST_BIAS)
    exact = torch.cat([weights.flatten(1), biases[:, None]], 1)
    while (scales <= 1).all():
        rows = _rounded(exact / scales[:, None], products / torch.outer(units, units))
        whole = rows[:, :-1].reshape(weights.shape)
        over = widest_pairs(whole) >= MOST_PAIR
        if not over.any():
            return Quantised(Layer(whole, rows[:, -1], layer.stride), scales)
        scales = scales * (1 + 0.03 * over)
    raise ValueError("a layer's weights are too large for its range, or are not numbers")
