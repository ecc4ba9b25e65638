"""What is done to a maze once it is carved: loops, rooms, lawns and doorways."""

from press.maze import Maze, braid
from press.tilings import OUTSIDE

from .chance import Chance


def open_up(maze: Maze, floors: float, rng: Chance) -> None:
    """Loops, more ways into the chamber, and with odds `floors` the open floors of a sketch."""
    if rng.maybe(0.3, "loops"):
        braid(maze, rng.scale(0.05, 1), rng)
    if maze.tiling.chamber is not None and rng.maybe(0.2):
        maze.open.update(i for i, _ in rng.choices(maze.sides[maze.tiling.chamber], k=2))
    if rng.maybe(floors):
        share = rng.uniform(0.05, 0.2 + floors / 2)
        inner = [i for i, b in enumerate(maze.tiling.borders) if OUTSIDE not in b.cells]
        used = [bool(maze.ways(cell)) for cell in range(len(maze.sides))]
        inner = [i for i in inner if all(used[cell] for cell in maze.tiling.borders[i].cells)]
        maze.open.update(i for i in inner if rng.maybe(share))


def clear_rooms(maze: Maze, rng: Chance) -> None:
    """Take the hedges out of a few patches."""
    centres, borders = maze.tiling.centres, maze.tiling.borders
    for at in rng.choices(centres, k=rng.randint(1, 4)):
        wide, high = rng.uniform(1.2, 3.5), rng.uniform(1.2, 3.5)
        room = {
            cell
            for cell, centre in enumerate(centres)
            if -0.1 < (centre - at).real < wide and -0.1 < (centre - at).imag < high
            if cell != maze.tiling.chamber and maze.ways(cell)
        }
        maze.open.update(i for i, b in enumerate(borders) if room.issuperset(b.cells))


def cut_doors(maze: Maze, rng: Chance) -> None:
    """At opposite corners, in the middle of opposite sides, or anywhere far apart."""
    borders, room = maze.tiling.borders, maze.tiling.chamber
    rim = [i for i, b in enumerate(borders) if OUTSIDE in b.cells and maze.ways(b.cells[0])]
    rim = [i for i in rim if (maze.outwards(borders[i]) / (borders[i].middle or 1)).real > 0] or rim
    usual = [i for i in rim if 0.7 < borders[i].width < 2.3]
    rim = usual if len(usual) > 9 else rim
    count = rng.choice(
        [1, 1, 1, 1, 1, 2, 2, 2, 3, 4] if room is not None else [1, 2, 2, 2, 2, 2, 2]
    )
    count *= not rng.maybe(0.12 if room is not None else 0.27, "doorless")
    plan, way = rng.pick(corners=3, middles=2, anywhere=4), rng.choice([1j, -1j, 1 + 0j, -1 + 0j])

    def fit(index: int) -> float:
        at = borders[index].middle / (-way if maze.doors else way)
        if plan == "anywhere" or len(maze.doors) > 1:
            return sum(abs(borders[index].middle - borders[i].middle) for i in maze.doors)
        return at.real + (0.9 * at.imag if plan == "corners" else -2 * abs(at.imag))

    while len(maze.doors) < count:
        tries = [i for i in rim if i not in maze.doors]
        tries = rng.sample(tries, min(len(tries), 6)) if plan == "anywhere" else tries
        maze.doors.append(max(tries, key=fit))
    if room is not None and count == 2 and rng.maybe(0.08):  # the centre is only an ornament
        ways = {index for index, _ in maze.ways(room)}
        if len(ways) == 1:
            maze.open -= ways


def add_doors(maze: Maze, rng: Chance) -> None:
    """Far more doorways than a maze has, so that most windows on its rim show one."""
    borders, apart = maze.tiling.borders, rng.uniform(4, 9)
    rim = [i for i, b in enumerate(borders) if OUTSIDE in b.cells and maze.ways(b.cells[0])]
    for index in rng.sample(rim, len(rim)):
        at = borders[index].middle
        wide = borders[index].width > 0.6
        faces_out = wide and (maze.outwards(borders[index]) / (at or 1)).real > 0
        if faces_out and all(abs(at - borders[door].middle) > apart for door in maze.doors):
            maze.doors.append(index)


def leave_lawns(maze: Maze, rng: Chance) -> None:
    """Give up some of the blind alleys, everywhere or in a few patches."""
    centres, borders = maze.tiling.centres, maze.tiling.borders
    kept = {maze.tiling.chamber, *(borders[i].cells[0] for i in maze.doors)}
    patches, reach = rng.choices(centres, k=rng.randint(1, 5)), rng.choice([2, 3, 99])
    for _ in range(rng.randint(2, 9)):
        for cell, at in enumerate(centres):
            ways, near = maze.ways(cell), any(abs(at - patch) < reach for patch in patches)
            if (
                len(ways) == 1
                and cell not in kept
                and near
                and len(maze.open) > 0.55 * len(centres)
            ):
                maze.open.remove(ways[0][0])
