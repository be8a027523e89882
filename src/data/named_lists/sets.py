"""The small lists. Each is also part of a larger one."""

import math

from .fame import Listing, as_name
from .sources import (
    below,
    births,
    corpora,
    faker,
    faker_js,
    instances,
    is_attested,
    key,
    levels,
    mimesis,
    written_down,
)
from .works import acts

# A name is a girl's or a boy's if so many of them have had it, and they are this share of all who have.
LEAST_BIRTHS, LEAST_SHARE = 5000, 0.2


def given_to(sex: str) -> Listing:
    own, other = births()[sex], births()["M" if sex == "F" else "F"]
    counts = {
        name: count
        for name, count in own.items()
        if count >= LEAST_BIRTHS and count >= LEAST_SHARE * (count + other[name])
    }
    listing = Listing(counts)
    # Fame is the mean of this and of how often a name is written, which here says little.
    listing.ceilings = {key(name): math.log10(count) - 2 for name, count in counts.items()}
    listing.hints = dict(listing.ceilings)
    return listing


def elements() -> Listing:
    """In American spelling, as the sounds are."""
    names = (name.lower() for name in faker_js("science.chemical_element.name"))
    american = {"aluminium": "aluminum", "caesium": "cesium"}
    return Listing((american.get(name, name) for name in names), are_names=False)


def occupations() -> Listing:
    people = {word for each in below("person#1") for word in each.words}

    def usual(jobs: list[str]) -> list[str]:
        jobs = [job.lower() for job in jobs if job.split()[-1].lower() in people]
        return [job for job in jobs if job in levels("words") or " " in job and is_attested(job)]

    published = corpora("humans/occupations", "occupations"), mimesis("occupation")
    return Listing(*map(usual, published), are_names=False)


def languages() -> Listing:
    names = mimesis("language"), faker_js("location.language.name")
    return Listing(*(filter(str.isalpha, each) for each in names))


def presidents() -> Listing:
    return Listing(name for (name,) in written_down("presidents"))


def teams() -> Listing:
    leagues = "nfl", "mlb", "nba", "nhl"
    return Listing(*(corpora(f"sports/{each}_teams", f"{each}_teams.name") for each in leagues))


def among(people: Listing, *kinds: str) -> list[str]:
    """WordNet's people of some kinds, by the names that they have in `people`."""
    names = (name for each in instances(*kinds) for name in each.words)
    return [name for name in names if " " in name and name in people]


def authors(people: Listing) -> Listing:
    bestselling = (name for name in corpora("books/bestsellers", "books.author") if name in people)
    return Listing(faker_js("book.author"), bestselling, among(people, "writer#1"))


def musicians(people: Listing) -> Listing:
    def is_known(name: str) -> bool:
        return is_attested(name) or as_name(name.lower()) > 1.5

    listing = Listing(
        acts().entries(),
        filter(is_known, faker_js("music.artist")),
        among(people, "musician#1", "musician#2"),
    )
    listing.remove(name for name in listing.entries() if len(name) < 2)
    return listing


def songs() -> Listing:
    return Listing(
        faker_js("music.song_name"),
        corpora("music/mtv_day_one", "videos.song"),
        faker("rock_band.song"),
    )
