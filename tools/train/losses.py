"""What the network is penalised for."""

import torch
from pool import CELL, Batch
from torch import Tensor
from torch.nn import functional as F
from vary import PITCH_UNIT

READABLE = (-1.15, 1.8)  # octaves from the usual pitch; beyond them only the pitch is asked for
# With the wrong ground, hedges and alleys change places, and count for this much. So a reading is
# sharp even where the network doubts the ground, and the score can judge it by its shape.
WRONG_GROUND = 0.4
FEW = 4  # the weight of the hints of ends, of which a whole picture has only two or three


def _surprise(logits: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, truth, weights)


def losses(classes: Tensor, hints: Tensor, batch: Batch) -> dict[str, Tensor]:
    alley, hedge, outside = classes.float().contiguous().split(1, 1)
    pitch, ground, doorway, mark, start, chamber = hints.float().contiguous().split(1, 1)
    is_hedge, is_outside, matters = batch.truths.split(1, 1)
    octaves = (batch.hints[:, :1] - 128) / PITCH_UNIT
    is_doorway, is_mark, is_start, is_chamber = (batch.hints[:, 1:] / 255).split(1, 1)

    inside = 1 - is_outside
    maze = F.avg_pool2d(inside, CELL)
    decoy = (batch.hints[:, :1] == 0).float()
    legible = ((octaves > READABLE[0]) & (octaves < READABLE[1])).float()
    asked = torch.maximum(legible, decoy) * F.max_pool2d(batch.shown, CELL)
    asked = asked * FEW * (1 - batch.negative * (1 - decoy))
    fine = F.interpolate(legible, scale_factor=CELL)
    weights = inside * fine * 5.5 * matters * (1 - (1 - WRONG_GROUND) * batch.negative)
    is_hedge = ((is_hedge / inside.clamp(min=0.01)).clamp(max=1) - batch.negative).abs()
    return {
        "hedge": _surprise(hedge - alley, is_hedge, weights),
        "outside": _surprise(
            outside - torch.logaddexp(alley, hedge),
            is_outside,
            batch.shown * (0.4 + fine * (0.3 + matters)),
        ),
        "pitch": 0.35
        * (F.smooth_l1_loss(pitch, octaves, reduction="none", beta=0.2) * maze).mean(),
        "ground": _surprise(
            ground, 1 - batch.negative.expand_as(ground), 0.2 * maze * (1 + batch.negative)
        ),
        "doorway": _surprise(doorway, is_doorway, asked * (2 + 5 * is_doorway)),
        "mark": _surprise(mark, is_mark, asked * (1.8 + 4 * is_mark)),
        "start": _surprise(
            start, (is_start / is_mark.clamp(min=0.01)).clamp(max=1), 7 * asked * is_mark
        ),
        "chamber": _surprise(chamber, is_chamber, asked * (0.8 + 1.6 * is_chamber)),
    }
