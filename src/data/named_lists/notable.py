"""Names from the sources that say what a name is, but not how famous."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from .capitals import restore
from .fame import Listing, as_name, as_word
from .sources import (
    articles,
    births,
    gaps,
    is_attested,
    key,
    lemmas,
    levels,
    moby,
    notable,
    plain,
    sphinx,
    ukacd,
)

# The words of such a name are often said in a row for other reasons, as those of "Hard Luck" are.
CEILING = 1.5
# Wikidata files lists and journals under works.
NO_WORK = re.compile(
    r"^\d+s? in |\b(wikipedia|journal|list|glossary|lists|history|encyclopedia|dictionary) of\b"
    r"|\b(wikipedia|journal|review|letters|season \d+|series \d+)$|^(psalm|sonnet|sport|religion) "
)


def is_read(name: str) -> bool:
    return key(name) in articles()


def in_crosswords() -> set[str]:
    return {key(entry) for entry in ukacd() if entry[0].isupper()}


def people() -> Iterator[str]:
    """A surname that only one notable person has, and that is spoken, is spoken because of them."""
    bearers, clued = Counter(name.split()[-1] for name in notable("full")), in_crosswords()
    for name in filter(lambda name: " " in name and name.isascii(), notable("full")):
        *_, last = words = name.split()
        are_heard = len(words) == 2 and all(word in sphinx().words for word in words)
        is_own = bearers[last] == 1 and last not in levels("words") and as_name(last) < 2
        are_words = all(levels("words").get(word, 99) <= 20 for word in words)
        is_known = is_attested(name) or is_read(name) or key(name) in clued
        if is_known and not are_words or are_heard and is_own:
            # Li Na is written more often as abbreviations.
            yield (
                name.title()
                if re.search(r"\b(?![IVX]+\b(?! \w+$))[A-Z]{2,}\b", restore(name))
                else name
            )


def is_character(title: str) -> bool:
    """Wikidata files them under works. One that is also a work's title is a character all the same."""
    first, *rest = title.split()
    is_given = first in given_names() and levels("words").get(first, 99) > 35
    is_surname = len(rest) in (1, 2) and all(as_name(word) > as_word(word) - 1 for word in rest)
    is_foreign = len(rest) == 1 and not {first, *rest} & sphinx().words.keys()
    return (is_given and is_surname or is_foreign) and "'" not in title


@cache
def given_names() -> set[str]:
    return {
        name.lower() for each in births().values() for name, count in each.items() if count > 500
    }


def titles(*elsewhere: Listing) -> Iterator[str]:
    clued = in_crosswords()
    for title in notable("title"):
        is_plain = gaps(title) == 1 and all(levels("words").get(w, 99) <= 35 for w in title.split())
        is_known = is_attested(title) or is_read(title) or key(title) in clued or is_plain
        is_other = NO_WORK.search(title) or any(title in other for other in elsewhere)
        if is_known and title.isascii() and not is_other:
            yield title


def places() -> Iterator[str]:
    clued = in_crosswords()
    features = re.compile(
        r"^(lake|mount|river|cape) \w+$| (islands?|river|sea|bay|park|valley|bridge|falls|abbey"
        r"|cathedral|palace|castle|tower|square|memorial|monument|canal|mountains|desert)$"
    )
    for name in filter(lambda name: " " in name and name.isascii(), notable("place")):
        if key(name) in clued or features.search(name) and (is_attested(name) or is_read(name)):
            yield name


def other_names() -> list[str]:
    """A name of one word must be heard in speech. Of longer ones, the crossword list is enough."""
    in_wordnet = sorted(lemmas("noun") | lemmas("adj"))
    names = [*levels("names"), *ukacd(), *in_wordnet, *moby()]
    heard = [name for name in names if re.fullmatch(r"[A-Z][\w' -]+\w", name) and is_attested(name)]
    clued = [name for name in ukacd() if re.fullmatch(r"[A-Z].*[ -].*", name) and len(name) < 40]
    return [name for name in heard if plain(name) not in levels("words")] + clued
