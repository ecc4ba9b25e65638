"""--all, --maze, --unique and --table, and the sections of a plan file."""

import csv
import io
import math

from harness import DOUBTFUL, ERROR, NO_ROUTE, USAGE, CommandTest, Maze, Picture, perfect_maze
from pages import page_of, pdf_of, two_mazes

SHORT = 20  # between the ends that a correction gives

# Two ways through, a blind alley with two forks, and a part that is shut off.
BRANCHED = [
    "# ###########",
    "#           #",
    "# ##### ### #",
    "#     # # # #",
    "# # ### # # #",
    "# #   # # # #",
    "# ### # ### #",
    "# #   #     #",
    "########### #",
]


def changed(lines, *places):
    grid = [list(line) for line in lines]
    for x, y, letter in places:
        grid[y][x] = letter
    return ["".join(line) for line in grid]


class Proofreading(CommandTest):
    def proof(self, lines, *flags, alley=16, **options):
        maze = Maze(lines, alley, alley // 4, 2 * alley)
        ends = ("--from", maze.at(1, 0), "--to", maze.at(-2, -1))
        return self.json(self.write("m.png", maze), "--table", "t.csv", *ends, *flags, **options)

    def test_the_difficulty_is_the_documented_product(self):
        tree = changed(BRANCHED, (10, 7, "#"), (9, 2, " "))
        answer = self.proof(tree)
        self.assertEqual((answer["solutions"], answer["turnings"]), ("1", 3))
        self.assertAlmostEqual(answer["difficulty"], math.log10(4 * 4 * 2 * 2), delta=0.006)

    def test_it_is_the_same_at_any_size(self):
        lines = perfect_maze(10, 10, seed=5)
        ratings = {self.proof(lines, alley=alley)["difficulty"] for alley in (8, 16, 44)}
        self.assertEqual(len(ratings), 1)
        self.assertGreater(ratings.pop(), 1)

    def test_a_second_solution_is_a_doubt_only_under_unique_and_is_then_drawn(self):
        looped = changed(BRANCHED, (6, 7, " "), (11, 2, "#"))
        self.assertEqual(self.proof(looped, "-o", "a.svg")["solutions"], "2")
        answer = self.proof(looped, "--unique", "-o", "b.svg", status=DOUBTFUL)
        self.assertEqual(answer["doubt_codes"], ["several-solutions"])
        apart = [min(math.dist(p, q) for q in answer["route"]) for p in answer["second_way"]]
        self.assertGreater(max(apart), 20)
        self.assertNotIn(b'id="detour"', self.read("a.svg"))
        self.assertIn(b'id="detour"', self.read("b.svg"))

    def test_a_part_that_nothing_reaches_is_found(self):
        (place,) = self.proof(BRANCHED)["unreached"]
        self.assertLess(math.dist(place, Maze(BRANCHED, 16, 4, 32).middle(9, 4)), 25)
        self.assertEqual(self.proof(perfect_maze())["unreached"], [])

    def test_a_blocked_maze_has_no_solution_and_says_where(self):
        answer = self.proof(changed(BRANCHED, (4, 1, "#")), status=NO_ROUTE)
        self.assertEqual((answer["solutions"], answer["difficulty"]), ("0", None))
        self.assertIsNotNone(answer["doubts_at"][0])


class Pages(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("page.png", page_of(*two_mazes()))

    def test_each_maze_has_a_line_in_reading_order_and_the_page_one_overlay(self):
        first, second = self.json_lines("page.png", "--all")
        self.assertEqual([(a["page"], a["maze"]) for a in (first, second)], [(1, 1), (1, 2)])
        for answer, left in ((first, 40), (second, 400)):
            for found, drawn in zip(answer["box"], (left, 80, left + 228, 308)):
                self.assertAlmostEqual(found, drawn, delta=16)
        self.assertEqual(self.files(), ["out/page-route.png", "page.png"])
        self.assertEqual(self.json("page.png", "--maze", 2)["route"], second["route"])
        self.refused("page.png", "--maze", 3, saying="the page has 2")
        self.assertIn("out/page-page-1-maze-2-route.png", self.files())

    def test_mazes_of_very_different_scale_are_both_solved_or_else_doubted(self):
        coarse, fine = Maze(perfect_maze(), 44, 6), Maze(perfect_maze(12, 12), 8, 2)
        self.write("mixed.png", page_of((coarse, 0, 0), (fine, 500, 100), size=(720, 460)))
        self.assertEqual(len(self.json_lines("mixed.png", "--all")), 2)
        answer = self.json("mixed.png", status=DOUBTFUL)
        self.assertIn("several-mazes", answer["doubt_codes"])
        (other,) = answer["other_mazes"]
        self.mizmaze("mixed.png", "--crop", ",".join(map(str, other)))

    def test_a_page_with_no_maze_is_passed_over_and_a_bad_one_stops_nothing(self):
        self.write("blank.png", Picture(300, 300))
        self.write("bad.png", self.read("page.png")[:200])
        done = self.mizmaze("blank.png", "page.png", "--all", "--json")
        self.assertIn("blank.png, page 1: no maze", done.stderr)
        self.assertEqual(len(done.stdout.splitlines()), 2)
        self.mizmaze("blank.png", "--all", status=NO_ROUTE)
        answers = self.json_lines("bad.png", "page.png", "--all", status=ERROR)
        self.assertEqual([a["status"] for a in answers], ["error", "solved", "solved"])

    def test_a_maze_may_have_its_own_colour(self):
        self.write("page.plan", "[maze 2]\nroute-colour = 123456\n")
        self.mizmaze("page.png", "--all", "-o", "a.svg")
        first, second = self.read("a.svg").split(b'id="route-2"')
        self.assertEqual((b"#123456" in first, b"#123456" in second), (False, True))

    def test_a_name_stays_text_in_the_table(self):
        name = self.write('=1+1,"é".png', self.read("page.png"))
        self.mizmaze(name, "--all", "--no-overlay", "--table", "t.csv")
        self.assertTrue(self.read("t.csv").startswith(b"\xef\xbb\xbf"))
        rows = list(csv.DictReader(io.StringIO(self.read("t.csv").decode("utf-8-sig"))))
        self.assertEqual([(r["image"], r["maze"]) for r in rows], [("'" + name, n) for n in "12"])
        self.assertEqual({(r["status"], r["solutions"]) for r in rows}, {("solved", "1")})

    def test_another_table_is_not_replaced(self):
        self.write("sales.csv", "year,sum\n")
        self.refused("page.png", "--all", "--table", "sales.csv", saying="would replace")
        self.refused("page.png", "--table", "x.pdf", "-o", "x.pdf", saying="writes CSV")

    def test_flags_that_are_for_one_maze_are_refused(self):
        self.refused("page.png", "--all", "--save-plan", "p.plan", saying="--maze")
        self.refused("page.png", "--all", "--page", "5-2", saying="range")


class Corrections(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("book.pdf", pdf_of([two_mazes()] * 2))

    def lengths(self, *flags):
        answers = self.json_lines("book.pdf", "--all", "--no-overlay", *flags)
        return [round(answer["length"], -1) for answer in answers]

    def test_one_to_a_maze_touches_no_other(self):
        before = self.lengths()
        self.write("book.plan", "# mine\nversion = 1\nstyle = clean\n")
        save = ("--no-overlay", "--save-plan", "book.plan")
        self.mizmaze(
            "book.pdf", "--page", 2, "--maze", 1, "--to", "56,96", "--from", "56,80", *save
        )
        self.mizmaze("book.pdf", "--maze", 2, "--unique", *save)
        self.mizmaze("book.pdf", "--page", 2, "--maze", 1, "--to", "56,100", *save)
        self.assertEqual(
            self.read("book.plan").decode(),
            "# mine\nversion = 2\nstyle = clean\n\n[page 2 maze 1]\nfrom = 56,80\ndpi = 200\n"
            "to = 56,100\n\n[page 1 maze 2]\nunique = yes\ndpi = 200\n",
        )
        self.assertEqual(self.lengths(), before[:2] + [SHORT] + before[3:])
        self.assertEqual(self.lengths("--page", "2-"), [SHORT] + before[3:])

    def test_a_plan_of_version_1_corrects_the_page_and_the_maze_that_it_points_at(self):
        before = self.lengths()
        self.write("book.plan", "version = 1\nfrom = 416,80\nto = 416,100\npage = 2\ndpi = 200\n")
        self.assertEqual(self.lengths(), before[:3] + [SHORT])

    def test_a_damaged_page_is_not_taken_for_one_with_no_maze(self):
        self.write("book.pdf", self.read("book.pdf").replace(b" cm\n", b" cm(", 1))
        answers = self.json_lines("book.pdf", "--all", "--no-overlay", status=ERROR)
        self.assertEqual([a["status"] for a in answers], ["error", "solved", "solved"])

    def test_a_fault_in_a_section_is_named_by_its_line(self):
        self.write("book.plan", "[Page 2, Maze 1]\nmend = lots\n")
        done = self.mizmaze("book.pdf", "--all", "--no-overlay", status=USAGE)
        self.assertIn("book.plan: line 2", done.stderr)
        self.assertIn("3 solved", done.stdout)
