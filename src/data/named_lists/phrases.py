"""Idioms, compounds and set expressions."""

import re
from collections.abc import Iterator

from .capitals import SMALL_WORDS, capital_share
from .fame import Listing
from .sources import articles, corpora, levels, noun_senses, sphinx, synsets

# Two words cling together if they are so many powers of ten likelier than by chance, and common.
CLINGING, LEAST_SAID = 3.0, -6.3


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


def phrases() -> Listing:
    proverbs = (text.rstrip(".") for text in corpora("words/proverbs", "proverbs.*"))
    return Listing(
        in_wordnet(),
        clinging_pairs(),
        filter(is_common_noun, articles().values()),
        (
            text[0].lower() + text[1:]
            for text in proverbs
            if text.count(" ") < 7 and text[1:].islower()
        ),
        are_names=False,
    )
