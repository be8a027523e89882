"""People, and their given names and surnames."""

import math
from collections import Counter
from collections.abc import Iterator

from . import notable
from .capitals import ROMAN_NUMERAL, capital_share
from .fame import Listing, as_name
from .sources import (
    Synset,
    articles,
    corpora,
    faker,
    faker_js,
    instances,
    key,
    levels,
    noun_senses,
    plain,
    sphinx,
    tagged,
    written_down,
)

# In powers of ten.
CLINGING, LEAST_SAID = 2.6, -7.6
PARTICLES = set("al bin da de del della der di du el la le st van von".split())
TITLES = set("captain doctor dr king lady lord mr mrs pope prince princess queen saint".split())


def first_names() -> set[str]:
    named = faker("name.male_first_name", "name.female_first_name", "name.neutral_first_name")
    named += corpora("humans/firstNames", "firstNames")
    named += tagged(
        "MaleName", "FemaleName", "FirstName", "Person|Noun", "Person|Verb", "Person|Adj"
    )
    return {plain(name) for name in named}


def usual_names(person: Synset) -> list[str]:
    """WordNet has Twain, Mark Twain, Clemens and Samuel Langhorne Clemens."""
    full = sorted((word for word in person.words if " " in word), key=lambda word: word.count(" "))
    read = [word for word in full if key(word) in articles()]
    # Where nothing else has a surname's article, it is the name that the person goes by.
    alone = person.words[0]
    is_alone = " " not in alone and key(alone) in articles() and capital_share(alone) > 0.6
    if read or not full:
        return read or [alone] * (
            is_alone or as_name(plain(alone)) > 2 and capital_share(alone) > 0.6
        )
    ends = full[0].split()
    if len(ends) > 2 and key(ends[0] + ends[-1]) in articles():
        return [f"{ends[0]} {ends[-1]}"]
    return [alone] if is_alone and not full[0].endswith(alone) else full[:1]


def much_spoken_of(common: set[str], given: set[str]) -> Iterator[str]:
    """A given name and a surname that speech has together far more often than by chance."""
    model = sphinx()
    for (first, last), logarithm in model.pairs.items():
        is_name = first in common and last.isalpha() and last not in given
        clings = logarithm - model.words[last] > CLINGING
        is_said = logarithm + model.words[first] > LEAST_SAID
        if is_name and clings and is_said and capital_share(last) > 0.7:
            yield f"{first} {last}"


def people(elsewhere: list[Listing]) -> Listing:
    """An article that is in a list `elsewhere` is no person by its looks alone."""
    listing = Listing(
        corpora("humans/celebrities", "celebrities"),
        corpora("humans/scientists", "scientists"),
        corpora("humans/richpeople", "richPeople.name"),
        corpora("sports/nba_mvps", "winners.*.name"),
        corpora("books/bestsellers", "books.author"),
        corpora("mythology/greek_gods", "greek_gods"),
        faker("artist.names", "dc_comics.hero", "dc_comics.heroine", "seinfeld.character"),
    )
    listing.remove(
        name for name in listing.entries() if any(sign in name for sign in (" and ", "&", ","))
    )
    persons = instances("person#1", "imaginary_being#1", "deity#1", "fictional_animal#1")
    listing.add(name for each in persons for name in usual_names(each) if name[0].isupper())
    cast = faker(
        *(f"{work}.characters" for work in "simpsons harry_potter star_wars friends".split())
    )
    cast += corpora("humans/britishActors", "britishActors") + tagged("Person")
    listing.add(name for name in cast if key(name) in articles() and " " in name)

    given = first_names() | set(names_of(listing, 0, 2)) - set(levels("words"))
    teams = {key(name) for name in tagged("SportsTeam")}
    known_surnames = {plain(name.split()[-1]) for name in listing.entries() if " " in name}
    known_surnames |= {plain(name) for name in faker("name.last_name") + tagged("LastName")}

    def is_surname(word: str) -> bool:
        share = capital_share(word)
        return share > 0.2 if word in known_surnames else share > 0.6 or word not in levels("words")

    def is_person(name: str) -> bool:
        first, *middle, last = plain(name).split()
        starts_well = first in given and capital_share(first) > 0.05 or first in TITLES
        goes_on = all(
            word in given or word in PARTICLES or len(word) == 1 or is_surname(word)
            for word in middle
        )
        ends_well = (
            is_surname(last) or not middle and last in known_surnames and capital_share(first) > 0.7
        )
        # A surname can vouch for a given name that no list has.
        starts_well |= not middle and last in known_surnames and first not in levels("words")
        is_team = key(name) in teams or last == "fc"
        return starts_well and goes_on and len(middle) < 3 and ends_well and not is_team

    def is_free(name: str) -> bool:
        return not any(name in other for other in elsewhere)

    listing.add(
        name for name in articles().values() if " " in name and is_person(name) and is_free(name)
    )
    taken = {plain(entry) for other in elsewhere for entry in other.entries()}
    bearers = count_names(listing, 0)
    common = {name for name in given if bearers[name] >= 5 and capital_share(name) > 0.6}
    # After a common given name even an ordinary word is a surname, as in Dan Rather.
    pairs = (
        name for name in articles().values() if name.count(" ") == 1 and name.split()[0] in common
    )
    listing.add(
        name for name in pairs if is_free(name) and name.replace(" ", "_") not in noun_senses()
    )
    # Two names in a row, both of which are heard in speech, are nearly always a person.
    heard = {word for word in sphinx().words if word not in levels("words") and word not in taken}
    pairs = (name for name in articles().values() if name.count(" ") == 1)
    listing.add(name for name in pairs if is_free(name) and heard.issuperset(plain(name).split()))
    listing.add(filter(is_free, much_spoken_of(common, given)))
    alone = Counter(each.words[0] for each in persons)
    famous = (name for name, count in alone.items() if count == 1 and as_name(name.lower()) > 2.6)
    listing.add(
        name
        for name in famous
        if plain(name) not in given and is_free(name) and capital_share(name) > 0.8
    )
    listing.add(faker_js("book.author"))
    listing.add(name for (name,) in written_down("presidents"))
    listing.add(corpora("mythology/roman_deities", "roman_deities"))
    listing.add(notable.people(), ceiling=2.5)
    listing.add(filter(notable.is_character, notable.titles(*elsewhere)), notable.CEILING)
    return listing


def count_names(people: Listing, place: int) -> Counter[str]:
    """How many people have each first or last word."""
    words = (name.split()[place].lower() for name in people.entries() if " " in name)
    return Counter(filter(str.isalpha, words))


def names_of(people: Listing, place: int, least: int) -> list[str]:
    return [word for word, count in count_names(people, place).items() if count >= least]


def by_bearers(names: Listing, people: Listing, place: int) -> Listing:
    """India is written more often than John, but fewer people are called so."""
    bearers = count_names(people, place)
    names.hints = {own: 3 * math.log10(bearers[own] + 0.5) - 1 for own in names.spellings}
    return names


def given_names(people: Listing, births: list[Listing]) -> Listing:
    common = faker("name.male_first_name", "name.female_first_name") + tagged(
        "MaleName", "FemaleName"
    )
    known, bearers = first_names(), count_names(people, 0)
    names = Listing(
        corpora("humans/firstNames", "firstNames"),
        (
            name
            for name in common
            if name.title() in levels("names")
            and as_name(plain(name)) > 1.5
            and (bearers[plain(name)] or as_name(plain(name)) < 3)
        ),
        (name for name in names_of(people, 0, 2) if name in known and name not in TITLES),
        (name for each in births for name in each.entries()),
    )
    return by_bearers(names, people, 0)


def surnames(people: Listing) -> Listing:
    def is_surname(word: str) -> bool:
        return len(word) > 2 and not ROMAN_NUMERAL.fullmatch(word)

    names = Listing(
        corpora("humans/lastNames", "lastNames"),
        (name for name in faker("name.last_name") if name in levels("names")),
        (name for name in tagged("LastName") if as_name(name) > 1.5),
        (name for name in names_of(people, -1, 3) if is_surname(name)),
    )
    return by_bearers(names, people, -1)
