"""How well known an entry is, as a Zipf value, and the lists that are kept in that order."""

import math
import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import pairwise
from pathlib import Path

from .capitals import capital_share, restore
from .sources import articles, key, plain, sphinx, written

# For being a much-read article, and for each source after the first that has it.
ARTICLE_BONUS = 0.7
SOURCE_BONUS = 0.3
# The most that a name gets for being written often, if its words are also written for other things.
BORROWED = 2.0
# Many names in the written kinds are ordinary words too.
WRITTEN_CEILING = 2.5


def as_name(word: str) -> float:
    """The Zipf value of a word with a capital, less what starting sentences accounts for."""
    forms = written().get(word, {})
    use = sum(forms.values()) * capital_share(word) ** 4
    return max(0.3, math.log10(use) + 9) if use > 0 else 0.3


def as_word(word: str) -> float:
    return math.log10(written().get(word, {}).get(word, 1e-9)) + 9


def zipf(entry: str) -> float:
    """From how often its words are said in a row, or else from the rarest of them."""
    words, model = re.findall(r"[\w']+", plain(entry)) or [""], sphinx()
    if len(words) == 1:
        return min(as_name(words[0]), 5)
    steps = [model.pairs.get(pair) for pair in pairwise(words)]
    if None not in steps:
        said = model.words[words[0]] + sum(step or 0 for step in steps) + 9
        # Common words stand in a row by chance too.
        by_chance = sum(model.words[word] for word in words) + 9
        return max(1, min(said, 1 + (said - by_chance) * 0.8))
    return 0.25 * min(4, *(model.words.get(word, -9) + 9 for word in words))


def care(spelling: str) -> tuple[bool, bool]:
    """Careless sources lose the capitals and accents of a name, and never add them."""
    return not spelling.islower(), " " in spelling and not spelling.isascii()


class Listing:
    """Entries from several sources. Of spellings, the first of the most careful is kept."""

    def __init__(self, *sources: Iterable[str], are_names: bool = True) -> None:
        self.spellings: dict[str, str] = {}
        self.mentions: Counter[str] = Counter()
        # A figure of the list's own, such as from a population, to be blended in.
        self.hints: dict[str, float] = {}
        # The most that an entry's Zipf value counts for.
        self.ceilings: dict[str, float] = {}
        self.are_names = are_names
        for source in sources:
            self.add(source)

    def add(self, source: Iterable[str], ceiling: float = math.inf) -> None:
        """How often an entry is written counts only up to the highest `ceiling` of its sources."""
        found: dict[str, str] = {}
        for entry in source:
            if re.fullmatch(r"[\w '.,:&!?/+-]*[a-zA-Z][\w '.,:&!?/+-]*", entry):
                found.setdefault(key(entry), entry)
        for own, entry in found.items():
            self.mentions[own] += 1
            self.ceilings[own] = max(ceiling, self.ceilings.get(own, ceiling))
            self.spellings[own] = max(self.spellings.get(own, entry), entry, key=care)

    def add_written(self, members: list[str]) -> None:
        """Our own spellings are checked, and so take the place of others."""
        self.add(members, WRITTEN_CEILING)
        self.spellings |= {key(entry): entry for entry in reversed(members) if entry in self}

    def __contains__(self, entry: str) -> bool:
        return key(entry) in self.spellings

    def entries(self) -> list[str]:
        return list(self.spellings.values())

    def remove(self, entries: Iterable[str]) -> None:
        for entry in entries:
            self.spellings.pop(key(entry), None)

    def defer_to(self, other: "Listing") -> None:
        """Chicago is a city first: how often it is written says little of the band or the film."""
        self.hints |= {own: -1 for own in self.spellings if own in other.spellings}

    def tier(self, own: str, ceiling: float = math.inf) -> int:
        """On the scale of SCOWL's levels, so that lists can be merged with its words."""
        entry = self.spellings[own]
        fame = zipf(entry) if self.are_names or " " in entry or "-" in entry else as_word(entry)
        fame = min(fame, ceiling, self.ceilings[own])
        fame = (fame + self.hints.get(own, fame)) / 2
        fame = fame + ARTICLE_BONUS * (own in articles()) + SOURCE_BONUS * (self.mentions[own] - 1)
        return max(1, min(99, round(100 - 15 * fame)))

    def spell(self, spellings: dict[str, str]) -> None:
        """`spellings` are those of all lists of names, so that an entry is spelled alike in each."""
        for own, entry in self.spellings.items():
            if self.are_names and entry.islower():
                known = spellings.get(own, "")
                is_same = len(known) > len(own) if len(entry) > len(own) else len(known) == len(own)
                self.spellings[own] = known if is_same else restore(entry)

    def write(self, name: str, borrowed: Container[str] = ()) -> None:
        """A name that is also something `borrowed` gets a second tier, for its own fame."""

        def row(own: str, entry: str) -> tuple[int, str]:
            is_borrowed = own in borrowed and self.mentions[own] < 3
            tier, own_tier = self.tier(own), self.tier(own, BORROWED if is_borrowed else math.inf)
            return tier, entry if own_tier == tier else f"{entry}\t{own_tier}"

        rows = sorted(row(own, entry) for own, entry in self.spellings.items())
        Path(f"lists/{name}.tsv").write_text("".join(f"{tier}\t{rest}\n" for tier, rest in rows))
