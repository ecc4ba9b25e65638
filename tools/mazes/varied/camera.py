"""From the canvas to the picture: light, lens, sensor and compression."""

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import FINE, Canvas, Field, blur, unit
from .chance import Chance, grey

Picture = NDArray[np.uint8]


def _light(canvas: Canvas, finest: float) -> None:
    rng = canvas.rng
    level = rng.choice([1, 0.9, 0.8, 0.7, 0.5, 0.3]) * (
        1 + canvas.noise(rng.scale(90, 400)) * rng.uniform(0, 0.2)
    )
    if rng.maybe(0.3):  # a shadow's edge, or a crease
        edge = (
            canvas.ramp(rng.heading()) + canvas.noise(150) * rng.choice([0, 40]) + rng.gauss(0, 70)
        )
        level *= 1 - unit(edge / rng.scale(2, 60)) * rng.uniform(0.1, 0.55)
    if rng.maybe(0.25):  # dark corners
        aside = canvas.ramp(1) ** 2 + (canvas.ramp(1j) + rng.gauss(0, canvas.width / 4)) ** 2
        level /= 1 + aside / (canvas.width * rng.uniform(0.5, 1.2)) ** 2
    if rng.maybe(0.08):  # the moire of a screen
        level *= 1 - canvas.stripes(rng.heading(), rng.scale(4, 30), 0.5) * rng.uniform(0.02, 0.12)
    canvas.pixels *= canvas.mottled(grey(0), level.astype(np.float32), 1 + rng.colour(-0.1, 0.1))
    if rng.maybe(0.15):
        glare = unit(canvas.noise(rng.scale(30, 120)) - 1)
        canvas.paint(glare, grey(255), rng.uniform(0.2, 0.7))
    if finest > 1.2 and rng.maybe(0.3):  # haze
        canvas.pixels += (float(canvas.pixels.mean()) - canvas.pixels) * rng.uniform(0.1, 0.6)


def _compressed(pixels: Field, rng: Chance, odds: float) -> Field:
    if not rng.maybe(odds):
        return pixels
    quality = [cv2.IMWRITE_JPEG_QUALITY, rng.randint(25, 92)]
    data = cv2.imencode(".jpg", np.clip(pixels, 0, 255).astype(np.uint8), quality)[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.float32)


def photograph(canvas: Canvas, pitch: float, finest: float, negative: bool) -> Picture:
    """`finest` is the width of the narrower of hedge and alley, which must stay visible."""
    rng, size = canvas.rng, (canvas.width // FINE, canvas.height // FINE)
    np.clip(canvas.pixels, 0, 255, out=canvas.pixels)
    if negative:
        canvas.pixels = 255 - canvas.pixels
    photo = rng.mishap(0.55, "photo")
    if photo:
        _light(canvas, finest)
    pixels = canvas.pixels
    if rng.maybe(0.6 if photo else 0.2):
        pixels = blur(pixels, rng.uniform(0, min(pitch / 8, 1 + finest / 2)))
    if photo and finest > 2 and rng.maybe(0.1):  # a shaken hand
        by = rng.heading() * rng.uniform(0.5, pitch / 10)
        pixels = (pixels + np.roll(pixels, (round(by.imag), round(by.real)), (0, 1))) / 2
    coarse = pitch > 15 and rng.maybe(0.2)  # a small picture, enlarged for reading
    zoom = rng.uniform(max(4.5 / pitch, 0.12), 0.45) if coarse else 1 / FINE
    taken = max(1, round(canvas.width * zoom)), max(1, round(canvas.height * zoom))
    pixels = np.asarray(cv2.resize(pixels, taken, interpolation=cv2.INTER_AREA))
    if rng.maybe(0.12):  # sharpened
        pixels = pixels + (pixels - blur(pixels, 1.2)) * rng.uniform(0.3, 1.3)
    if not photo and finest > 2.2 and rng.maybe(0.02, "bitten"):  # scanned with hard contrast
        middle = (pixels.min() + pixels.max()) * rng.uniform(0.5, 0.6)
        pixels = 255 * unit(0.5 + (pixels - middle) / rng.scale(40, 160))
    if rng.maybe(0.7 if photo else 0.14):
        spread = float(pixels[::4, ::4, 1].std())
        grain = rng.arrays.standard_normal((*pixels.shape[:2], rng.choice([1, 1, 3])), np.float32)
        pixels = pixels + grain * min(rng.scale(0.7, 14), 0.3 * spread, 1 + 4 * finest)
    pixels = _compressed(pixels, rng, 0.45 if coarse else 0.25)
    pixels = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR))
    if rng.maybe(0.15):  # another tone curve
        pixels = 255 * unit(pixels / 255) ** np.float32(rng.scale(0.7, 1.5))
    if float(pixels.mean(2).std()) > 25 and rng.maybe(0.02, "monochrome"):
        pixels = np.repeat(pixels.mean(2, keepdims=True), 3, 2)
    picture = np.clip(pixels + 0.5, 0, 255).astype(np.uint8)
    return ~picture if negative else picture
