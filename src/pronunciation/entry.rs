//! One line of a pronouncing dictionary, in any of the formats that we read.

use bstr::ByteSlice;

use super::phone::{self, Phone};
use crate::error::{Result, bail, quoted};

/// Reads `WORD  PH O N ES` (CMUdict, Sphinx) or `("word" pos (((ph o) 1) ...))` (Festival).
/// Returns the word, and replaces `phones`.
pub fn parse<'a>(line: &'a [u8], phones: &mut Vec<Phone>) -> Result<&'a [u8]> {
    phones.clear();
    let word = match line.strip_prefix(b"(\"").and_then(|rest| rest.rsplit_once_str("\"")) {
        Some((word, rest)) => {
            parse_syllables(&rest[rest.find("((").or(rest.rfind("(")).unwrap_or(0)..], phones)?;
            word
        }
        None => {
            let space = || line.char_indices().find(|(.., c)| c.is_whitespace()).map(|(at, ..)| at);
            let end = line.find_byte(b'\t').or_else(space).unwrap_or(line.len());
            let (word, rest) = line.split_at(end);
            for name in rest.fields().take_while(|name| !name.starts_with(b"#")) {
                phones.push(parse_phone(name)?);
            }
            without_variant_number(word.trim())
        }
    };
    if word.is_empty() || word.contains(&b'\t') || phones.is_empty() {
        bail!("expected a word and its phones, as in `cat K AE1 T`");
    }
    Ok(word)
}

/// Festival puts a syllable's stress after its phones.
fn parse_syllables(text: &[u8], phones: &mut Vec<Phone>) -> Result {
    for name in text.fields_with(|c| c.is_whitespace() || c == '(' || c == ')') {
        let &[digit @ b'0'..=b'2'] = name else {
            phones.push(parse_phone(name)?);
            continue;
        };
        let open =
            phones.iter_mut().filter(|p| phone::is_vowel(**p) && phone::stress(**p).is_none());
        open.for_each(|vowel| *vowel = phone::with_stress(*vowel, digit - b'0'));
    }
    Ok(())
}

fn parse_phone(name: &[u8]) -> Result<Phone> {
    if let Some(phone) = phone::parse(name) {
        return Ok(phone);
    }
    // The reduced vowels of the larger ARPAbet.
    let nearest =
        name.to_ascii_uppercase().replace("AXR", "ER").replace("AX", "AH").replace("IX", "IH");
    match phone::parse(&nearest) {
        Some(phone) => Ok(phone),
        None => {
            bail!("{} is no ARPAbet phone; phonefilter(1) has the table of phones", quoted(name))
        }
    }
}

/// `read` for `read(2)`.
fn without_variant_number(word: &[u8]) -> &[u8] {
    let opened = word.strip_suffix(b")").and_then(|rest| rest.rsplit_once_str("("));
    match opened {
        Some((stem, number)) if !stem.is_empty() && number.iter().all(u8::is_ascii_digit) => stem,
        _ => word,
    }
}
