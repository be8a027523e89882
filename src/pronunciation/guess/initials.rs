//! Initials, which are said as the names of their letters: CSS, GPUs, html.

use bstr::ByteSlice;

use crate::pronunciation::{Phone, arpabet};

const NAMES: &str = "EY1,B IY1,S IY1,D IY1,IY1,EH1 F,JH IY1,EY1 CH,AY1,JH EY1,K EY1,EH1 L,EH1 M,\
    EH1 N,OW1,P IY1,K Y UW1,AA1 R,EH1 S,T IY1,Y UW1,V IY1,D AH1 B AH0 L Y UW0,EH1 K S,W AY1,Z IY1";
/// The pairs of consonants that English words start with.
const OPENINGS: &str = "bl br ch cl cr dr dw fl fr gl gr kl kn kr ph pl pr sc sh sk sl sm sn sp sq st sw th tr tw wh wr";
const MOST_LETTERS: usize = 6;

/// `None` unless `word` looks like initials. It must be no known word.
pub fn say(word: &[u8]) -> Option<Vec<Phone>> {
    let stem = word.strip_suffix(b"'s").or(word.strip_suffix(b"s"));
    let stem = stem.filter(|stem| stem.len() > 1 && !stem.iter().any(u8::is_ascii_lowercase));
    let letters = stem.unwrap_or(word).replace(".", "");
    let is_dotted = word.contains(&b'.') && word.split_str(".").all(|part| part.len() <= 1);
    let is_short = (1..=MOST_LETTERS).contains(&letters.len());
    if !(is_short && letters.iter().all(u8::is_ascii_alphabetic)) {
        return None;
    }
    if !is_dotted && can_be_read(&letters) {
        return None;
    }
    let mut phones = Vec::new();
    for letter in letters.to_ascii_lowercase() {
        // The last letter takes the main stress.
        super::affixes::demote(&mut phones);
        phones.extend(arpabet::spelled(NAMES.split(',').nth(usize::from(letter - b'a'))?));
    }
    if stem.is_some() {
        phones.extend(arpabet::spelled(match letters.last()? {
            b'H' | b'S' | b'X' => "IH0 Z",
            b'F' => "S",
            _ => "Z",
        }));
    }
    Some(phones)
}

/// Anything with a vowel is read as a word, but capitals only if there are several that make syllables.
fn can_be_read(letters: &[u8]) -> bool {
    let lower = letters.to_ascii_lowercase();
    let clusters = || lower.split(|letter| b"aeiouy".contains(letter));
    let opens_well = |first: &[u8]| first.len() < 2 || OPENINGS.as_bytes().contains_str(first);
    let has_syllables = letters.len() > 3
        && clusters().all(|cluster| cluster.len() < 3)
        && clusters().next().is_some_and(opens_well);
    clusters().count() > 1 && (has_syllables || letters.iter().any(u8::is_ascii_lowercase))
}
