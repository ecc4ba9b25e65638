"""Run one test_*.py of this folder and report in TAP, so that Meson counts skipped tests.

With no argument, list those files."""

import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent


def run(name):
    """Report one line for each test."""
    suites = unittest.defaultTestLoader.loadTestsFromName(name)
    tests = [test for suite in suites for test in suite]
    result = unittest.TextTestRunner(stream=sys.stderr).run(unittest.TestSuite(tests))

    def name_of(test):
        return getattr(test, "test_case", test).id()  # a subtest counts for its test

    failed = {name_of(test) for test, _ in result.failures + result.errors}
    skipped = {name_of(test): reason for test, reason in result.skipped}
    names = sorted({test.id() for test in tests} | failed | set(skipped))
    print(f"1..{len(names)}")
    for number, test in enumerate(names, 1):
        skip = f" # SKIP {skipped[test]}" if test in skipped and test not in failed else ""
        print(f"{'not ok' if test in failed else 'ok'} {number} {test}{skip}")
    return 0 if names and not failed else 1


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit(run(sys.argv[1]))
    print(*sorted(path.stem for path in HERE.glob("test_*.py")))
