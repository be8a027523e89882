//! The built-in data as text. `remake.sh` makes it from the packages that publish it, and the
//! build script turns most of it into tables, which the modules that use them name with `image!`.

/// A line per layout: its name, its description, and its keys without and with Shift.
pub static LAYOUTS: &str = include_str!("layouts.tsv");

/// Each source of data, and its notice.
pub static NOTICES: [(&str, &str); 4] = [
    ("SCOWL 2020.12.07: words and names", include_str!("notices/scowl.txt")),
    ("The CMU Pronouncing Dictionary: pronunciations", include_str!("notices/cmudict.txt")),
    ("WordNet 3.0: parts of speech, kinds, synonyms, phrases", include_str!("notices/wordnet.txt")),
    ("xkeyboard-config 2.35.1: keyboard layouts", include_str!("notices/xkb.txt")),
];
