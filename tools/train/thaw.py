"""The committed 8-bit weights as a network that can be trained further: export.py in reverse."""

import io

import numpy as np
import torch
from export import BLOCK, GROUP, WEIGHTS
from model import INPUT_UNIT, Network, Normed
from quantise import LOGIT_UNIT, ZERO, hint_units
from torch import Tensor
from wiring import FIRST, Layer, Layers, by_pixel, float_layers

BYTE = 1 / 32  # the value of one step between layers, so that a channel's spread is about 1
SPREAD = 0.1  # of a kernel's weights, about where training leaves them


def _unpacked(name: str, like: Layer, file: io.BytesIO) -> Layer:
    """A layer from bytes to bytes, with their zero taken away."""

    def read(count: int, kind: str) -> Tensor:
        data = file.read(count * np.dtype(kind).itemsize)
        return torch.from_numpy(np.frombuffer(data, kind).astype(np.float32))

    outputs, inputs, side, _ = like.weights.shape
    rows = 2 * outputs if name.startswith("narrow") else outputs + -outputs % BLOCK
    blocks = read(rows * inputs * side * side, "i1").view(rows // BLOCK, -1, BLOCK, GROUP)
    weights = blocks.transpose(1, 2).reshape(rows, side, side, inputs).permute(0, 3, 1, 2)
    biases, scales = read(rows, "<i4"), read(rows, "<f4")
    if name == FIRST:
        biases = biases + ZERO * weights.sum((1, 2, 3))
    biases = biases * scales - ZERO * (name in ("classes", "hints.2"))
    return Layer((weights * scales.view(-1, 1, 1, 1))[:outputs], biases[:outputs])


def _committed(network: Network) -> Layers:
    file, layers = io.BytesIO(WEIGHTS.read_bytes()), {}
    for name, like in float_layers(network).items():
        layer = _unpacked(name, like, file)
        before = 1 / INPUT_UNIT if name == FIRST else BYTE
        after = {"classes": torch.tensor(1 / LOGIT_UNIT), "hints.2": 1 / hint_units()}.get(
            name, torch.tensor(BYTE)
        )
        layers[name] = Layer(layer.weights * after.view(-1, 1, 1, 1) / before, layer.biases * after)
    layers[FIRST].weights = by_pixel(layers[FIRST].weights)
    classes = layers["classes"]  # the alley's logit is 0
    layers["classes"] = Layer(
        *(torch.cat([0 * part.chunk(2)[0], part]) for part in (classes.weights, classes.biases))
    )
    return layers


def thaw(network: Network) -> None:
    """Its batch norms then only scale and shift, so it must be trained as `settled`."""
    for name, layer in _committed(network).items():
        module = network.get_submodule(name)
        if not isinstance(module, Normed):
            module.weight.copy_(layer.weights)
            module.bias.copy_(layer.biases)
            continue
        gain = layer.weights.square().mean((1, 2, 3)).sqrt().clamp(min=1e-3) / SPREAD
        module.convolution.weight.copy_(layer.weights / gain.view(-1, 1, 1, 1))
        module.norm.running_var.copy_(gain**-2)
        module.norm.bias.copy_(layer.biases)
