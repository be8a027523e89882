"""Phrases that no list has, found in the Sphinx model of spoken English."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from english import END, START, Pair

from .capitals import capital_share
from .fame import Listing
from .sources import lemmas, levels, sphinx

# In powers of ten: how often a remark is all that is said, and how often nothing follows it.
LEAST_SAID, LEAST_FINAL = -6.1, -0.6
CONTRACTED = ("n't", "'s", "'m", "'re", "'ll", "'ve", "'d")
FILLERS = set(
    """the his her our your their this that for into like very too one two three four five six ten
    back right down out thing things""".split()
)
# Speech is cut at its pauses, so what starts otherwise is mostly the rest of a sentence.
OPENINGS = set(
    """i i'm i'll i've i'd you you're it it's that's we we're there's here's what what's how who
    who's why where don't let let's no not never good nice sounds thank thanks come go get take be
    are is am can't happy oh""".split()
)
TRAILING = set(
    "and but or because um uh the a an of to i he she we they like yeah okay doing".split()
)


def is_plain(word: str) -> bool:
    return levels("words").get(word, 99) <= 50 and capital_share(word) < 0.3


def likely_pairs(known: Listing) -> list[str]:
    """Those that look most like the `known` phrases, by a logistic regression."""
    model, classes = sphinx(), [lemmas(each) for each in ("noun", "verb", "adj", "adv")]
    plain = set(filter(is_plain, model.words))
    pairs = [pair for pair in model.pairs if plain.issuperset(pair)]
    is_known = [" ".join(pair) in known for pair in pairs]
    seen = [Counter(pair[side] for pair in pairs) for side in (0, 1)]
    good = [Counter(pair[side] for pair, hit in zip(pairs, is_known) if hit) for side in (0, 1)]
    # How varied the words are that come before and after each pair.
    before, after = Counter(t[1:] for t in model.triples), Counter(t[:2] for t in model.triples)

    def features(pair: Pair, hit: bool) -> list[float]:
        gain = model.pairs[pair] - model.words[pair[1]]
        said = model.pairs[pair] + model.words[pair[0]] + 7
        own = [1, gain, gain * gain, said, gain * said, (*pair, END) in model.triples]
        own += [("a", *pair) in model.triples or ("the", *pair) in model.triples]
        own += [math.log1p(before[pair]), math.log1p(after[pair])]
        for side, word in enumerate(pair):
            # A pair must not vouch for itself.
            own += [math.log((good[side][word] - hit + 0.3) / (seen[side][word] + 10))]
            own += [model.words[word] + 5, *(word in each for each in classes)]
        return own

    table = np.array([features(pair, hit) for pair, hit in zip(pairs, is_known)])
    weights = np.zeros(table.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-table @ weights))
        curvature = (table.T * chances * (1 - chances)) @ table + np.eye(len(weights))
        weights += np.linalg.solve(curvature, table.T @ (is_known - chances) - weights)
    # Rounding hides the last digits, in which CPUs differ.
    scores = (table @ weights.round(2)).round(4).tolist()
    ranked = sorted((-score, pair) for score, pair, hit in zip(scores, pairs, is_known) if not hit)
    return [" ".join(pair) for _, pair in ranked if is_noun_phrase(pair)]


def is_noun_phrase(pair: Pair) -> bool:
    """The pairs that score well and are not are mostly fragments, such as "daylights out"."""
    model, (first, second) = sphinx(), pair
    is_noun = any(form in lemmas("noun") for form in (second, second[:-1], second[:-2]))
    follows_article = model.pairs.get(("the", second), -9) - model.words[second] > -0.2
    ends = any((*pair, after) in model.triples for after in (END, "and", "is", "are", "in"))
    are_full = first != second and min(map(len, pair)) > 2 and FILLERS.isdisjoint(pair)
    return is_noun and follows_article and ends and are_full


def remarks() -> Iterator[str]:
    """Two or three words that are often all that somebody says, such as "no way"."""
    model = sphinx()
    for (*ending, end), final in model.triples.items():
        if end == END and final >= LEAST_FINAL:
            yield from said_alone(tuple(ending), final)
    for words, last in model.triples.items():
        final = model.triples.get((words[1], words[2], END), -9)
        if final >= LEAST_FINAL:
            yield from said_alone(words, last + final)


def said_alone(words: tuple[str, ...], rest: float) -> Iterator[str]:
    """`rest` is the logarithm for what follows the first two words."""
    model, first, second = sphinx(), words[0], words[1]
    start = model.pairs.get((START, first), -9) + model.triples.get((START, first, second), -9)
    are_plain = all(is_plain(word) or word == "i" or word.endswith(CONTRACTED) for word in words)
    is_whole = first in OPENINGS and words[-1] not in TRAILING and len(set(words)) == len(words)
    if start + rest > LEAST_SAID and are_plain and is_whole:
        yield " ".join("I" + word[1:] if word.partition("'")[0] == "i" else word for word in words)
