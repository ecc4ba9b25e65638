"""mizmaze routes."""

import re

from harness import DOUBTFUL, ERROR, NO_ROUTE, CommandTest, Maze, png_size

DUDENEYS_DIAGRAM = """graph {
    A -- C; C -- D; C -- D; C -- D; E -- F; E -- F; E -- F; C -- E; D -- F; D -- E; F -- B
}"""

TWO_ISLANDS = [
    "# ###########",
    "#         # #",
    "# ####### # #",
    "#           #",
    "######### ###",
    "#           #",
    "# ######### #",
    "#           #",
    "##### #######",
]


class Graphs(CommandTest):
    def count(self, graph, *flags, ends=("A", "B"), **options):
        name = self.write("graph.dot", graph)
        return self.json("routes", name, "--from", ends[0], "--to", ends[1], *flags, **options)

    def test_dudeneys_diagram(self):
        answer = self.count(DUDENEYS_DIAGRAM)
        self.assertEqual(
            [answer[key] for key in ("count", "exact", "nodes", "passages")], ["640", True, 6, 11]
        )
        self.assertEqual(self.count(DUDENEYS_DIAGRAM, "--no-revisit")["count"], "16")
        self.assertEqual(self.files(), ["graph.dot"])

    def test_a_chain_of_seventy_double_passages(self):
        links = "".join(f"a{i} -- b{i}; a{i} -- b{i}; b{i} -- a{i + 1};" for i in range(70))
        self.assertEqual(
            self.count("graph {%s}" % links, ends=("a0", "a70"))["count"], str(2**70)
        )

    def test_out_of_reach_gives_a_lower_bound(self):
        dense = "graph {%s}" % ";".join(f"{a} -- {b}" for a in range(30) for b in range(a))
        answer = self.count(dense, "--time-limit", 0.2, ends=(0, 1), status=DOUBTFUL)
        self.assertFalse(answer["exact"])
        self.assertGreater(int(answer["count"]), 0)
        self.assertRegex(answer["doubts"][0], "lower bound")
        self.assertEqual((answer["doubts_at"], answer["notes"]), ([None], []))
        flags = ["--from=0", "--to=1", "--time-limit=0.2"]
        report = self.mizmaze("routes", "graph.dot", *flags, status=DOUBTFUL).stdout
        self.assertRegex(report, r"at least \d+(.*\n)*.*lower bound.*0\.2 seconds")

    def test_no_route_is_status_one(self):
        self.assertEqual(self.count("graph { A -- C; B }", status=NO_ROUTE)["count"], "0")

    def test_a_graph_is_known_by_its_content(self):
        saved = b"\xef\xbb\xbf// mine\r\n" + DUDENEYS_DIAGRAM.replace("\n", "\r\n").encode()
        answer = self.json("routes", "-", "--from", "A", "--to", "B", stdin=saved)
        self.assertEqual(answer["count"], "640")

    def test_names_stay_text(self):
        graph = 'graph { "-wej\u015bcie \\"1\\"" -- "\x1b[2J" }'
        flags = ['--from=-wej\u015bcie "1"', "--to=\x1b[2J"]
        report = self.mizmaze("routes", self.write("g.gv", graph), *flags).stdout
        self.assertIn('from -wej\u015bcie "1" to \\x1', report)

    def test_faults_name_the_file_and_the_cause(self):
        ends = ["--from", "A", "--to", "B"]
        self.write("bad.dot", "graph {\n A -> B }")
        self.refused("routes", "bad.dot", *ends, status=ERROR, saying=["bad.dot", "line 2"])
        self.refused("routes", self.write("empty.dot", ""), *ends, status=ERROR, saying="empty")
        self.write("good.dot", DUDENEYS_DIAGRAM)
        self.refused("routes", "good.dot", "--from", "A", saying="--to")
        self.refused("routes", "good.dot", "--from", "A", "--to", "Z", saying='no node "Z"')
        self.refused("routes", "good.dot", *ends, "--dot", "good.dot", saying="is an input")


class Pictures(CommandTest):
    def test_a_perfect_maze_has_one_route(self):
        answer = self.json("routes", self.write("maze.png", Maze()))
        self.assertEqual(
            [answer[key] for key in ("count", "nodes", "passages", "loops")], ["1", 2, 1, 0]
        )
        png_size(self.read("out/maze-routes.png"))

    def test_the_diagram_is_written_and_reads_back(self):
        maze = Maze(TWO_ISLANDS, line=16)
        ends = ["--from", maze.at(1, 0), "--to", maze.at(5, -1)]
        answer = self.json("routes", self.write("maze.png", maze), *ends)
        self.assertEqual([answer[key] for key in ("count", "loops", "dead_ends")], ["4", 2, 1])
        self.assertEqual(answer["dot"], "out/maze-routes.dot")
        self.assertEqual(self.read(answer["dot"]).count(b"[label="), answer["passages"])
        again = self.json("routes", answer["dot"])
        for key in ("count", "nodes", "passages"):
            self.assertEqual(again[key], answer[key])
        piped = self.mizmaze("routes", "maze.png", *ends, "--no-overlay", "--dot", "-").stdout
        self.assertEqual(piped.encode(), self.read(answer["dot"]))

    def test_scale_labels_the_diagram_and_keeps_its_pixels(self):
        flags = ("--no-overlay", "--dot", "-")
        plain = self.mizmaze("routes", self.write("maze.png", Maze()), *flags).stdout
        scaled = self.mizmaze("routes", "maze.png", "--scale", "4/ft", *flags).stdout
        feet, pixels = re.search(r'\[label="([\d.]+) ft", length=([\d.]+)\]', scaled).groups()
        self.assertAlmostEqual(float(feet), float(pixels) / 4, delta=0.07)
        self.assertEqual(self.mizmaze("routes", self.write("m.dot", scaled), *flags).stdout, plain)

    def test_a_break_off_the_shortest_route_is_pointed_out(self):
        maze = Maze(
            ["# #########", "#         #", "# ####### #", "# #       #", "# #########"], alley=24
        )
        x, y = maze.middle(7, 2)
        maze.fill(x - 1, y - 4, x + 1, y + 4, 255)
        maze.fill(*(maze.edge(i) for i in (2, 3, 3, 4)), 255)
        ends = ["--from", maze.at(1, 0), "--to", maze.at(1, -1)]
        answer = self.json("routes", self.write("m.png", maze), *ends, "--raw", "--clearance", 0)
        ((u, v),) = answer["squeezes"]
        self.assertLess(abs(u - x) + abs(v - y), 12)
        self.assertIn("too high", " ".join(answer["notes"]))
