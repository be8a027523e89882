//! The built-in data as text. `remake.sh` makes it from the packages that publish it, and the
//! build script turns most of it into tables, which the modules that use them name with `image!`.

/// A line per layout: its name, its description, and its keys without and with Shift.
pub static LAYOUTS: &str = include_str!("layouts.tsv");

/// Each source of data, and its notice.
pub static NOTICES: &[(&str, &str)] = &[
    ("SCOWL 2020.12.07: words and names", include_str!("notices/scowl.txt")),
    ("The CMU Pronouncing Dictionary: pronunciations", include_str!("notices/cmudict.txt")),
    ("WordNet 3.0: parts of speech, kinds, synonyms, phrases", include_str!("notices/wordnet.txt")),
    ("spaCy's lookup data 1.0.5: word frequencies and classes", include_str!("notices/spacy.txt")),
    (
        "CMU Sphinx's US English model: word frequencies and pairs",
        include_str!("notices/sphinx.txt"),
    ),
    ("xkeyboard-config 2.35.1: keyboard layouts", include_str!("notices/xkb.txt")),
];
