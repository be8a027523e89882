//! How built-in lists are kept in the programs, and taken out again.

use super::{
    Entries, Lexicon,
    builtin::{
        Builtin,
        Content::{Levelled, With, WordsExcept},
        WORDS,
    },
};
use crate::{
    letters::Folding,
    table::{Deflated, Lines, Numbers, Stored, stored},
};

/// How the lists that are not `Levelled` are kept.
struct Compressed {
    words: Deflated,
    /// For each number from 0, how many entries have it or less.
    ends: Numbers,
}
stored!(Compressed { words, ends });

impl Builtin {
    /// For the build script. The levels of `entries` are the numbers in the list's file.
    pub fn save(&self, entries: &Entries, image: &mut Vec<u8>) {
        let ends = ends(entries, u8::MAX).into_iter().map(|end| end as u32).collect();
        match self.content {
            Levelled => entries.save(image),
            _ => Compressed { words: Deflated::new(&entries.words), ends }.save(image),
        }
    }

    /// Its entries, of which those with levels go up to `highest`. One that several of its lists
    /// have comes as often.
    pub fn entries(&self, highest: Option<u8>) -> Entries {
        match self.content {
            Levelled if highest.is_none() => Entries::load(self.image),
            _ => {
                let (mut parts, mut all) = (Vec::new(), Entries::default());
                self.gather(highest.unwrap_or(u8::MAX), &mut parts);
                for number in 0..=usize::from(u8::MAX) {
                    for (entries, ends) in parts.iter().filter(|(_, ends)| number < ends.len()) {
                        let start = number.checked_sub(1).map_or(0, |before| ends[before]);
                        all.extend_from(entries, start..ends[number]);
                    }
                }
                all
            }
        }
    }

    /// The same, each spelling once.
    pub fn distinct_entries(&self, highest: Option<u8>) -> Entries {
        Lexicon::new(self.entries(highest), Folding::EXACT).listed()
    }

    /// Adds the lists that make this one, each with where the entries of each number end.
    fn gather(&self, highest: u8, parts: &mut Vec<(Entries, Vec<usize>)>) {
        let entries = match self.content {
            Levelled => Entries::load(self.image),
            WordsExcept => {
                without(&WORDS.entries(None), &Compressed::load(self.image).words.inflate())
            }
            With(others) => {
                others.iter().for_each(|other| other.gather(highest, parts));
                let Compressed { words, ends } = Compressed::load(self.image);
                let ends = ends.cells().iter().map(|end| end.get() as usize).collect();
                return parts.push((Entries::of(words.inflate()), ends));
            }
        };
        let ends = ends(&entries, highest);
        parts.push((entries, ends));
    }
}

/// `unwanted` are in the order of `all`.
fn without(all: &Entries, unwanted: &Lines) -> Entries {
    let mut unwanted = unwanted.iter().peekable();
    all.except((0..all.len()).filter(|&id| unwanted.next_if_eq(&all.words.get(id)).is_some()))
}

fn ends(entries: &Entries, highest: u8) -> Vec<usize> {
    (0..=highest).map(|level| entries.levels.end_of(level)).collect()
}
