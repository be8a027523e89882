//! A dictionary's words by their sounds and by their rhymes.

mod builtin;
mod table;

use self::table::{Row, SoundTable, SoundTableBuilder};
pub use self::{
    builtin::BuiltinSounds,
    table::{Extent, Shape},
};
use super::{Phone, PronouncedText, Pronouncer};
use crate::{
    letters::Folding,
    lexicon::{Lexicon, WordId, builtin::WORDS},
    table::{Lines, Strings},
};

pub struct SoundIndex {
    lexicon: Lexicon,
    parts: Vec<Part>,
    first_only: bool,
}

struct Part {
    tables: Vec<SoundTable>,
    entries: Entries,
}

/// What the numbers in a part's tables stand for.
enum Entries {
    /// The dictionary's own.
    Own,
    /// These must be looked for in it.
    BuiltinWords(Lines),
    Names(Strings),
}

/// A word of the dictionary, in one way to say it.
pub struct Hit<'a> {
    pub id: WordId,
    /// Without stress, and backwards.
    pub rhyme: &'a [Phone],
}

impl SoundIndex {
    pub fn new(lexicon: Lexicon, pronouncer: &Pronouncer) -> SoundIndex {
        let is_saved = pronouncer.is_builtin()
            && lexicon.is_of_builtin_lists()
            && lexicon.folding() == Folding::STANDARD;
        let parts = match is_saved {
            true => saved_parts(&lexicon, pronouncer),
            false => {
                vec![Part { tables: vec![table_of(&lexicon, pronouncer)], entries: Entries::Own }]
            }
        };
        SoundIndex { lexicon, parts, first_only: pronouncer.is_first_only() }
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

    fn hit<'a>(&self, part: &Part, row: Row<'a>) -> Option<Hit<'a>> {
        let lexicon = &self.lexicon;
        let find = |entry: &[u8]| {
            lexicon.find(&lexicon.folding().fold(entry)).find(|&id| lexicon.word(id) == entry)
        };
        let id = match &part.entries {
            _ if self.first_only && !row.is_first => return None,
            Entries::Own => Some(row.entry).filter(|&id| lexicon.has(id))?,
            Entries::BuiltinWords(words) => find(words.get(row.entry))?,
            Entries::Names(names) => find(names.get(row.entry))?,
        };
        Some(Hit { id, rhyme: row.rhyme })
    }
}

fn saved_parts(lexicon: &Lexicon, pronouncer: &Pronouncer) -> Vec<Part> {
    let BuiltinSounds { of_words, names, of_names } = BuiltinSounds::saved();
    let [of_words, of_names] = [of_words, of_names].map(|tiers| tiers.up_to(pronouncer.guessing()));
    match lexicon.is_builtin() {
        true => vec![Part { tables: of_words, entries: Entries::Own }],
        false => vec![
            Part { tables: of_words, entries: Entries::BuiltinWords(WORDS.entries(None).words) },
            Part { tables: of_names, entries: Entries::Names(names) },
        ],
    }
}

fn table_of(lexicon: &Lexicon, pronouncer: &Pronouncer) -> SoundTable {
    let (mut builder, mut pronounced) = (SoundTableBuilder::default(), PronouncedText::default());
    for id in lexicon.ids() {
        if pronouncer.pronounce(lexicon.word(id), &mut pronounced) {
            builder.add(id, &pronounced, pronouncer.inventory());
        }
    }
    builder.finish()
}
