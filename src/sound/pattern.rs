//! Every test on a pronunciation, written as a regular expression over phone bytes.
//!
//! No text of the user's reaches the expression: names become classes of bytes, and only the
//! operators that `--match` documents are copied.

use std::fmt::Write;

use crate::{
    error::{Result, bail, quoted},
    pronunciation::{
        PronouncedText,
        phone::{self, Phone, is_stressed, is_vowel},
    },
    range::Range,
};

const VOWEL_NAMES: [(&str, &str); 10] = [
    ("short-a", "AE"),
    ("short-e", "EH"),
    ("short-i", "IH"),
    ("short-o", "AA"),
    ("short-u", "AH"),
    ("long-a", "EY"),
    ("long-e", "IY"),
    ("long-i", "AY"),
    ("long-o", "OW"),
    ("long-u", "UW"),
];

/// It matches whole pronunciations.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) regex: String,
    pub(super) needs_stress: bool,
}

impl Pattern {
    /// These phones in a row, anywhere.
    pub fn run(names: &str) -> Result<Pattern> {
        let mut pattern = Pattern::new(".*".to_owned());
        if names.trim().is_empty() {
            bail!("expected phones, such as 'S K R'");
        }
        names.split_whitespace().try_for_each(|name| pattern.push_phone(name))?;
        pattern.regex += ".*";
        Ok(pattern)
    }

    /// The language of `--match`.
    pub fn expression(text: &str) -> Result<Pattern> {
        let mut pattern = Pattern::new(String::new());
        let (mut rest, mut in_class) = (text.trim_start(), false);
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            match (first, in_class) {
                ('.', _) => pattern.regex += &class(|_| true),
                ('@', _) => pattern.regex += &class(is_vowel),
                ('#', _) => pattern.regex += &consonant(),
                ('(', false) => pattern.regex += "(?:",
                ('*' | '+' | '?' | '|' | ')', false) => pattern.regex.push(first),
                ('^', true) if pattern.regex.ends_with('[') => pattern.regex.push(first),
                ('[', false) | (']', true) => {
                    in_class = !in_class;
                    pattern.regex.push(first);
                }
                ('{', false) => {
                    length = rest.find('}').map_or(rest.len(), |end| end + 1);
                    if !rest[1..length].chars().all(|c| c.is_ascii_digit() || ", }".contains(c)) {
                        bail!("{} is no count, such as {{2}} or {{2,3}}", quoted(&rest[..length]));
                    }
                    pattern.regex += &rest[..length];
                }
                _ if first.is_alphanumeric() => {
                    length =
                        rest.find(|c: char| !c.is_alphanumeric() && c != '-').unwrap_or(rest.len());
                    pattern.push_phone(&rest[..length])?;
                }
                _ => bail!(
                    "{} has no meaning there; a pattern matches whole",
                    quoted(&rest[..length])
                ),
            }
            rest = rest[length..].trim_start();
        }
        match regex_syntax::ast::parse::Parser::new().parse(&pattern.regex) {
            Err(error) => bail!("{}", error.kind()),
            Ok(_) if pattern.regex.is_empty() => bail!("the pattern is empty"),
            Ok(_) => Ok(pattern),
        }
    }

    pub fn syllables(range: Range) -> Pattern {
        let (consonant, vowel) = (consonant(), class(is_vowel));
        let (min, max) = (range.min, range.max.map(|max| max.to_string()).unwrap_or_default());
        Pattern::new(format!("{consonant}*(?:{vowel}{consonant}*){{{min},{max}}}"))
    }

    pub fn stress(digits: &str) -> Result<Pattern> {
        if digits.is_empty() || !digits.chars().all(|digit| "012.".contains(digit)) {
            bail!("expected 0, 1, 2 or . for each syllable, as in 010");
        }
        let vowel = |digit: u8| match digit {
            b'.' => class(is_vowel),
            _ => class(|phone| phone::stress(phone) == Some(digit - b'0')),
        };
        let consonants = consonant() + "*";
        let syllables: String = digits.bytes().map(|digit| vowel(digit) + &consonants).collect();
        Ok(Pattern { regex: consonants + &syllables, needs_stress: true })
    }

    pub(super) fn sounds_like(model: &PronouncedText) -> Pattern {
        Pattern::each_word(model, |phones| phones.iter().map(|&own| any_stress(own)).collect())
    }

    pub(super) fn vowels_like(model: &PronouncedText) -> Pattern {
        let consonants = consonant() + "*";
        let mut pattern = Pattern::each_word(model, |phones| {
            let vowels = phones.iter().filter(|&&phone| is_vowel(phone));
            vowels.map(|&vowel| consonants.clone() + &any_stress(vowel)).collect()
        });
        pattern.regex += &consonants;
        pattern
    }

    pub(super) fn rhymes(model: &PronouncedText) -> Result<Pattern> {
        Pattern::each_rhyme(model, |tail| {
            let unstressed = |&own: &Phone| class(|p| phone::bare(p) == own && !is_stressed(p));
            tail.iter().map(unstressed).collect()
        })
    }

    /// Rhymes but for one change of a consonant, and for the unstressed vowels.
    pub(super) fn near_rhymes(model: &PronouncedText) -> Result<Pattern> {
        const LONGEST: usize = 64;
        if model.rhymes()?.lines().iter().any(|rhyme| rhyme.len() > LONGEST) {
            bail!("the rhyme is too long: the limit is {LONGEST} phones");
        }
        Pattern::each_rhyme(model, |tail| {
            let kept = |&own: &Phone| match is_vowel(own) {
                true => class(|phone| is_vowel(phone) && !is_stressed(phone)),
                false => any_stress(own),
            };
            let parts: Vec<String> = tail.iter().map(kept).collect();
            let is_consonant = |at: usize| tail.get(at).is_some_and(|&phone| !is_vowel(phone));
            let mut variants = vec![parts.concat()];
            for at in (0..tail.len()).filter(|&at| is_consonant(at)) {
                let close = class(|phone| !is_vowel(phone) && phone::are_close(phone, tail[at]));
                let (own, any) = (&parts[at], consonant());
                let droppable =
                    if is_consonant(at.wrapping_sub(1)) || is_consonant(at + 1) { "?" } else { "" };
                let (before, after) = (parts[..at].concat(), parts[at + 1..].concat());
                variants
                    .push(format!("{before}(?:{close}|{any}{own}|{own}{any}){droppable}{after}"));
            }
            either(variants)
        })
    }

    fn new(regex: String) -> Pattern {
        Pattern { regex, needs_stress: false }
    }

    fn each_word(model: &PronouncedText, word: impl Fn(&[Phone]) -> String) -> Pattern {
        Pattern::new(
            model.words().map(|pronunciations| either(pronunciations.map(&word))).collect(),
        )
    }

    /// `tail` gives the expression for what follows a rhyme's first vowel.
    fn each_rhyme(model: &PronouncedText, tail: impl Fn(&[Phone]) -> String) -> Result<Pattern> {
        let rhyme = |rhyme: &[Phone]| match *rhyme {
            [vowel, ref rest @ ..] if is_vowel(vowel) => {
                let stressed = class(|phone| phone::bare(phone) == vowel && is_stressed(phone));
                let mut heads = vec![format!(".*{stressed}")];
                // Where nothing is stressed, the rhyme starts at the last vowel.
                if !rest.iter().any(|&phone| is_vowel(phone)) {
                    heads.push(class(|phone| !is_stressed(phone)) + "*" + &any_stress(vowel));
                }
                either(heads) + &tail(rest)
            }
            _ => rhyme.iter().map(|&consonant| any_stress(consonant)).collect(),
        };
        Ok(Pattern { regex: either(model.rhymes()?.lines().iter().map(rhyme)), needs_stress: true })
    }

    fn push_phone(&mut self, name: &str) -> Result {
        let (stem, digit) = name.split_at(name.trim_end_matches(['0', '1', '2']).len());
        let vowel = VOWEL_NAMES.iter().find(|(known, _)| stem.eq_ignore_ascii_case(known));
        let arpabet = vowel.map_or(stem, |(_, vowel)| vowel).to_owned() + digit;
        let Some(own) = phone::parse(arpabet.as_bytes()) else {
            bail!("{} is no phone; see the table of phones in `man phonefilter`", quoted(name));
        };
        self.needs_stress |= !digit.is_empty();
        self.regex += &if digit.is_empty() { any_stress(own) } else { class(|phone| phone == own) };
        Ok(())
    }
}

fn either(choices: impl IntoIterator<Item = String>) -> String {
    format!("(?:{})", choices.into_iter().collect::<Vec<_>>().join("|"))
}

fn any_stress(own: Phone) -> String {
    class(|phone| phone::bare(phone) == phone::bare(own))
}

fn consonant() -> String {
    class(|phone| !is_vowel(phone))
}

fn class(is_member: impl Fn(Phone) -> bool) -> String {
    let members: Vec<Phone> = phone::all().filter(|&phone| is_member(phone)).collect();
    let mut class = "[".to_owned();
    for run in members.chunk_by(|a, b| a + 1 == *b) {
        write!(class, r"\x{:02x}-\x{:02x}", run[0], run[run.len() - 1]).expect("a String takes it");
    }
    class + "]"
}
