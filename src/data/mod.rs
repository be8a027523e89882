//! The built-in data. `remake.sh` makes the text files here from their packages, and the build
//! script turns those into the tables below.
//!
//! Each is a static of its own, so the linker leaves out those that a program never asks for.

macro_rules! tables {
    ($($name:ident = $file:literal;)+) => {
        $(pub static $name: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/", $file));)+
    };
}

tables! {
    WORDS = "words";
    WORDS_BY_LETTERS = "words-by-letters";
    WORDS_BY_KEYSTROKES = "words-by-keystrokes";
    NAMES = "names";
    ANAGRAMS = "anagrams";
    LETTER_SETS = "letter-sets";
    PRONUNCIATIONS = "pronunciations";
    WORDS_BY_SOUND = "words-by-sound";
    WORDNET = "wordnet";
    GLOSSES = "glosses";
}

/// A line per layout: its name, its description, and its keys without and with Shift.
pub static LAYOUTS: &str = include_str!("layouts.tsv");

/// Each source of data, and its notice.
pub static NOTICES: [(&str, &str); 4] = [
    ("SCOWL 2020.12.07: words and names", include_str!("notices/scowl.txt")),
    ("The CMU Pronouncing Dictionary: pronunciations", include_str!("notices/cmudict.txt")),
    ("WordNet 3.0: parts of speech, kinds, synonyms, phrases", include_str!("notices/wordnet.txt")),
    ("xkeyboard-config 2.35.1: keyboard layouts", include_str!("notices/xkb.txt")),
];
