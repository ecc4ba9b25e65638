"""Which places are a picture's ends, and how it shows them."""

from dataclasses import dataclass

from . import marks
from .layouts import Door, Layout
from .chance import Chance
from .draft import Mark, Scene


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


def show_ends(scene: Scene, ends: list[End]) -> None:
    rng, shapes = scene.canvas.rng, scene.shapes
    kinds = {"dot": 5, "block": 3, "letter": 1.5, "badge": 0.6, "icon": 2.2, "word": 0.5}
    kinds |= {"ball": 1, "scribble": 0.5, "tag": 0.15}
    floor_kind, mixed = rng.pick(**kinds), rng.maybe(0.2)
    through = any(end.door for end in ends[-1:]) and len(ends) == 2
    told = through and not _is_plain(scene.layout)  # or the centre would be the goal
    door_kind = rng.pick(
        none=6 * (not told),
        arrow=3,
        word=1.6,
        letter=0.8,
        icon=1 * (not told),
        floor=3,
        bubble=0.3 * (not shapes.roads),
    )
    unsigned = rng.randrange(len(ends)) if ends and not told and rng.maybe(0.15) else -1
    capped = (
        not shapes.roads
        and shapes.thick < 0.3 * shapes.pitch
        and door_kind != "bubble"
        and rng.maybe(0.12)
    )
    room = max(shapes.alley, 0.45 * shapes.pitch)
    for index, end in enumerate(ends):
        entrance = ends[-1].kind == "chamber" or index % 2 == 0
        start = index == 0 or (index < len(ends) - 1 and bool(end.door) and entrance)
        at = sign = scene.view.at(end.at)
        shown = end.kind == "cell"
        floor_kind = rng.pick(**kinds) if mixed else floor_kind
        if end.door and index == unsigned and not capped:
            scene.doors.append(at)
            continue
        if end.door:
            scene.doors.append(at)
            if capped:
                marks.cap_door(scene, end.door)
            if door_kind == "bubble":
                at = sign = marks.bubble(scene, end.door, start)
            elif door_kind == "floor":
                aside = end.door.outwards * rng.choice([0, -0.5, -0.5, 0.3])
                at = sign = scene.view.at(end.at + aside)
            elif door_kind != "none":
                sign = marks.sign_door(scene, end.door, door_kind, start)
            shown = door_kind != "none"
        if end.kind == "chamber" and scene.layout.chamber and not shapes.empty:
            radius = scene.layout.chamber[1] * shapes.pitch - shapes.thick / 2
            shown = rng.maybe(
                0.7 if door_kind == "floor" or not scene.layout.doors else 0.1, "marked"
            )
            if shown:
                marks.mark_place(
                    scene, at, floor_kind, False, max(room, radius * rng.uniform(0.5, 1.4))
                )
            elif radius > 0.4 * shapes.pitch and rng.maybe(0.3 if shapes.roads else 0.6):
                marks.furnish(scene, at, radius, scene.layout.chamber[2] / scene.layout.chamber[1])
        elif end.kind == "cell" or (end.door and door_kind == "floor"):
            marks.mark_place(scene, at, floor_kind, start, room)
        if shown:
            scene.marks.append(Mark(at, start, sign))
