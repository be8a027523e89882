"""Slurs and obscenities, and what is left out of the other lists."""

import re
from functools import cache

from .fame import Listing, as_name
from .sources import in_usage, key, lemmas, levels, read_json

# The sources have these, but their everyday sense is harmless, or they are only rude.
HARMLESS = set(
    """barf beanbag bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
    cockfight cocky commie cumquat diddle dink dipstick dong dope dumb faeces fagot flange gables
    gangsta geez geezer gummer hadji haji hajji hobo hobos hoes honkers idiot jeez jig jigger
    kimchis kumquat limy looser loser lowlife mams moron muff muncher niggard niggarded
    niggarding niggardliness niggardly niggle niggled niggling nip nudger pansies pansy piker
    pollock pom poo poop pooping pud puke puss reefer rigger scallywag sexed sexing slanty slave
    slimeball sloper slopy smut sooty spit spitter spreadeagle spunky squinty stringer stupid
    sucker swallower tang teste tinker triplex tuckahoe twinkie vomit welcher welfare whacker whiz
    whop wuss yank bluegum dike guinea jerry mick nazi paddy pee screw spade kkk willie
    chunkies quickie""".split()
)
# cuss is unsure of these, and WordNet does not mark them.
OBSCENE = "bitch clit dildo fart goy goyim pussy tit".split()
# No harmless word is made of one of these and another word.
ROOTS = re.compile(
    "fuck|cunt|^(bull|horse|ape|rat|chicken|gob|dog|dip)?shit(?!ak|tah|tim)|^nigger|^whore|^bitch|^piss(?!as|oir|ab)"
)

PORNOGRAPHY = re.compile(
    r"porn|erotic|hentai|fetish|orgasm|masturb|bdsm|penis|vagin|fellat|[ia]lingus|nudity|playboy (m|pl)"
    r"|\b(sex|sexual|sexuality|nude|anal|xxx+)\b|^(x(tube|videos|hamster|nxx)|redtube|brazzers|chaturbate|playboy)$"
)
# Performers and firms, which no rule tells from others.
PERFORMERS = """mia khalifa, lana rhoades, riley reid, sunny leone, johnny sins, stormy daniels,
    jenna jameson, ron jeremy, sasha grey, mia malkova, lisa ann, angela white, belle delphine,
    traci lords, linda lovelace, asa akira, tori black, brandi love, alexis texas, august ames,
    rocco siffredi, james deen, nina hartley, manuel ferrara, tera patrick, bree olson,
    jesse jane, maitland ward, nicole aniston, jordi el niño polla, belle knox, shyla stylez,
    ginger lynn, marilyn chambers, yua mikami, christy mack, billy herrington, stoya, julia ann,
    kayden kross, onlyfans, katie morgan, remy lacroix, asia carrera, mindgeek, stripchat,
    janine lindemulder, bang bros""".split(",")


def inflections(word: str, rated: set[str]) -> list[str]:
    """Those that are in the dictionary, and are not some other word: spiced is not from spic."""
    words = levels("words")
    plurals = [re.sub("(?<=[^aeiou])y$", "ie", word) + "s"]
    plurals += [word + "es"] * bool(re.search("(ss|x|z|ch|sh|o)$", word))
    tenses = [stem + end for stem in (word + word[-1], word.rstrip("e")) for end in ("ed", "ing")]
    # A harmless verb has the same letters as many a slur.
    if (
        word not in words
        or word.endswith("es")
        or word in lemmas("verb")
        and rated.isdisjoint(tenses)
    ):
        tenses = []
    return [form for form in plurals + tenses if form in words and not is_of_another(form, word)]


def is_of_another(form: str, word: str) -> bool:
    """Whether WordNet has the form itself, as craps, or a base with an E for it, as crappie."""
    bases = {form, re.sub("(es|ed|ing)$", "e", form)} - {word}
    return any(base in lemmas("noun") or base in lemmas("verb") for base in bases)


@cache
def offensive() -> Listing:
    ratings = read_json("unpacked.json")["cuss"]
    marked = {word.lower() for word in in_usage("ethnic_slur", "obscenity", "disparagement")}
    rated = [word for word, rating in ratings.items() if rating == 2 or rating and word in marked]
    harmless = HARMLESS | {form for word in HARMLESS for form in (word + "s", word + "es")}
    words = [
        word for word in rated + OBSCENE if word not in harmless and re.fullmatch("[a-z ]+", word)
    ]
    # What no dictionary has and is written with a capital is somebody's name.
    words = [
        word for word in words if word in levels("words") or word in marked or as_name(word) < 2.5
    ]
    words += filter(ROOTS.search, levels("words"))
    forms = (
        form for word in words for form in inflections(word, set(rated)) if form not in harmless
    )
    return Listing(words, forms, are_names=False)


def is_pornographic(entry: str) -> bool:
    return bool(PORNOGRAPHY.search(entry.lower()))


@cache
def performers() -> set[str]:
    return set(map(key, PERFORMERS))


def is_unfit(entry: str) -> bool:
    """An entry with capitals is from a list that was chosen with care, as Sex Pistols is."""
    if key(entry) in performers():
        return True
    return entry.islower() and (is_pornographic(entry) or any(map(ROOTS.search, entry.split())))
