//! Every test on a pronunciation, as a regular expression over phone bytes.

use regex_syntax::hir::{Dot, Hir};

use super::{
    expression::{Operand, Parser, one_of, repeat},
    shapes,
};
use crate::{
    error::{Error, Result, bail},
    letters::is_mark,
    pronunciation::{Inventory, Phone, PronouncedText, Shape},
    range::Range,
};

/// What a metre's expression reads for each syllable.
pub(super) const WEAK: u8 = b'w';
pub(super) const STRONG: u8 = b's';
pub(super) const EITHER: u8 = b'e';

/// It matches whole pronunciations.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) expression: Hir,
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
        if names.trim().is_empty() {
            bail!("expected phones, such as 'S K R'");
        }
        let (mut parts, mut needs_stress) = (vec![anything()], false);
        for name in names.split_whitespace() {
            parts.extend(self.named(name, &mut needs_stress)?.iter().map(|place| one_of(place)));
        }
        parts.push(anything());
        Ok(Pattern { needs_stress, ..Pattern::of(parts) })
    }

    /// The language of `--match`.
    pub fn expression(self, text: &str) -> Result<Pattern> {
        let mut needs_stress = false;
        let whole = Parser::parse(text, true, &mut |rest| {
            let is_in_name =
                |c: char| c.is_alphanumeric() || is_mark(c) || "-:˞\u{200d}".contains(c);
            if rest.starts_with(char::is_alphanumeric) {
                let length = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
                let places = self.named(&rest[..length], &mut needs_stress)?;
                return Ok(Some(Operand { length, places }));
            }
            let wants_vowels = match rest.as_bytes()[0] {
                b'.' => [true, false],
                b'@' => [true; 2],
                b'#' => [false; 2],
                _ => return Ok(None),
            };
            let members = self.0.all().filter(|&own| wants_vowels.contains(&self.0.is_vowel(own)));
            Ok(Some(Operand { length: 1, places: vec![members.collect()] }))
        })?;
        Ok(Pattern { needs_stress, ..Pattern::of(vec![whole]) })
    }

    /// The language of `--metre`.
    pub fn metre(text: &str) -> Result<Pattern> {
        let text = text.trim().trim_start_matches('^').trim_end_matches('$');
        let expression = Parser::parse(text, false, &mut |rest| {
            let syllables = match rest.as_bytes()[0] {
                b'0' => vec![WEAK, EITHER],
                b'1' => vec![STRONG, EITHER],
                b'.' => vec![WEAK, STRONG, EITHER],
                _ => return Ok(None),
            };
            Ok(Some(Operand { length: 1, places: vec![syllables] }))
        })?;
        Ok(Pattern { expression, needs_stress: true, is_metre: true })
    }

    pub fn syllables(self, range: Range) -> Pattern {
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let syllable = Hir::concat(vec![self.vowel(), self.consonants()]);
        Pattern::of(vec![
            self.consonants(),
            repeat(syllable, count(range.min), range.max.map(count)),
        ])
    }

    pub fn stress(self, digits: &str) -> Result<Pattern> {
        if digits.is_empty() || !digits.chars().all(|digit| "012.".contains(digit)) {
            bail!("expected 0, 1, 2 or . for each syllable, as in 010");
        }
        let mut parts = vec![self.consonants()];
        for digit in digits.bytes() {
            parts.push(match digit {
                b'.' => self.vowel(),
                _ => self.class(&|phone| self.0.stress(phone) == Some(digit - b'0')),
            });
            parts.push(self.consonants());
        }
        Ok(Pattern { needs_stress: true, ..Pattern::of(parts) })
    }

    pub(super) fn sounds_like(self, model: &PronouncedText) -> Result<Pattern> {
        each_word(model, &|phone| self.any_stress(phone)).map(Pattern::of)
    }

    pub(super) fn vowels_like(self, model: &PronouncedText) -> Result<Pattern> {
        let mut parts = each_word(model, &|phone| match self.0.is_vowel(phone) {
            true => Hir::concat(vec![self.consonants(), self.any_stress(phone)]),
            false => Hir::empty(),
        })?;
        parts.push(self.consonants());
        Ok(Pattern::of(parts))
    }

    pub(super) fn rhymes(self, model: &PronouncedText) -> Pattern {
        let rhymes = model.rhymes(self.0);
        self.ending_in(rhymes.lines().iter().map(|own| shapes::of_rhyme(own, self.0)).collect())
    }

    /// Pronunciations whose rhyme has one of these shapes.
    fn ending_in(self, shapes: Vec<Shape>) -> Pattern {
        let Patterns(inventory) = self;
        let place = |own: &[Phone], is_stressed: bool| {
            self.class(&|phone| {
                own.contains(&inventory.bare(phone)) && inventory.is_stressed(phone) == is_stressed
            })
        };
        let mut choices = Vec::new();
        for shape in &shapes {
            let (first, rest) = shape.split_first().expect("a rhyme has a phone");
            let mut add = |before: Hir, is_stressed: bool| {
                let start = [before, place(first, is_stressed)].into_iter();
                choices.push(Hir::concat(
                    start.chain(rest.iter().map(|own| place(own, false))).collect(),
                ));
            };
            if !inventory.is_vowel(first[0]) {
                add(Hir::empty(), false);
                continue;
            }
            add(anything(), true);
            // Where nothing is stressed, the rhyme starts at the last vowel.
            if !rest.iter().any(|own| inventory.is_vowel(own[0])) {
                add(repeat(self.class(&|phone| !inventory.is_stressed(phone)), 0, None), false);
            }
        }
        Pattern {
            needs_stress: inventory.is_arpabet(),
            ..Pattern::of(vec![Hir::alternation(choices)])
        }
    }

    /// The phones that may stand in each place of what a user has named.
    fn named(self, name: &str, needs_stress: &mut bool) -> Result<Vec<Vec<Phone>>> {
        let places = self.0.parse(name)?;
        *needs_stress |= places.iter().any(|place| place.has_stress);
        Ok(places.into_iter().map(|place| place.phones).collect())
    }

    fn any_stress(self, own: Phone) -> Hir {
        self.class(&|phone| self.0.bare(phone) == self.0.bare(own))
    }

    fn vowel(self) -> Hir {
        self.class(&|phone| self.0.is_vowel(phone))
    }

    /// Any number of them.
    fn consonants(self) -> Hir {
        repeat(self.class(&|phone| !self.0.is_vowel(phone)), 0, None)
    }

    fn class(self, is_member: &dyn Fn(Phone) -> bool) -> Hir {
        one_of(&Vec::from_iter(self.0.all().filter(|&phone| is_member(phone))))
    }
}

impl Pattern {
    fn of(parts: Vec<Hir>) -> Pattern {
        Pattern { expression: Hir::concat(parts), needs_stress: false, is_metre: false }
    }
}

/// For each word, any of its pronunciations, with `part` for each phone.
fn each_word(model: &PronouncedText, part: &dyn Fn(Phone) -> Hir) -> Result<Vec<Hir>> {
    /// No automaton for more would fit, and their expression alone takes long to make.
    const MOST_PHONES: usize = 100_000;
    if model.words().flatten().map(<[Phone]>::len).sum::<usize>() > MOST_PHONES {
        return Err(too_large());
    }
    let way = |phones: &[Phone]| Hir::concat(phones.iter().map(|&phone| part(phone)).collect());
    Ok(model.words().map(|ways| Hir::alternation(ways.map(way).collect())).collect())
}

pub(super) fn too_large() -> Error {
    Error::new("the pattern is too large: its automaton is limited to 8 MiB")
}

fn anything() -> Hir {
    repeat(Hir::dot(Dot::AnyByte), 0, None)
}
