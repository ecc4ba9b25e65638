"""The sorts of picture that people have most of.

A genre multiplies the odds of some choices, by their names, and rules out a few, so that the
network spends its few weights where real pictures are thickest, and the scores learn how often each
answer is right there. Some pictures have no genre.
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
    | {"controls": 0, "axes": 0, "targets": 0, "cropped": 4, "pen": 0.3, "beside": 9, "wood": 4}
    | {"built": 0, "taped": 0, "planted": 0, "blocks": 0.1, "penned": 0.6, "mosaic": 2, "lens": 0}
    | {"shaded": 7, "trees": 6, "mirrored": 9, "bastions": 8, "concentric": 2, "even": 0.5}
    | {"shaky": 0.6, "bent": 0.7, "tapered": 3, "diagonal": 0.1, "uneven": 0.6, "large": 1.5},
    "printable": _PLAIN_INK
    | {"labyrinth": 0.1, "classical": 0.2, "path": 0.1, "sketch": 0.2, "cobbles": 1.6, "large": 2}
    | {"roomy": 0.4, "doorless": 0.4, "bays": 3, "shaped": 1.5, "program": 1.8, "askew": 0.1}
    | {"slanted": 0.1, "dark": 0.2, "photo": 0.1, "table": 0.2, "raised": 0.4, "monochrome": 8}
    | {"arrow": 1.5, "word": 3, "icon": 2, "floor": 0.5, "controls": 0.2, "axes": 0.1}
    | {"built": 0.3, "taped": 0, "planted": 0.5, "mosaic": 0, "typed": 0.2, "spirals": 2}
    | {"rough": 0.3, "stones": 0.3, "hatched": 0.3, "shaky": 0.5, "square": 1.4, "roads": 1.2},
    "screen": {"square": 12, "roomy": 0.15, "shaped": 0.15, "doorless": 3, "program": 60}
    | {"block": 3, "dark": 3, "photo": 0.03, "table": 0.3, "rough": 0.1, "swollen": 0}
    | {"hatched": 0.1, "stones": 0.2, "floor": 3, "cropped": 2.5, "garden": 0, "paved": 0.1}
    | {"built": 0.5, "taped": 0, "planted": 0, "mosaic": 0, "shaded": 0.2, "rounded": 0.1},
    "photo": {"square": 4, "sketch": 9, "large": 0.4, "roomy": 0.3, "shaped": 0.2, "program": 0}
    | {"paper": 5, "black": 3, "pen": 2, "photo": 300, "table": 4, "slanted": 2.5, "roads": 0.3}
    | {"hatched": 0.2, "stones": 0.2, "hollow": 0.4, "cropped": 0.4, "garden": 0, "paved": 0.1}
    | {"askew": 0.5, "pastel": 0.6, "any": 0.4, "squashed": 0.5, "mosaic": 0.3},
}

# Within a genre: the odds of each subject, and the leanings that it adds or replaces.
_BUILT = {"square": 10, "sketch": 14, "labyrinth": 0.2, "classical": 0.3, "path": 0.3, "roads": 0}
_BUILT |= {"cobbles": 0.1, "hex": 0.2, "triangle": 0.1, "large": 0.15, "curled": 0, "rounded": 0.03}
_BUILT |= {"shaky": 0.05, "bent": 0.2, "wild": 0, "lens": 4, "shaped": 0.05, "doorless": 2}
_OUTLINED = {"roads": 2000, "narrow": 0.01, "tubes": 200, "cleared": 999}  # corridors, edged
SUBJECTS: dict[str, list[tuple[float, dict[str, float]]]] = {
    "any": [(1, {})],
    "plate": [
        (7, {}),
        (
            0.5,
            {"penned": 200, "classical": 30, "program": 0, "ruled": 0.1, "roads": 0.1, "mosaic": 0},
        ),
        (0.6, {"mosaic": 300, "labyrinth": 15, "roman": 2, "roads": 0.1, "monochrome": 30}),
        (
            1.2,  # walks through a wood
            {
                "roads": 200,
                "cleared": 2000,
                "strokes": 0.2,
                "rooms": 0,
                "cobbles": 12,
                "rings": 2,
                "square": 1,
                "lawns": 25,
                "loops": 3,
            }
            | {"labyrinth": 0, "classical": 0, "path": 0, "cabinets": 15, "swirled": 8}
            | {"narrow": 0.1, "wood": 9, "tubes": 3, "dark": 0.02, "large": 20, "solid": 0.3},
        ),
        (
            1.6,  # a gardener's plan
            {"labyrinth": 1, "classical": 0, "path": 0.3, "square": 1.5, "rings": 3, "roads": 0.2}
            | {"hair": 0.1, "line": 0.3, "bold": 5, "block": 3, "hollow": 3, "solid": 0.5},
        ),
    ],
    "printable": [
        (8, {}),
        (0.6, {"roads": 99, "narrow": 0.1, "tubes": 9, "cleared": 999, "cobbles": 5}),
        (0.3, {"diagonal": 60, "block": 12, "uneven": 5}),
        (1, {"penned": 40, "sketch": 4, "cobbles": 6, "program": 0}),
    ],
    "screen": [
        (5.3, {}),
        (0.4, {"sketch": 99, "roads": 5, "block": 6, "bold": 4}),  # made in a paint program
        (3.3, {"blocks": 100, "square": 99, "uneven": 0, "roads": 0, "scattered": 4, "rounded": 0}),
        (0.7, {"typed": 400, "square": 99, "roads": 0, "dark": 8, "rounded": 0, "large": 0.4}),
        (
            0.5,  # an arcade game
            {"hollow": 30, "hair": 0, "line": 0, "block": 0.5, "dark": 60, "loops": 30, "roads": 0}
            | {"pellets": 40, "mirrored": 30, "vivid": 9, "white": 30},
        ),
    ],
    "photo": [
        (3, {"sketch": 0.5, "large": 1.2, "shaky": 0.1, "wild": 0.1, "raised": 0, "penned": 0.2}),
        (
            3.8,
            {"penned": 400, "sketch": 25, "rings": 2.5, "cobbles": 2, "roads": 0.05, "ruled": 0.3}
            | {
                "large": 0.25,
                "roomy": 0.15,
                "bent": 2,
                "any": 0.15,
                "diagonal": 0,
                "shaky": 1.5,
                "dark": 0.25,
                "hex": 0.1,
                "triangle": 0.1,
            },
        ),
        (2.1, _BUILT | {"built": 2000}),
        (0.5, _BUILT | {"taped": 2000, "lawns": 8, "shaky": 0.3, "bent": 1}),
        (
            0.3,
            _BUILT | {"roads": 2000, "narrow": 99, "loops": 20, "lawns": 8},
        ),  # for a robot to follow
        (0.4, _BUILT | _OUTLINED | {"dark": 4, "lawns": 8, "shaky": 0.6, "bent": 1}),
        (0.7, {"planted": 2000, "sketch": 1, "square": 2, "roomy": 6, "large": 1, "roads": 0}),
    ],
}


def choose_genre(rng: Chance) -> None:
    """Make it the leaning of all that `rng` chooses from now on."""
    rng.genre = rng.choices(list(LEANINGS), [9, 28, 18, 18, 27])[0]
    odds, subjects = zip(*SUBJECTS[rng.genre])
    rng.leanings = LEANINGS[rng.genre] | rng.choices(subjects, odds)[0]
