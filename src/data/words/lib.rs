//! The word lists, names, frequencies and pronunciations of wordpipe, for its build script.

/// Where the files are. Each is text, compressed with xz.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
