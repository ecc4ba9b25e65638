"""Pictures that can be read on either ground may be declined, but must not be silently wrong."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

SCORE = Path(os.environ["PYTHONPATH"], "score.py")


class Misleading(unittest.TestCase):
    def test_the_hedges_are_not_walked_to_join_two_dots_that_no_alley_joins(self):
        command = [sys.executable, "-B", SCORE, os.environ["MIZMAZE"], "no-way-dots"]
        report = subprocess.run([*command, "--seeds", "301-303"], capture_output=True, text=True)
        self.assertIn("no-way-dots-303", report.stdout)
        self.assertNotRegex(report.stdout, "WRONG|FAILED")


if __name__ == "__main__":
    unittest.main()
