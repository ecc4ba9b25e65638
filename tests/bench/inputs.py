"""The benchmark's pictures: mazes whose ends and shortest route are known by construction."""

from __future__ import annotations

import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Point = tuple[int, int]

SEED = 1917
INK, PAPER = 30, 239  # grey levels
NOISE = 3  # grey levels, as a standard deviation
WALL = 10  # pixels
BLUR = 0.2  # of a wall, as a standard deviation
SHADE = 0.7  # the light at a photograph's right edge, as a share of that at its left
TINT = (0.88, 0.96, 1.0)  # of lamplight, in blue, green and red


@dataclass
class Maze:
    pixels: Pixels
    start: Point
    goal: Point
    steps: int  # on the grid of hedges and cells, which in a bitmap is that of the pixels


@dataclass
class Input:
    path: Path
    start: Point
    goal: Point
    steps: int | None  # None for a plan whose answer is not known by construction

    @property
    def is_bitmap(self) -> bool:
        return self.path.name.startswith(("bitmap", "spiral"))

    def line(self) -> str:
        return "{}\t{},{}\t{},{}\t{}\n".format(self.path.name, *self.start, *self.goal, self.steps)


def read_ends(folder: Path) -> dict[str, Input]:
    """What the folder's ends.tsv lists: on each line a file, its start, its goal and its steps."""
    inputs = {}
    for line in (folder / "ends.tsv").read_text().splitlines():
        name, start, goal, steps = line.split("\t")
        x0, y0, x1, y1 = map(int, f"{start},{goal}".split(","))
        inputs[name] = Input(folder / name, (x0, y0), (x1, y1), int(steps))
    return inputs


def bitmap(carve: Path, columns: int, rows: int) -> Maze:
    """A perfect maze, one pixel a hedge and one a path; 1 on paths."""
    command = [str(carve), str(columns), str(rows), str(SEED)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    width, height = 2 * columns + 1, 2 * rows + 1
    pixels = np.frombuffer(output, np.uint8, width * height).reshape(height, width)
    return Maze(pixels, (1, 0), (width - 2, height - 1), int(output[width * height :]))


def spiral(side: int) -> Maze:
    """One alley, one pixel wide, that winds from a doorway at the top left to the middle."""
    pixels = np.zeros((side, side), np.uint8)
    turns = ((0, 1), (1, 0), (0, -1), (-1, 0))
    runs = [side - 2, side - 3] + [run for run in range(side - 3, 0, -2) for _ in range(2)]
    del runs[3]  # the top of the first ring stops short of the alley that leads in
    x, y = 1, 0
    for index, run in enumerate(runs):
        dx, dy = turns[index % 4]
        (left, right), (top, bottom) = sorted((x, x + dx * run)), sorted((y, y + dy * run))
        pixels[top : bottom + 1, left : right + 1] = 1
        x, y = x + dx * run, y + dy * run
    return Maze(pixels, (1, 0), (x, y), sum(runs))


def page_to_grid(page: int, cells: int, alley: int, wall: int) -> tuple[NDArray[np.intp], int]:
    """For each pixel along a page its place on the grid, or -1 in the margin; and the margin."""
    pitch = wall + alley
    margin = (page - cells * pitch - wall) // 2
    offset = np.arange(page) - margin
    place = 2 * (offset // pitch) + (offset % pitch >= wall)
    return np.where((offset < 0) | (place > 2 * cells), -1, place), margin


def printed(
    maze: Maze, alley: int, width: int, height: int, photo: bool = False, wall: int = WALL
) -> Maze:
    """The maze in the middle of a page, blurred and noisy, with its ends in the corner cells."""
    rows, columns = (side // 2 for side in maze.pixels.shape)
    across, left = page_to_grid(width, columns, alley, wall)
    down, top = page_to_grid(height, rows, alley, wall)
    # Index -1 reads the row and the column of paper that are added here.
    sharp = np.pad(maze.pixels, (0, 1), constant_values=1)[np.ix_(down, across)]
    light = cv2.GaussianBlur(sharp.astype(np.float32), (0, 0), BLUR * wall) * (PAPER - INK) + INK
    if photo:
        light *= np.linspace(1, SHADE, width, dtype=np.float32)
    light += NOISE * np.random.default_rng(SEED).standard_normal(light.shape, np.float32)
    if photo:
        light = cv2.merge([light * share for share in TINT])
    x, y, pitch = left + wall + alley // 2, top + wall + alley // 2, wall + alley
    goal = (x + (columns - 1) * pitch, y + (rows - 1) * pitch)
    return Maze(light.clip(0, 255).astype(np.uint8), (x, y), goal, maze.steps)


def specked(maze: Maze, side: int) -> Maze:
    """With a speck in the first cell, so that the network is asked whether it matters."""
    x, y = (middle - side // 2 for middle in maze.start)
    maze.pixels[y : y + side, x : x + side] = INK
    return maze


def fine(carve: Path, cells: int) -> Maze:
    """Too fine to be reduced, or to be read whole by the network."""
    side = 10 * cells + 80
    return specked(printed(bitmap(carve, cells, cells), 7, side, side, wall=3), 2)


RECIPES: dict[str, Callable[[Path], Maze]] = {
    "bitmap-2k.png": lambda carve: bitmap(carve, 1000, 1000),
    "bitmap-6k.png": lambda carve: bitmap(carve, 3000, 3000),
    "bitmap-40mp.png": lambda carve: bitmap(carve, 3163, 3163),
    "bitmap-15k.png": lambda carve: bitmap(carve, 7500, 7500),
    "spiral-15k.png": lambda carve: spiral(15001),
    "scan-a4.png": lambda carve: printed(bitmap(carve, 80, 115), 46, 4960, 7016),
    "scan-tenth.png": lambda carve: printed(bitmap(carve, 25, 36), 46, 1568, 2219),
    "scan-specked.png": lambda carve: specked(RECIPES["scan-a4.png"](carve), 10),
    "scan-specked-tenth.png": lambda carve: specked(RECIPES["scan-tenth.png"](carve), 10),
    "fine-280.png": lambda carve: fine(carve, 280),
    "fine-900.png": lambda carve: fine(carve, 900),
    "photo-12mp.jpg": lambda carve: printed(bitmap(carve, 60, 44), 50, 4000, 3000, photo=True),
}


def save(maze: Maze, path: Path) -> Input:
    made = Input(path, maze.start, maze.goal, maze.steps)
    options = [cv2.IMWRITE_PNG_COMPRESSION, 6, cv2.IMWRITE_PNG_BILEVEL, int(made.is_bitmap)]
    if path.suffix == ".jpg":
        options = [cv2.IMWRITE_JPEG_QUALITY, 88]
    if not cv2.imwrite(str(path), maze.pixels, options):
        raise OSError(f"cannot write {path}")
    return made


def cached(name: str, folder: Path, carve: Path) -> Input:
    """The input of that name, made now unless an earlier run left it in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ends.tsv").touch()
    inputs = read_ends(folder)
    if name not in inputs or not inputs[name].path.exists():
        print(f"making {name}", file=sys.stderr)
        inputs[name] = save(RECIPES[name](carve), folder / name)
        (folder / "ends.tsv").write_text("".join(made.line() for made in inputs.values()))
    return inputs[name]
