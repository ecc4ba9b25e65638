"""From the canvas to the picture: light, lens, sensor, scanner and compression."""

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import FINE, Canvas, Field, blur, unit
from .chance import Chance
from .lighting import light

Picture = NDArray[np.uint8]


def _compressed(pixels: Field, rng: Chance, odds: float) -> Field:
    if not rng.maybe(odds):
        return pixels
    quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(25, 92)]
    data = cv2.imencode(".jpg", np.clip(pixels, 0, 255).astype(np.uint8), quality)[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.float32)


def _one_bit(canvas: Canvas, finest: float) -> None:
    """Black or white: by a threshold, which leaves the lines ragged, or by a screen of dots."""
    rng, levels = canvas.rng, np.asarray(cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2GRAY))
    darkest, lightest = np.quantile(levels[::5, ::5], [0.01, 0.9])
    if lightest - darkest < 90:
        return
    levels = blur(
        (levels - float(darkest)) / float(lightest - darkest),
        rng.uniform(0.3, min(0.9, finest / 4)),
    )
    kind = rng.pick(ragged=4, dithered=1 * (finest > 3), halftone=0.8 * (finest > 4))
    if kind == "halftone":
        way, rate = 0.707 + 0.707j, 6.28 / rng.uniform(3, 5)
        screen = 0.22 * (np.sin(canvas.ramp(way) * rate) + np.sin(canvas.ramp(way * 1j) * rate))
        levels = levels * rng.uniform(0.65, 0.9) + 0.12
    elif kind == "dithered":
        screen = rng.arrays.random(levels.shape, np.float32) - 0.5
        levels = levels * rng.uniform(0.8, 1) + 0.08
    else:
        screen = canvas.noise(rng.uniform(1.5, 4)) * rng.uniform(0.04, 0.11) + rng.uniform(0.1, 0.2)
    canvas.pixels = np.asarray(cv2.merge([(levels > 0.5 + screen) * np.float32(255)] * 3))
    canvas.pixels = blur(canvas.pixels, 0.9 * (kind == "halftone"))


def _grainy(pixels: Field, rng: Chance, finest: float) -> Field:
    """A phone smooths its noise into blotches."""
    spread, (rows, columns) = float(pixels[::4, ::4, 1].std()), pixels.shape[:2]
    side = rng.choice([1, 1, 1, 2, 3])
    shape = rows // side + 1, columns // side + 1, rng.choice([1, 1, 3])
    grain = cv2.resize(rng.arrays.standard_normal(shape, np.float32), (columns, rows))
    grain *= min(rng.scale(0.7, 14), 0.3 * spread, 1 + 4 * finest) / side**0.5
    return np.asarray(pixels + (grain if grain.ndim == 3 else cv2.merge([grain] * 3)))


def _lens(pixels: Field, rng: Chance, softest: float) -> Field:
    """Out of focus, all over or towards one side."""
    soft = blur(pixels, rng.uniform(0, softest))
    if rng.maybe(0.75):
        return soft
    sheet = Canvas(pixels.shape[1], pixels.shape[0], rng)
    far = unit(sheet.ramp(rng.heading()) / len(pixels) * 1.5 + 0.5)
    return np.asarray(cv2.blendLinear(blur(pixels, softest), pixels, far, 1 - far))


def photograph(canvas: Canvas, pitch: float, finest: float, negative: bool) -> Picture:
    """`finest` is the width of the narrower of hedge and alley, which must stay visible."""
    rng, size = canvas.rng, (canvas.width // FINE, canvas.height // FINE)
    photo = rng.mishap(0.55, "photo")
    scanned = not photo and finest > 2.2
    one_bit = scanned and not negative and rng.maybe(0.012, "bitten")
    if one_bit:
        _one_bit(canvas, finest)
    small = Canvas(*size, rng)
    pixels = np.clip(cv2.resize(canvas.pixels, size, interpolation=cv2.INTER_AREA), 0, 255)
    small.pixels = 255 - pixels if negative else pixels
    if photo:
        light(small, finest)
    pixels = small.pixels
    coarse = pitch > 15 and not one_bit and rng.maybe(0.18)  # a small picture, enlarged for reading
    soft = not one_bit and rng.maybe((0.6 if photo else 0.2) / (1 + 2 * coarse))
    if soft:
        pixels = _lens(pixels, rng, min(pitch / 8, 1 + finest / 2) / FINE)
    if photo and finest > 2 and rng.maybe(0.1):  # a shaken hand
        by = rng.heading() * rng.uniform(0.5, pitch / 10) / FINE
        pixels = (pixels + np.roll(pixels, (round(by.imag), round(by.real)), (0, 1))) / 2
    if coarse:
        zoom = FINE * rng.uniform(max(4.5 / pitch, 0.12), 0.45)
        taken = max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom))
        pixels = np.asarray(cv2.resize(pixels, taken, interpolation=cv2.INTER_AREA))
    if rng.maybe(0.25 if photo else 0.08):  # sharpened
        pixels = pixels + (pixels - blur(pixels, 1.2)) * rng.uniform(0.3, 1.3)
    faint = (soft or coarse) and finest < 6  # hard contrast would wipe such lines out
    if scanned and not faint and rng.maybe(0.015, "bitten"):
        middle = (pixels.min() + pixels.max()) * rng.uniform(0.5, 0.6)
        pixels = 255 * unit(0.5 + (pixels - middle) / rng.scale(40, 160))
    if rng.maybe(0.7 if photo else 0.14):
        pixels = _grainy(pixels, rng, finest)
    pixels = _compressed(pixels, rng, 0.45 if coarse or photo else 0.22)
    if coarse:
        how = rng.choice([cv2.INTER_LINEAR] * 3 + [cv2.INTER_CUBIC, cv2.INTER_NEAREST_EXACT])
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=how))
    picture = np.clip(pixels + 0.5, 0, 255).astype(np.uint8)
    if rng.maybe(0.15):  # another tone curve
        curve = 255.5 * np.linspace(0, 1, 256) ** rng.scale(0.7, 1.5)
        picture = np.asarray(cv2.LUT(picture, curve.astype(np.uint8)), np.uint8)
    if (
        rng.maybe(0.02, "monochrome")
        and (levels := picture @ np.full(3, 1 / 3, np.float32)).std() > 25
    ):
        picture = np.asarray(cv2.merge([(levels + 0.5).astype(np.uint8)] * 3), np.uint8)
    return np.asarray(~picture if negative else picture, np.uint8)
