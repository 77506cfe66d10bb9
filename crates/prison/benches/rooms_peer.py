"""The peer of rooms.rs: OpenCV, labelling the same grid on one thread.

The first line of standard input is a width and a digit for each tile, 1 where it is open. The
answer is the number of spaces. Each further line is a number of calls, and its answer is their
median time in nanoseconds.
"""

import statistics
import sys
import time

import cv2
import numpy as np
from numpy.typing import NDArray


def count_spaces(grid: NDArray[np.uint8]) -> int:
    """Labels the grid. One of the labels is the walls'."""
    return cv2.connectedComponentsWithStats(grid, connectivity=4)[0] - 1


def time_once(grid: NDArray[np.uint8]) -> int:
    """The nanoseconds that one labelling takes."""
    start = time.perf_counter_ns()
    count_spaces(grid)
    return time.perf_counter_ns() - start


def main() -> None:
    """Answers each line before reading the next."""
    cv2.setNumThreads(1)
    width, digits = sys.stdin.readline().split()
    grid = np.array([int(digit) for digit in digits], dtype=np.uint8).reshape(-1, int(width))
    print(count_spaces(grid), flush=True)
    for line in sys.stdin:
        print(statistics.median_low(time_once(grid) for _ in range(int(line))), flush=True)


if __name__ == "__main__":
    main()
