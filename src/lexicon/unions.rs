//! A built-in list's entries, from its own saved table and those of the lists that it takes in.

use super::{
    Entries, Lexicon,
    builtin::{
        Builtin,
        Content::{Common, Levelled, Names, WordsExcept},
        WORDS,
    },
};
use crate::{letters::Folding, table::Stored};

/// Gives a list's own table, in which the levels are the numbers of its file.
type Tables<'a> = &'a dyn Fn(&Builtin) -> Entries;

impl Builtin {
    /// Its entries, of which those with levels go up to `highest`. One that several of its lists
    /// have comes as often.
    pub fn entries(&self, highest: Option<u8>) -> Entries {
        self.entries_from(&|list| Entries::load(list.image), highest)
    }

    /// The same, each spelling once.
    pub fn distinct_entries(&self, highest: Option<u8>) -> Entries {
        Lexicon::new(self.entries(highest), Folding::EXACT).listed()
    }

    /// The same for the build script, which has no images yet.
    pub fn entries_from(&self, tables: Tables, highest: Option<u8>) -> Entries {
        if matches!(self.content, Levelled) && highest.is_none() {
            return tables(self);
        }
        let (mut parts, mut all) = (Vec::new(), Entries::default());
        self.gather(tables, &mut parts);
        for number in 1..=u8::MAX {
            for (part, has_levels) in &parts {
                if *has_levels && highest.is_some_and(|highest| number > highest) {
                    continue;
                }
                let levelled = all.weights.levels.len();
                all.extend_from(part, part.weights.end_of(number - 1)..part.weights.end_of(number));
                if !has_levels {
                    all.weights.levels.to_mut().truncate(levelled);
                }
            }
        }
        all
    }

    /// Adds each table that it draws on, and whether the numbers there are levels.
    fn gather(&self, tables: Tables, parts: &mut Vec<(Entries, bool)>) {
        let own = tables(self);
        match self.content {
            Levelled | Common => parts.push((own, self.has_levels())),
            Names(others) => {
                others.iter().for_each(|other| other.gather(tables, parts));
                parts.push((own, false));
            }
            WordsExcept => {
                // They are in the same order.
                let (all, mut unwanted) = (tables(&WORDS), own.words.iter().peekable());
                let ids =
                    (0..all.len()).filter(|&id| unwanted.next_if_eq(&all.words.get(id)).is_some());
                parts.push((all.except(ids), true));
            }
        }
    }
}
