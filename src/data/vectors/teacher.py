"""The transformer whose vectors the table is fitted to."""

from itertools import groupby

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

Matrix = NDArray[np.float32]

TOKENS_IN_A_BATCH = 1024


def unit(rows: Matrix) -> Matrix:
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None]
    return np.asarray(rows / np.maximum(lengths, np.float32(1e-9)))


def tokenizer() -> Tokenizer:
    own = Tokenizer.from_file("downloads/tokenizer.json")
    own.no_padding()
    return own


def encode(texts: list[str]) -> Matrix:
    """A unit vector for each text. Texts of one length go together, so none is padded."""
    model = onnxruntime.InferenceSession("downloads/model.onnx")
    tokens = [each.ids for each in tokenizer().encode_batch(texts)]
    vectors = np.zeros((len(texts), 384), np.float32)
    by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
    for length, group in groupby(by_length, key=lambda row: len(tokens[row])):
        rows, size = list(group), TOKENS_IN_A_BATCH // length
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            ids = np.array([tokens[row] for row in batch], np.int64)
            inputs = {"input_ids": ids, "attention_mask": 0 * ids + 1, "token_type_ids": 0 * ids}
            vectors[batch] = model.run(None, inputs)[0].mean(axis=1)
    return unit(vectors)
