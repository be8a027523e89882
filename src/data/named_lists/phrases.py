"""Idioms, compounds and set expressions."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from .capitals import SMALL_WORDS, capital_share
from .fame import Listing
from .inflections import forms_of
from .sources import (
    articles,
    cliches,
    corpora,
    is_attested,
    lemmas,
    levels,
    moby,
    noun_senses,
    sphinx,
    spoken_words,
    synsets,
    ukacd,
)
from .speech import likely_pairs, remarks

# Two words cling together if they are so many powers of ten likelier than by chance, and common.
CLINGING, LEAST_SAID = 3.0, -6.3
# Of the pairs that look most like phrases, so many nearly all are; and of so many, most.
SURE_PAIRS, LIKELY_PAIRS = 1500, 6000
SMALL_ENDS = {"a", "of", "that", "the", "to"}


def is_ordinary(word: str, level: int) -> bool:
    return levels("words").get(word, 99) <= level


def in_wordnet() -> Iterator[str]:
    """Those of ordinary words. One capital letter may lead, as in T-shirt."""
    for word_class in "noun", "verb", "adj", "adv":
        for synset in synsets(word_class).values():
            for entry in synset.words:
                words = re.split(
                    "[ -]", re.sub("^[A-Z](?=[ -])|'s\\b", lambda m: "a" * m[0].isupper(), entry)
                )
                if len(words) > 1 and all(is_ordinary(word, 50) for word in words):
                    yield entry


def clinging_pairs() -> Iterator[str]:
    """Those that end in a noun, which a fragment of a sentence seldom does."""
    model = sphinx()
    for pair, logarithm in model.pairs.items():
        first, second = pair
        if (
            logarithm - model.words[second] > CLINGING
            and logarithm + model.words[first] > LEAST_SAID
        ):
            are_plain = all(is_ordinary(word, 50) and capital_share(word) < 0.2 for word in pair)
            if are_plain and second in noun_senses() and not re.search("(ly|ed|s)$", first):
                yield f"{first} {second}"


def is_common_noun(article: str) -> bool:
    """Whether an article is about a kind of thing, as lower-case words with a learned ending are."""
    words = article.split()
    are_plain = all(is_ordinary(word, 70) and capital_share(word) < 0.15 for word in words)
    is_learned = re.search(r"\w{4}(al|ic|ive|ion|ent|ity|ar|ary|ure|ism|ogy|ory|sis)\b", article)
    has_small_word = any(word in SMALL_WORDS for word in words)
    is_compound = 2 <= len(words) <= 3 and not has_small_word and words[-1] in noun_senses()
    return is_compound and are_plain and bool(is_learned)


def is_phrase(entry: str) -> bool:
    """Of several words, and no name: French doors is one, but Fort Lee is not."""
    words = [word for word in re.split("[ -]", entry) if word not in SMALL_WORDS]
    is_spelt = re.fullmatch("[A-Za-z]+([ ',!?-]+[A-Za-z]+)+[!?']?", entry) and re.search(
        "[ -]", entry
    )
    return bool(is_spelt) and any(word.islower() for word in words or ["small"]) and len(entry) < 50


@cache
def in_thesaurus() -> dict[str, bool]:
    """Its attested phrases, and whether each is surely a set expression.

    A thesaurus also has words that merely go together, such as "sufficient for".
    """
    model, found = sphinx(), {}
    for entry in (entry for entry, parts in moby().items() if not parts and is_phrase(entry)):
        words = spoken_words(entry)
        if is_attested(entry) and words[0] not in ("be", "being") and words[-1] not in SMALL_ENDS:
            gains = [model.pairs[pair] - model.words[pair[1]] for pair in pairwise(words)]
            is_heard = all(run in model.triples for run in zip(words, words[1:], words[2:]))
            if len(words) > 2:
                found[entry] = is_heard and max(gains) > 0.9
            elif gains[0] > 0.4 and words[0] not in ("the", "to", "very"):
                found[entry] = gains[0] > 2.2
    return found


def in_ukacd() -> Iterator[str]:
    """It joins with a hyphen much that is now written as one word, or as two."""
    for entry in filter(is_phrase, ukacd()):
        spaced = entry.replace("-", " ")
        if spaced in lemmas("noun") or spaced.removesuffix("s") in lemmas("noun"):
            yield spaced
        elif entry.replace("-", "") not in levels("words"):
            yield entry


def less_sure(listing: Listing) -> list[str]:
    """The runs of words that are not good enough for `listing`, but are for `@all`."""
    runs = [*in_thesaurus(), *likely_pairs(listing)[: LIKELY_PAIRS - SURE_PAIRS]]
    return [run for run in runs if run not in listing]


def phrases(occupations: Listing) -> Listing:
    def is_heard(entry: str) -> bool:
        return is_phrase(entry) and is_attested(entry)

    proverbs = (text.rstrip(".") for text in corpora("words/proverbs", "proverbs.*"))
    terms = sorted(set().union(*map(lemmas, ("noun", "verb", "adj", "adv"))))
    listing = Listing(
        [
            *in_wordnet(),
            *(term for term in terms if is_heard(term) and not term.startswith("capital of")),
        ],
        clinging_pairs(),
        filter(is_common_noun, articles().values()),
        (
            text[0].lower() + text[1:]
            for text in proverbs
            if text.count(" ") < 7 and text[1:].islower()
        ),
        cliches(),
        in_ukacd(),
        (entry for entry, parts in moby().items() if parts and is_heard(entry)),
        (entry for entry, is_set in in_thesaurus().items() if is_set),
        filter(is_phrase, corpora("words/interjections", "interjections")),
        (job for job in occupations.entries() if " " in job),
        are_names=False,
    )
    listing.add(forms_of(listing.entries()), ceiling=2)
    listing.add([*likely_pairs(listing)[:SURE_PAIRS], *remarks()], ceiling=2.5)
    return listing
