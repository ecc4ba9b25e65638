"""The sorts of picture that people have most of.

A genre multiplies the odds of some choices, by their names, and rules out a few, so that the
network spends its few weights where real pictures are thickest, and the scores learn how often each
answer is right there. A third of the pictures have no genre.
"""

from .chance import Chance

_PLAIN_INK = {"white": 8, "paper": 3, "black": 8, "grey": 2}

LEANINGS: dict[str, dict[str, float]] = {
    "any": {},
    "plate": _PLAIN_INK
    | {"labyrinth": 3.5, "classical": 4, "rings": 1.6, "path": 2, "sketch": 0.3, "square": 0.8}
    | {"hex": 0.1, "triangle": 0.1, "octagon": 0.1, "roomy": 16, "circuits": 4, "lawns": 2.5}
    | {"doorless": 0.1, "bays": 0, "hair": 0.5, "bold": 2, "fillets": 2, "swollen": 5}
    | {"hollow": 1.8, "hatched": 4, "stones": 1.6, "typed": 0, "bevelled": 0.1, "outlined": 0.3}
    | {
        "leafy": 0.6,
        "raised": 0.1,
        "rough": 6,
        "ruled": 2,
        "wild": 1.2,
        "cobbles": 2,
        "askew": 0.05,
    }
    | {"program": 0.35, "slanted": 0.15, "dark": 0.3, "photo": 0.05, "monochrome": 400}
    | {"bitten": 12, "marked": 0.1, "arrow": 0.4, "word": 0.1, "icon": 0, "floor": 0.05}
    | {"paved": 4, "coloured floor": 0.1, "table": 0.15, "frame": 2.5, "garden": 10, "border": 2}
    | {"controls": 0, "axes": 0, "targets": 0, "cropped": 4, "pen": 0.3, "beside": 9, "wood": 4},
    "printable": _PLAIN_INK
    | {"labyrinth": 0.1, "classical": 0.2, "path": 0.1, "sketch": 0.2, "cobbles": 1.6, "large": 2}
    | {"roomy": 0.4, "doorless": 0.4, "bays": 3, "shaped": 2.5, "program": 1.8, "askew": 0.1}
    | {"slanted": 0.1, "dark": 0.2, "photo": 0.1, "table": 0.2, "raised": 0.4, "monochrome": 8}
    | {"arrow": 1.5, "word": 3, "icon": 2, "floor": 0.5, "controls": 0.2, "axes": 0.1},
    "screen": {"square": 12, "roomy": 0.15, "shaped": 0.15, "doorless": 3, "program": 60}
    | {"block": 3, "dark": 3, "photo": 0.03, "table": 0.3, "rough": 0.1, "swollen": 0}
    | {"hatched": 0.1, "stones": 0.2, "floor": 3, "cropped": 2.5, "garden": 0, "paved": 0.1},
    "photo": {"square": 4, "sketch": 9, "large": 0.4, "roomy": 0.3, "shaped": 0.2, "program": 0}
    | {"paper": 5, "black": 3, "pen": 2, "photo": 300, "table": 4, "slanted": 2.5, "roads": 0.3}
    | {"hatched": 0.2, "stones": 0.2, "hollow": 0.4, "cropped": 0.4, "garden": 0, "paved": 0.1},
}


def choose_genre(rng: Chance) -> None:
    """Make it the leaning of all that `rng` chooses from now on."""
    rng.genre = rng.choices(list(LEANINGS), [32, 29, 14, 10, 15])[0]
    rng.leanings = LEANINGS[rng.genre]
