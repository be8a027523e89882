//! The table of built-in lists. To add one, add a row here, and `lists/NAME.tsv.xz` to the crate of
//! words. That has a number, a tab and an entry on each line, in the order of the numbers. If a name
//! is less famous than its number says, a third field has the number that it earns.

use self::Content::{Common, Levelled, Names, WordsExcept};
use crate::{
    error::{Result, bail, quoted},
    suggest::suggestions,
    table::Image,
};

/// That of the rarest built-in words.
pub const HIGHEST_LEVEL: u8 = 80;

pub struct Builtin {
    /// With its `@`.
    pub name: &'static str,
    pub about: &'static str,
    pub sources: &'static str,
    /// The values of `--kind` that it stands in for.
    pub kinds: &'static str,
    pub content: Content,
    pub(super) image: Image,
}

/// What a list's file holds.
pub enum Content {
    /// Entries with their levels.
    Levelled,
    /// The built-in words that it lacks.
    WordsExcept,
    /// Words and phrases. Their numbers are no levels, and serve only to merge lists, best known first.
    Common,
    /// Those of its names that these lists do not bring. Their numbers also say how famous they are.
    Names(&'static [&'static Builtin]),
}

/// Each row is a static, so that other code can name it.
macro_rules! lists {
    ($table:ident: $($list:ident = $name:literal, $content:expr, $kinds:literal, $about:literal, $sources:literal;)+) => {
        $(pub static $list: Builtin = Builtin {
            name: concat!("@", $name),
            about: $about,
            sources: $sources,
            kinds: $kinds,
            content: $content,
            image: image!(concat!("list-", $name)),
        };)+

        pub static $table: &[&Builtin] = &[$(&$list),+];
    };
}

lists! { NAMED:
    WORDS = "words", Levelled, "", "the built-in words, in all spellings", "SCOWL";
    AMERICAN = "american", WordsExcept, "", "those of American spelling, without rare variants", "SCOWL";
    BRITISH = "british", WordsExcept, "", "those of British spelling, without rare variants", "SCOWL";
    PEOPLE = "people", Names(&[]), "person people celebrity actor character",
        "well-known people, real and fictional", "compromise, Corpora, Faker, Sphinx, vicary, WordNet, wordpipe";
    AUTHORS = "authors", Names(&[]), "author writer novelist poet", "writers and poets", "Corpora, Faker, WordNet";
    MUSICIANS = "musicians", Names(&[]), "musician singer composer band",
        "singers, players, composers and bands", "Corpora, Faker, WordNet";
    PRESIDENTS = "presidents", Names(&[]), "president", "the presidents of the US", "wordpipe";
    GIVEN_NAMES = "given-names", Names(&[]), "given_name first_name forename",
        "common given names", "babynames, compromise, Corpora, Faker";
    GIRLS_NAMES = "girls-names", Names(&[]), "", "those that girls have in the US", "babynames";
    BOYS_NAMES = "boys-names", Names(&[]), "", "those that boys have in the US", "babynames";
    SURNAMES = "surnames", Names(&[]), "surname last_name family_name",
        "common surnames", "compromise, Corpora, Faker";
    COUNTRIES = "countries", Names(&[]), "country nation", "countries", "compromise, Corpora, WordNet";
    CAPITALS = "capitals", Names(&[]), "capital national_capital", "their capitals", "Corpora, GeoNames";
    STATES = "states", Names(&[]), "state american_state", "the states of the US", "Corpora";
    STATE_CAPITALS = "state-capitals", Names(&[]), "state_capital", "their capitals", "Corpora";
    CITIES = "cities", Names(&[]), "city town", "cities and well-known towns", "compromise, Corpora, GeoNames, WordNet";
    PLACES = "places", Names(&[&COUNTRIES, &CAPITALS, &STATES, &STATE_CAPITALS, &CITIES]), "place location region",
        "all those places, and rivers, islands and the like", "compromise, Corpora, GeoNames, vicary, WordNet";
    LANGUAGES = "languages", Names(&[]), "language", "widely spoken and national languages", "Faker, Mimesis";
    BRANDS = "brands", Names(&[]), "brand trade_name trademark company",
        "companies, products and cars", "compromise, Corpora, Faker, Name Suggestion Index, Simple Icons, USDA, WordNet, wordpipe";
    TEAMS = "teams", Names(&[]), "team", "the teams of the NFL, MLB, NBA and NHL", "Corpora";
    TITLES = "titles", Names(&[]), "title film movie show book novel",
        "films, shows, books, songs and bands", "compromise, Corpora, Faker, vicary, wordpipe";
    SONGS = "songs", Names(&[]), "song", "hit songs", "Corpora, Faker";
    ELEMENTS = "elements", Common, "element chemical_element", "the chemical elements", "Faker";
    OCCUPATIONS = "occupations", Common, "occupation job profession worker",
        "what people work as", "Corpora, Mimesis";
    PHRASES = "phrases", Common, "phrase idiom expression",
        "idioms, compounds and remarks, with their tenses and plurals; more than `wordlist --phrases` adds",
        "compromise, Corpora, Moby, no-cliches, Sphinx, UKACD, WordNet";
    ALL = "all", Names(&[&WORDS, &PEOPLE, &GIVEN_NAMES, &SURNAMES, &PLACES, &BRANDS, &TITLES, &PHRASES]), "",
        "all of the above, and other well-known names", "all of the above";
    OFFENSIVE = "offensive", Common, "slur obscenity", "slurs and obscenities, for --exclude", "cuss, SCOWL, WordNet";
}

lists! { UNNAMED:
    PROPER_NAMES = "names", Levelled, "", "what `wordlist --names` adds", "SCOWL";
}

impl Builtin {
    pub fn named(name: &str) -> Result<&'static Builtin> {
        if let Some(list) = NAMED.iter().find(|list| list.name == name) {
            return Ok(list);
        }
        let near = suggestions(name, NAMED.iter().map(|list| list.name));
        bail!("no list or file is named {}{near}; `wordlist --lists` shows them", quoted(name))
    }

    pub fn has_levels(&self) -> bool {
        !matches!(self.content, Common | Names(_))
    }
}

/// The notice of each source of built-in data, under its name.
pub fn notices() -> &'static [u8] {
    image!("notices").bytes()
}
