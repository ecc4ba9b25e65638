"""Masks of words, in type and in handwriting."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from .chance import Chance

Mask = NDArray[np.float32]

FACES = ["Sans", "Sans-Bold", "Serif", "Serif-Bold", "SansMono", "SansMono-Bold"]
BOOK = ["Serif", *(f"LiberationSerif-{s}.ttf" for s in ("Regular", "Italic", "Bold", "BoldItalic"))]
PLAIN = ["Sans", "Sans-Bold", *(f"LiberationSans-{s}.ttf" for s in ("Regular", "Bold"))]
COMIC = [f"ComicNeue-{style}.otf" for style in ("Regular", "Bold", "BoldItalic")]
PENS = {"print": cv2.FONT_HERSHEY_SIMPLEX, "script": cv2.FONT_HERSHEY_SCRIPT_SIMPLEX}
SYMBOLS = "Symbola_hint.ttf"
STOCK = (
    "the of and to a in is that it was for on with as by at from which maze plan garden figure"
    " hedge path find your way help through little home can you draw line name date level score"
    " time moves size width height solve new reset print puzzle page centre ancient church near"
    " labyrinth century feet yards copyright www.puzzles.com 12 1875 20x20 2019 No. 7 (after"
).split()


@lru_cache(maxsize=64)
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    """`face` is a file's name, or one of DejaVu's."""
    return ImageFont.truetype(face if "." in face else f"DejaVu{face}.ttf", size)


def _cut_close(mask: NDArray[np.uint8]) -> NDArray[np.uint8]:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + max(height, 1), left : left + max(width, 1)].copy()


@lru_cache(maxsize=4096)
def _set(text: str, face: str, size: int) -> NDArray[np.uint8]:
    if face in PENS and text.isascii():
        sheet = np.zeros((60, 32 * len(text) + 20), np.uint8)
        cv2.putText(sheet, text, (10, 42), PENS[face], 1.1, 255, 2, cv2.LINE_AA)
        return _cut_close(sheet)
    if face in PENS or (face in COMIC and not text.isascii()):
        face = "Sans"
    left, top, right, bottom = (int(edge) for edge in font(face, size).getbbox(text))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(face, size))
    return _cut_close(np.array(mask))


def lettering(words: str, face: str, size: int = 32) -> Mask:
    """A mask of the words, cut close."""
    return _set(words, face, size) * np.float32(1 / 255)


def choose_face(rng: Chance) -> str:
    old, photo = rng.genre == "plate", rng.genre == "photo"
    families = [FACES, BOOK, PLAIN, COMIC, list(PENS)]
    weights = [2, 2 + 14 * old, 4, 2, 0.1 if rng.genre == "screen" else 2 + 8 * photo + 2 * old]
    return rng.choice(rng.choices(families, weights)[0])


def written(text: str, face: str, rng: Chance) -> Mask:
    """As `lettering`, with the lines centred under one another, and a pen's faces unsteady."""
    lines = [lettering(line, face) for line in text.split("\n")]
    wide = max(line.shape[1] for line in lines)
    spare = [(wide - line.shape[1]) // 2 for line in lines]
    gaps = [((6 * (i > 0), 0), (s, wide - s - lines[i].shape[1])) for i, s in enumerate(spare)]
    mask = np.vstack([np.pad(line, gap) for line, gap in zip(lines, gaps)])
    if face not in PENS and not (face in COMIC and rng.maybe(0.3)):
        return mask
    mask = np.pad(mask, ((3, 3), (6, 6)))
    rows, columns = np.indices(mask.shape, np.float32)
    coarse = rng.arrays.normal(0, 1.2, (4, mask.shape[1] // 10 + 2, 2)).astype(np.float32)
    shake = cv2.resize(coarse, mask.shape[::-1], interpolation=cv2.INTER_CUBIC)
    columns += rng.uniform(-0.1, 0.3) * (rows - len(mask) / 2)
    moved = cv2.remap(mask, columns + shake[..., 0], rows + shake[..., 1], cv2.INTER_LINEAR)
    return np.asarray(cv2.dilate(moved, np.ones((rng.randint(1, 3),) * 2, np.uint8)))


def words(rng: Chance, count: int) -> str:
    """Drawn from a small stock, so that their masks are cached."""
    stock = Chance(rng.randrange(40))
    case = stock.choice([str.capitalize, str.capitalize, str.title, str.upper])
    return case(" ".join(stock.choices(STOCK, k=count)))


@lru_cache(maxsize=32)
def lines_of_type(face: str) -> list[NDArray[np.uint8]]:
    """Some long lines, all of one size."""
    stock, lines = Chance(len(face)), []
    for _ in range(7):
        line = Image.new("L", (1200, 26))
        text = " ".join(stock.choices(STOCK, k=36))
        ImageDraw.Draw(line).text((0, -1), text, 255, font(face, 22))
        lines.append(np.array(line))
    return lines
