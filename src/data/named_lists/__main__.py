import re
from string import ascii_lowercase

from . import facts, notable, people, phrases, places, sets, works
from .capitals import capital_share
from .fame import Listing, as_name
from .offensive import is_offensive, is_unfit, offensive
from .sources import articles, instances, key, levels, synsets, written_members

# Articles have such names, but nobody says them.
UNSAID = re.compile(
    r"\b(filmography|discography|bibliography|videography|index|by (country|region|year)|controvers(y|ies)"
    r"|cases|scandal|elections?|national \w+ team)$|^(lists?|history|timeline|outline|index|glossary|comparison"
    r"|economy|demographics|geography|politics|culture|languages|flag|murder|death|killing|shooting|assassination"
    r"|disappearance|sinking|legality|provinces|regions|shades|names|government|production|races|characters)"
    r" of |^opinion polling|\w{5} in (the )?\w{4,}( \w+)?$|\w-class "
)
# Their names are often also words, or other names.
AMBIGUOUS = "brands", "titles", "songs", "musicians"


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
    listing.add(notable.other_names(), ceiling=2)
    listing.remove(entry for other in listed for entry in other.entries())
    return listing


def all_lists() -> tuple[dict[str, Listing], dict[str, Listing]]:
    """The large lists, and the small ones that are parts of those."""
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
    lists["brands"].add_written(written_members("brands"))
    famous = lists["people"] = people.people(list(lists.values()))
    famous.add_written(written_members("people"))
    small = {
        "girls-names": sets.given_to("F"),
        "boys-names": sets.given_to("M"),
        "authors": sets.authors(famous),
        "musicians": sets.musicians(famous),
        "presidents": sets.presidents(),
        "songs": sets.songs(),
        "teams": sets.teams(),
        "languages": sets.languages(),
        "occupations": sets.occupations(),
        "elements": sets.elements(),
    }
    lists["titles"] = works.titles(famous, lists["brands"], lists["places"], small["musicians"])
    lists["titles"].add_written(written_members("titles"))
    lists["given-names"] = people.given_names(famous, [small["girls-names"], small["boys-names"]])
    lists["surnames"] = people.surnames(famous)
    for name in "titles", "brands", "people":
        for other in "countries", "states", "cities":
            lists[name].defer_to(lists[other])
    lists["titles"].defer_to(famous)
    lists["phrases"] = phrases.phrases(small["occupations"])
    lists["all"] = other_names(list(lists.values()))
    return lists, small


def make_part_of_all(small: Listing, lists: dict[str, Listing]) -> None:
    """Each entry takes the spelling that it has in a large list, or else goes into `all`."""
    large = [listing for listing in lists.values() if listing.are_names == small.are_names]
    for own, entry in small.spellings.items():
        known = [listing.spellings[own] for listing in large if own in listing.spellings]
        if known and entry not in known and entry not in levels("words"):
            small.spellings[own] = known[0]
        elif not known and entry not in levels("words"):
            lists["all"].remove([entry])
            lists["all"].add([entry], ceiling=2)


def spell_alike(lists: dict[str, Listing]) -> None:
    spellings: dict[str, str] = {}
    for name, listing in lists.items():
        if name in ("people", "titles", "brands", "phrases", "all"):
            listing.remove(list(filter(is_unfit, listing.entries())))
        if listing.are_names:
            spellings |= {
                own: entry for own, entry in listing.spellings.items() if not entry.islower()
            }
    for listing in lists.values():
        listing.spell(spellings)


def borrowed(lists: dict[str, Listing]) -> set[str]:
    """What is written often for some other reason than a brand or a title of that name."""
    kinds = "phrases", "given-names", "surnames", "cities", "states", "countries", "places"
    words = {word for word, level in levels("words").items() if level <= 50}
    words |= {name.lower() for name, level in levels("names").items() if level <= 35}
    return words.union(ascii_lowercase, *(lists[name].spellings for name in kinds))


def main() -> None:
    lists, small = all_lists()
    spell_alike(lists | small)
    # These come after the spelling, since most are no names and must get no capitals.
    words = {key(word) for word in levels("words")}
    things = [thing for thing in written_members("things") if key(thing) not in words]
    runs = (run for run in [*things, *phrases.less_sure(lists["phrases"])] if not is_unfit(run))
    lists["all"].add([run for run in runs if not any(run in each for each in lists.values())], 1.5)
    for listing in small.values():
        make_part_of_all(listing, lists)
    lists |= small
    for name, listing in lists.items():
        listing.write(name, borrowed(lists) if name in AMBIGUOUS else ())
    facts.write(lists["cities"])
    rude = offensive()
    for name in "phrases", "titles", "all":
        rude.add(list(filter(is_offensive, lists[name].entries())), ceiling=0)
    rude.write("offensive")


if __name__ == "__main__":
    main()
