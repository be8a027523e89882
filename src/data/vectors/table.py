"""The table as text. Run with two such files, it fails unless they are nearly the same.

Floating-point sums differ from one CPU to the next, so two fits are never equal to the bit.
"""

import sys
from pathlib import Path

import numpy as np

from .teacher import Matrix, unit

MIDDLE = 7.5
# The step, in standard deviations, with which 16 even levels lose least of a normal variable.
STEP = 0.335
LEAST_MEAN_COSINE = 0.98


def as_text(tokens: list[str], table: Matrix) -> str:
    scales = STEP * np.sqrt(np.square(table).mean(axis=1))
    digits = np.clip(np.round(table / scales[:, None] + MIDDLE), 0, 15).astype(int)
    return "".join(
        f"{token}\t{scale:.3g}\t{''.join(f'{digit:x}' for digit in row)}\n"
        for token, scale, row in zip(tokens, scales, digits)
    )


def directions(path: str) -> tuple[list[str], Matrix]:
    rows = [line.split("\t") for line in Path(path).read_text().splitlines()]
    digits = np.array([[int(digit, 16) for digit in row[2]] for row in rows], np.float32)
    return [row[0] for row in rows], unit(digits - np.float32(MIDDLE))


if __name__ == "__main__":
    (tokens, ours), (other_tokens, others) = map(directions, sys.argv[1:])
    sys.exit(tokens != other_tokens or float((ours * others).sum()) / len(ours) < LEAST_MEAN_COSINE)
