//! The obvious ways to do the jobs, which share no code with the programs.

use std::{
    collections::HashSet,
    fs,
    io::{self, BufWriter, Write},
};

use unicode_normalization::UnicodeNormalization;

/// Makes the benchmark's own binary the yardstick for `wordedit --change any --self`.
pub const PLAIN_CHANGE_FLAG: &str = "--plain-change";

/// Good enough for English, French and German.
pub fn fold(word: &str) -> String {
    word.to_lowercase().replace('ß', "ss").nfd().filter(|c| c.is_alphanumeric()).collect()
}

pub fn key(word: &str) -> String {
    let mut letters: Vec<char> = fold(word).chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

/// Tries 25 letters at each position, and prints the folded words that it finds.
pub fn change_any_plainly(file: &str) {
    let words: Vec<String> = fs::read_to_string(file).unwrap().lines().map(fold).collect();
    let known: HashSet<&[u8]> = words.iter().map(String::as_bytes).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for word in &words {
        let mut changed = word.clone().into_bytes();
        for (at, own) in word.bytes().enumerate() {
            for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                changed[at] = letter;
                if known.contains(&changed[..]) {
                    writeln!(out, "{word}\t{}", String::from_utf8_lossy(&changed)).unwrap();
                }
            }
            changed[at] = own;
        }
    }
    out.flush().unwrap();
}
