"""DOT as Graphviz reads it, and large graphs."""

import os
import random
import shutil
import subprocess
import unittest

from harness import DOUBTFUL, ERROR, NO_ROUTE, SOLVED, CommandTest

# The graph's ends, and each passage with its length, as a graph that can be read in only one way.
PLAIN = r"""
BEG_G { printf("graph { from=\"%s\"; to=\"%s\"; A; B;\n", aget($, "from"), aget($, "to")) }
E { printf("%s -- %s [len=\"%s\"];\n", $.tail.name, $.head.name, aget($, "len")) }
END_G { printf("}\n") }
"""


def random_graph(chance):
    strict = chance.random() < 0.25

    def length():
        return f"len={chance.randrange(1, 99)}"

    def side(depth):
        if depth > 2 or chance.random() < 0.65:
            return chance.choice("ABCDEFG") + chance.choice(["", "", ":n"])
        opening = chance.choice(["", "subgraph", "subgraph s", "subgraph s", "subgraph t"])
        return f"{opening} {{ {statements(depth + 1, chance.randrange(3))} }}"

    def statement(depth):
        if chance.random() < 0.2:
            return chance.choice([f"edge [{length()}]", f"node [{length()}]", "edge [key=x]"])
        if depth > 0 and chance.random() < 0.1:
            return "from=C"
        said = ["", f"[{length()}]"] + ["[key=x]", f"[key=y, {length()}]"] * (not strict)
        sides = [side(depth) for _ in range(chance.choice([1, 2, 2, 3] if depth == 0 else [1, 2]))]
        return " -- ".join(sides) + chance.choice(said)

    def statements(depth, count):
        return "; ".join(statement(depth) for _ in range(count))

    return f"{'strict' * strict} graph {{ from=A; to=B; A; B; {statements(0, 7)} }}"


def ladder(rungs):
    links = (f"a{i} -- a{i + 1} -- b{i + 1} -- b{i}\n" for i in range(rungs - 1))
    return f"graph {{ from=a0; to=b{rungs - 1}; a0 -- b0; {''.join(links)} }}"


class Reading(CommandTest):
    def diagram(self, graph):
        """The count, and the passages of the diagram in a form that no order changes."""
        flags = ("--no-revisit", "--dot", "-")
        done = self.mizmaze("routes", "-", *flags, stdin=graph.encode(), status=(SOLVED, NO_ROUTE))
        lines = (line.strip(" ;").split() for line in done.stdout.splitlines() if " -- " in line)
        return done.stderr, sorted((sorted([a, b]), rest) for a, _, b, *rest in lines)

    def test_subgraphs_keys_and_defaults(self):
        for graph, count in (
            ("subgraph s {C} subgraph s {D} -- B; A--C; A--D", 2),
            ("{ subgraph s {C} } subgraph s {D} -- B; A--C; A--D", 1),
            ("A--B [key=x]; B--A [key=x]", 1),
            ("A--B [key=x]; A--B [key=y]; A--B", 3),
        ):
            report, _ = self.diagram(f"graph {{ from=A; to=B; {graph} }}")
            self.assertRegex(report, rf"routes +{count} from", graph)
        _, passages = self.diagram("graph { from=A; to=B; edge [len=5]; A--C; C--B [len=1e1] }")
        self.assertEqual(passages, [(['"A"', '"B"'], ["[label=15]"])])

    @unittest.skipUnless(shutil.which("gvpr"), "Graphviz is not installed")
    def test_random_graphs_agree_with_graphviz(self):
        for seed in range(150):
            graph = random_graph(random.Random(seed))
            plain = subprocess.run(
                ["gvpr", "-q", PLAIN], input=graph, capture_output=True, text=True, check=True
            )
            self.assertEqual(self.diagram(graph), self.diagram(plain.stdout), graph)

    def test_what_would_miscount_is_refused_by_name(self):
        for passage, words in (
            ("A \u2013 D".encode(), "\u2013 (U+2013)"),
            ("A\u2014D".encode(), "\u2014 (U+2014)"),
            ("A -- \u201cD\u201d".encode(), "\u201c (U+201C)"),
            ("A \u2212\u2212 D".encode(), "U+2212"),
            ("A -- D\u200b".encode(), "U+200B"),
            ("A \u2013 D".encode("cp1252"), "0x96"),
            (b"A -- 1a -- D", "1a as two names"),
        ):
            self.write("g.dot", b"graph { from=A; to=B; A--C--B;\n%s; D -- B }" % passage)
            self.refused("routes", "g.dot", status=ERROR, saying=["g.dot: line 2", words])
        name = self.write("g.dot", 'graph { from=A; to=B; A -- "\u2013" -- \u2605 -- B } // \u201c')
        self.assertEqual(self.json("routes", name)["count"], "1")


class Large(CommandTest):
    def test_a_long_ladder(self):
        rungs, prime = 200_000, 2**61 - 1
        answer = self.json("routes", self.write("g.dot", ladder(rungs)), "--time-limit", 100)
        left = 0
        for digit in answer["count"]:
            left = (10 * left + int(digit)) % prime
        self.assertEqual(left, pow(2, rungs - 1, prime))

    @unittest.skipIf(os.environ.get("MIZMAZE_INSTRUMENTED"), "instruments take memory of their own")
    def test_four_million_passages_show_progress_and_keep_to_the_memory(self):
        groups = ("{%s}" % " ".join(f"{side}{i}" for i in range(2000)) for side in "ab")
        self.write("g.dot", "graph { from=a0; to=b0; %s -- %s }" % tuple(groups))
        flags = ("--json", "--timings", "--time-limit", "2")
        status, said, kilobytes = self.with_peak_memory("routes", "g.dot", *flags)
        self.assertEqual(status, DOUBTFUL)
        self.assertRegex(said, rb'"graph": .*"diagram": ')
        self.assertLess(kilobytes, 600_000)
