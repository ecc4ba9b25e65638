"""The trained network as plain convolutions, named and ordered as the C code has them."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from model import CLASSES, DOWN, UP, Network, Normed
from torch import Tensor
from torch.nn import functional as F

FIRST = "down.0.0"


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


def skip(level: int) -> str:
    """The last layer of a level on the way down, to which the coarser level is added."""
    return f"down.{level}.{DOWN[level] - 1}"


def sources() -> dict[str, str]:
    """For each layer, in the order of the file, whose range its inputs have."""
    chain = [f"down.{level}.{i}" for level, count in enumerate(DOWN) for i in range(count)]
    for level in reversed(range(len(UP))):
        chain += [f"narrow.{level}", *(f"up.{level}.{i}" for i in range(UP[level]))]
    found = dict(zip([*chain, "classes"], ["inputs", *chain]))
    return found | {"hints.0": f"up.1.{UP[1] - 1}", "hints.2": "hints.0"}


def against_alley(logits: Tensor, axis: int) -> Tensor:
    """The hedge and outside logits, each less the alley logit."""
    alley, hedge, outside = logits.chunk(len(CLASSES), axis)
    return torch.cat([hedge - alley, outside - alley], axis)


def by_pixel(channels: Tensor) -> Tensor:
    """From PyTorch's order of a cell's inputs, [input][pixel], to C's, [pixel][input]."""
    return channels.unflatten(1, (4, 4)).transpose(1, 2).flatten(1, 2)


def float_layers(network: Network) -> Layers:
    layers = {}
    for name in sources():
        module = network.get_submodule(name)
        if isinstance(module, Normed):
            layers[name] = Layer(*module.folded(), module.convolution.stride[0])
        else:
            layers[name] = Layer(module.weight, module.bias)
    layers[FIRST].weights = by_pixel(layers[FIRST].weights)
    classes = layers["classes"]
    layers["classes"] = Layer(against_alley(classes.weights, 0), against_alley(classes.biases, 0))
    return layers


def forward(inputs: Tensor, layer: Step, settle: Step) -> tuple[Tensor, Tensor]:
    """`settle` is the ReLU, and is told whose range the values share."""
    given = {"inputs": by_pixel(F.pixel_unshuffle(inputs, 2))}
    for name, source in sources().items():
        values = layer(name, given[source].contiguous(memory_format=torch.channels_last))
        if name.startswith("narrow"):
            finer = skip(int(name[-1]))
            given[name] = settle(finer, given[finer] + F.interpolate(values, scale_factor=2))
        else:
            given[name] = values if name in ("classes", "hints.2") else settle(name, values)
    return F.pixel_shuffle(given["classes"], 2), given["hints.2"]
