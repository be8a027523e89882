import re

from . import people, places, works
from .capitals import capital_share
from .fame import Listing, as_name
from .offensive import is_unfit, offensive
from .phrases import phrases
from .sources import articles, instances, key, levels, synsets

# Articles have such names, but nobody says them.
UNSAID = re.compile(
    r"\b(filmography|discography|bibliography|videography|index|by (country|region|year)|controvers(y|ies)"
    r"|cases|scandal|elections?|national \w+ team)$|^(lists?|history|timeline|outline|index|glossary|comparison"
    r"|economy|demographics|geography|politics|culture|languages|flag|murder|death|killing|shooting|assassination"
    r"|disappearance|sinking|legality|provinces|regions|shades|names|government|production|races|characters)"
    r" of |^opinion polling|\w{5} in (the )?\w{4,}( \w+)?$|\w-class "
)


def other_names(listed: list[Listing]) -> Listing:
    """Articles that are neither words nor ordinary compounds, and the well known of WordNet's names."""
    entries = (
        word
        for kind in ("noun", "verb", "adj")
        for each in synsets(kind).values()
        for word in each.words
    )
    ordinary = {key(word) for word in entries if word.islower()} | set(levels("words"))
    is_name = re.compile(r"(\S+ ){0,5}\S+").fullmatch
    least_share = {own: 0.6 if own in ordinary else 0.3 for own in articles()}
    read = [
        name
        for own, name in articles().items()
        if (own not in ordinary if " " in name else capital_share(name) > least_share[own])
    ]
    names = levels("names")
    # SCOWL gives most names a plural.
    usual = (
        word
        for word, level in names.items()
        if level <= 50
        and len(word) > 1
        and not (
            word.endswith("s")
            and (word[:-1] in names or word[:-2] in names)
            and as_name(word.lower()) < 3
        )
    )
    cased = [word for each in instances("entity#1") for word in each.words if word[0].isupper()]
    listing = Listing(
        (word for word in cased if key(word) in articles()),
        (word for word in names if key(word) in articles() and len(word) > 1),
        usual,
        (name for name in read if is_name(name) and not UNSAID.search(name)),
    )
    listing.remove(entry for other in listed for entry in other.entries())
    return listing


def main() -> None:
    lists = {
        "countries": places.countries(),
        "capitals": places.capitals(),
        "states": places.states(),
        "state-capitals": places.state_capitals(),
        "cities": places.cities(),
    }
    lists["places"] = places.others()
    lists["places"].remove(entry for name in list(lists)[:-1] for entry in lists[name].entries())
    lists["brands"] = works.brands()
    lists["people"] = people.people(list(lists.values()))
    lists["titles"] = works.titles(lists["people"], lists["brands"], lists["places"])
    lists["given-names"] = people.given_names(lists["people"])
    lists["surnames"] = people.surnames(lists["people"])
    for name in "titles", "brands", "people":
        for other in "countries", "states", "cities":
            lists[name].defer_to(lists[other])
    lists["titles"].defer_to(lists["people"])
    lists["phrases"] = phrases()
    lists["all"] = other_names(list(lists.values()))

    spellings: dict[str, str] = {}
    for name, listing in lists.items():
        if name in ("people", "titles", "brands", "phrases", "all"):
            listing.remove(filter(is_unfit, listing.entries()))
        if listing.are_names:
            spellings |= {
                own: entry for own, entry in listing.spellings.items() if not entry.islower()
            }
    lists["offensive"] = offensive()
    for name, listing in lists.items():
        listing.write(name, spellings)


main()
