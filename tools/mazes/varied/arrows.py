"""Arrows, as printers, programs and pens draw them."""

import numpy as np

from .canvas import Canvas, Field
from .chance import Chance
from .lettering import SYMBOLS, lettering


def choose_arrow(rng: Chance) -> str:
    by_hand = 1 + 5 * (rng.genre == "photo") + 2 * (rng.genre == "plate")
    return rng.pick(
        headed=4, barbed=3, broad=3, open=1, dart=2, chevrons=0.5, penned=by_hand, fancy=1.2
    )


def arrow(canvas: Canvas, tip: complex, along: complex, kind: str = "") -> Field:
    """`along` is from its tail to its tip."""
    rng, size = canvas.rng, max(abs(along), 1e-3)
    kind = kind or choose_arrow(rng)
    head, spread = rng.uniform(0.25, 0.5), rng.uniform(0.4, 0.8)
    width = max(1.4, size * rng.scale(0.04, 0.14))
    barbs = -head * np.array([1 + 1j * spread, 0, 1 - 1j * spread])
    if kind == "fancy":
        mask = lettering(rng.choice("➔➙➛➜➝➞➟➠➡➢➤➥➦➨➩➪➭➲➳➵➸➺➻➼➽➾☞☛"), SYMBOLS, 64)
        return canvas.stamp(mask, tip - along / 2, size * len(mask) / mask.shape[1], along / size)
    if kind in ("broad", "open"):
        head, half = rng.uniform(0.35, 0.6), rng.uniform(0.08, 0.2)
        side = np.array([0, -head + 1j * half * rng.uniform(1.8, 2.6), -head + 1j * half])
        side = np.append(side, -1 + 1j * half * rng.choice([1, 1, 1, 0.2]))
        outline = [tip + along * np.r_[side, side[::-1].conjugate()]]
        return canvas.fill(outline) if kind == "broad" else canvas.stroke(outline, width * 0.6)
    if kind == "dart":
        notch = -1 + rng.choice([0, 0, 0.3])
        outline = [tip + along * np.array([0, -1 + 1j * spread, notch, -1 - 1j * spread, 0])]
        return canvas.fill(outline) if rng.maybe(0.75) else canvas.stroke(outline, width)
    if kind == "chevrons":
        steps = np.linspace(0, 1 - head, rng.randint(2, 3))
        return canvas.stroke([tip + along * (barbs - step) for step in steps], width)
    steps = np.linspace(0.1 if kind == "headed" else 0, 1, 9)
    shaft = -steps + 1j * steps**2 * (rng.gauss(0, 0.3) if kind == "penned" else 0)
    if kind == "penned":
        barbs = barbs + np.array([rng.offset(0.05) for _ in barbs])
        width = max(1.4, width * 0.7)
    lines = [tip + along * shaft, tip + along * barbs]
    if kind == "barbed" and rng.maybe(0.25):  # feathered
        lines += [tip + along * (barbs / 2 - step) for step in (0.75, 0.85, 0.95)]
    if kind == "headed":
        return np.maximum(canvas.stroke(lines[:1], width), canvas.fill(lines[1:]))
    return canvas.stroke(lines, width)
