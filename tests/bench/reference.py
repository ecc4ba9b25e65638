"""The script to beat: Otsu's threshold from OpenCV and the cheapest path from scikit-image.

It must be told both ends, and it checks nothing.
"""

from __future__ import annotations

import argparse

import cv2
import numpy as np
from skimage.graph import route_through_array

RED = (0, 0, 255)
BARRED = -1.0  # scikit-image never enters a pixel whose cost is negative


def row_and_column(position: str) -> list[int]:
    return [int(number) for number in reversed(position.split(","))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verb", choices=["solve"], help="as in mizmaze's command line")
    parser.add_argument("picture")
    for flag, name in (("--from", "start"), ("--to", "goal")):
        parser.add_argument(flag, dest=name, type=row_and_column, required=True, metavar="X,Y")
    parser.add_argument("-o", dest="overlay", required=True)
    options = parser.parse_args()

    colour = cv2.imread(options.picture, cv2.IMREAD_COLOR)
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
    level = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[0]
    costs = np.where(grey > level, 1.0, BARRED)
    route, _ = route_through_array(
        costs, options.start, options.goal, fully_connected=False, geometric=False
    )
    colour[tuple(np.transpose(route))] = RED
    if not cv2.imwrite(options.overlay, colour):
        raise SystemExit(f"cannot write {options.overlay}")


if __name__ == "__main__":
    main()
