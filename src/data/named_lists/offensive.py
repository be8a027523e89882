"""What a family puzzle cannot have, and what is left out of the other lists."""

import re
from functools import cache
from itertools import pairwise

from .fame import Listing, as_name
from .sources import in_usage, key, levels, read_json, spoken_words, written_down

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
INNOCENT_IN_PHRASES = set(
    """cock cocks tit tits dick dicks fanny randy spick chink chinks prick pricks pussy dyke dykes
    horny homo coon hoe beaver ho hos soho wop pecker pooper argie hooker hillbillies hillbilly""".split()
)
INNOCENT_IDIOMS = re.compile(
    "cum (laude|grano)|sperm (whale|oil)|ponce de|gypsy moth|shag (rug|bark)|rape (seed|oil)|seed rape"
    "|spic and span|honky tonk|damning|faint praise|social intercourse|cobbleigh|hore belisha|re erection"
)
# None of their words is offensive by itself.
OFFENSIVE_IDIOMS = re.compile(
    r"\b((jerk|jack|beat|toss|whack)(s|ed|ing)? off$|(sleep(s|ing)?|slept) (around|with|together)$"
    r"|(get|gets|getting|got|gotten) laid|knock(s|ed|ing)? up$|sod(s|ded|ding)? off|cock ups?|balls up"
    r"|screw you|up yours|wet dreams?|hard on$|call girls?|strip (clubs?|joints?)|wife swapping"
    r"|white trash|trailer trash|half (breed|caste)s?|indian (giv\w+|gift)|red indians?|jew (down|baiting)"
    r"|bull dykes?|yellow peril|tar bab(y|ies)|colou?red (people|person|man|woman)|dirty old m[ae]n"
    r"|self abuse|carnal knowledge|gang bang(s|ed|ing)?|one night stands?|missionary position"
    r"|cock (teaser|sucking)|prick teaser|nancy boys?|camel jockeys?|golden showers?)\b"
)

PORNOGRAPHY = re.compile(
    r"porn|erotic|hentai|fetish|orgasm|masturb|bdsm|penis|vagin|fellat|[ia]lingus|nudity|playboy (m|pl)"
    r"|\b(sex|sexual|sexuality|nude|anal|xxx+)\b|^(x(tube|videos|hamster|nxx)|redtube|brazzers|chaturbate|playboy)$"
)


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


def is_offensive(phrase: str) -> bool:
    """For an entry of another list. A given name or an animal does not make it so."""
    text, rude = " ".join(spoken_words(phrase)), offensive()
    words = [word.removesuffix("'s") for word in text.split()]
    has_word = any(word in rude and word not in INNOCENT_IN_PHRASES for word in words)
    has_pair = any(" ".join(pair) in rude_pairs() for pair in pairwise(words))
    is_rude = has_word or has_pair or OFFENSIVE_IDIOMS.search(text)
    return len(words) > 1 and bool(is_rude) and not INNOCENT_IDIOMS.search(text)


@cache
def rude_pairs() -> set[str]:
    return {entry for entry in offensive().entries() if " " in entry}


def is_pornographic(entry: str) -> bool:
    return bool(PORNOGRAPHY.search(entry.lower()))


@cache
def left_out() -> set[str]:
    return {key(entry) for (entry,) in written_down("pornography")}


def is_unfit(entry: str) -> bool:
    """An entry with capitals is from a list that was chosen with care, as Sex Pistols is."""
    if key(entry) in left_out():
        return True
    return entry.islower() and (is_pornographic(entry) or any(map(ROOTS.search, entry.split())))
