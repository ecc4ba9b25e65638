"""What the network is penalised for."""

import torch
from pool import CELL, Batch
from torch import Tensor
from torch.nn import functional as F

PITCH_UNIT = 32
READABLE = (-1.15, 1.8)  # octaves from the usual pitch; beyond them only the pitch is asked for


def _surprise(logits: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, truth, weights)


def losses(classes: Tensor, hints: Tensor, batch: Batch) -> dict[str, Tensor]:
    """A leak or a false hedge turns on the middle lines, so they count ten times the edges."""
    alley, hedge, outside = classes.float().contiguous().split(1, 1)
    pitch, ground, doorway, mark, start, chamber = hints.float().contiguous().split(1, 1)
    is_hedge, is_outside, middle = batch.truths.split(1, 1)
    octaves = (batch.hints[:, :1] - 128) / PITCH_UNIT
    is_doorway, is_mark, is_start, is_chamber = (batch.hints[:, 1:] / 255).split(1, 1)

    inside = 1 - is_outside
    maze = F.avg_pool2d(inside, CELL)
    decoy = (batch.hints[:, :1] == 0).float()
    legible = ((octaves > READABLE[0]) & (octaves < READABLE[1])) * (1 - batch.negative)
    asked = torch.maximum(legible, decoy)
    fine = F.interpolate(legible, scale_factor=CELL)
    weights = inside * fine * (0.5 + 5 * middle)
    return {
        "hedge": _surprise(
            hedge - alley, (is_hedge / inside.clamp(min=0.01)).clamp(max=1), weights
        ),
        "outside": _surprise(
            outside - torch.logaddexp(alley, hedge), is_outside, 0.3 + fine * (0.4 + middle)
        ),
        "pitch": 0.35
        * (F.smooth_l1_loss(pitch, octaves, reduction="none", beta=0.2) * maze).mean(),
        "ground": _surprise(
            ground, 1 - batch.negative.expand_as(ground), 0.2 * maze * (1 + batch.negative)
        ),
        "doorway": _surprise(doorway, is_doorway, asked * (2 + 5 * is_doorway)),
        "mark": _surprise(mark, is_mark, asked * (1.8 + 4 * is_mark)),
        "start": _surprise(
            start, (is_start / is_mark.clamp(min=0.01)).clamp(max=1), 2 * asked * is_mark
        ),
        "chamber": _surprise(chamber, is_chamber, asked * (0.8 + 1.6 * is_chamber)),
    }
