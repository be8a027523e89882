"""The plurals and tenses of phrases, and their forms with my, your, his and her."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from .sources import WORDNET, is_attested, lemmas, levels, moby, sphinx

OBJECTS = set("the a an one's oneself it up out off down away back".split())
PREPOSITIONS = set("about and at by for from in into of on or over to with".split())
OWNERS = {"my": "myself", "your": "yourself", "his": "himself", "her": "herself"}


@cache
def irregular(word_class: str) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for form, *bases in map(str.split, (WORDNET / f"{word_class}.exc").read_text().splitlines()):
        for base in bases:
            forms[base].append(form)
    return dict(forms)


def with_s(word: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("([sxz]|[cs]h|^[dg]o)$", r"\1e", word)) + "s"


def tenses(verb: str) -> list[str]:
    listed, stem = irregular("verb").get(verb, []), re.sub("(?<=..[^e])e$", "", verb)
    forms = listed + [with_s(verb)]
    # Hop and sing must leave hoped and singed to hope and singe.
    if stem != verb or verb + "e" not in lemmas("verb"):
        forms += [verb.removesuffix("e") + "ed"] * (not verb.endswith("ee") or not listed)
    if not any(form.endswith("ing") for form in listed):
        forms += [stem + "ing"]
    return [form for form in forms if form in levels("words")]


def plurals(noun: str) -> list[str]:
    forms = irregular("noun").get(noun, []) + [re.sub("mans$", "men", with_s(noun))]
    return [form for form in forms if form in levels("words")]


def is_verbal(phrase: str) -> bool:
    first, second, *_ = phrase.split()
    if second == "and":
        return False
    if phrase in lemmas("verb") or re.search("[Vti]", moby().get(phrase, "")):
        return True
    if first not in lemmas("verb") or moby().get(phrase) or first in ("be", "do", "have", "go"):
        return False
    if any(phrase in lemmas(other) for other in ("noun", "adj", "adv")):
        return False
    follows_to = sphinx().pairs.get(("to", first), -9) - sphinx().words.get(first, 0)
    return follows_to > (-0.3 if second in OBJECTS else 0.6)


def inflected(phrase: str) -> Iterator[str]:
    first, *rest = words = phrase.split()
    if is_verbal(phrase):
        yield from (" ".join([form, *rest]) for form in tenses(first))
    elif phrase in lemmas("noun") or re.search("[Nh]", moby().get(phrase, "")):
        head = next((at - 1 for at, word in enumerate(words) if word in PREPOSITIONS), -1)
        for form in plurals(words[head]):
            if head == -1 and first not in PREPOSITIONS | OBJECTS:
                yield " ".join([*words[:-1], form])
            elif head == 0 and (form, *words[1:3]) in sphinx().triples:
                yield " ".join([form, *rest])


def owned(phrase: str) -> Iterator[str]:
    if re.search(r"\bone('s|self)\b", phrase) and not re.search(r"\bone\b(?!'s)", phrase):
        for owner, itself in OWNERS.items():
            yield re.sub(r"\bone's", owner, phrase).replace("oneself", itself)


def forms_of(phrases: list[str]) -> Iterator[str]:
    """Those that are attested."""
    for phrase in filter(lambda phrase: " " in phrase and phrase.islower(), phrases):
        for base in filter(is_attested, [phrase, *owned(phrase)]):
            forms = [base] if base != phrase else []
            if "one's" not in base:
                forms += inflected(base)
            yield from filter(is_attested, forms)
