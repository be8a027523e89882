//! The senses, definitions and word vectors of wordpipe, for its build script.

/// Each file's name, and its text compressed with xz.
pub static FILES: &[(&str, &[u8])] = &[
    ("inflections.tsv", include_bytes!("inflections.tsv.xz")),
    ("synsets.tsv", include_bytes!("synsets.tsv.xz")),
    ("vectors.tsv", include_bytes!("vectors.tsv.xz")),
];
