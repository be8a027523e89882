"""Countries, capitals, states, cities, and other places."""

import math
import re

from . import notable
from .fame import Listing, as_name
from .sources import (
    articles,
    corpora,
    geonames,
    instances,
    key,
    levels,
    plain,
    tagged,
    tidy,
    written_down,
)

ENGLISH_SPEAKING = {"US", "GB", "CA", "AU", "NZ", "IE"}
# By whether English is spoken there, and whether the name is known from another source.
LEAST_POPULATION = {
    (False, False): 200_000,
    (False, True): 50_000,
    (True, False): 30_000,
    (True, True): 7_000,
}


def usual_name(name: str) -> str:
    name = re.sub("^The |,.*", "", name).replace(" & ", " and ").replace("St. ", "Saint ")
    return re.sub(r"(?<= )(Of|The|D')(?=\b)", lambda word: word[0].lower(), name)


def countries() -> Listing:
    sovereign = corpora("geography/countries", "countries")
    sovereign += corpora("geography/countries_with_capitals", "countries.name")
    # WordNet has former countries too, so another source must agree on one such as Scotland.
    known = {key(name) for name in tagged("Country")}
    others = (word for each in instances("country#2") for word in each.words if not word.isupper())
    return Listing(
        (usual_name(name) for name in sovereign if not re.search("[,/]", name)),
        (name for name in others if key(name) in known and key(name) in articles()),
    )


def capitals() -> Listing:
    named = corpora("geography/countries_with_capitals", "countries.capital")
    known = countries()
    seats = (tidy(row["capital"]) for row in geonames("countries") if row["name"] in known)
    listing = Listing(
        (name.split(",")[0] for name in named),
        (name for name in seats if key(name) in articles()),
    )
    corrected = {code: own for code, *own in written_down("capitals")}
    listing.remove(tidy(row["capital"]) for row in geonames("countries") if row["iso"] in corrected)
    listing.add(seat for own in corrected.values() for seat in own)
    return listing


def states() -> Listing:
    return Listing(corpora("geography/us_state_capitals", "capitals.state"))


def state_capitals() -> Listing:
    return Listing(corpora("geography/us_state_capitals", "capitals.capital"))


def kilometres(here: tuple[float, float], there: tuple[float, float]) -> float:
    """Between two nearby latitudes and longitudes."""
    east = (here[1] - there[1]) * math.cos(math.radians(here[0]))
    return 111 * math.hypot(here[0] - there[0], east)


def cities() -> Listing:
    # A later word is a nickname, unless it is a former name that is still much written.
    in_wordnet = [
        word
        for each in instances("city#1", "town#1", "national_capital#1")
        for word in each.words
        if word == each.words[0] or word.istitle() and as_name(word.lower()) > 2.3
    ]
    listing = Listing(capitals().entries(), state_capitals().entries(), in_wordnet, tagged("City"))
    listing.add(corpora("geography/us_cities", "cities.city"))
    large = []
    centres: dict[str, list[tuple[int, tuple[float, float]]]] = {}
    for row in sorted(geonames("cities5000"), key=lambda row: -row["population"]):
        name, size = tidy(row["name"]), row["population"]
        # Macrons and dots below belong to transliteration, not to English.
        if re.search("[\u0100-\u0101\u0113\u012b\u014d\u016b\u02b0-\u036f\u1e00-\u1eff]", name):
            name = plain(name).title()
        is_read = key(name) in articles() and name.lower() not in levels("words") or name in listing
        at_home = row["countrycode"] in ENGLISH_SPEAKING
        if size >= LEAST_POPULATION[at_home, is_read]:
            spot, larger = (
                (row["latitude"], row["longitude"]),
                centres.setdefault(row["countrycode"], []),
            )
            # GeoNames has districts too. They lie close to a far larger city's centre.
            is_district = any(
                other >= 4 * size and kilometres(spot, centre) < 15 for other, centre in larger
            )
            larger.append((size, spot))
            if is_read or not is_district:
                large.append(name)
        listing.hints.setdefault(key(name), math.log10(size + 1) - 3)
    # Some small town is named after nearly every country and state.
    lands = Listing(countries().entries(), states().entries())
    listing.add(name for name in large if not re.search(r"[\d,/]", name) and name not in lands)
    return listing


def others() -> Listing:
    kinds = ["location#1", "body_of_water#1", "land#4", "geological_formation#1"]
    named = instances(*kinds)
    features = re.compile(
        r"^(lake|mount|gulf of|bay of|isle of|strait of|cape) \w+$"
        r"|^[\w ]+ (islands?|river|sea|ocean|desert|mountains|peninsula|national park)$"
    )
    listing = Listing(
        [each.words[0] for each in named if re.match("[A-Z][^-]", each.words[0])],
        [
            word
            for each in named
            for word in each.words
            if key(word) in articles() and not word.islower()
        ],
        corpora("geography/rivers", "rivers.name"),
        corpora("geography/oceans", "seas.name"),
        corpora("geography/canada_provinces_and_territories", "provinces"),
        tagged("Region"),
        (row["name"] for row in geonames("countries") if key(row["name"]) in articles()),
        (
            name
            for name in articles().values()
            if features.search(name)
            and not name.startswith("the ")
            and " of " not in name[8:]
            and " in " not in name
        ),
    )
    listing.add(notable.places(), ceiling=2)
    return listing
