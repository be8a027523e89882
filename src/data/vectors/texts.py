"""What the table is fitted on: WordNet, our descriptions, the built-in lists and Moby."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

# A Zipf value is kept in steps of one in so many.
ZIPF_STEPS = 25
NAME_LISTS = "people places countries capitals states cities brands titles all".split()


@dataclass
class Synset:
    words: list[str]
    # The number of this sense among those of each word, from 1.
    ranks: list[int]
    above: list[int]
    definition: str


def rows(path: str) -> list[list[str]]:
    return [line.split("\t") for line in Path(path).read_text().splitlines()]


@cache
def synsets() -> list[Synset]:
    def synset(row: list[str]) -> Synset:
        members = [member.split("#") for member in row[1].split(",")]
        above = [int(line) for column in (row[2], row[4]) for line in column.split(",") if line]
        return Synset([m[0] for m in members], [int(m[1]) for m in members], above, row[6])

    return [synset(row) for row in rows("made/synsets.tsv")]


@cache
def zipfs() -> dict[str, float]:
    """The commonest word first."""
    counted = [(word, int(steps) / ZIPF_STEPS) for word, steps in rows("made/frequencies.tsv")]
    return dict(sorted(counted, key=lambda pair: -pair[1]))


def entries(name: str) -> list[str]:
    return [entry for _, entry, *_ in rows(f"made/lists/{name}.tsv")]


def names() -> list[str]:
    """The better known of each list."""
    return [entry for name in NAME_LISTS for entry in entries(name)[:4000]]


@cache
def thesaurus() -> dict[str, list[str]]:
    lines = Path("node_modules/moby/words.txt").read_text().splitlines()
    return {words[0]: words[1:] for words in (line.split(",") for line in lines)}


def is_common(word: str) -> bool:
    return zipfs().get(word.lower(), 0) >= 2.3


def wordnet_pairs() -> list[tuple[str, str]]:
    """A word with its definition, its synonyms and the word above it. Early senses come oftener."""
    pairs = []
    for synset in synsets():
        above = [synsets()[other].words[0] for other in synset.above]
        for word, rank in zip(synset.words, synset.ranks):
            if is_common(word):
                clues = [synset.definition] * max(1, 5 - rank) + above[:1]
                clues += [other for other in synset.words if other != word and is_common(other)]
                pairs += [(clue, word) for clue in clues]
    return pairs


@cache
def descriptions() -> list[tuple[str, str]]:
    """Each of the everyday descriptions, with its word."""
    files = sorted((Path(__file__).parent.parent / "written" / "descriptions").glob("*.tsv"))
    return [(row[2], row[0]) for file in files for row in rows(str(file)) if len(row) == 3]


def thesaurus_pairs() -> list[tuple[str, str]]:
    """Moby's lists are loose, so each word gets the few whose own lists are most like its own."""
    lists = {word: set(others) for word, others in thesaurus().items()}
    pairs = []
    for word, own in lists.items():
        shares = [
            (len(own & lists[other]) / (len(own) + len(lists[other])), other)
            for other in thesaurus()[word]
            if is_common(word) and word in lists.get(other, ())
        ]
        pairs += [(other, word) for _, other in sorted(shares, reverse=True)[:12]]
    return pairs
