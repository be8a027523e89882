//! Every test on a pronunciation, written as a regular expression over phone bytes.
//!
//! No text of the user's reaches the expression: names become classes of bytes, and only the
//! operators that `--match` documents are copied.

use std::fmt::Write;

use super::{expression, near};
use crate::{
    error::{Result, bail, quoted},
    letters::is_mark,
    pronunciation::{Inventory, Phone, PronouncedText, Shape},
    range::Range,
};

/// What a metre's expression reads for each syllable.
pub(super) const WEAK: u8 = b'w';
pub(super) const STRONG: u8 = b's';
pub(super) const EITHER: u8 = b'e';

/// It matches whole pronunciations.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub(super) regex: String,
    pub(super) needs_stress: bool,
    /// It is over syllables, and not over phones.
    pub(super) is_metre: bool,
}

/// Makes the patterns for one inventory.
#[derive(Clone, Copy)]
pub struct Patterns<'a>(pub &'a Inventory);

impl Patterns<'_> {
    /// These phones in a row, anywhere.
    pub fn run(self, names: &str) -> Result<Pattern> {
        let mut pattern = Pattern::of(".*".to_owned());
        if names.trim().is_empty() {
            bail!("expected phones, such as 'S K R'");
        }
        names.split_whitespace().try_for_each(|name| self.push_phones(name, &mut pattern))?;
        pattern.regex += ".*";
        Ok(pattern)
    }

    /// The language of `--match`.
    pub fn expression(self, text: &str) -> Result<Pattern> {
        translate(text, |rest, in_class, pattern| {
            let is_in_name =
                |c: char| c.is_alphanumeric() || is_mark(c) || "-:˞\u{200d}".contains(c);
            let length = if rest.starts_with(char::is_alphanumeric) {
                rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())
            } else {
                1
            };
            match rest.as_bytes()[0] {
                b'.' => pattern.regex += &self.class(|_| true),
                b'@' => pattern.regex += &self.vowel(),
                b'#' => pattern.regex += &self.consonant(),
                b'^' if in_class && pattern.regex.ends_with('[') => pattern.regex.push('^'),
                _ if rest.starts_with(char::is_alphanumeric) => {
                    pattern.regex += if in_class { "" } else { "(?:" };
                    self.push_phones(&rest[..length], pattern)?;
                    pattern.regex += if in_class { "" } else { ")" };
                }
                _ => return Ok(None),
            }
            Ok(Some(length))
        })
    }

    /// The language of `--metre`.
    pub fn metre(text: &str) -> Result<Pattern> {
        let text = text.trim().trim_start_matches('^').trim_end_matches('$');
        let pattern = translate(text, |rest, _, pattern| {
            let syllables: &[u8] = match rest.as_bytes()[0] {
                b'0' => &[WEAK, EITHER],
                b'1' => &[STRONG, EITHER],
                b'.' => &[WEAK, STRONG, EITHER],
                _ => return Ok(None),
            };
            pattern.regex += &class_of(syllables);
            Ok(Some(1))
        })?;
        Ok(Pattern { needs_stress: true, is_metre: true, ..pattern })
    }

    pub fn syllables(self, range: Range) -> Pattern {
        let (consonant, vowel) = (self.consonant(), self.vowel());
        let (min, max) = (range.min, range.max.map(|max| max.to_string()).unwrap_or_default());
        Pattern::of(format!("{consonant}*(?:{vowel}{consonant}*){{{min},{max}}}"))
    }

    pub fn stress(self, digits: &str) -> Result<Pattern> {
        if digits.is_empty() || !digits.chars().all(|digit| "012.".contains(digit)) {
            bail!("expected 0, 1, 2 or . for each syllable, as in 010");
        }
        let vowel = |digit: u8| match digit {
            b'.' => self.vowel(),
            _ => self.class(|phone| self.0.stress(phone) == Some(digit - b'0')),
        };
        let consonants = self.consonant() + "*";
        let syllables: String = digits.bytes().map(|digit| vowel(digit) + &consonants).collect();
        Ok(Pattern { needs_stress: true, ..Pattern::of(consonants + &syllables) })
    }

    pub(super) fn sounds_like(self, model: &PronouncedText) -> Pattern {
        each_word(model, |phones| phones.iter().map(|&own| self.any_stress(own)).collect())
    }

    pub(super) fn vowels_like(self, model: &PronouncedText) -> Pattern {
        let consonants = self.consonant() + "*";
        let mut pattern = each_word(model, |phones| {
            self.0
                .vowels(phones)
                .map(|vowel| consonants.clone() + &self.any_stress(vowel))
                .collect()
        });
        pattern.regex += &consonants;
        pattern
    }

    pub(super) fn rhymes(self, model: &PronouncedText) -> Result<Pattern> {
        Ok(self.ending_in(
            model
                .rhymes(self.0)?
                .lines()
                .iter()
                .map(|rhyme| near::exactly(rhyme, self.0))
                .collect(),
        ))
    }

    /// These take in the rhymes too.
    pub(super) fn near_rhymes(self, model: &PronouncedText) -> Result<Pattern> {
        self.0.require_arpabet("a near rhyme")?;
        let shapes = model
            .rhymes(self.0)?
            .lines()
            .iter()
            .map(|rhyme| near::nearly(rhyme, self.0))
            .collect::<Result<Vec<_>>>()?;
        Ok(self.ending_in(shapes.concat()))
    }

    /// Pronunciations whose rhyme has one of these shapes.
    fn ending_in(self, shapes: Vec<Shape>) -> Pattern {
        let Patterns(inventory) = self;
        let place = |own: &[Phone], is_stressed: bool| {
            self.class(|phone| {
                own.contains(&inventory.bare(phone)) && inventory.is_stressed(phone) == is_stressed
            })
        };
        let rhyme = |shape: &Shape| {
            let unstressed: String = shape.iter().map(|own| place(own, false)).collect();
            let (first, rest) = shape.split_first().expect("a rhyme has a phone");
            if !inventory.is_vowel(first[0]) {
                return unstressed;
            }
            let stressed = format!(
                ".*{}{}",
                place(first, true),
                String::from_iter(rest.iter().map(|own| place(own, false)))
            );
            // Where nothing is stressed, the rhyme starts at the last vowel.
            match rest.iter().any(|own| inventory.is_vowel(own[0])) {
                true => stressed,
                false => format!(
                    "{stressed}|{}*{unstressed}",
                    self.class(|phone| !inventory.is_stressed(phone))
                ),
            }
        };
        Pattern {
            needs_stress: inventory.is_arpabet(),
            ..Pattern::of(either(shapes.iter().map(rhyme)))
        }
    }

    fn push_phones(self, name: &str, pattern: &mut Pattern) -> Result {
        for named in self.0.parse(name)? {
            pattern.needs_stress |= named.has_stress;
            pattern.regex += &class_of(&named.phones);
        }
        Ok(())
    }

    fn any_stress(self, own: Phone) -> String {
        self.class(|phone| self.0.bare(phone) == self.0.bare(own))
    }

    fn vowel(self) -> String {
        self.class(|phone| self.0.is_vowel(phone))
    }

    fn consonant(self) -> String {
        self.class(|phone| !self.0.is_vowel(phone))
    }

    fn class(self, is_member: impl Fn(Phone) -> bool) -> String {
        class_of(&Vec::from_iter(self.0.all().filter(|&phone| is_member(phone))))
    }
}

impl Pattern {
    fn of(regex: String) -> Pattern {
        Pattern { regex, ..Pattern::default() }
    }
}

/// Copies the operators of `text`. `push_own` is given the rest at anything else, and whether that
/// is in a class. It returns the length that it took, if it knows what is there.
fn translate(
    text: &str,
    push_own: impl Fn(&str, bool, &mut Pattern) -> Result<Option<usize>>,
) -> Result<Pattern> {
    let (mut pattern, mut rest, mut in_class) = (Pattern::default(), text.trim_start(), false);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match (first, in_class) {
            ('(', false) => pattern.regex += "(?:",
            ('*' | '+' | '?' | '|' | ')', false) => pattern.regex.push(first),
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
            _ => match push_own(rest, in_class, &mut pattern)? {
                Some(taken) => length = taken,
                None => bail!(
                    "{} has no meaning there; a pattern matches whole",
                    quoted(&rest[..length])
                ),
            },
        }
        rest = rest[length..].trim_start();
    }
    if pattern.regex.is_empty() {
        bail!("the pattern is empty");
    }
    expression::parse(&pattern.regex).map(|_| pattern)
}

fn each_word(model: &PronouncedText, word: impl Fn(&[Phone]) -> String) -> Pattern {
    Pattern::of(model.words().map(|pronunciations| either(pronunciations.map(&word))).collect())
}

fn either(choices: impl IntoIterator<Item = String>) -> String {
    format!("(?:{})", choices.into_iter().collect::<Vec<_>>().join("|"))
}

fn class_of(members: &[u8]) -> String {
    // A class cannot be empty, and zero is no phone.
    let mut class = if members.is_empty() { r"[\x00" } else { "[" }.to_owned();
    for run in members.chunk_by(|a, b| a.checked_add(1) == Some(*b)) {
        write!(class, r"\x{:02x}-\x{:02x}", run[0], run[run.len() - 1]).expect("a String takes it");
    }
    class + "]"
}
