//! The final é of rosé and résumé, which an entry for the same letters may leave silent.

use bstr::ByteSlice;

use super::{Sounds, affixes::demote};
use crate::pronunciation::{
    Phone,
    arpabet::{self, is_vowel, name, spelled},
};

/// If `word`, in lower case, has such an é: the word up to its end, and the phones of what follows.
pub fn split(word: &[u8]) -> Option<(&[u8], &'static str)> {
    let stem = |ending: &str| {
        word.strip_suffix(ending.as_bytes())
            .filter(|stem| stem.ends_with_str("é") || stem.ends_with_str("ée"))
    };
    [("", ""), ("s", "Z"), ("'s", "Z"), ("d", "D")]
        .into_iter()
        .find_map(|(ending, phones)| Some((stem(ending)?, phones)))
}

/// `sounds` are those of the letters of `stem` without the accent.
pub fn sounded(stem: &[u8], mut sounds: Sounds, ending: &str) -> Sounds {
    // In "marié" the last vowel of "marie" is the i's.
    let follows_i = stem.ends_with_str("ié") || stem.ends_with_str("iée");
    let ends_in = |phones: &[Phone], names: &[&str]| {
        phones.last().is_some_and(|&last| names.contains(&name(last)))
    };
    if sounds.iter().any(|phones| ends_in(phones, &["EY"])) {
        sounds.retain(|phones| ends_in(phones, &["EY"]));
    }
    for phones in &mut sounds {
        if ends_in(phones, &["IY", "AH", "EH"]) && !follows_i {
            let last = phones.pop().and_then(arpabet::stress).unwrap_or(0);
            phones.push(arpabet::with_stress(spelled("EY")[0], if last == 0 { 2 } else { last }));
        } else if !ends_in(phones, &["EY"]) {
            demote(phones);
            // The e no longer makes it long.
            if let Some(vowel) = phones.iter_mut().rfind(|phone| is_vowel(**phone)) {
                *vowel = spelled(match name(*vowel) {
                    "EY" => "AA",
                    "AY" => "IY",
                    other => other,
                })
                .pop()
                .map_or(*vowel, |short| arpabet::with_stress(short, 0));
            }
            phones.extend(spelled("EY1"));
        }
        phones.extend(spelled(ending));
    }
    sounds
}
