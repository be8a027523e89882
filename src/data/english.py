"""Makes the text of the English model: word frequencies, pairs, triples and classes.

Usage: english.py WORDS LEXEME_PROB LEXEME_CLUSTER SPHINX_MODEL

It writes four files into the current folder. Every logarithm is to base 10.

frequencies.tsv   WORD, and 25 times its Zipf value. Words are folded, but keep an apostrophe.
pairs.tsv         A row per word, commonest first: WORD, its class, its back-off, and the words
                  that follow it, each as the step to its row, a gain and the pair's back-off.
                  `^` and `$` are the start and the end of a phrase.
triples.tsv       The same rows: WORD, and a field for each second word. That has the step to its
                  row, and the third words, each as a step and a bonus.
classes.tsv       For each class, the gain of each class after it.

A gain is the logarithm of how much likelier a word is there than anywhere. A pair that is not
listed gains the first word's back-off, and what the two classes do. Any word after a pair gains that
pair's back-off too, and a listed one its bonus as well. All are in tenths.
"""

import gzip
import json
import math
import re
import struct
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

START, END = "^", "$"
# Sphinx's vocabulary ends about here, so a word that it lacks is no likelier in its corpus.
BELOW_SPHINX = -7.5
# Names and contractions are known from here up, and any word has pairs from here up.
LEAST_OTHER = -6.5
LEAST_PAIRED = -6.7
# For its size, this share between the two gets the most sentences back from patterns.
MOST_PAIRS = 800_000
MOST_TRIPLES = 550_000
# No word is likelier after a pair, so that going round in a circle always costs something.
SUREST = -0.1
# The listed words leave at least this share to the others.
LEAST_LEFT = 0.02
# A Brown cluster is a path in a tree, from the lowest bit. So many steps make a class.
CLASS_BITS = 6

Pair = tuple[str, str]
Triple = tuple[str, str, str]


@dataclass
class Sphinx:
    words: dict[str, float]
    back_offs: dict[str, float]
    pairs: dict[Pair, float]
    triples: dict[Triple, float]


def read_sphinx(path: str) -> Sphinx:
    """Reads a trigram model in Sphinx's binary trie format."""
    image = Path(path).read_bytes()
    unit, bins, pair_bits, triple_bits = math.log10(1.0001), 1 << 16, 70, 33
    word_count, pair_count, triple_count = struct.unpack_from("<3I", image, 20)
    of_pairs, _, of_triples = (
        struct.unpack_from(f"<{bins}f", image, 36 + 4 * bins * table) for table in range(3)
    )
    words_at = 36 + 3 * 4 * bins
    pairs_at = words_at + 12 * (word_count + 1)
    triples_at = pairs_at + ((pair_count + 1) * pair_bits + 7) // 8 + 8
    spellings_at = triples_at + ((triple_count + 1) * triple_bits + 7) // 8 + 8 + 4
    records = list(struct.iter_unpack("<ffI", image[words_at:pairs_at]))
    spellings = image[spellings_at:].decode().split("\0")[:word_count]
    names = [{"<s>": START, "</s>": END}.get(name, name) for name in spellings]

    def bits_of(start: int, bits: int, row: int) -> int:
        byte, bit = divmod(8 * start + row * bits, 8)
        return int.from_bytes(image[byte : byte + 10], "little") >> bit & ((1 << bits) - 1)

    model = Sphinx({}, {}, {}, {})
    # A word's record leads to the pairs that end in it, and a pair's to the triples.
    for name, (probability, back_off, first), (_, _, end) in zip(names, records, records[1:]):
        model.words[name], model.back_offs[name] = probability * unit, back_off * unit
        for row in range(first, end):
            pair, later = bits_of(pairs_at, pair_bits, row), bits_of(pairs_at, pair_bits, row + 1)
            before = names[pair & 0x1FFFF]
            model.pairs[before, name] = of_pairs[pair >> 33 & 0xFFFF] * unit
            for at in range(pair >> 49, later >> 49):
                triple = bits_of(triples_at, triple_bits, at)
                logarithm = of_triples[triple >> 17] * unit
                model.triples[names[triple & 0x1FFFF], before, name] = logarithm
    # As many phrases start as end.
    model.words[START] = model.words[END]
    return model


def fold(word: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFD", word.lower()))


def blend(words: set[str], lexeme_prob: dict[str, float], sphinx: Sphinx) -> dict[str, float]:
    """Each word's log probability: the mean of the two sources, whose quirks differ."""
    written: defaultdict[str, float] = defaultdict(float)
    for token, logarithm in lexeme_prob.items():
        if token.isalpha():
            written[fold(token)] += math.exp(logarithm)
    blended = {}
    for word in words | {word for word in sphinx.words if re.fullmatch("[a-z]+'?[a-z]+", word)}:
        # spaCy cuts contractions in two, and so has no figure for them.
        absent = sphinx.words[word] if "'" in word else -9.0
        first = math.log10(written[word]) if word in written else absent
        mean = (first + sphinx.words.get(word, min(first, BELOW_SPHINX))) / 2
        if mean > (-9 if word in words else LEAST_OTHER):
            blended[word] = mean
    return blended


def classify(rows: list[str], clusters: dict[str, int]) -> dict[str, int]:
    """Numbers the classes. The start, the end and the unclustered words have one each."""

    def path(word: str) -> int:
        cluster = clusters.get(word) if word != "i" else None
        cluster = cluster or clusters.get(word.capitalize())
        return {START: -3, END: -2}.get(word, cluster % (1 << CLASS_BITS) if cluster else -1)

    numbers = {each: number for number, each in enumerate(sorted(set(map(path, rows))))}
    return {word: numbers[path(word)] for word in rows}


def class_gains(weights: dict[Pair, float], classes: dict[str, int]) -> list[list[float]]:
    scale = len(weights) / sum(weights.values())
    count = max(classes.values()) + 1
    seen = [[0.0] * count for _ in range(count)]
    for (first, second), weight in weights.items():
        seen[classes[first]][classes[second]] += weight * scale
    before, after = [sum(row) for row in seen], [sum(column) for column in zip(*seen)]

    def gain(first: int, second: int) -> float:
        expected = before[first] * after[second] / len(weights)
        return math.log10((seen[first][second] + 2) / (expected + 2))

    return [[gain(first, second) for second in range(count)] for first in range(count)]


def triple_gains(
    sphinx: Sphinx, pairs: set[Pair], rows: Iterable[str], link: Callable[[Pair], float]
) -> dict[Pair, dict[str, float]]:
    """What the most telling third words gain after each of `pairs`, beyond their `link`."""
    known, gains, telling = set(rows), {}, Counter[Triple]()
    for triple, logarithm in sphinx.triples.items():
        first, second, third = triple
        if (first, second) in pairs and third in known:
            gains[triple] = logarithm - sphinx.words[third] - link((second, third))
            said = sphinx.words[first] + sphinx.pairs[first, second] + logarithm
            telling[triple] = round(1e15 * 10 ** (said / 2) * gains[triple])
    chosen: defaultdict[Pair, dict[str, float]] = defaultdict(dict)
    for (first, second, third), _ in telling.most_common(MOST_TRIPLES):
        chosen[first, second][third] = gains[first, second, third]
    return chosen


def pair_back_off(sphinx: Sphinx, pair: Pair, gains: dict[str, float]) -> float:
    """What the other words lose after `pair`, since the listed ones have these `gains`."""
    logarithms = {third: sphinx.triples[*pair, third] for third in gains}
    taken = sum(10**own for own in logarithms.values())
    taken_before = sum(10 ** (own - gains[third]) for third, own in logarithms.items())
    return math.log10(max(1 - taken, LEAST_LEFT) / max(1 - taken_before, LEAST_LEFT))


def tenths(logarithm: float) -> int:
    return round(10 * logarithm)


def write(name: str, rows: Iterable[Iterable[object]]) -> None:
    Path(name).write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))


def main(words_file: str, prob_file: str, cluster_file: str, sphinx_file: str) -> None:
    with open(words_file, encoding="utf-8") as lines:
        words = {fold(line.split("\t")[1]) for line in lines}
    with gzip.open(prob_file) as probabilities, gzip.open(cluster_file) as clusters:
        lexeme_prob, lexeme_cluster = json.load(probabilities), json.load(clusters)
    sphinx = read_sphinx(sphinx_file)
    blended = blend(words, lexeme_prob, sphinx)
    write("frequencies.tsv", ((w, round(25 * (blended[w] + 9))) for w in sorted(blended)))

    paired = [w for w in blended if w in sphinx.words and blended[w] > LEAST_PAIRED]
    rows = [START, END, *sorted(paired, key=lambda word: (-blended[word], word))]
    classes = classify(rows, lexeme_cluster)
    # The root of a pair's probability keeps the commonest pairs from deciding everything.
    weights = {
        (first, second): 10 ** ((sphinx.words[first] + logarithm) / 2)
        for (first, second), logarithm in sphinx.pairs.items()
        if first in classes and second in classes
    }
    by_class = class_gains(weights, classes)
    write("classes.tsv", (map(tenths, row) for row in by_class))

    def gain(pair: Pair) -> float:
        return sphinx.pairs[pair] - sphinx.words[pair[1]]

    def unlisted_gain(pair: Pair) -> float:
        first, second = pair
        return sphinx.back_offs[first] + by_class[classes[first]][classes[second]]

    def surprise(pair: Pair) -> float:
        return abs(gain(pair) - unlisted_gain(pair))

    telling = Counter({pair: round(1e15 * w * surprise(pair)) for pair, w in weights.items()})
    pairs = {pair for pair, _ in telling.most_common(MOST_PAIRS)}

    def link(pair: Pair) -> float:
        return gain(pair) if pair in pairs else unlisted_gain(pair)

    numbers = {word: number for number, word in enumerate(rows)}

    def stepped(values: dict[str, str]) -> list[str]:
        """Each word's value, after the step from the row of the word before."""
        listed = sorted((numbers[word], value) for word, value in values.items())
        return [f"{b - a} {value}" for (a, _), (b, value) in zip([(0, ""), *listed], listed)]

    triples = triple_gains(sphinx, pairs, rows, link)
    followers: dict[str, dict[str, str]] = {word: {} for word in rows}
    seconds: dict[str, dict[str, str]] = {word: {} for word in rows}
    for pair in pairs:
        (first, second), back_off = pair, 0
        if gains := triples.get(pair):
            back_off, bonuses = tenths(pair_back_off(sphinx, pair, gains)), {}
            for third, own in gains.items():
                most = SUREST - blended.get(third, sphinx.words[third]) - link((second, third))
                bonuses[third] = str(max(0, tenths(min(own, most)) - back_off))
            seconds[first][second] = " ".join(stepped(bonuses))
        followers[first][second] = f"{tenths(gain(pair))} {back_off}"

    def row(word: str) -> list[object]:
        listed = " ".join(stepped(followers[word]))
        return [word, classes[word], tenths(sphinx.back_offs[word]), listed]

    write("pairs.tsv", map(row, rows))
    write("triples.tsv", ([word, *stepped(seconds[word])] for word in rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
