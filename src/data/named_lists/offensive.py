"""What a family puzzle cannot have, and what is left out of the other lists."""

import re
from functools import cache

from .fame import Listing, as_name
from .sources import in_usage, key, levels, read_json

# The sources or the rules give these, but their everyday sense is harmless, or they are only rude.
HARMLESS = set(
    """barf beanbag bong booby booty bung chug chunky clansman clansmen clanswoman clanswomen
    cockfight cocky commie cumquat diddle dink dipstick dong dope dumb faeces fagot flange gables
    gangsta geez geezer gummer hadji haji hajji hobo hobos hoes honkers idiot jeez jig jigger
    kimchis kumquat limy looser loser lowlife mams moron muff muncher niggard niggarded
    niggarding niggardliness niggardly niggle niggled niggling nip nudger pansies pansy piker
    pollock pom poo poop pooping pud puke puss reefer rigger scallywag slanty slave
    slimeball sloper slopy smut sooty spit spitter spreadeagle spunky squinty stringer stupid
    sucker swallower tang teste tinker triplex tuckahoe twinkie vomit welcher welfare whacker whiz
    whop wuss yank bluegum dike guinea jerry mick nazi paddy pee screw spade kkk willie
    chunkies quickie lesbos dix boonie cheesehead clamdigger dahmer noonan carruth hiscock usama
    ero fok fu uck kwa wn geni orga floo shav evl forni panti pric rere tortur vibr wetb skum
    swalow turnon rearend magicwand loadedgun tunneloflove pooperscooper sixsixsix hottotrot
    masterblaster sooties redleg buffies retarding rimming eightball mickeyfinn slavedriver thirdeye
    jacktheripper sixtynine boschs nigers""".split()
)
# cuss lacks these or is unsure of them, and WordNet does not mark them.
OBSCENE = """anal anus bitch boob clit damn dildo fart goy goyim horny pussy rape rapist sex sexy
    semen sperm smegma tit pube pubic  nudie orgy bonk fanny kinky randy
    testis testes phalli labia lewd harlot strumpet trollop floozy floozie gigolo bimbo bawd bordello
    brothel cathouse condom douche douchebag  spaz spastic mongoloid 
    pederast cuckold gonad coitus coital coition blow_job hand_job boink shtup fap smutty raunchy
     striptease sexpot sext jailbait pervert poofy faggy dykey
    lezzy shemale abo cojones erection frig frottage goddam intercourse merkin mulatta nooky octoroon
    papist ponce poove quadroon scumbag shegetz swive tribade vibrator""".split()
# Nor these, each of which starts only words about sex.
EXPLICIT = re.compile(
    r"porn|masturb|onanis|orgas[mt]|orgiast|fellat|(cunn|an)iling|sodom[iy]|^incest|p(a?e)dophil"
    r"|p(a?e)derast|(necro|copro|zoo)phil(e|ia|iac|ism)s?$|^nympho(s|man.*)?$|^penis|^penile$|vagina(s|e|l|lly)?$"
    r"|^vulva(s|e|l|r)?$|^clitor|^scrot(a|al|um|ums)$|^testic(le|ular)|^phall(us|ic)|^genital|ejaculat"
    r"|^prostitut|^fornica|^copulat(e|ion|ing|or)|(^|^auto|^homo|^anti|^non|^un)eroti[cs]|^erogen|^sexual|^molest|^bestialit"
    r"|^sadomaso|^foreskin|^foreplay|^aphrodisiac|^voyeur|^catamit|^hentai"
)
# No harmless word is made of one of these and another word.
ROOTS = re.compile(
    "fuck|cunt|^(bull|horse|ape|rat|chicken|gob|dog|dip)?shit(?!ak|tah|tim)|^nigger|^whore|^bitch|^piss(?!as|oir|ab)"
)
ENDINGS = "s es ed ing ings er ers est y ier iest ily iness ly ness ish".split()
# Those endings make these of the listed words, but they are words of their own.
UNRELATED = set(
    """assess assessed assesses assessing bonkers boodied chinked chinking clitter clitters
    cocked cocker cockers cockier cockiest cockily cockiness cocking cockish craping crappies craps
    cunner cunners cunning cunnings cushier cushiest cushily cushiness dicker dickers dickier
    dickiest dicky dyked dyking fornical gipper gippers gippy hoed hoer hoers holy hoy japing jigged
    jigging jiggings jiggish jiggly muntings niggly penistone penistones pimply pochay pricked
    pricker prickers prickier prickiest pricking prickings prickly pricky pudder pudders pudding
    puddings puddly puddy rapier retarder retarders shaggier shaggiest shaggily shagginess shaggy
    shatter shatters spicing spiking spunkier spunkiest spunkily spunkiness taffy tardier tardiest
    tardily tardiness tardy titter titters twinkly weenier weeniest wiggery vibratory""".split()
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


def forms(word: str) -> list[str]:
    """Those that the dictionary has."""
    is_short = re.search("(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", word)
    stem = word + word[-1] if is_short else re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e")
    made = [(stem if ending[0] in "eiy" else word) + ending for ending in ENDINGS]
    made += [word + "ing", re.sub("man$", "men", word)]
    # A longer word need not double its last letter.
    made += [word + ending for ending in ENDINGS if len(word) > 4 or word[-1] in "sz"]
    return [form for form in made if form in levels("words")]


@cache
def offensive() -> Listing:
    ratings = read_json("unpacked.json")["cuss"]
    marked = {word.lower() for word in in_usage("ethnic_slur", "obscenity", "disparagement")}
    rated = [word for word, rating in ratings.items() if rating == 2 or rating and word in marked]
    # What no dictionary has and is written with a capital is somebody's name.
    words = [
        word
        for word in rated
        if re.fullmatch("[a-z ]+", word)
        and (word in levels("words") or word in marked or as_name(word) < 2.5)
    ]
    words += [word.replace("_", " ") for word in OBSCENE]
    words += [word for word in levels("words") if ROOTS.search(word) or EXPLICIT.search(word)]
    harmless = UNRELATED | {word + ending for word in HARMLESS for ending in ("", "s", "es")}
    words = [word for word in words if key(word) not in harmless]
    made = (form for word in words for form in forms(word) if form not in harmless)
    return Listing(words, made, are_names=False)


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
