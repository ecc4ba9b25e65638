"""What the tests of the command share: running it in a scratch folder, and drawing small mazes.

Meson runs each test_*.py here. By hand:

    MIZMAZE=build/mizmaze python3 -m unittest discover -s tests/cli -p test_solve.py
"""

import json
import os
import random
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MIZMAZE = str(Path(os.environ.get("MIZMAZE", ROOT / "build" / "mizmaze")).resolve())
SOLVED, NO_ROUTE, USAGE, ERROR, DOUBTFUL = range(5)
PATIENCE = 120  # seconds: only a hang takes so long, even under a sanitizer on a busy machine


class Picture:
    """Grey pixels, row by row."""

    def __init__(self, width, height, grey=255):
        self.width, self.height = width, height
        self.rows = [bytearray([grey]) * width for _ in range(height)]

    def fill(self, left, top, right, bottom, grey):
        """Paint a box; `right` and `bottom` are one past its last pixel."""
        for row in self.rows[top:bottom]:
            row[left:right] = bytes([grey]) * (right - left)

    def pgm(self):
        return b"P5 %d %d 255\n" % (self.width, self.height) + b"".join(self.rows)

    def png(self):
        def chunk(kind, data):
            checked = kind + data
            return struct.pack(">I", len(data)) + checked + struct.pack(">I", zlib.crc32(checked))

        return (
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in self.rows), 1))
            + chunk(b"IEND", b"")
        )


def perfect_maze(columns=8, rows=8, seed=1):
    """Lines of text, # for hedge, with doorways at the top left and the bottom right."""
    choose = random.Random(seed).choice
    grid = [["#"] * (2 * columns + 1) for _ in range(2 * rows + 1)]
    grid[0][1] = grid[1][1] = grid[-1][-2] = " "
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        fresh = [
            (u, v)
            for u, v in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
            if 0 < u < 2 * columns and 0 < v < 2 * rows and grid[v][u] == "#"
        ]
        if not fresh:
            trail.pop()
            continue
        u, v = choose(fresh)
        grid[v][u] = grid[(y + v) // 2][(x + u) // 2] = " "
        trail.append((u, v))
    return ["".join(line) for line in grid]


class Maze(Picture):
    """Lines of text, drawn: even rows and columns are `line` pixels wide, and odd ones `alley`."""

    def __init__(self, lines=None, alley=16, line=4, margin=20):
        self.lines = lines or perfect_maze()
        self.alley, self.line, self.margin = alley, line, margin
        super().__init__(
            self.edge(len(self.lines[0])) + margin, self.edge(len(self.lines)) + margin
        )
        for y, text in enumerate(self.lines):
            for x, letter in enumerate(text):
                if letter == "#":
                    self.fill(self.edge(x), self.edge(y), self.edge(x + 1), self.edge(y + 1), 0)

    def edge(self, index):
        return self.margin + index // 2 * (self.alley + self.line) + index % 2 * self.line

    def middle(self, column, row):
        """The pixel in the middle of a letter of the text; negative numbers count from the end."""
        column, row = column % len(self.lines[0]), row % len(self.lines)
        return tuple((self.edge(i) + self.edge(i + 1) - 1) // 2 for i in (column, row))

    def at(self, column, row):
        """The same, as a flag's value."""
        return "%d,%d" % self.middle(column, row)


def png_size(data):
    assert data.startswith(b"\x89PNG\r\n\x1a\n") and data.endswith(b"IEND\xaeB`\x82")
    return struct.unpack(">II", data[16:24])


class CommandTest(unittest.TestCase):
    """Each test has an empty folder of its own, `self.folder`, in which the command runs."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        """Save text, bytes, or a Picture (as PGM if the name ends so, else PNG). Gives `name`."""
        if isinstance(content, Picture):
            content = content.pgm() if name.endswith(".pgm") else content.png()
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        """Every file in the folder, hidden ones too."""
        paths = (path for path in self.folder.rglob("*") if not path.is_dir())
        return sorted(str(path.relative_to(self.folder)) for path in paths)

    def mizmaze(self, *arguments, status=SOLVED, stdin=b"", binary=False, env=None, **options):
        """Run the command and check its exit status: a number, several, or None for any."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        done = subprocess.run(
            [MIZMAZE, *map(str, arguments)],
            input=stdin,
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            timeout=PATIENCE,
            **options,
        )
        done.stderr = (done.stderr or b"").decode()
        done.stdout = done.stdout if binary else (done.stdout or b"").decode()
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error")
        if status is not None:
            wanted = (status,) if isinstance(status, int) else status
            self.assertIn(done.returncode, wanted, f"{arguments}\n{done.stderr}{done.stdout[:999]}")
        return done

    def with_peak_memory(self, *arguments):
        """The exit status, the standard output, and the peak resident memory in kilobytes."""
        command = [MIZMAZE, *map(str, arguments)]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE) as process:
            said = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        return process.returncode, said, usage.ru_maxrss

    def json_lines(self, *arguments, **options):
        done = self.mizmaze(*arguments, "--json", **options)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def json(self, *arguments, **options):
        """The one object that the command prints under --json."""
        (answer,) = self.json_lines(*arguments, **options)
        return answer

    def refused(self, *arguments, status=USAGE, saying=(), **options):
        """Check for one line of complaint that holds each of `saying`, and no other output."""
        done = self.mizmaze(*arguments, status=status, **options)
        self.assertRegex(done.stderr, r"\Amizmaze: [^\n]+\n\Z")
        self.assertEqual(done.stdout, "")
        for words in [saying] if isinstance(saying, str) else saying:
            self.assertIn(words, done.stderr)
        return done.stderr

    def shared(self, relative):
        """A file under the folder that MIZMAZE_SHARED names, or a plate in plans/plates/.

        Skips the test if it is in neither."""
        places = [ROOT / "plans" / "plates" / Path(relative).name]
        if os.environ.get("MIZMAZE_SHARED"):
            places.insert(0, Path(os.environ["MIZMAZE_SHARED"]).resolve() / relative)
        found = [path for path in places if path.exists()]
        return str(found[0]) if found else self.skipTest(f"{relative} is not present")
