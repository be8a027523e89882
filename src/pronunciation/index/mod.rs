//! A dictionary's words by their sounds and by their rhymes.

mod builtin;
mod table;

use std::sync::Arc;

pub use self::{
    builtin::BuiltinSounds,
    table::{Extent, Shape},
};
use self::{
    builtin::Tiers,
    table::{Row, SoundTable, SoundTableBuilder},
};
use super::{Phone, PronouncedText, Pronouncer};
use crate::{
    letters::Folding,
    lexicon::{Lexicon, StoredWords, WordId},
    table::{Blocks, IdSet, Strings},
};

pub struct SoundIndex {
    lexicon: Arc<Lexicon>,
    parts: Vec<Part>,
    /// The entries for which no saved table holds.
    unsaved: IdSet,
    first_only: bool,
}

struct Part {
    tables: Vec<SoundTable>,
    entries: Entries,
    is_saved: bool,
}

/// What the tables' numbers stand for. Any but the dictionary's own must be looked for in it.
enum Entries {
    Own,
    Words(Strings),
    Names(Blocks),
}

/// A word of the dictionary, in one way to say it.
pub struct Hit<'a> {
    pub id: WordId,
    /// Without stress, and backwards.
    pub phones: &'a [Phone],
    pub rhyme: &'a [Phone],
}

impl SoundIndex {
    pub fn new(lexicon: Arc<Lexicon>, pronouncer: &Pronouncer) -> SoundIndex {
        let is_saved = pronouncer.is_builtin() && lexicon.is_of_builtin_lists();
        let (mut parts, mut unsaved) = (Vec::new(), IdSet::default());
        if is_saved {
            parts = saved_parts(&lexicon, pronouncer, &mut unsaved);
        }
        if !is_saved || lexicon.folding() != Folding::STANDARD {
            let ids = lexicon.ids().filter(|&id| !is_saved || !folds_as_saved(&lexicon, id));
            ids.for_each(|id| unsaved.insert(id));
        }
        if !unsaved.ids().is_empty() {
            let tables = vec![table_of(unsaved.ids(), &lexicon, pronouncer)];
            parts.push(Part { tables, entries: Entries::Own, is_saved: false });
        }
        SoundIndex { lexicon, parts, unsaved, first_only: pronouncer.is_first_only() }
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Visits the words that have `shape`, in no useful order.
    pub fn find(&self, shape: &[Vec<Phone>], extent: Extent, mut visit: impl FnMut(Hit)) {
        for part in &self.parts {
            for table in &part.tables {
                table.find(shape, extent, &mut |row| self.hit(part, row).map_or((), &mut visit));
            }
        }
    }

    /// The same for the words that have just these phones, without their stress.
    pub fn sounding_like(&self, bare: &[Phone], mut visit: impl FnMut(WordId)) {
        let mut backwards = Vec::from_iter(bare.iter().rev().copied());
        for part in &self.parts {
            for table in &part.tables {
                table.sounding_like(&mut backwards, |row| {
                    self.hit(part, row).map_or((), |hit| visit(hit.id))
                });
            }
        }
    }

    /// Visits each sound or rhyme, backwards and without stress, with a way to ask for its word.
    /// Failing with a number passes over the later ones that end in the same so many phones.
    pub fn scan(
        &self,
        extent: Extent,
        mut visit: impl FnMut(&[Phone], &dyn Fn() -> Option<WordId>) -> Result<(), usize>,
    ) {
        for part in &self.parts {
            for table in &part.tables {
                let mut hopeless = Vec::new();
                table.for_each_row(|row| {
                    let phones = if extent == Extent::Whole { row.phones } else { row.rhyme };
                    if (hopeless.is_empty() || !phones.starts_with(&hopeless))
                        && let Err(count) = visit(phones, &|| Some(self.hit(part, row)?.id))
                    {
                        phones[..count].clone_into(&mut hopeless);
                    }
                });
            }
        }
    }

    fn hit<'a>(&self, part: &Part, row: Row<'a>) -> Option<Hit<'a>> {
        if self.first_only && !row.is_first {
            return None;
        }
        let id = part.id(row.entry, &self.lexicon)?;
        let is_stale = part.is_saved && self.unsaved.contains(id);
        (!is_stale).then_some(Hit { id, phones: row.phones, rhyme: row.rhyme })
    }
}

impl Part {
    #[inline]
    fn id(&self, entry: usize, lexicon: &Lexicon) -> Option<WordId> {
        let word = match &self.entries {
            Entries::Own => return lexicon.has(entry).then_some(entry),
            Entries::Words(words) => words.get(entry),
            Entries::Names(names) => names.get(entry),
        };
        lexicon.find(&lexicon.folding().fold(word)).find(|&id| lexicon.word(id) == word)
    }
}

fn saved_parts(lexicon: &Lexicon, pronouncer: &Pronouncer, unsaved: &mut IdSet) -> Vec<Part> {
    let BuiltinSounds { of_words, names, of_names } = BuiltinSounds::saved();
    let mut part = |tiers: Tiers, entries| {
        let (tables, stale) = tiers.open(pronouncer);
        let part = Part { tables, entries, is_saved: true };
        if !matches!(part.entries, Entries::Own) {
            lexicon.expect_lookups(stale.len());
        }
        stale.iter().filter_map(|&entry| part.id(entry, lexicon)).for_each(|id| unsaved.insert(id));
        part
    };
    match lexicon.is_builtin() {
        true => vec![part(of_words, Entries::Own)],
        false => {
            vec![
                part(of_words, Entries::Words(StoredWords::builtin().words)),
                part(of_names, Entries::Names(names)),
            ]
        }
    }
}

/// Only such an entry is sure to be said as it was when the tables were saved.
fn folds_as_saved(lexicon: &Lexicon, id: WordId) -> bool {
    let (word, key) = (lexicon.word(id), lexicon.key(id));
    word.iter().all(u8::is_ascii_lowercase)
        || word.is_ascii() && key == Folding::STANDARD.fold(word)
}

fn table_of(ids: &[WordId], lexicon: &Lexicon, pronouncer: &Pronouncer) -> SoundTable {
    let (mut builder, mut pronounced) = (SoundTableBuilder::default(), PronouncedText::default());
    for &id in ids {
        if pronouncer.pronounce(lexicon.word(id), &mut pronounced) {
            builder.add(id, &pronounced, pronouncer.inventory());
        }
    }
    builder.finish()
}
