"""plans/fetch, in a scratch copy, with made-up plates. Every run is given a loopback server."""

import hashlib
import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import ERROR, PATIENCE, ROOT, USAGE, CommandTest

PLATES = {"first.png": b"one plate" * 500, "second.png": b"another"}


def address(name):
    return f"owner/book/0123abcd/images/scan-of-{name}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path not in self.server.files:
            return self.send_error(404)
        body = self.server.files[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.most])

    def log_message(self, *arguments):
        pass


class Fetch(CommandTest):
    def setUp(self):
        super().setUp()
        rows = [f"{n} {hashlib.sha256(b).hexdigest()} {address(n)}\n" for n, b in PLATES.items()]
        self.write("my plans/plates.txt", "# a comment\n\n" + "".join(rows))
        self.script = shutil.copy(ROOT / "plans" / "fetch", self.folder / "my plans")
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.files = {"/" + address(name): body for name, body in PLATES.items()}
        self.server.asked, self.server.most = [], None
        threading.Thread(target=self.server.serve_forever, args=[0.01]).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)

    def fetch(self, *arguments, status=0):
        done = subprocess.run(
            [self.script, "--site", f"http://127.0.0.1:{self.server.server_port}", *arguments],
            cwd=self.folder,
            env={**os.environ, "no_proxy": "*"},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def assert_holds(self, *names):
        """These plates, whole, and nothing else."""
        held = {path.name: path.read_bytes() for path in self.folder.glob("my plans/plates/*")}
        self.assertEqual(held, {name: PLATES[name] for name in names})

    def test_downloads_once(self):
        self.fetch()
        self.fetch()
        self.assert_holds(*PLATES)
        self.assertEqual(self.server.asked, list(self.server.files))

    def test_into_another_folder(self):
        self.fetch("--to", "-mine")
        self.assert_holds()
        self.assertEqual({name: self.read(f"-mine/{name}") for name in PLATES}, PLATES)

    def test_replaces_a_damaged_plate(self):
        self.write("my plans/plates/first.png", "damaged")
        self.fetch()
        self.assert_holds(*PLATES)

    def test_refuses_the_wrong_bytes(self):
        self.server.files["/" + address("second.png")] = b"something else"
        self.assertRegex(self.fetch(status=ERROR), "second.png.*SHA-256")
        self.assert_holds("first.png")

    def test_leaves_nothing_of_a_download_cut_short(self):
        self.server.most = 100
        self.assertIn("first.png", self.fetch(status=ERROR))
        self.assert_holds("second.png")

    def test_goes_on_past_a_missing_plate(self):
        del self.server.files["/" + address("first.png")]
        self.assertRegex(self.fetch(status=ERROR), "first.png.*404")
        self.assert_holds("second.png")

    def test_copies_from_subfolders_under_either_name(self):
        self.write("-old books/first.png", "a namesake")
        self.write("-old books/a/b/first.png", PLATES["first.png"])
        self.write("-old books/c/scan-of-second.png", PLATES["second.png"])
        self.fetch("--from=-old books")
        self.assert_holds(*PLATES)
        self.assertEqual(self.server.asked, [])

    def test_copying_verifies_and_never_downloads(self):
        self.write("books/first.png", "a namesake")
        complaint = self.fetch("--from", "books", status=ERROR)
        self.assertIn("books/first.png has the wrong SHA-256", complaint)
        self.assertIn("second.png: not found", complaint)
        self.assert_holds()
        self.assertEqual(self.server.asked, [])

    def test_bad_arguments(self):
        self.assertIn("nowhere: no such folder", self.fetch("--from", "nowhere", status=ERROR))
        self.assertIn("needs a value", self.fetch("--from", status=USAGE))
        self.assertIn("needs a value", self.fetch("--from", "", status=USAGE))
        self.assertIn("--form", self.fetch("--form", "books", status=USAGE))
        self.assertEqual(self.server.asked, [])


class PinnedList(CommandTest):
    def rows(self):
        lines = (ROOT / "plans" / "plates.txt").read_text().splitlines()
        return [line for line in lines if not line.startswith("#")]

    def test_every_address_names_a_commit(self):
        self.assertTrue(self.rows())
        for row in self.rows():
            self.assertRegex(row, r"\A[\w-]+\.png [0-9a-f]{64} [\w-]+/[\w-]+/[0-9a-f]{40}/\S+\Z")

    def test_the_sums_are_those_of_the_plates(self):
        for name, digest, _ in map(str.split, self.rows()):
            keyed = "philadelphia" not in name and "pardoner" not in name
            with open(
                self.shared(f"corpus/{'images' if keyed else 'unkeyed'}/{name}"), "rb"
            ) as file:
                self.assertEqual(hashlib.sha256(file.read()).hexdigest(), digest, name)
