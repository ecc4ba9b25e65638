"""The network that gives the evidence: a U-Net whose finest layers work at half resolution."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional as F

WIDTHS = (32, 48, 80, 112, 144)  # channels at 1/2, 1/4, ... 1/32 of the picture's size
# The 3 x 3 layers of each level, on the way down and on the way up. The coarse ones cost little,
# and let a place be judged by what lies 20 pitches away.
DOWN, UP = (2, 2, 3, 3, 5), (1, 1, 2, 2)
GRAIN = 2 ** len(WIDTHS)  # the sides of an input are multiples of this
CLASSES = ("alley", "hedge", "outside")  # logits for each pixel
HINTS = ("pitch", "ground", "doorway", "mark", "start", "chamber")  # for each 4 x 4 pixels
INPUT_UNIT = 32  # an input is a whole number of 1/32, from -127 to 127 of them


def _around(plane: Tensor) -> Tensor:
    """For each block of 8 x 8 pixels, the sum over it and its eight neighbours."""
    blocks = F.avg_pool2d(plane, 8, divisor_override=1)
    return F.avg_pool2d(blocks, 3, 1, 1, divisor_override=1)


def prepare(rgb: Tensor, shown: Tensor) -> Tensor:
    """Four inputs a pixel: contrast with the surroundings, grey, red-green and blue-yellow.

    `rgb` is N x 3 x H x W, from 0 to 255. `shown` is N x 1 x H x W, and is 0 beyond the picture's
    edge, where all four inputs are 0.
    """
    red, green, blue = rgb.split(1, 1)
    grey = (77 * red + 150 * green + 29 * blue) / 256
    count = _around(shown).clamp(min=1)
    mean = _around(grey * shown) / count
    spread = (_around(grey * grey * shown) / count - mean * mean).clamp(min=0).sqrt()
    gain = 1 / (spread + 5)
    both = F.interpolate(torch.cat([mean * gain, gain], 1), scale_factor=8, mode="bilinear")
    contrast = grey * both[:, 1:] - both[:, :1]
    tints = [(red - green) / 48, (2 * blue - red - green) / 96]
    inputs = torch.cat([contrast, (grey + 64) / 128, *tints], 1) * shown
    return (inputs * INPUT_UNIT).round().clamp(-127, 127) / INPUT_UNIT


class Normed(nn.Module):
    """A 3 x 3 convolution, a batch norm and a ReLU."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weights and biases of one convolution that does both, once the norm is settled."""
        norm = self.norm
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        weights = self.convolution.weight * gain.view(-1, 1, 1, 1)
        return weights, norm.bias - norm.running_mean * gain

    def forward(self, inputs: Tensor) -> Tensor:
        if self.training or not torch.is_grad_enabled():
            return F.relu(self.norm(self.convolution(inputs)), inplace=True)
        # Folded, a settled layer learns in less time.
        return F.conv2d(inputs, *self.folded(), self.convolution.stride, 1).relu_()


def _alike(width: int, count: int) -> list[Normed]:
    return [Normed(width, width) for _ in range(count)]


class Network(nn.Module):
    """Takes what `prepare` gives, and returns the classes and the hints."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            nn.Sequential(Normed(before, width, 2 if level else 1), *_alike(width, count - 1))
            for level, (before, width, count) in enumerate(zip((16, *WIDTHS), WIDTHS, DOWN))
        )
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in zip(WIDTHS, WIDTHS[1:]))
        self.up = nn.ModuleList(nn.Sequential(*_alike(*both)) for both in zip(WIDTHS, UP))
        self.classes = nn.Conv2d(WIDTHS[0], 4 * len(CLASSES), 1)
        self.hints = nn.Sequential(
            nn.Conv2d(WIDTHS[1], 32, 1), nn.ReLU(inplace=True), nn.Conv2d(32, len(HINTS), 1)
        )

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        values = F.pixel_unshuffle(inputs, 2).contiguous(memory_format=torch.channels_last)
        levels = []
        for down in self.down:
            values = down(values)
            levels.append(values)
        for i in reversed(range(len(self.up))):
            coarse = F.interpolate(self.narrow[i](levels[i + 1]), scale_factor=2)
            levels[i] = self.up[i](F.relu(levels[i] + coarse))
        return F.pixel_shuffle(self.classes(levels[0]), 2), self.hints(levels[1])
