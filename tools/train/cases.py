"""What the program makes of one generated picture, held against the truth about it."""

import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools" / "mazes"))
from kinds.catalogue import KINDS, generate  # noqa: E402
from kinds.key import Key  # noqa: E402
from varied.layouts import Points  # noqa: E402
from varied.whole import Disc, Truth, whole  # noqa: E402

ENDS = ROOT / "src" / "solve" / "ends"
# The names in each list of features, in the order of their tables in weights.h.
TABLES = [
    re.findall(r"^    (MIZ_\w+),", names, re.MULTILINE)
    for header in ("features.h", "signs.h")
    for names in (ENDS / header).read_text().split("typedef enum")[1:]
]
FEATURES = TABLES[0]
TAUT = 1.25  # times its taut length, a way down the middle may be
SMOOTHED = 0.84  # of its length, at least, is left of a way when its corners are rounded
# Those that are left out have no weights to fit, or a truth that is no one route.
NAMED = [kind for kind in KINDS if not kind.startswith(("one-pixel", "several", "weave"))]

Numbers = NDArray[np.float64]


class Choice(NamedTuple):
    features: Numbers  # a row for each thing that may be chosen
    right: NDArray[np.bool_]


class Case(NamedTuple):
    choices: list[list[Choice]]  # for each table
    confidence: float  # of the route that won; negative if none did
    sure: bool
    route_is_right: bool


def _truth_of(key: Key) -> Truth:
    if key.goal is None:
        return Truth()
    ends, length = [*key.starts, key.goal], min(key.lengths)
    starts = [start for start, its in zip(key.starts, key.lengths) if its <= 1.05 * length]
    return Truth(
        key.pitch,
        key.path == "dark",
        [disc for start in starts for disc in start.discs],
        key.goal.discs,
        True,
        TAUT * length,
        [np.array(hedge) for hedge in key.hedges],
        [end.at for end in ends if end.kind == "door"],
        [end.at for end in ends if end.kind == "cell"],
        [disc for end in ends if end.kind != "cell" for disc in end.discs],
    )


def draw(seed: int) -> tuple[Image.Image, Truth]:
    """Half are of the named kinds. The network has never seen their like, as it has never seen a
    real picture, so they show how far it can be trusted."""
    if seed % 2:
        pixels, truth = whole(seed)
        return Image.fromarray(pixels), truth
    case = generate(NAMED[seed // 2 % len(NAMED)], 1000 + seed)
    return case.picture, _truth_of(case.key)


def within(discs: list[Disc], at: complex) -> bool:
    return any(abs(at - middle) < radius for middle, radius in discs)


def has_ends(truth: Truth, start: complex, goal: complex) -> bool:
    ways = (start, goal), (goal, start)
    return any(within(truth.starts, first) and within(truth.goals, last) for first, last in ways)


def has(answer: dict[str, Any], feature: str) -> bool:
    return bool(answer["features"][FEATURES.index(f"MIZ_{feature}")])


def is_right(truth: Truth, answer: dict[str, Any]) -> bool:
    if not truth.shown or not answer["start"] or answer["dark"] != truth.dark:
        return False
    if has(answer, "WALLED_UP") == bool(truth.length):
        return False
    return has_ends(truth, complex(*answer["start"]), complex(*answer["goal"]))


def is_the_way(truth: Truth, points: Points, length: float) -> bool:
    """No longer than the true way, and no short cut across a hedge's middle line."""
    tails, heads = (
        np.concatenate([line[part] for line in truth.hedges]) for part in (np.s_[:-1], np.s_[1:])
    )

    def side(a: Any, b: Any, point: Any) -> Any:
        return ((point - a) * np.conj(b - a)).imag > 0

    crosses = any(
        (
            (side(a, b, tails) != side(a, b, heads))
            & (side(tails, heads, a) != side(tails, heads, b))
        ).any()
        for a, b in zip(points, points[1:])
    )
    short = np.abs(np.diff(points)).sum() < SMOOTHED * truth.length - 2 * truth.pitch
    return not (crosses and short) and length < 1.03 * truth.length + 3 * truth.pitch


def yes_or_no(features: list[float], yes: bool) -> Choice:
    return Choice(np.outer([0, 1], features), np.array([not yes, yes]))


def choose_answer(truth: Truth, answers: list[dict[str, Any]]) -> Choice:
    if any(is_right(truth, a) and not has(a, "FAR_END") for a in answers):  # a better reason
        answers = [a for a in answers if not (is_right(truth, a) and has(a, "FAR_END"))]
    right = [not truth.pitch, *(is_right(truth, answer) for answer in answers)]
    if not any(right):
        right = [False, *(not answer["start"] for answer in answers)]
    features = np.array([[0] * len(FEATURES), *(answer["features"] for answer in answers)], float)
    return Choice(features, np.array(right))


def choose_signs(
    signs: list[dict[str, Any]], places: list[complex], pitch: float, unknown: list[Disc]
) -> list[Choice]:
    """A near miss is neither right nor wrong."""
    near, nearly = ([(at, reach * pitch) for at in places] for reach in (1.3, 2.5))
    return [
        yes_or_no(sign["features"], within(near, at))
        for sign, at in ((sign, complex(*sign["at"])) for sign in signs)
        if pitch and (within(near, at) or not within(nearly + unknown, at))
    ]


def study(program: Path, folder: Path, seed: int) -> Case:
    """Some pictures are given one end or both."""
    picture, record = folder / f"{seed}.png", folder / f"{seed}.pickle"
    if not record.exists():
        image, truth = draw(seed)
        image.save(picture, compress_level=1)
        record.write_bytes(pickle.dumps((truth, image.size)))
    truth, size = pickle.loads(record.read_bytes())
    given = {0: ["from"], 1: ["to"], 2: ["from", "to"]}.get(seed % 17, []) if truth.pitch else []
    command = [str(program), str(seed), str(picture), "threads", "1"]
    for name in given:
        at = (truth.starts if name == "from" else truth.goals)[0][0]
        command += [name, "%.0f,%.0f" % tuple(np.clip([at.real, at.imag], 0, np.array(size) - 1))]
    truth.shown |= len(given) == 2
    found = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    points = np.array([complex(*point) for point in found["route"]])
    joins = bool(len(points) and truth.length and not given) and has_ends(
        truth, points[0], points[-1]
    )
    the_way = joins and is_the_way(truth, points, found["length"])
    choices = [
        [choose_answer(truth, found["answers"])],
        [yes_or_no(found["route_features"], the_way)] * joins,
        choose_signs(found["doorways"], truth.doors, truth.pitch, []),
        choose_signs(found["marks"], truth.marks, truth.pitch, truth.perhaps_marked),
        [
            yes_or_no(sign["features"], within(truth.goals, complex(*sign["at"])))
            for sign in found["centres"]
            if truth.shown and not any(within(truth.goals, door) for door in truth.doors)
        ],
    ]
    return Case(choices, -1 if given else found["confidence"], found["sure"], the_way)
