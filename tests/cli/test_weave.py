"""Bridges, drawn or given, and waypoints."""

import itertools
import json
import math

from harness import DOUBTFUL, NO_ROUTE, ROOT, CommandTest, Maze, perfect_maze

SAMPLE = str(ROOT / "plans" / "weave.png")
LOOP = [
    "### #############",
    "### #       #   #",
    "### # ##### # ###",
    "#   # #   # #   #",
    "# ### # # # ### #",
    "#       #       #",
    "##### ######### #",
    "#   # #         #",
    "# # # # #########",
    "# #   #         #",
    "# ### ######### #",
    "#   #   #       #",
    "### ### # #######",
    "#     #         #",
    "# ############# #",
    "#             # #",
    "############### #",
]
CROSSROADS = (5, 5)


class Drawn(CommandTest):
    def test_the_sample_needs_only_its_picture(self):
        answer = self.json(SAMPLE)
        self.assertEqual((answer["start_kind"], answer["goal_kind"]), ("doorway", "doorway"))
        self.assertEqual(len(answer["bridges"]), 34)
        self.assertIsNone(answer["checks"]["sealed"]["passed"])

    def test_a_bridge_is_two_passages_that_do_not_meet(self):
        answer = self.json("routes", SAMPLE)
        self.assertEqual((answer["count"], answer["squeezes"]), ("1", []))
        self.mizmaze("export", SAMPLE, "--as", "graph", "-o", "graph.json")
        graph = json.loads(self.read("graph.json"))
        self.assertEqual(len(graph["links"]), len(graph["nodes"]) - 1)

    def test_a_hand_on_the_hedge_goes_under_the_bridges(self):
        self.assertIn("reaches the goal", self.mizmaze("thread", SAMPLE, "--method", "left").stdout)

    def test_cells_cannot_show_them(self):
        answer = self.json("export", SAMPLE, "--as", "cells", status=NO_ROUTE)
        self.assertIn("bridges", answer["doubts"][0])

    def test_bridges_that_are_only_short_cuts_in_a_perfect_maze_are_taken(self):
        lines = perfect_maze(12, 12, 2)
        maze = Maze(lines, alley=14, line=18)
        level = self.json(self.write("m.png", maze))["length"]
        for x, y in itertools.product(range(3, 22, 4), repeat=2):
            left, top, right, bottom = (maze.edge(i) for i in (x, y, x + 1, y + 1))
            if lines[y - 1][x] == lines[y + 1][x] == "#" and lines[y][x - 1 : x + 2] == "   ":
                maze.fill(left, top - 18, right, top - 2, 255)
                maze.fill(left, bottom + 2, right, bottom + 18, 255)
            elif lines[y - 1][x] == lines[y + 1][x] == " " and lines[y][x - 1 : x + 2] == "# #":
                maze.fill(left - 18, top, left - 2, bottom, 255)
                maze.fill(right + 2, top, right + 18, bottom, 255)
        answer = self.json(self.write("m.png", maze))
        self.assertGreater(len(answer["bridges"]), 3)
        self.assertLess(answer["length"], 0.9 * level)

    def test_thin_walls_that_face_each_other_are_no_bridges(self):
        for seed in range(1, 9):
            maze = Maze(perfect_maze(14, 14, seed), alley=18, line=2)
            self.assertEqual(self.json(self.write("m.png", maze), "--no-overlay")["bridges"], [])


class Given(CommandTest):
    def setUp(self):
        super().setUp()
        self.maze = Maze(LOOP)
        self.write("m.png", self.maze)

    def test_a_route_no_longer_turns_there(self):
        ends = ("m.png", "--from", self.maze.at(3, 5), "--to", self.maze.at(5, 7))
        level = self.json(*ends)
        bridged = self.json(*ends, "--bridge", self.maze.at(*CROSSROADS))
        self.assertLess(level["length"], 50)
        self.assertGreater(bridged["length"], 150)
        (bridge,) = bridged["bridges"]
        self.assertLess(math.dist(bridge, self.maze.middle(*CROSSROADS)), 4)

    def test_it_is_kept_in_the_plan_file(self):
        self.mizmaze("m.png", "--bridge", self.maze.at(*CROSSROADS), "--save-plan", "m.plan")
        self.assertEqual(len(self.json("m.png")["bridges"]), 1)

    def test_where_nothing_crosses_it_is_a_doubt(self):
        answer = self.json("m.png", "--bridge", self.maze.at(9, 15), status=DOUBTFUL)
        self.assertEqual(answer["doubt_codes"], ["no-bridge"])


class Waypoints(CommandTest):
    def setUp(self):
        super().setUp()
        self.maze = Maze()
        self.write("m.png", self.maze)

    def by(self, stops, *flags, **options):
        via = [word for stop in stops for word in ("--via", self.maze.at(*stop))]
        return self.json("m.png", "--no-overlay", *via, *flags, **options)

    def test_they_are_visited_in_the_order_given(self):
        stops = [(1, 15), (15, 1), (7, 7)]
        answer = self.by(stops)
        self.assertEqual(answer["via"], [list(self.maze.middle(*stop)) for stop in stops])
        rest = iter(answer["route"])
        for stop in answer["via"]:
            self.assertIn(stop, rest)

    def test_any_order_is_the_best_of_them_all(self):
        stops = [(1, 15), (15, 1), (7, 7)]
        lengths = [self.by(order)["length"] for order in itertools.permutations(stops)]
        self.assertGreater(max(lengths), 1.1 * min(lengths))
        self.assertAlmostEqual(self.by(stops, "--any-order")["length"], min(lengths), delta=5)

    def test_any_order_has_a_stated_limit(self):
        cells = itertools.product(range(1, 16, 2), repeat=2)
        stops = list(itertools.islice(cells, 17))
        self.assertEqual(len(self.by(stops[:16], "--any-order")["via"]), 16)
        via = [word for stop in stops for word in ("--via", self.maze.at(*stop))]
        self.refused("m.png", "--any-order", *via, saying="16")

    def test_one_that_is_walled_in_has_no_route(self):
        x, y = self.maze.middle(1, 15)
        box = f"{x - 10},{y - 10},{x + 10},{y - 10},{x + 10},{y + 10}:4"
        answer = self.by([(1, 15)], "--hedge", box, status=NO_ROUTE)
        self.assertIn("via-unreached", answer["doubt_codes"])

    def test_a_second_goal_is_an_error_that_suggests_them(self):
        self.refused("m.png", "--to", "30,30", "--to", "50,50", saying="--via")
        self.mizmaze("m.png", "--to", self.maze.at(-2, -2), "--to", self.maze.at(-2, -2))


class Marks(CommandTest):
    def marked(self, rooms, grey):
        maze = Maze(perfect_maze(10, 10, 3), alley=30, line=4)
        for room in rooms:
            x, y = (round(value) for value in maze.middle(*room))
            maze.fill(x - 6, y - 6, x + 6, y + 6, grey)
        return maze

    def test_like_marks_off_the_route_are_a_doubt_until_they_are_visited(self):
        rooms = [(17, 3), (3, 17), (9, 9), (13, 5)]
        for grey in (0, 150):
            maze = self.marked(rooms, grey)
            self.write("m.png", maze)
            answer = self.json("m.png", "--no-overlay", status=DOUBTFUL)
            self.assertEqual(answer["doubt_codes"], ["marks-missed"])
            stops = [word for room in rooms for word in ("--via", maze.at(*room))]
            answer = self.json("m.png", "--no-overlay", "--any-order", *stops)
            self.assertEqual(len(answer["via"]), len(rooms))
