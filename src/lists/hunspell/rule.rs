//! One prefix or suffix rule.

use std::ops::Range;

use super::flags::Flags;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Prefix,
    Suffix,
}

pub struct Rule {
    pub side: Side,
    /// Whether it goes with an affix of the other side.
    pub combines: bool,
    pub taken_off: String,
    pub put_on: String,
    /// What the word that it makes may take in turn.
    pub flags: Flags,
    pub condition: Condition,
}

impl Rule {
    /// `None` if the rule does not fit `word`, or would leave nothing of it and may not.
    pub fn apply(&self, word: &str, may_take_all: bool) -> Option<String> {
        let kept = match self.side {
            Side::Prefix => word.strip_prefix(&self.taken_off)?,
            Side::Suffix => word.strip_suffix(&self.taken_off)?,
        };
        ((may_take_all || !kept.is_empty()) && self.condition.holds(word, self.side)).then(|| {
            match self.side {
                Side::Prefix => [&self.put_on, kept].concat(),
                Side::Suffix => [kept, &self.put_on].concat(),
            }
        })
    }
}

/// What a word must start or end with, as in `[^aeiou]y`.
pub struct Condition {
    text: String,
    /// For each character: a part of the text, and whether it must be in that or must not.
    places: Vec<(Range<usize>, bool)>,
}

impl Condition {
    pub fn new(text: &str) -> Condition {
        let (mut places, mut at) = (Vec::new(), 0);
        while let Some(first) = text[at..].chars().next() {
            let end = match first {
                '[' => text[at..].find(']').map_or(text.len(), |length| at + length),
                _ => at + first.len_utf8(),
            };
            places.push(match first {
                '.' => (at..at, false),
                '[' if text[at + 1..end].starts_with('^') => (at + 2..end, false),
                '[' => (at + 1..end, true),
                _ => (at..end, true),
            });
            at = text.len().min(end + usize::from(first == '['));
        }
        Condition { text: text.to_owned(), places }
    }

    fn holds(&self, word: &str, side: Side) -> bool {
        let (mut places, mut characters) = (self.places.iter(), word.chars());
        let fits = |character: Option<char>, (listed, is_wanted): &(Range<usize>, bool)| {
            character.is_some_and(|own| self.text[listed.clone()].contains(own) == *is_wanted)
        };
        match side {
            Side::Prefix => places.all(|place| fits(characters.next(), place)),
            Side::Suffix => places.rev().all(|place| fits(characters.next_back(), place)),
        }
    }
}
