"""Cutting text into tokens, just as `src/meaning/closeness/tokens.rs` does."""

import re
import unicodedata
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from .teacher import tokenizer
from .texts import synsets, zipfs

TOKENS = 48_000
# Up to here any common word gets a token, and after that only base forms do.
ANY_FORM = 32_000


@cache
def numbers() -> dict[str, int]:
    """The transformer's tokens of letters or digits, and the commonest words that it cuts up.

    A token that continues a word starts with #.
    """
    own = [token for token in tokenizer().get_vocab() if re.fullmatch("(##)?[a-z0-9]+", token)]
    common = [word for word in zipfs() if re.fullmatch("[a-z]+", word)]
    tokens = list(dict.fromkeys([token.replace("##", "#") for token in own] + common))[:ANY_FORM]
    # Otherwise a carnation would be a car with an ending.
    bases = {word for synset in synsets() for word in synset.words}
    tokens = list(dict.fromkeys(tokens + [word for word in common if word in bases]))[:TOKENS]
    return {token: number for number, token in enumerate(sorted(tokens))}


@cache
def cut(word: str, mark: str = "") -> tuple[int, ...]:
    """The longest token that fits comes first."""
    for end in range(len(word), 0, -1):
        if (number := numbers().get(mark + word[:end])) is not None:
            return (number, *cut(word[end:], "#"))
    return ()


def counts(texts: list[str]) -> csr_array:
    """How often each text has each token."""
    tokens: list[int] = []
    ends = [0]
    for text in texts:
        plain = unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode()
        for word in re.findall("[a-z0-9]+", plain):
            tokens += cut(word)
        ends.append(len(tokens))
    return csr_array((np.ones(len(tokens), np.float32), tokens, ends), (len(texts), TOKENS))
