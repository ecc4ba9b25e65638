"""Pictures of things, made from the emoji of two fonts: in colour, in line and engraved."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .canvas import Canvas, Field, blur, unit
from .chance import Chance, Colour
from .lettering import SYMBOLS, font, lettering
from .patches import is_near, stick

ANIMALS = "".join(map(chr, range(0x1F400, 0x1F43D)))
WALKERS = ANIMALS + "🐁🐭🐁🐭🐇🐕🐝👦👧👶👸👻👽👾🤖🚶🏃🚗🚕🚌🚒🚜🚂🚀🚲⛵🎅😀😊🙂😎🦄🦊🦋"
PRIZES = "🧀🧀🧀🏁🏁🚩🚩🏠🏡🏰🏫🏆👑💎💰🎁🔑🚪⭐🌟❤🎯🥕🍎🍌🍓🍒🍯🍖🍰🎂🍦🍩🍪🍭🌻🌷🌍🌙🎄🎃⚽⛳🍕🌰"
TREES = "🌳🌳🌲🌴🌿"
MONUMENTS = "🏛🏰⛪⛲🗼🗽🏯⛺🐂🐎🐉🐍🏇🤺🚶💃👼👹🦁🦅🌹🌼🏺⚜⚔🌞" + TREES
TOOLS = "✏🖊🖍🖋📏📎✂🔑☕📱💻⌨🖱📓📕👓🔌🔋🔧🔩👟👞✋👆👍🖐"
THINGS = WALKERS + PRIZES + MONUMENTS + "".join(map(chr, range(0x1F330, 0x1F394))) + "☀☁🌈⚡❄"


@lru_cache(maxsize=1024)
def _emoji(sign: str) -> NDArray[np.uint8]:
    """A sticker, with a clear margin."""
    sheet = Image.new("RGBA", (144, 144))
    face = font("NotoColorEmoji.ttf", 109)
    ImageDraw.Draw(sheet).text((4, 8), sign, font=face, embedded_color=True)
    return np.array(sheet)


@lru_cache(maxsize=1024)
def _edges(sign: str) -> NDArray[np.uint8]:
    sticker = _emoji(sign)
    inner = cv2.Canny(np.ascontiguousarray(sticker[..., :3]), 70, 160)
    return np.asarray(inner | cv2.Canny(np.ascontiguousarray(sticker[..., 3]), 200, 400), np.uint8)


def _line_art(sign: str) -> tuple[Field, Field]:
    """Its lines, and all that they enclose."""
    lines = lettering(sign, SYMBOLS, 150)
    spare = [max(lines.shape) + 8 - side for side in lines.shape]
    lines = np.pad(lines, [(gap // 2, gap - gap // 2) for gap in spare])
    cover = cv2.dilate((lines > 0.3).view(np.uint8), np.ones((3, 3), np.uint8))
    outlines = cv2.findContours(cover, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.drawContours(cover, outlines, -1, 1, -1)
    return lines, cover.astype(np.float32)


def _inked(lines: Field, cover: Field, ink: Colour, paper: Colour) -> Field:
    cover = np.maximum(cover, lines)
    layers = [lines * float(i) + (cover - lines) * float(p) for i, p in zip(ink, paper)]
    return np.asarray(cv2.merge([*layers, cover]))


def _shading(sticker: Field, size: float, rng: Chance) -> Field:
    """Hatching or stipple, which is heavier where the sticker is darker."""
    sheet = Canvas(len(sticker), len(sticker), rng)
    dark = sticker[..., 3] - sticker[..., 1] / 255
    dark = dark * rng.uniform(0.3, 1.1) + 0.15 * sheet.noise(25)
    period = max(3, rng.uniform(3.5, 6) * len(sticker) / size)
    wave = np.sin((sheet.ramp(rng.heading()) + 3 * sheet.noise(40)) * (6.28 / period))
    screen = wave if rng.maybe(0.7) else sheet.noise(period / 2)
    return unit((dark - 0.5 + 0.5 * screen) * 4) * sticker[..., 3]


def choose_style(rng: Chance) -> str:
    if rng.genre == "plate":
        return rng.pick(drawn=4, engraved=5, traced=1, silhouette=0.6)
    sprite = 3 * (rng.genre == "screen") + 0.3
    return rng.pick(painted=6, cartoon=3, drawn=2.5, traced=2, silhouette=0.6, sprite=sprite)


def _sticker(sign: str, style: str, size: float, ink: Colour, paper: Colour, rng: Chance) -> Field:
    if style == "drawn":
        lines, cover = _line_art(sign)
        bold = min(6, round(rng.uniform(0.5, 2) * 150 / size))
        lines = np.asarray(cv2.dilate(lines, np.ones((max(1, bold),) * 2, np.uint8)))
        return _inked(lines, cover, ink, paper)
    sticker = _emoji(sign).astype(np.float32)
    sticker[..., 3] /= 255
    if style == "painted":
        return sticker
    if style == "sprite":
        small = cv2.resize(sticker, (rng.randint(9, 20),) * 2, interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.resize(small, (144, 144), interpolation=cv2.INTER_NEAREST))
    if style == "silhouette":
        return _inked(sticker[..., 3], sticker[..., 3], ink, paper)
    width = min(4, max(1, rng.uniform(1, 3.5) * 144 / size))
    lines = unit(blur(_edges(sign) * np.float32(1 / 255), 0.4 * width + 0.3) * (1.3 * width + 0.6))
    if style == "cartoon":
        return sticker * (1 - lines[..., None]) + _inked(lines, lines, ink, paper)
    if style == "engraved":
        lines = np.maximum(lines, _shading(sticker, size, rng))
    return _inked(lines, sticker[..., 3], ink, paper)


def picture(
    canvas: Canvas,
    at: complex,
    radius: float,
    colours: tuple[Colour, Colour],
    sign: str = "",
    style: str = "",
    negative: bool = False,
) -> None:
    """`colours` are the ink and the paper."""
    rng = canvas.rng
    if not is_near(canvas, at, radius):
        return
    recoloured = not sign and rng.maybe(0.3)
    sign, style = sign or rng.choice(THINGS), style or choose_style(rng)
    coloured = style in ("painted", "cartoon", "sprite")
    ink, paper = (255 - colour if negative else colour for colour in colours)
    sticker = _sticker(sign, style, max(2 * radius, 4), ink, paper, rng)
    if coloured and recoloured:
        sticker = sticker[..., [*rng.sample(range(3), 3), 3]]
    if coloured:  # it must not be of the paper's own colour
        own = np.array(cv2.sumElems(np.ascontiguousarray(sticker)))
        if np.abs(own[:3] / (own[3] + 1) - paper).max() < 50:
            sticker = _sticker(sign, "cartoon", max(2 * radius, 4), ink, paper, rng)
    if negative:
        sticker[..., :3] = 255 * sticker[..., 3:] - sticker[..., :3]
    turn = complex(np.exp(1j * rng.choice([0, 0, rng.gauss(0, 0.25)])))
    sticker = np.ascontiguousarray(sticker[:, :: rng.choice([1, -1])], np.float32)
    stick(canvas, sticker, at, 2.2 * radius, turn)
