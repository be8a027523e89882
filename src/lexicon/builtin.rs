//! The table of built-in lists. To add one, add a row here and `src/data/lists/NAME.tsv.xz`, which
//! has a number, a tab and an entry on each line, in the order of the numbers.

use self::Content::{Levelled, With, Words, WordsExcept};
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
    /// The built-in words with their levels.
    Words,
    /// Other entries with theirs.
    Levelled,
    /// The built-in words that it lacks.
    WordsExcept,
    /// Those of its entries that these lists do not bring. Their numbers are no levels, and serve
    /// only to merge the lists, best known first.
    With(&'static [&'static Builtin]),
}

/// Each row is a static of its own, so the linker leaves out those that a program never names.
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
    WORDS = "words", Words, "", "the built-in words, in all spellings", "SCOWL";
    AMERICAN = "american", WordsExcept, "", "those of American spelling, without rare variants", "SCOWL";
    BRITISH = "british", WordsExcept, "", "those of British spelling, without rare variants", "SCOWL";
    PEOPLE = "people", With(&[]), "person people celebrity actor singer writer character",
        "well-known people, real and fictional", "compromise, Corpora, Faker, Sphinx, WordNet";
    GIVEN_NAMES = "given-names", With(&[]), "given_name first_name forename",
        "common given names", "compromise, Corpora, Faker";
    SURNAMES = "surnames", With(&[]), "surname last_name family_name",
        "common surnames", "compromise, Corpora, Faker";
    COUNTRIES = "countries", With(&[]), "country nation", "countries", "compromise, Corpora, WordNet";
    CAPITALS = "capitals", With(&[]), "capital national_capital", "their capitals", "Corpora, GeoNames";
    STATES = "states", With(&[]), "state american_state", "the states of the US", "Corpora";
    STATE_CAPITALS = "state-capitals", With(&[]), "state_capital", "their capitals", "Corpora";
    CITIES = "cities", With(&[]), "city town", "cities and well-known towns", "compromise, Corpora, GeoNames, WordNet";
    PLACES = "places", With(&[&COUNTRIES, &CAPITALS, &STATES, &STATE_CAPITALS, &CITIES]), "place location region",
        "all those places, and rivers, islands and the like", "compromise, Corpora, GeoNames, WordNet";
    BRANDS = "brands", With(&[]), "brand trade_name trademark company",
        "companies, products and cars", "compromise, Corpora, Faker, Name Suggestion Index, Simple Icons, WordNet";
    TITLES = "titles", With(&[]), "title film movie show book novel song band",
        "films, shows, books, songs and bands", "compromise, Corpora, Faker";
    PHRASES = "phrases", With(&[]), "phrase idiom expression",
        "idioms, compounds and set expressions", "compromise, Corpora, Sphinx, WordNet";
    ALL = "all", With(&[&WORDS, &PEOPLE, &GIVEN_NAMES, &SURNAMES, &PLACES, &BRANDS, &TITLES, &PHRASES]), "",
        "all of the above, and other well-known names", "all of the above";
    OFFENSIVE = "offensive", With(&[]), "slur obscenity", "slurs and obscenities, for --exclude", "cuss, SCOWL, WordNet";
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
        !matches!(self.content, With(_))
    }
}

/// The notice of each source of built-in data, under its name.
pub fn notices() -> &'static [u8] {
    image!("notices").bytes()
}
