"""Drawing a picture takes longer than learning from it, so each is shown many times, altered."""

import math

import torch
from pool import Batch
from torch import Tensor
from torch.nn import functional as F

PITCH_UNIT = 32
# The share that is shown with the wrong ground. A user's picture is first seen as it is, so a
# drawing whose dark ground is walked must be met that way round too.
NEGATIVES, NEGATIVES_OF_DARK = 0.08, 0.3


def _uniform(like: Tensor, least: float, most: float, channels: int = 1) -> Tensor:
    """A number for each picture."""
    return torch.empty(len(like), channels, 1, 1, device=like.device).uniform_(least, most)


def _some(like: Tensor, share: float) -> Tensor:
    return (_uniform(like, 0, 1) < share).float()


def _moved(batch: Batch) -> Batch:
    """Turned, though most often upright as words are, and stretched. A picture within a rim is
    made smaller and a window larger, so that no new edge shows."""
    edges = batch.shown.sum((2, 3), True) > batch.shown[..., 1:-1, 1:-1].sum((2, 3), True)
    like = batch.negative
    octaves = (_uniform(like, 0, 0.25) + _uniform(like, 0, 0.15, 2)) * _some(like, 0.5)
    octaves = torch.where(edges, octaves, -octaves)
    turned = _some(like, 0.5)
    flips = (_uniform(like, 0, 1, 2) < turned / 2).float()
    across, down = (torch.exp2(-octaves) * (1 - 2 * flips)).unbind(1)
    transposed = (_some(like, 0.5) * turned) > 0

    def moved(values: Tensor) -> Tensor:
        side = values.shape[2]
        line = (torch.arange(side, device=values.device) * 2 + 1) / side - 1
        grid = torch.stack(torch.broadcast_tensors(across * line, down * line[:, None]), 3)
        grid = torch.where(transposed, grid.flip(3), grid)
        return F.grid_sample(values, grid, align_corners=False)

    fine = moved(
        torch.cat([batch.pictures * batch.shown, batch.truths * batch.shown, batch.shown], 1)
    )
    shown, fine = fine[:, 6:], fine[:, :6] / fine[:, 6:].clamp(min=0.1)
    hints, pitched = moved(batch.hints), moved((batch.hints[:, :1] > 0).float())
    pitch = hints[:, :1] / pitched.clamp(min=0.1) + PITCH_UNIT * octaves.mean(1, keepdim=True)
    hints = torch.cat([pitch * (pitched > 0.1), hints[:, 1:]], 1)
    return Batch(fine[:, :3], (shown > 0.5).float(), fine[:, 3:], hints, batch.negative)


def _relit(pictures: Tensor) -> Tensor:
    """As the user has them, from 0 to 1: other tints, light, tone curve and grain."""
    grey, size = pictures.mean(1, keepdim=True), pictures.shape[2:]
    tint = pictures - grey
    angle = _uniform(grey, -math.pi, math.pi) * (0.06 + 0.94 * _some(grey, 0.12))
    tint = tint * angle.cos() + (tint.roll(1, 1) - tint.roll(2, 1)) * (angle.sin() / math.sqrt(3))
    pictures = (grey + tint * _uniform(grey, 0.7, 1.2)).clamp(0, 1)
    aged = _some(grey, 0.45)
    pictures = pictures ** torch.exp2(_uniform(grey, -0.4, 0.4) * aged)
    patches = torch.randn(len(grey), 1, 4, 4, device=grey.device) * _uniform(grey, 0, 0.3) ** 2
    light = F.interpolate(patches * aged, size, mode="bilinear")
    gain = 1 - aged * (_uniform(grey, 0, 0.6) ** 2 + _uniform(grey, 0, 0.08, 3))
    haze = aged * _uniform(grey, 0, 0.35) ** 2
    grain = aged * _uniform(grey, 0, 0.35) ** 2 * grey.std((2, 3), keepdim=True)
    return pictures * ((light + gain) * (1 - haze)) + (haze + torch.randn_like(grey) * grain)


def vary(batch: Batch) -> Batch:
    """Its truths come back from 0 to 1, and `negative` says which have the wrong ground."""
    batch = _moved(batch)
    dark, shown = batch.negative, batch.shown
    wrong = (_uniform(dark, 0, 1) < NEGATIVES + dark * (NEGATIVES_OF_DARK - NEGATIVES)).float()
    pictures = _relit((dark - batch.pictures / 255).abs()).clamp(0, 1)
    pictures = ((dark - wrong).abs() - pictures).abs().mul(255).round()
    hedge, outside, matters = (batch.truths / 255).split(1, 1)
    truths = torch.cat([hedge * shown, torch.maximum(outside, 1 - shown), matters * shown], 1)
    return Batch(pictures, shown, truths, batch.hints, wrong)
