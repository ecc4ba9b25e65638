"""The words, colours and pictures by which one picture tells its start from its goal."""

from dataclasses import dataclass, replace

import numpy as np

from . import clipart
from .chance import Colour, brightness, grey
from .draft import Scene
from .lettering import choose_face
from .patches import patch

ENGLISH = (
    "start/finish start/finish start/finish start/end start/end start/end start/goal in/out"
    " in/out enter/exit entrance/exit entry/exit begin/end start/stop start/home start/exit"
    " start_here/finish start_here/end_here go/stop way_in/way_out start!/finish! start/you_win!"
).split()
FOREIGN = (
    "start/ziel eingang/ausgang départ/arrivée entrée/sortie entrada/salida inicio/fin salida/meta"
    " início/fim partenza/arrivo start/mål start/cíl giriş/çıkış старт/финиш вход/выход"
).split()
LETTERS = "SE SE SE SE SG SG SF SF AB AB AB SX ST se IO AZ @X".split()
GREEN = [(0, 200, 0), (0, 255, 0), (0, 128, 0), (60, 190, 90), (20, 80, 40), (140, 235, 140)]
RED = [(255, 0, 0), (255, 0, 0), (200, 30, 40), (240, 80, 60), (130, 30, 30), (250, 130, 130)]
BLUE = [(0, 0, 255), (0, 90, 255), (40, 60, 160), (70, 170, 235)]
OTHERS = [(255, 215, 0), (255, 150, 0), (255, 0, 255), (130, 30, 170), (0, 230, 230)]
SCHEMES = [(GREEN, RED), (RED, GREEN), (BLUE, RED), (RED, BLUE), (BLUE, GREEN), (GREEN, BLUE)]
SCHEMES += [(BLUE + GREEN + RED, OTHERS), (OTHERS, RED + GREEN), (RED, RED)]
SCHEME_ODDS = [10, 2.5, 2, 1.2, 1.2, 1, 2, 1.2, 1.2]


@dataclass(frozen=True)
class Manner:
    """Of showing one end."""

    start: bool
    word: str
    letter: str
    face: str
    hue: Colour
    pen: Colour  # of words and arrows
    sign: str  # an emoji
    style: str  # of clip art
    size: float  # from 0 to 1, within what is usual for the kind of mark


def visible_hue(scene: Scene, wanted: list[tuple[int, int, int]]) -> Colour:
    """One of these colours, or another that stands out from both the ground and the ink."""
    rng = scene.canvas.rng
    for attempt in range(12):
        colour = np.clip(np.array(rng.choice(wanted), np.float32) + rng.colour(-20, 20), 0, 255)
        colour = rng.vivid() if attempt > 2 or rng.maybe(0.06) else colour
        colour = 255 - colour if scene.negative else colour
        if np.abs(colour - scene.ground).sum() > 170 and np.abs(colour - scene.ink).max() > 65:
            break
    return colour


def legible(scene: Scene, manner: Manner, at: complex) -> Manner:
    """With other colours, if its own would be lost on what is at this place."""
    rng, part = scene.canvas.rng, patch(scene.canvas, at, 0.25 * scene.shapes.alley)[0]
    under = np.median(part.pixels.reshape(-1, 3), 0).astype(np.float32)
    if np.abs(under - scene.ground).max() < 25:
        return manner
    plain = grey(255 * (brightness(under) < 128))
    vivid = [rng.vivid() for _ in range(6 * (rng.genre != "plate"))]
    vivid = [colour for colour in vivid if np.abs(colour - scene.ink).max() > 65]

    def first_seen(colours: list[Colour]) -> Colour:
        return next((c for c in colours if np.abs(c - under).sum() > 200), plain)

    style = "traced" if manner.style == "silhouette" else manner.style
    pen, hue = first_seen([manner.pen]), first_seen([manner.hue, *vivid])
    return replace(manner, pen=pen, hue=hue, style=style)


def choose_manners(scene: Scene) -> tuple[Manner, Manner]:
    """The goal's and the start's, which are alike in all that does not tell them apart."""
    rng, old = scene.canvas.rng, scene.canvas.rng.genre == "plate"
    case = rng.choice([str.upper, str.upper, str.upper, str.title, str.title, str.lower])
    phrase = rng.choice(FOREIGN if rng.maybe(0.15) else ENGLISH)
    words = case(phrase).replace("_", rng.choice(" \n")).split("/")
    letters = rng.choice(["AB", "AB", "AB", "ab", "BA", "EF"] if old else LETTERS)
    hues = [visible_hue(scene, wanted) for wanted in rng.choices(SCHEMES, SCHEME_ODDS)[0]]
    if old or rng.maybe(0.12):
        hues = [scene.ink, scene.ink]
    pens = rng.choice([[scene.ink] * 2] * 3 + [hues, [hues[1]] * 2])
    signs = rng.choice(clipart.WALKERS), rng.choice(
        rng.choice([clipart.PRIZES] * 7 + [clipart.THINGS])
    )
    face, style, size = choose_face(rng), clipart.choose_style(rng), rng.random()
    start, goal = (
        Manner(i == 0, words[i], letters[i], face, hues[i], pens[i], signs[i], style, size)
        for i in (0, 1)
    )
    return goal, start
