"""Drawing small things without touching the rest of the canvas."""

import cv2
import numpy as np
from numpy.typing import NDArray

from .canvas import Canvas, Field
from .chance import Colour
from .layouts import Points
from .lettering import choose_face, written


def patch(canvas: Canvas, at: complex, reach: float) -> tuple[Canvas, complex]:
    """The part of the canvas within reach, which shares its pixels, and where `at` is on it."""
    left = min(max(int(at.real - reach) - 2, 0), canvas.width - 5)
    top = min(max(int(at.imag - reach) - 2, 0), canvas.height - 5)
    right = min(max(int(at.real + reach) + 3, left + 5), canvas.width)
    bottom = min(max(int(at.imag + reach) + 3, top + 5), canvas.height)
    part = Canvas(right - left, bottom - top, canvas.rng)
    part.pixels = canvas.pixels[top:bottom, left:right]
    return part, at - complex(left, top)


def is_near(canvas: Canvas, at: complex, reach: float = 0) -> bool:
    return -reach < at.real < canvas.width + reach and -reach < at.imag < canvas.height + reach


def _placed(
    canvas: Canvas, image: Field, at: complex, height: float, turn: complex
) -> tuple[Canvas, Field]:
    size = max(1, round(image.shape[1] * height / image.shape[0])), max(1, round(height))
    how = cv2.INTER_AREA if height < len(image) else cv2.INTER_LINEAR
    part, at = patch(canvas, at, abs(complex(*size)) / 2)
    corner = at - turn * complex(size[0] - 1, size[1] - 1) / 2
    move = np.array([[turn.real, -turn.imag, corner.real], [turn.imag, turn.real, corner.imag]])
    small = cv2.resize(image, size, interpolation=how)
    return part, np.asarray(cv2.warpAffine(small, move, (part.width, part.height)))


def press(
    canvas: Canvas, mask: Field, at: complex, height: float, colour: Colour, turn: complex = 1
) -> None:
    """Print a small mask, centred on a place."""
    if is_near(canvas, at, height * (1 + mask.shape[1] / len(mask)) / 2):
        part, placed = _placed(canvas, mask, at, height, turn)
        part.paint(placed, colour)


def stick(canvas: Canvas, sticker: Field, at: complex, height: float, turn: complex = 1) -> None:
    """A sticker has red, green and blue, each times its cover, and then the cover."""
    part, placed = _placed(canvas, sticker, at, height, turn)
    part.pixels *= cv2.merge([1 - placed[..., 3]] * 3)
    part.pixels += placed[..., :3]


def write(
    canvas: Canvas, text: str, at: complex, height: float, colour: Colour, turn: complex = 1
) -> None:
    """In any face."""
    press(canvas, written(text, choose_face(canvas.rng), canvas.rng), at, height, colour, turn)


def _corners(line: Points) -> NDArray[np.int32]:
    return np.asarray(np.round(np.column_stack([line.real, line.imag]) * 16), np.int32)


def draw(canvas: Canvas, lines: list[Points], width: float, colour: Colour) -> None:
    """Opaque lines, straight on to the pixels."""
    points, whole = [_corners(line) for line in lines], max(1, round(width))
    cv2.polylines(canvas.pixels, points, False, colour.tolist(), whole, cv2.LINE_8, 4)


def block(canvas: Canvas, outline: Points, colour: Colour) -> None:
    """An opaque shape, straight on to the pixels."""
    cv2.fillPoly(canvas.pixels, [_corners(outline)], colour.tolist(), cv2.LINE_8, 4)


def overlay(canvas: Canvas, mask: Field, pixels: Field) -> None:
    """Like painting, but quicker, as the mask is taken to be all or nothing."""
    cv2.copyTo(np.ascontiguousarray(pixels, np.float32), (mask > 0.4).view(np.uint8), canvas.pixels)
