"""Pictures for print, and the answer key."""

import io
import os
import re
import shutil
import signal
import subprocess

from PIL import Image

from harness import ERROR, MIZMAZE, PATIENCE, ROOT, CommandTest, Maze
from pages import page_of, pdf_of, two_mazes

HATFIELD = str(ROOT / "plans" / "hatfield.png")
RED = ("--style", "clean", "--route-colour", "f00", "--no-markers", "--no-arrows")


def is_red(colour):
    return colour[0] > 200 and colour[1] < 90


class Print(CommandTest):
    def picture(self, *arguments):
        self.mizmaze(*arguments, "-o", "a.png")
        return Image.open(io.BytesIO(self.read("a.png"))).convert("RGB")

    def groups(self, *arguments):
        self.mizmaze(*arguments, "-o", "a.svg")
        return re.findall(r'inkscape:label="(\w+)"', self.read("a.svg").decode())

    def test_the_route_has_the_colour_and_the_width_that_are_asked_for(self):
        name = self.write("m.png", Maze())
        thin, thick = (
            sum(map(is_red, self.picture(name, *RED, "--route-width", width).getdata()))
            for width in ("25%", "8")
        )
        self.assertAlmostEqual(thick / thin, 2, delta=0.25)

    def test_black_ink_has_no_colour_in_any_verb(self):
        for verb in ("solve", "thread", "routes", "check"):
            colours = set(self.picture(verb, HATFIELD, "--ink", "black").getdata())
            self.assertEqual([c for c in colours if max(c) != min(c)], [], verb)

    def test_the_picture_is_cut_to_the_crop_or_to_the_maze(self):
        name = self.write("m.png", Maze(margin=400))
        whole = self.picture(name).width
        self.assertAlmostEqual(self.picture(name, "--cut", "maze").width / whole, 0.2, delta=0.02)
        cut = self.picture(name, "--crop", "300,300,699,599", "--cut", "crop")
        self.assertEqual(cut.width * 3, cut.height * 4)

    def test_layers_are_named_groups_and_shading_is_vectors(self):
        self.assertEqual(self.groups(HATFIELD, *RED), ["picture", "route"])
        shaded = self.groups("thread", HATFIELD, "--method", "shade", "--layers", "shading")
        self.assertEqual(shaded, ["shading"])
        self.assertNotIn(b"<image", self.read("a.svg"))


class AnswerKey(CommandTest):
    def setUp(self):
        super().setUp()
        if not all(map(shutil.which, ("qpdf", "rsvg-convert", "pdftoppm"))):
            self.skipTest("needs qpdf, librsvg2-bin and poppler-utils")

    def tool(self, *arguments):
        return subprocess.run(arguments, cwd=self.folder, check=True, capture_output=True).stdout

    def assert_routes_lie_on(self, page, answers, dpi=200):
        drawn = self.tool(*f"pdftoppm -cropbox -r {dpi} -f {page} -l {page} key.pdf".split())
        picture = Image.open(io.BytesIO(drawn))
        points = [(round(x), round(y)) for answer in answers for x, y in answer["route"]]
        self.assertGreater(len(points), 10)
        self.assertEqual([p for p in points if not is_red(picture.getpixel(p))], [])

    def test_a_page_of_vectors_stays_so_and_a_blank_one_keeps_its_place(self):
        self.write("book.pdf", pdf_of([two_mazes(), [], two_mazes()[:1]]))
        answers = self.json_lines("book.pdf", "--all", *RED, "-o", "key.pdf")
        self.assertEqual([(a["page"], a["maze"]) for a in answers], [(1, 1), (1, 2), (3, 1)])
        self.assertEqual(len(self.tool("pdfimages", "-list", "key.pdf").splitlines()), 2)
        self.assert_routes_lie_on(1, answers[:2])
        self.assert_routes_lie_on(3, answers[2:])

    def test_hedges_and_routes_lie_true_on_a_page_that_is_turned_cropped_and_trimmed(self):
        boxes = "/CropBox[3.6 7.2 252 151.2]/TrimBox[7.2 21.6 241.2 147.6]"
        insets = [10, 10, 30, 40]  # of the trim from the crop, in pixels, clockwise from the left
        for turns in range(4):
            book = pdf_of([two_mazes()], entries=f"{boxes}/Rotate {90 * turns}").encode()
            answers = self.json_lines("-", "--all", *RED, "-o", "key.pdf", stdin=book)
            left, top = insets[-turns], insets[1 - turns]
            for answer in answers:
                answer["route"] = [(x - left, y - top) for x, y in answer["route"]]
            self.assert_routes_lie_on(1, answers)
            self.write("book.pdf", book)
            read, key = (
                Image.open(io.BytesIO(self.tool("pdftoppm", "-cropbox", "-r", "200", name)))
                .getchannel("R")
                .point(lambda red: red < 128)
                .getbbox()
                for name in ("book.pdf", "key.pdf")
            )
            for before, after, inset in zip(read, key, (left, top) * 2):
                self.assertAlmostEqual(before - inset, after, delta=1)

    def test_a_scan_keeps_every_pixel_and_its_size_on_paper(self):
        scan = Image.open(io.BytesIO(page_of(*two_mazes()).png()))
        paper = Image.linear_gradient("L").resize(scan.size).point(lambda grey: 225 + grey // 9)
        paper = Image.merge("RGB", (paper, paper.rotate(180), paper))
        scan = Image.composite(paper, scan.convert("RGB"), scan)
        scan.save(self.folder / "scan.png", dpi=(300, 300))
        answers = self.json_lines("scan.png", "--all", *RED, "-o", "key.pdf")
        self.tool("pdfimages", "-png", "key.pdf", "kept")
        with Image.open(self.folder / "kept-000.png") as kept:
            self.assertEqual(kept.tobytes(), scan.tobytes())
        self.assert_routes_lie_on(1, answers, dpi=300)

    def test_any_verb_binds_several_inputs(self):
        self.mizmaze(
            "thread", self.write("m.png", Maze()), self.write("n.png", Maze()), "-o", "key.pdf"
        )
        self.assertEqual(self.tool("qpdf", "--show-npages", "key.pdf"), b"2\n")

    def test_a_missing_program_is_named_before_any_work(self):
        os.symlink(shutil.which("rsvg-convert"), self.folder / "rsvg-convert")
        lacking = {"PATH": str(self.folder)}
        self.refused(HATFIELD, "-o", "key.pdf", env=lacking, status=ERROR, saying="package qpdf")

    def test_an_interrupt_leaves_nothing(self):
        self.write("book.pdf", pdf_of([two_mazes()] * 200))
        with subprocess.Popen(
            [MIZMAZE, "book.pdf", "--all", "--json", "--table", "t.csv", "-o", "key.pdf"],
            cwd=self.folder,
            env={**os.environ, "TMPDIR": str(self.folder)},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as run:
            run.stdout.readline()
            run.send_signal(signal.SIGINT)
            run.communicate(timeout=PATIENCE)
        self.assertEqual(run.returncode, -signal.SIGINT)
        self.assertEqual(os.listdir(self.folder), ["book.pdf"])
