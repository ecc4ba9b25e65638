#!/usr/bin/python3
"""Fit the weights of every score on generated pictures, and show how well it is calibrated.

The table is of the program as it was built, with its hints dulled.
Build it again, and run this with --check.
"""

import argparse
import re
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from cases import ENDS, TABLES, Case, Choice, Numbers, study
from scipy.optimize import minimize

SHRINKING = 0.15  # of the weights towards 0, against the sum of the surprises
# What a feature means gives its weight a sign. Those named here speak against a thing, and the rest
# for it, but for the constants.
AGAINST = re.compile(
    "DOUBT|LEFT$|UNSURE|LOOPS|RIM_WALK|ENDS_PLAIN|SPARE|LONGER|OFF|BARE|Z_ONE_PATH"
    "|BLIND|STRAIGHT|BLOCKED|WALLED|MISFIT|CROWD|CLIPPED|SPOT_ROOM"
)
CONSTANTS = re.compile("_IS$|DARK|NO_ENDS|GIVEN|Z_CENTRE$|FAR_END|INKED|INLAND|SPOT_RIM")
# What is too rare among the pictures to be fitted, but holds wherever it is met.
BOUNDS = {
    "MIZ_MIDDLE_OBLONGS": (3, None),
    "MIZ_RIVAL_PAIRS": (4.5, None),
    "MIZ_CHAMBER_LEFT": (None, -0.9),
    "MIZ_DESIGN_LEFT": (None, -3),
    "MIZ_OFF_THE_PATH": (None, -4),
    "MIZ_SIGNED_PAIR": (3, None),
    "MIZ_GROUND": (0, 1.5),
    "MIZ_SOLVED_ALONE": (3, None),
    "MIZ_CHAMBER_SHUT": (None, -0.5),
    "MIZ_MARK_DOUBT": (None, -2),
    "MIZ_STRAIGHT": (None, -5),
}
BANDS = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.01]  # of confidence


def bounds_of(name: str) -> tuple[float | None, float | None]:
    if name in BOUNDS:
        return BOUNDS[name]
    return (
        (None, None) if CONSTANTS.search(name) else (None, 0) if AGAINST.search(name) else (0, None)
    )


def fit(names: list[str], cases: list[Choice]) -> Numbers:
    """The weights under which the right answers are least surprising."""
    cases = [case for case in cases if case.right.any()]
    features, right = (np.concatenate(part) for part in zip(*cases))
    owner = np.repeat(np.arange(len(cases)), [len(case.right) for case in cases])

    def surprise(weights: Numbers) -> tuple[float, Numbers]:
        odds = np.exp(np.clip(features @ weights, -200, 200))
        total, of_right = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = (odds / total[owner] - odds * right / of_right[owner]) @ features
        shrinking = SHRINKING * weights
        return np.log(total / of_right).sum() + weights @ shrinking / 2, slope + shrinking

    bounds = list(map(bounds_of, names))
    return np.asarray(minimize(surprise, np.zeros(len(names)), jac=True, bounds=bounds).x)


def write_weights(tables: list[Numbers]) -> None:
    texts = (
        "".join(f"    [{name}] = {weight:.2f},\n" for name, weight in zip(names, weights))
        for names, weights in zip(TABLES, tables)
    )
    header = ENDS / "weights.h"
    header.write_text(re.sub(r"(    \[MIZ_.*\n)+", lambda _: next(texts), header.read_text()))


def show_calibration(cases: list[Case]) -> None:
    print("| Confidence | Routes | Mean confidence | Right |\n|---|---|---|---|")
    for low, high in zip(BANDS, BANDS[1:]):
        if band := [case for case in cases if low <= case.confidence < high]:
            said, right = np.mean([(c.confidence, c.route_is_right) for c in band], axis=0)
            print(f"| {low} to {min(high, 1)} | {len(band)} | {said:.0%} | {right:.0%} |")
    sure = [case.route_is_right for case in cases if case.sure and case.confidence >= 0]
    print(f"With exit 0: {sum(sure)} right and {len(sure) - sum(sure)} wrong.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="made by: ninja -C build answers")
    parser.add_argument("folder", type=Path, help="where the pictures are kept")
    parser.add_argument("--first", type=int, default=0, help="seed")
    parser.add_argument("--count", type=int, default=1400)
    parser.add_argument("--check", action="store_true", help="leave the weights as they are")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first, options.first + options.count)
    with ProcessPoolExecutor() as pool:
        cases = list(pool.map(partial(study, options.program.resolve(), options.folder), seeds))
    show_calibration(cases)
    if not options.check:
        choices = [[c for case in cases for c in case.choices[i]] for i in range(len(TABLES))]
        write_weights(list(map(fit, TABLES, choices)))


if __name__ == "__main__":
    main()
