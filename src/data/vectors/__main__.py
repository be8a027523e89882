"""Writes made/vectors.tsv: each token, its scale, and a hexadecimal digit for each dimension."""

from pathlib import Path

import numpy as np

from . import teacher, texts, tokens
from .fit import fit
from .table import as_text

COMMON_WORDS = 60_000
COMMON_PHRASES = 10_000
# A description comes as often as the definition of a word's first sense.
DESCRIPTION_USES = 4

words = [token for token in tokens.numbers() if not token.startswith("#")]
words += [*texts.zipfs()][:COMMON_WORDS] + texts.names() + texts.entries("phrases")[:COMMON_PHRASES]
taught = [*dict.fromkeys(words)] + [synset.definition for synset in texts.synsets()]
taught += [description for description, _ in texts.descriptions()]
pairs = texts.wordnet_pairs() + texts.thesaurus_pairs() + DESCRIPTION_USES * texts.descriptions()
table = fit(taught, teacher.encode(taught), pairs)
table /= np.median(np.linalg.norm(table, axis=1))
Path("made/vectors.tsv").write_text(as_text([*tokens.numbers()], table))
