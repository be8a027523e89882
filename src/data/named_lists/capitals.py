"""Restoring the capitals of a name that its source has in lower case."""

import re

from .sources import plain, written

SMALL_WORDS = set(
    "a an and as at but by for from in into nor of on or the to vs with"
    " al bin da de del della der di do du el ibn la le van von y".split()
)
ROMAN_NUMERAL = re.compile("(?=..)x{0,3}(ix|iv|v?i{0,3})")


def capital_share(word: str) -> float:
    """How much of a word's use is with a capital. An unseen word is taken for a name."""
    forms = written().get(plain(word), {})
    return 1 - forms.get(plain(word), 0) / sum(forms.values()) if forms else 1


def capitalised(word: str) -> str:
    """As it is most often written with a capital: Paris, NASA, McCartney, iPhone."""
    forms = {form: p for form, p in written().get(word, {}).items() if form != word}
    usual = max(forms, key=lambda form: forms[form], default="")
    is_shouted = usual.isupper() and (capital_share(word) < 0.6 or forms[usual] < 3e-7)
    if ROMAN_NUMERAL.fullmatch(word) or not re.search("[aeiouy]", plain(word)) and not usual:
        return word.upper()
    if usual and not is_shouted:
        return usual
    return re.sub("^(mc)?.", lambda start: start[0][:-1].title() + start[0][-1].upper(), word)


def restore(name: str) -> str:
    def word(found: re.Match[str]) -> str:
        before, text = name[: found.start()], found[0]
        # What follows an apostrophe is an ending, except in O'Neill and D'Arcy.
        is_ending = before.endswith("'") and not re.search(r"\b[odl]'$", before)
        is_small = text in SMALL_WORDS and before and found.end() < len(name)
        return text if is_ending or is_small else capitalised(text)

    return re.sub(r"[^\W\d_]+", word, name)
