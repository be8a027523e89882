//! How built-in lists are saved, and taken out again.

use super::{
    Entries, Lexicon,
    builtin::{
        Builtin,
        Content::{Levelled, With, Words, WordsExcept},
        WORDS,
    },
};
use crate::{
    letters::Folding,
    table::{Deflated, Lines, Runs, Stored, Strings, stored},
};

/// The built-in words are kept as they are used, since most runs read them.
pub struct StoredWords {
    pub words: Strings,
    pub levels: Runs,
}
stored!(StoredWords { words, levels });

impl StoredWords {
    pub fn builtin() -> StoredWords {
        StoredWords::load(WORDS.image)
    }
}

/// Any other list, with the numbers in its file.
struct StoredList {
    words: Deflated,
    numbers: Runs,
}
stored!(StoredList { words, numbers });

impl Builtin {
    /// For the build script. The levels of `entries` are the numbers in the list's file.
    pub fn save(&self, Entries { words, weights }: &Entries, image: &mut Vec<u8>) {
        let numbers = weights.levels.clone();
        match self.content {
            Words => StoredWords { words: words.iter().collect(), levels: numbers }.save(image),
            _ => StoredList { words: Deflated::new(words), numbers }.save(image),
        }
    }

    /// Its entries, of which those with levels go up to `highest`. One that several of its lists
    /// have comes as often.
    pub fn entries(&self, highest: Option<u8>) -> Entries {
        self.merged(highest, &Builtin::stored)
    }

    /// For the build script, which can `read` each list's file but has no images yet.
    pub fn entries_from(&self, read: &dyn Fn(&Builtin) -> Entries) -> Entries {
        self.merged(None, read)
    }

    /// The same, each spelling once.
    pub fn distinct_entries(&self, highest: Option<u8>) -> Entries {
        Lexicon::new(self.entries(highest), Folding::EXACT).listed()
    }

    /// What its file holds, with the file's numbers as levels.
    fn stored(&self) -> Entries {
        if let Words = self.content {
            let StoredWords { words, levels } = StoredWords::load(self.image);
            return Entries::with_levels(words.to_lines(), levels);
        }
        let StoredList { words, numbers } = StoredList::load(self.image);
        Entries::with_levels(words.inflate(), numbers)
    }

    fn merged(&self, highest: Option<u8>, read: &dyn Fn(&Builtin) -> Entries) -> Entries {
        let (mut parts, mut all) = (Vec::new(), Entries::default());
        self.gather(highest.unwrap_or(u8::MAX), read, &mut parts);
        if highest.is_none() && parts.len() == 1 {
            return parts.remove(0).0;
        }
        for number in 0..=usize::from(u8::MAX) {
            for (entries, ends) in parts.iter().filter(|(_, ends)| number < ends.len()) {
                let start = number.checked_sub(1).map_or(0, |before| ends[before]);
                all.extend_from(entries, start..ends[number]);
            }
        }
        all
    }

    /// Adds the lists that make this one, each with where the entries of each number end.
    fn gather(
        &self,
        highest: u8,
        read: &dyn Fn(&Builtin) -> Entries,
        parts: &mut Vec<(Entries, Vec<usize>)>,
    ) {
        let own = read(self);
        let entries = match self.content {
            Words | Levelled => own,
            WordsExcept => without(&read(&WORDS), &own.words),
            With(others) => {
                others.iter().for_each(|other| other.gather(highest, read, parts));
                let ends = ends(&own.weights.levels, u8::MAX);
                return parts.push((Entries::of(own.words), ends));
            }
        };
        let ends = ends(&entries.weights.levels, highest);
        parts.push((entries, ends));
    }
}

/// `unwanted` are in the order of `all`.
fn without(all: &Entries, unwanted: &Lines) -> Entries {
    let mut unwanted = unwanted.iter().peekable();
    all.except((0..all.len()).filter(|&id| unwanted.next_if_eq(&all.words.get(id)).is_some()))
}

fn ends(numbers: &Runs, highest: u8) -> Vec<usize> {
    (0..=highest).map(|number| numbers.end_of(number)).collect()
}
