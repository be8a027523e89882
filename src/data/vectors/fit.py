"""Fitting a vector to each token, so that the sum for a text stands for its meaning.

Each step has two aims. The sum for a text should point where the transformer's vector does. And
of many pairs that mean the same, each half should be closer to its own partner than to the others.
"""

import numpy as np
from scipy.sparse import csr_array, vstack

from .teacher import Matrix, unit
from .tokens import TOKENS, counts, numbers

DIMENSIONS = 128
STEPS = 5000
TEXTS_IN_A_STEP = 1024
PAIRS_IN_A_STEP = 768
FIRST_RATE = 0.012
# How much the pairs count beside the transformer, and how sharply partners are told from others.
# More weight suits a dictionary's wording, at the cost of everyday speech.
PAIR_WEIGHT = 0.05
SHARPNESS = 12
# Clues are shorter than definitions, so this share of a definition's tokens is left out.
DROPPED = 0.15


def fit(texts: list[str], vectors: Matrix, pairs: list[tuple[str, str]]) -> Matrix:
    """`vectors` are the transformer's for `texts`, which hold each token that is a whole word."""
    random, targets = np.random.default_rng(1), reduced(vectors)
    table = np.zeros((TOKENS, DIMENSIONS), np.float32)
    for row, text in enumerate(texts):
        if text in numbers():
            table[numbers()[text]] = targets[row]
    table += random.normal(0, 0.01, table.shape)
    taught, (clues, answers) = counts(texts), (counts(list(side)) for side in zip(*pairs))
    descent = Adam(table)
    for step in range(STEPS):
        some, paired = (
            random.integers(len(texts), size=TEXTS_IN_A_STEP),
            random.integers(len(pairs), size=PAIRS_IN_A_STEP),
        )
        batch = vstack([taught[some], thinned(clues[paired], random), answers[paired]], "csr")
        used, places = np.unique(batch.indices, return_inverse=True)
        batch = csr_array((batch.data, places, batch.indptr), (batch.shape[0], len(used)))
        sums = batch @ table[used]
        lengths = np.linalg.norm(sums, axis=1, keepdims=True) + np.float32(1e-3)
        directions = sums / lengths
        slopes = np.vstack([-targets[some], *pair_slopes(*np.split(directions[len(some) :], 2))])
        # Only the direction of a sum counts.
        slopes -= directions * np.einsum("ij,ij->i", slopes, directions)[:, None]
        descent.step(used, batch.T @ (slopes / lengths), FIRST_RATE * (1 - step / STEPS))
    return table


def reduced(vectors: Matrix) -> Matrix:
    """On their principal axes, each of which gets a fixed sign."""
    centred = vectors - vectors.mean(axis=0)
    axes = np.linalg.eigh((centred.T @ centred).astype(np.float64))[1][:, -DIMENSIONS:]
    axes *= np.sign(axes[np.abs(axes).argmax(axis=0), range(DIMENSIONS)])
    return unit(centred @ axes.astype(np.float32))


def thinned(texts: csr_array, random: np.random.Generator) -> csr_array:
    sizes = np.diff(texts.indptr)
    texts.data *= (random.random(texts.nnz) > DROPPED) | np.repeat(sizes < 4, sizes)
    return texts


def pair_slopes(clues: Matrix, answers: Matrix) -> tuple[Matrix, Matrix]:
    """The slopes of the cross-entropy with which each clue picks its answer."""
    chances = np.exp(SHARPNESS * clues @ answers.T)
    chances /= chances.sum(axis=1, keepdims=True)
    chances[np.diag_indices(len(clues))] -= 1
    weight = np.float32(PAIR_WEIGHT * SHARPNESS)
    return weight * (chances @ answers), weight * (chances.T @ clues)


class Adam:
    """Kingma and Ba's method without momentum, on only the rows that a step has used."""

    def __init__(self, table: Matrix) -> None:
        self.table = table
        self.squares = np.zeros(len(table), np.float32)
        self.uses = np.zeros(len(table), np.float32)

    def step(self, rows: np.ndarray, slopes: Matrix, rate: float) -> None:
        self.uses[rows] += 1
        share = np.maximum(1 / self.uses[rows], 0.01)
        self.squares[rows] += share * (np.square(slopes).mean(axis=1) - self.squares[rows])
        self.table[rows] -= slopes * (rate / np.sqrt(self.squares[rows] + 1e-8))[:, None]
