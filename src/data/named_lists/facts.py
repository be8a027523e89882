"""Writes facts.tsv: a link, a name, and what the link leads to. A name's best rows come first."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

from .fame import Listing
from .places import ENGLISH_SPEAKING
from .sources import corpora, faker_js, geonames, key, read_json, tidy, written_down

Fact = tuple[str, str]

# A city's smaller namesakes count from so many people up, by whether English is spoken there.
LEAST_NAMESAKE = {True: 15_000, False: 50_000}
# GeoNames has Guantanamo Bay, and the parts of countries that are no more.
NO_BORDERS = [{"US", "CU"}]
NO_COUNTRIES = {"CS", "AN"}
UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()


def countries() -> dict[str, dict[str, Any]]:
    """By code, each with its `names`, of which the first is the usual one."""
    rows = {row["iso"]: row for row in geonames("countries") if row["iso"] not in NO_COUNTRIES}
    others = {code: names for code, *names in written_down("countries")}
    return {
        code: row | {"names": others.get(code, [tidy(row["name"])])} for code, row in rows.items()
    }


def states() -> dict[str, str]:
    """By postal code."""
    return dict(zip(faker_js("location.state_abbr"), faker_js("location.state"), strict=True))


def capitals() -> Iterator[Fact]:
    seats = {code: seats for code, *seats in written_down("capitals")}
    for code, row in countries().items():
        own = seats.get(code) or filter(None, [tidy(row["capital"])])
        yield from ((name, seat) for seat in own for name in row["names"])
    file = "geography/us_state_capitals"
    yield from zip(corpora(file, "capitals.state"), corpora(file, "capitals.capital"))
    yield from ((name, seat) for _, name, seat, *_ in written_down("provinces"))


def place_key(name: str) -> str:
    """St. Louis is Saint Louis, as it is to the programs."""
    return key(re.sub(r"^St\.? ", "Saint ", tidy(name)))


def regions(cities: Listing) -> Iterator[Fact]:
    lands, within = countries(), {f"US.{code}": name for code, name in states().items()}
    within["US.DC"] = "District of Columbia"
    provinces = {code: name for code, name, *_ in written_down("provinces")}
    places: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    by_size = sorted(geonames("cities5000"), key=lambda row: -row["population"])
    for row in by_size:
        places[place_key(row["name"])].append(row)
    seats = {(place_key(seat), land) for land, seat in capitals()}
    # Bombay is Mumbai, unless some place is now so named.
    for row in by_size[:3000]:
        for own in {place_key(name) for name in row["alternatenames"] if name.isascii()}:
            if not places[own] or 20 * places[own][0]["population"] < row["population"] > 2e6:
                places[own].insert(0, row)
    names = {place_key(name): name for name in sorted(cities.entries())}
    for own, name in sorted(names.items()):
        for at, row in enumerate(places[own]):
            code, land = row["countrycode"], lands[row["countrycode"]]["names"][0]
            part = f"{code}.{row['admin1code']}"
            wholes = [within[part]] if part in within else [provinces.get(part), land]
            is_large = row["population"] >= LEAST_NAMESAKE[code in ENGLISH_SPEAKING]
            if at == 0 or is_large or any((own, whole) in seats for whole in wholes):
                yield from ((name, whole) for whole in wholes if whole)
    yield from ((name, "United States") for name in states().values())
    yield from ((name, lands[code[:2]]["names"][0]) for code, name in provinces.items())
    continents = {row["continentCode"]: row["name"] for row in geonames("continents")}
    for row in lands.values():
        continent = continents[row["continentcode"]]
        yield from ((name, continent) for name in row["names"] if name != continent)


def borders() -> Iterator[Fact]:
    """Two states border each other if their outlines share an arc."""
    lands, sides = countries(), defaultdict(set)
    pairs = {(code, other) for code in lands for other in lands[code]["neighbours"].split(",")}
    for code, other in pairs | {pair[::-1] for pair in pairs}:
        if {code, other} <= lands.keys() and {code, other} not in NO_BORDERS:
            yield from ((name, lands[other]["names"][0]) for name in lands[code]["names"])
    for shape in read_json("node_modules/us-atlas/states-10m.json")["objects"]["states"][
        "geometries"
    ]:
        for arc in map(int, re.findall(r"-?\d+", str(shape["arcs"]))):
            if shape["properties"]["name"] in states().values():
                sides[max(arc, ~arc)].add(shape["properties"]["name"])
    for names in sides.values():
        yield from permutations(names, 2)
    for _, name, _, *neighbours in written_down("provinces"):
        yield from ((name, other) for other in neighbours)


def roman(number: int) -> str:
    def digit(value: int, one: str, five: str, ten: str) -> str:
        return {4: one + five, 9: one + ten}.get(value, five * (value // 5) + one * (value % 5))

    places = zip(map(int, f"{number:04}"), "MCXI", " DLV", " MCX")
    return "".join(digit(*place) for place in places)


def in_words(number: int) -> str:
    """Below a hundred, or a round number."""
    if number >= 100:
        size, name = (1000, "thousand") if number >= 1000 else (100, "hundred")
        return f"{UNITS[number // size]} {name}"
    if number < 20:
        return UNITS[number]
    return f"{TENS[number // 10 - 2]}-{UNITS[number % 10]}".removesuffix("-zero")


def abbreviations() -> Iterator[Fact]:
    elements = (faker_js(f"science.chemical_element.{field}") for field in ("name", "symbol"))
    yield from ((name.lower(), symbol) for name, symbol in zip(*elements))
    yield from ((name, code) for code, name in states().items())
    for short, *meanings in written_down("abbreviations"):
        yield from ((meaning, short) for meaning in meanings)
    for number in [*range(1, 100), *range(100, 1000, 100), 1000, 2000, 3000]:
        yield in_words(number), roman(number)
    for row in countries().values():
        yield from ((name, row[code]) for code in ("iso", "iso3") for name in row["names"])
    yield from ((str(number), roman(number)) for number in range(1, 4000))


def write(cities: Listing) -> None:
    links = {
        "abbreviation": abbreviations(),
        "border": sorted(borders()),
        "capital": capitals(),
        "region": regions(cities),
    }
    rows = (f"{link}\t{a}\t{b}\n" for link, facts in links.items() for a, b in dict.fromkeys(facts))
    Path("facts.tsv").write_text("".join(rows))
