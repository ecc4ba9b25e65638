"""Which places are a picture's ends, and how it shows them."""

from dataclasses import dataclass

from . import marks, signs
from .arrows import choose_arrow
from .chambers import furnish
from .layouts import Door, Layout
from .chance import Chance
from .draft import Mark, Scene
from .manners import Manner, choose_manners, legible
from .patches import is_near
from .tracks import draw_solution


@dataclass(frozen=True)
class End:
    kind: str  # "door", "cell", "chamber", or "stop" where the one path does
    cell: int
    at: complex  # in pitches
    door: Door | None = None


def _far_cell(layout: Layout, start: int, rng: Chance) -> int:
    reached = list(layout.maze.flood(start))
    cells = rng.sample(
        reached[len(reached) // 4 :], min(len(reached) // 2 + 1, rng.choice([1, 30]))
    )
    return max(cells, key=lambda cell: float(abs(layout.centres[cell] - layout.centres[start])))


def _is_passed_by(layout: Layout, rng: Chance) -> bool:
    """Whether a maze with a chamber and two doorways is to be walked from the one to the other."""
    shut = not layout.maze.ways(layout.maze.tiling.chamber or 0)
    return shut or rng.maybe(0.85 if _is_plain(layout) else 0.12)


def _is_plain(layout: Layout) -> bool:
    """Rings must stop somewhere, so a small cell in their middle need mean nothing."""
    return not layout.chamber or (layout.kind == "rings" and layout.chamber[1] < 1.2)


def choose_ends(layout: Layout, rng: Chance) -> list[End]:
    """The start and the goal. A second doorway to a chamber is another start."""

    def in_cell(cell: int) -> End:
        return End("cell", cell, complex(layout.centres[cell]))

    doors = [End("door", door.cell, door.at, door) for door in layout.doors]
    if layout.chamber and not (len(doors) == 2 and _is_passed_by(layout, rng)):
        goal = End("chamber", layout.maze.tiling.chamber or 0, layout.chamber[0])
        return [*(doors or [in_cell(_far_cell(layout, goal.cell, rng))]), goal]
    if layout.one_path:
        last = list(layout.maze.flood(doors[0].cell))[-1]
        return [doors[0], End("stop", last, complex(layout.centres[last]))]
    if len(doors) >= 2:
        return doors
    if not doors and layout.square and rng.maybe(0.5):  # opposite corners
        slant, used = rng.choice([1 + 1j, 1 - 1j]), layout.maze.flood(_far_cell(layout, 0, rng))
        if len(used) > 1:
            order = sorted(used, key=lambda cell: float((layout.centres[cell] / slant).real))
            return [in_cell(order[0]), in_cell(order[-1])]
    start = (
        doors[0] if doors else in_cell(_far_cell(layout, rng.choice(layout.dead_ends or [0]), rng))
    )
    return [start, in_cell(_far_cell(layout, start.cell, rng))]


def _choose_signs(scene: Scene, told: bool) -> set[str]:
    """What stands at the doorways. `told`: it must be plain that they are the two ends."""
    rng = scene.canvas.rng
    kind = rng.pick(
        none=6.5 * (not told),
        arrow=3,
        word=1.7,
        letter=0.9,
        icon=1.3 * (1 - 0.7 * told),
        floor=2.8,
        plug=0.5 * (rng.genre != "plate"),
        bubble=0.7 * (not scene.shapes.roads) * (rng.genre != "plate"),
    )
    kinds = {kind}
    if kind == "arrow":
        kinds.add(rng.pick(arrow=20, word=2.5, icon=1.5, letter=1))
    elif kind == "icon" and rng.maybe(0.12, "word"):
        kinds.add("word")
    return kinds


def _show_door(
    scene: Scene, door: Door, kinds: set[str], manner: Manner, mark: str, arrow: str
) -> Mark:
    rng, at = scene.canvas.rng, scene.view.at(door.at)
    if "bubble" in kinds:
        at = signs.bubble(scene, door, manner, rng.choice(["word", "word", "word", mark]))
    elif "plug" in kinds and manner.hue is not scene.ink:
        signs.plug_door(scene, door, manner)
    elif kinds & {"floor", "plug"}:
        at = scene.view.at(door.at + door.outwards * rng.choice([0, 0, -0.5, -0.5, 0.25]))
        marks.mark_place(scene, at, mark, manner, _room(scene))
    else:
        manner = legible(scene, manner, scene.view.at(door.at + 1.2 * door.outwards))
        return Mark(at, manner.start, signs.sign_door(scene, door, kinds, manner, arrow))
    return Mark(at, manner.start, at)


def _room(scene: Scene) -> float:
    """For a mark in an alley."""
    return max(scene.shapes.alley, 0.45 * scene.shapes.pitch)


def _show_chamber(scene: Scene, at: complex, kinds: set[str], manner: Manner, mark: str) -> None:
    rng, shapes = scene.canvas.rng, scene.shapes
    if not scene.layout.chamber or shapes.empty:
        return
    _, least, most = scene.layout.chamber
    radius = least * shapes.pitch - shapes.thick / 2
    named = sorted(kinds & {"word", "letter", "icon"})
    wanted = named or kinds & {"floor", "plug", "bubble"} or not scene.layout.doors
    if rng.maybe(0.75 if wanted else 0.1, "marked"):
        mark = named[-1] if named else mark
        size = rng.uniform(1.2, 1.7) if mark in ("word", "icon") else rng.uniform(0.5, 1.3)
        marks.mark_place(scene, at, mark, manner, max(_room(scene), radius * size))
        scene.marks.append(Mark(at, False, at))
    elif radius > 0.4 * shapes.pitch and rng.maybe(0.3 if shapes.roads else 0.6):
        furnish(scene, at, radius, most / least)


def show_ends(scene: Scene, ends: list[End]) -> None:
    rng, shapes = scene.canvas.rng, scene.shapes
    if len(ends) > 1 and rng.maybe(0.06):
        draw_solution(scene, ends[0].cell, ends[-1].cell, (ends[0].at, ends[-1].at))
    through = any(end.door for end in ends[-1:]) and len(ends) == 2
    told = through and not _is_plain(scene.layout)  # or the centre would be the goal
    manners, kinds = choose_manners(scene), _choose_signs(scene, told)
    mark, arrow, mixed = marks.choose_mark(rng), choose_arrow(rng), rng.maybe(0.2)
    unsigned = rng.randrange(len(ends)) if ends and not told and rng.maybe(0.1) else -1
    cap = rng.pick(loop=4, jambs=2, scrolls=1, posts=1.5, steps=0.5 + (rng.genre == "plate"))
    fine = not shapes.roads and shapes.thick < 0.3 * shapes.pitch
    if fine and not kinds & {"bubble", "icon", "plug"} and rng.maybe(0.2):
        kinds.add("capped")
    for index, end in enumerate(ends):
        entrance = ends[-1].kind == "chamber" or index % 2 == 0
        manner = manners[index == 0 or (index < len(ends) - 1 and bool(end.door) and entrance)]
        at, mark = scene.view.at(end.at), marks.choose_mark(rng) if mixed else mark
        if end.door:
            scene.doors.append(at)
            if "capped" in kinds:
                signs.cap_door(scene, end.door, cap)
            if "none" not in kinds and index != unsigned:
                sign = _show_door(scene, end.door, kinds, manner, mark, arrow)
                scene.marks += [sign] if is_near(scene.canvas, sign.drawn_at, 4) else []
        elif end.kind == "chamber":
            _show_chamber(scene, at, kinds, manner, mark)
        elif end.kind == "cell":
            like = sorted(kinds & {"word", "letter", "icon"}) if scene.layout.doors else []
            marks.mark_place(scene, at, like[0] if like else mark, manner, _room(scene))
            scene.marks.append(Mark(at, manner.start, at))
