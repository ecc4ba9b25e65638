"""Colour, progress and Ctrl-C."""

import fcntl
import os
import pty
import signal
import subprocess
import time

from harness import MIZMAZE, PATIENCE, SOLVED, USAGE, CommandTest, Maze, perfect_maze, png_size

SLOW = 0.4  # seconds: longer than the command waits before it shows progress
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def heed_signals():
    """Under nohup or in the background some are ignored, and a child would inherit that."""
    for number in STOPS:
        signal.signal(number, signal.SIG_DFL)


class TerminalTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("plan.png", Maze())

    def start(self, *arguments, output=subprocess.PIPE, **variables):
        process = subprocess.Popen(
            [MIZMAZE, *arguments],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            cwd=self.folder,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables},
            preexec_fn=heed_signals,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def feed_slowly(self, process):
        """Send a picture that is larger than a pipe holds, and hold back its end for a while."""
        picture = Maze(perfect_maze(30, 30)).pgm()
        process.stdin.write(picture[:-1])
        process.stdin.flush()
        time.sleep(SLOW)
        process.stdin.write(picture[-1:])
        process.stdin.close()

    def on_terminal(self, *arguments, status=SOLVED, **variables):
        """All that the command shows."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        process = self.start(*arguments, output=terminal, **variables)
        os.close(terminal)
        if arguments[0] == "-":
            self.feed_slowly(process)
        shown = b""
        try:
            while chunk := os.read(screen, 4096):
                shown += chunk
        except OSError:  # how Linux says that the other side has closed
            pass
        self.assertEqual(process.wait(PATIENCE), status, shown)
        return shown.decode()


class Colour(TerminalTest):
    def test_only_on_a_terminal_that_wants_it(self):
        self.assertIn("\x1b[32mpassed\x1b[0m", self.on_terminal("plan.png"))
        self.assertNotRegex(self.on_terminal("plan.png", NO_COLOR="1"), r"\x1b\[[\d;]*m")
        self.assertNotRegex(self.on_terminal("plan.png", "--json"), r"\x1b\[[\d;]*m")
        self.assertNotIn("\x1b", self.on_terminal("plan.png", TERM="dumb"))
        self.assertNotIn("\x1b", self.mizmaze("plan.png", env={"TERM": "xterm"}).stdout)

    def test_a_picture_is_not_sent_to_a_terminal(self):
        self.assertIn("terminal", self.on_terminal("plan.png", "-o", "-", status=USAGE))


class Progress(TerminalTest):
    def test_a_long_solve_shows_it_and_wipes_it(self):
        self.assertRegex(self.on_terminal("-"), r"\r\[[# ]+\] +\d+% \w.*\r\x1b\[Kfrom")

    def test_several_files_are_counted(self):
        self.assertRegex(self.on_terminal("-", "plan.png"), r"% [01] of 2 files")

    def test_not_in_a_pipe(self):
        process = self.start("-")
        self.feed_slowly(process)
        self.assertEqual((process.stderr.read(), process.wait(PATIENCE)), (b"", SOLVED))


class Interrupts(TerminalTest):
    def test_while_waiting_for_standard_input(self):
        process = self.start("-")
        process.stdin.write(b"P5 2000 2000 255\n" + bytes(1 << 20))  # more than a pipe holds
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)

    def test_while_waiting_for_standard_output(self):
        picture = Maze(perfect_maze(60, 60)).png()
        overlay = self.mizmaze("-", "-o", "-", stdin=picture, binary=True).stdout
        process = self.start("-", "-o", "-")
        if len(overlay) <= 2 * fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 1):
            self.skipTest("the smallest pipe here would hold the whole overlay")
        process.stdin.write(picture)
        process.stdin.close()
        os.read(process.stdout.fileno(), 1)  # and no more, though there is more than a pipe holds
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(PATIENCE), -signal.SIGTERM)

    def test_while_a_picture_from_a_pipe_is_converted(self):
        self.write("bin/heif-convert", '#!/bin/sh\n: >"$2"\nkill -TERM $PPID\nexec sleep 20\n')
        (self.folder / "bin/heif-convert").chmod(0o755)
        scratch = self.folder / "scratch"
        scratch.mkdir()
        path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        process = self.start("-", PATH=path, TMPDIR=str(scratch))
        process.communicate(b"\0\0\0\14ftypheic", timeout=PATIENCE)
        self.assertEqual((process.returncode, list(scratch.iterdir())), (-signal.SIGTERM, []))

    def test_a_batch_stops_with_whole_files_and_no_litter(self):
        for number in STOPS:
            process = self.start(*["plan.png"] * 2000, "-o", number.name)
            process.stdout.readline()
            process.send_signal(number)
            report, complaints = process.communicate(timeout=PATIENCE)
            self.assertEqual((process.returncode, complaints), (-number, b""))
            self.assertRegex(report.decode(), r"0 failed, \d+ not done\n\Z")
        for name in set(self.files()) - {"plan.png"}:
            self.assertRegex(name, r"\ASIG\w+/plan(-\d+)?-route\.png\Z")
            self.assertGreater(min(png_size(self.read(name))), 0)
