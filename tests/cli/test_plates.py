"""Solving Dudeney's own plates, and other real pictures. Each test is skipped without its own."""

import math
import struct

from harness import DOUBTFUL, NO_ROUTE, CommandTest

HAMPTON_COURT = "corpus/images/dudeney-fig15-hampton-court.png"
HATFIELD = "corpus/images/dudeney-fig16-hatfield.png"
SHADED_HATFIELD = "corpus/images/dudeney-fig21-hatfield-shaded.png"
SHORTEST_WAY = "corpus/images/dudeney-fig24-shortest-way.png"
BOWER = "corpus/images/dudeney-fig25-rosamunds-bower.png"

HATFIELD_A, HATFIELD_C, HATFIELD_CENTRE = (12, 173), (588, 173), (300, 191)
DOORSTEP = 25  # pixels between an entrance and where it is found
WARNING_YELLOW = (0xF0, 0xE4, 0x42)


def every_pixel(route):
    for (x, y), (u, v) in zip(route, route[1:]):
        steps = int(math.hypot(u - x, v - y)) + 1
        yield from ((x + (u - x) * i / steps, y + (v - y) * i / steps) for i in range(steps + 1))


class PlateTest(CommandTest):
    def solve(self, name, *flags, **options):
        return self.json(self.shared(name), "--no-plan", "--no-overlay", *flags, **options)

    def assert_near(self, point, wanted, reach):
        self.assertLessEqual(math.dist(point, wanted), reach, f"{point} is not by {wanted}")

    def assert_solves(self, name, entrance, landmarks, centre, length):
        """With no flag, and with --strict. `centre` is a position and its radius."""
        for flags in ([], ["--strict"]):
            with self.subTest(flags):
                answer = self.solve(name, *flags)
                self.assertEqual(
                    {check: result["passed"] for check, result in answer["checks"].items()},
                    {"sealed": True, "strict": True, "width": True},
                )
                self.assertEqual(answer["goal_kind"], "centre")
                self.assert_near(answer["route"][0], entrance, DOORSTEP)
                self.assert_near(answer["route"][-1], *centre)
                self.assertAlmostEqual(answer["length"], length, delta=0.08 * length)
                rest = every_pixel(answer["route"])
                for landmark in landmarks:
                    passed = any(math.dist(point, landmark) <= 12 for point in rest)
                    self.assertTrue(passed, f"the route does not go on to {landmark}")

    def assert_c_beats_a(self, entrances):
        (a,) = [each for each in entrances if math.dist(each["at"], HATFIELD_A) <= DOORSTEP]
        (c,) = [each for each in entrances if math.dist(each["at"], HATFIELD_C) <= DOORSTEP]
        self.assertEqual(len(entrances), 2)
        self.assertAlmostEqual(c["length"], 1770, delta=0.08 * 1770)
        self.assertAlmostEqual(a["length"], 2210, delta=0.08 * 2210)


class Unaided(PlateTest):
    def test_hampton_court_in_spite_of_its_dots(self):
        landmarks = [(398, 30), (508, 225), (375, 60), (219, 223), (70, 225), (176, 45)]
        self.assert_solves(HAMPTON_COURT, (301, 50), landmarks, ((300, 135), 78), 2030)

    def test_hatfield_from_the_right(self):
        landmarks = [(580, 50), (367, 17), (100, 61), (62, 296), (392, 331), (443, 158)]
        self.assert_solves(HATFIELD, HATFIELD_C, landmarks, (HATFIELD_CENTRE, 75), 1770)
        self.assert_c_beats_a(self.solve(HATFIELD)["entrances"])

    def test_the_shortest_way(self):
        round_the_outer_ring = [(380, 447), (489, 236), (272, 10), (65, 93)]
        inwards_across_the_top = [(220, 90), (306, 108)]
        in_at_the_bottom = [(212, 266), (245, 289)]
        landmarks = round_the_outer_ring + inwards_across_the_top + in_at_the_bottom
        self.assert_solves(SHORTEST_WAY, (256, 490), landmarks, ((249, 244), 28), 2150)

    def test_the_break_beside_its_scroll_is_no_entrance(self):
        for entrance in self.solve(SHORTEST_WAY)["entrances"]:
            self.assert_near(entrance["at"], (248, 490), 20)

    def test_rosamunds_bower(self):
        along_the_foot_and_up_the_side = [(27, 652), (12, 464)]
        round_the_grove = [(327, 485), (417, 426), (387, 254), (282, 174), (154, 303)]
        landmarks = along_the_foot_and_up_the_side + round_the_grove
        self.assert_solves(BOWER, (271, 654), landmarks, ((272, 368), 115), 1930)

    def test_the_shaded_hatfield(self):
        answer = self.solve(SHADED_HATFIELD)
        self.assert_near(answer["goal"], HATFIELD_CENTRE, 85)
        self.assert_c_beats_a(answer["entrances"])

    def test_c_beats_a_in_every_sealed_reading(self):
        answer = self.json("check", self.shared(HATFIELD), "--no-plan", "--no-overlay")
        sealed = [reading for reading in answer["readings"] if reading["sealed"]]
        self.assertGreaterEqual(len(sealed), 3)
        for reading in sealed:
            with self.subTest(reading["name"]):
                self.assert_c_beats_a(reading["entrances"])

    def test_large_bitmaps_have_exact_steps(self):
        for name, steps in (("perfect", 24668), ("braid", 4572)):
            self.assertEqual(self.solve(f"corpus/unkeyed/bitmap-{name}2k.png")["length"], steps)

    def test_a_weave_is_not_called_solved(self):
        answer = self.solve("corpus/unkeyed/transparent-weave.png", status=(NO_ROUTE, DOUBTFUL))
        self.assertTrue(answer["doubts"])


class PlainThreshold(PlateTest):
    """The thin lines of these plates are full of pinholes at mid grey."""

    def yellow_pixels(self, name, plate_width):
        """Of a 24-bit BMP, as positions on the plate."""
        data = self.read(name)
        start, _, width, height, _, depth = struct.unpack_from("<IIiiHH", data, 10)
        self.assertEqual((depth, width % plate_width), (24, 0))
        scale, stride = width // plate_width, (3 * width + 3) // 4 * 4
        at = start
        while (at := data.find(bytes(reversed(WARNING_YELLOW)), at + 1)) >= 0:
            row, byte = divmod(at - start, stride)
            yield byte / 3 / scale, (height - 1 - row) / scale

    def assert_leaks(self, name, width, start, goal):
        flags = ["--raw", "--threshold", 128, "--clearance", 0, "--from", start, "--to", goal]
        answer = self.json(self.shared(name), "--no-plan", *flags, "-o", "o.bmp", status=DOUBTFUL)
        yellow = list(self.yellow_pixels("o.bmp", width))
        for check in ("sealed", "strict"):
            self.assertIs(answer["checks"][check]["passed"], False)
            x, y = answer["checks"][check]["at"]
            quarters = {(u > x, v > y) for u, v in yellow if math.hypot(u - x, v - y) <= 40}
            self.assertGreaterEqual(len(quarters), 3, f"no ring round the {check} check's place")

    def test_hatfield(self):
        self.assert_leaks(HATFIELD, 600, "588,173", "300,191")

    def test_the_shortest_way(self):
        self.assert_leaks(SHORTEST_WAY, 500, "256,490", "249,244")
