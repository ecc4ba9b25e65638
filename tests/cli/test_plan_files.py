"""Plan files: reading them as editors save them, their errors, and --save-plan."""

import shutil
from pathlib import Path

from harness import CommandTest, Maze

EVERY_KEY = (Path(__file__).parent / "data" / "version-1.plan").read_text()
PLAN = "version = 1\nfrom = 31,31\nto = 171,171\nthreshold = 99\n"


class PlanTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("maze.png", Maze())

    def solve(self, *flags, **options):
        return self.json("maze.png", "--no-overlay", *flags, **options)

    def keys(self, name):
        lines = self.read(name).decode().splitlines()
        return [line for line in lines if line and not line.startswith("#")]


class Reading(PlanTest):
    def test_the_plan_beside_the_picture_is_read_unless_refused(self):
        self.write("maze.plan", PLAN)
        answer = self.solve()
        self.assertEqual((answer["plan"], answer["reading"]["threshold"]), ("maze.plan", 99))
        self.assertRegex(self.mizmaze("maze.png").stdout, r"plan +maze.plan\n")
        answer = self.solve("--no-plan")
        self.assertIsNone(answer["plan"])
        self.assertNotEqual(answer["start_kind"], "given")

    def test_a_misnamed_one_gets_a_note(self):
        for name in ("maze.PLAN", "maze.plan.txt", "maze.png.plan"):
            self.write(name, PLAN)
            answer = self.solve()
            if not (self.folder / "maze.plan").exists():  # some file systems ignore case
                self.assertIsNone(answer["plan"])
                self.assertIn(f"{name} was not read: rename it maze.plan", answer["notes"][0])
            self.assertNotIn(name, str(self.solve("--no-plan")["notes"]))
            (self.folder / name).unlink()

    def test_a_named_plan_takes_its_place(self):
        self.write("maze.plan", "nonsense")
        self.write("other.plan", PLAN)
        self.assertEqual(self.solve("--plan", "other.plan")["reading"]["threshold"], 99)
        self.assertEqual(self.solve("--plan", "-", stdin=PLAN.encode())["reading"]["threshold"], 99)

    def test_flags_win(self):
        self.write("maze.plan", PLAN + "strict = yes\nraw = yes\n")
        self.assertEqual(self.solve("--no-strict", "--threshold", 50)["reading"]["threshold"], 50)
        self.assertNotEqual(self.solve("--from", "auto")["start_kind"], "given")
        for flags, name in (
            ((), "maze-route-raw-strict"),
            (("--no-strict",), "maze-route-raw"),
            (("--strict=no", "--raw=off"), "maze-route"),
        ):
            self.assertEqual(self.json("maze.png", *flags)["overlay"], f"out/{name}.png")

    def test_version_1_is_read_for_ever(self):
        self.write("maze.plan", EVERY_KEY)
        answer = self.solve()
        self.assertEqual((answer["reading"]["threshold"], answer["reading"]["mend"]), (120, 1.5))
        self.assertEqual((list(answer["checks"]), answer["unit"]), (["sealed", "width"], "m"))

    def test_as_editors_save_them(self):
        self.write("maze.plan", PLAN)
        expected = self.solve()
        forms = {
            "CRLF": PLAN.replace("\n", "\r\n"),
            "CR": PLAN.replace("\n", "\r"),
            "byte-order mark": "\ufeff" + PLAN,
            "UTF-16 LE": ("\ufeff# \U0001f333\n" + PLAN).encode("utf-16-le"),
            "UTF-16 BE": ("\ufeff" + PLAN).encode("utf-16-be"),
            "UTF-16 with no mark": PLAN.encode("utf-16-le"),
            "half an emoji": ("# \ud83c.\n" + PLAN).encode("utf-16-le", "surrogatepass"),
            "Latin-1 comment": ("# café\n" + PLAN).encode("latin-1"),
            "no last newline": PLAN.rstrip(),
            "blank lines": "\n \n" + PLAN.replace("\n", "\n\t\n"),
            "indented": PLAN.replace("\n", "  \n\t "),
            "spaces": PLAN.replace(",", " , ").replace(" = ", "\t=" + " " * 300),
            "no spaces": PLAN.replace(" ", ""),
            "no-break spaces": PLAN.replace(" ", "\u00a0"),
            "form feeds": PLAN.replace("\n", "\n\f"),
            "capitals": PLAN.upper(),
            "colons": PLAN.replace(" =", ":"),
            "comments": "; " + "long " * 100 + "\n" + PLAN.replace("\n", " # why\n"),
            "quotes": PLAN.replace("= ", '= "').replace("\n", '"\n'),
            "dashes": PLAN.replace("from", "--from"),
            "heading": "[Plan]\n" + PLAN,
            "no version": PLAN.split("\n", 1)[1],
            "said twice": PLAN + PLAN,
        }
        for form, content in forms.items():
            with self.subTest(form):
                self.write("maze.plan", content)
                self.assertEqual(self.solve(), expected)

    def test_the_far_end_of_a_long_stroke_counts(self):
        stroke = "22, 100, " * 500 + "182,100:4"
        self.write("maze.plan", f"{PLAN}hedge = 22,30,22,40\nhedge = {stroke}\n")
        self.assertEqual(self.solve(status=1)["status"], "no-route")


class Errors(PlanTest):
    def test_each_names_the_file_and_the_line(self):
        for line, words in (
            ("treshold = 1", 'unknown key "treshold"; the nearest is "threshold"'),
            ("mend = wide", '"wide" is not a number'),
            ("mend =", "mend"),
            ("mend = 1,5", '"1,5"'),
            ("strict", "KEY = VALUE"),
            ("[plan", "KEY = VALUE"),
            ("threshold = 98", "another value on line 4"),
            ("version = one", "not a version"),
            ("hedge = " + "1,2," * 300 + "x", "hedge"),
        ):
            self.write("maze.plan", f"{PLAN}# {'long ' * 100}\n\n{line}\nraw = no\n")
            self.refused("maze.png", saying=["maze.plan: line 7: ", words])

    def test_sections_are_not_passed_over(self):
        self.write("maze.plan", PLAN + "[page 2]\nmend = 1\n")
        self.refused("maze.png", saying=["line 6", "[page 2]"])

    def test_a_position_off_the_picture(self):
        self.write("maze.plan", "version = 1\nto = 5000,5\n")
        self.refused("maze.png", saying=["maze.plan: line 2", "off the picture"])
        self.solve("--to", "171,171")

    def test_a_stroke_off_the_picture(self):
        self.solve("--hedge", "-50,3,5,3", "--erase", "-2,90,-2,95:8")
        self.write("maze.plan", "hedge = 1,1,2,2\n")
        self.refused("maze.png", "--erase", "5,-9,9,-9", saying=["maze.png: --erase", "5,-9"])
        self.write("maze.plan", "hedge = 1,1,2,2\nHedge = 900,5,950,9\nhedge = 1,1,2,2\n")
        self.refused("maze.png", saying=["maze.plan: line 2: hedge", "off the picture"])

    def test_a_newer_version_comes_before_its_unknown_keys(self):
        self.write("maze.plan", "bridges = 3\nnew syntax\nversion = 3\n")
        self.refused("maze.png", saying=["maze.plan: line 3", "newer mizmaze"])

    def test_files_that_are_no_plan(self):
        (self.folder / "folder").mkdir()
        for name, words in (
            (self.write("empty.plan", ""), "empty"),
            ("maze.png", "not text"),
            ("folder", "directory"),
            ("missing.plan", "no such file"),
        ):
            self.refused("maze.png", "--plan", name, saying=[name, words])


class Saving(PlanTest):
    def test_a_saved_plan_gives_the_same_answer(self):
        flags = [f"--{line.replace(' = ', '=')}" for line in EVERY_KEY.splitlines()[2:-5]]
        first = self.solve(*flags, "--threads=1", "--save-plan", "maze.plan")
        self.assertEqual(self.keys("maze.plan"), EVERY_KEY.splitlines()[1:-5])
        self.assertEqual(self.solve(), {**first, "plan": "maze.plan", "notes": first["notes"][:-1]})

    def test_an_update_keeps_comments_and_repeats_nothing(self):
        self.write("maze.plan", "# Mine\nTO = 171,171 # the bench\nmend = 1\nspeck = 1\n")
        flags = ("--mend", 2, "--speck", "auto", "--erase", "31,30,32,32")
        for _ in range(2):
            self.solve(*flags, "--save-plan", "maze.plan")
            self.assertEqual(
                self.read("maze.plan").decode(),
                "version = 1\n# Mine\nTO = 171,171 # the bench\nmend = 2\nerase = 31,30,32,32\n",
            )

    def test_to_standard_output(self):
        done = self.mizmaze("maze.png", "--strict", "--save-plan", "-")
        self.assertRegex(done.stdout, r"\A#.*\nversion = 1\nstrict = yes\n\Z")
        self.assertIn("length", done.stderr)

    def test_wrong_settings_are_not_saved(self):
        self.write("maze.plan", PLAN)
        self.refused("maze.png", "--to", "5000,5", "--save-plan", "maze.plan")
        self.assertEqual(self.read("maze.plan").decode(), PLAN)

    def test_page_and_dpi_of_a_pdf_are_recorded(self):
        if not shutil.which("pdftoppm"):
            self.skipTest("pdftoppm is not installed")
        self.write("two.pdf", pdf_of(Maze(), pages=2))
        notes = self.json("two.pdf", "--save-plan", "a.plan")["notes"]
        self.assertRegex(notes[0], r"page 1 of 2.*--page")
        self.assertRegex("\n".join(self.keys("a.plan")), r"\Aversion = 1\npage = 1\ndpi = \d+\Z")
        self.json("two.pdf", "--page", 2, "--dpi", 72, "--save-plan", "b.plan")
        self.assertEqual(self.keys("b.plan"), ["version = 1", "page = 2", "dpi = 72"])


def pdf_of(picture, pages):
    """Each page shows the picture, a point to a pixel."""
    size = (picture.width, picture.height)
    content = b"%d 0 0 %d 0 0 cm BI /W %d /H %d /BPC 8 /CS /G /F /AHx ID " % (size * 2)
    content += b"".join(picture.rows).hex().encode() + b"> EI"
    kids = b" ".join(b"%d 0 R" % (4 + page) for page in range(pages))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Count %d /Kids [%s] >>" % (pages, kids),
        b"<< /Length %d >>\nstream\n%s\nendstream" % (len(content), content),
    ] + [b"<< /Type /Page /Parent 2 0 R /Contents 3 0 R /MediaBox [0 0 %d %d] >>" % size] * pages
    body, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, each in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, each)
    trailer = b"trailer << /Size %d /Root 1 0 R >>\nstartxref\n%d\n" % (len(objects) + 1, len(body))
    return body + table + trailer + b"%%EOF\n"
