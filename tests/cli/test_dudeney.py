"""Dudeney's methods and counts, on the samples and, where they are present, on his own plates."""

import collections
import re

from harness import DOUBTFUL, ROOT, SOLVED, CommandTest

PLANS = ROOT / "plans"


class Dudeney(CommandTest):
    def plate(self, name):
        return self.shared(f"corpus/images/{name}.png")

    def assert_threads(self, picture, islands, by_hand, *flags):
        for method in ("left", "right", "tremaux"):
            with self.subTest(method):
                answer = self.json("thread", picture, "--method", method, "--no-overlay", *flags)
                arrives = by_hand or method == "tremaux"
                self.assertEqual((answer["islands"], answer["reached_goal"]), (islands, arrives))
                self.assertEqual(answer["islands_to_blame"], not arrives)

    def test_samples(self):
        self.assert_threads(PLANS / "hampton-court.png", 2, True)
        self.assert_threads(PLANS / "hatfield.png", 3, False)

    def test_each_entrance_has_its_count(self):
        answer = self.json("routes", PLANS / "hatfield.png", "--no-overlay")
        self.assertEqual([each["node"] for each in answer["entrances"]], ["A", "C"])
        self.assertEqual(answer["entrances"][0]["count"], answer["count"])
        self.assertGreater(int(answer["entrances"][1]["count"]), 1)

    def test_underground_maze(self):
        self.assert_threads(self.plate("canterbury-underground-maze"), 2, True)

    def test_hampton_court(self):
        plan = PLANS / "hampton-court-plate.plan"
        self.assert_threads(self.plate("dudeney-fig15-hampton-court"), 2, True, "--plan", plan)

    def test_hatfield(self):
        self.assert_threads(self.plate("dudeney-fig16-hatfield"), 3, False)

    def test_his_example_of_tremaux(self):
        self.assert_threads(self.plate("dudeney-fig20-tremaux"), 3, False)

    def test_chartres(self):
        plate = self.plate("dudeney-fig02-chartres")
        self.assert_threads(plate, 0, True)
        answer = self.json("routes", plate, "--no-overlay", status=(SOLVED, DOUBTFUL))
        self.assertEqual((answer["count"], answer["exact"]), ("1", True))

    def test_philadelphia_reduces_to_his_diagram(self):
        plate = self.shared("corpus/unkeyed/dudeney-fig22-philadelphia.png")
        answer = self.json("routes", plate, "--plan", PLANS / "philadelphia.plan")
        self.assertEqual((answer["count"], answer["nodes"], answer["passages"]), ("640", 6, 11))
        pairs = re.findall(r'"(\w)" -- "(\w)"', self.read(answer["dot"]).decode())
        self.assertEqual(
            collections.Counter("".join(sorted(pair)) for pair in pairs),
            {"AC": 1, "CD": 3, "EF": 3, "CE": 1, "DF": 1, "DE": 1, "BF": 1},
        )
