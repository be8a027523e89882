//! How built-in lists are saved, and taken out again.

use super::{
    Entries, Lexicon,
    builtin::{
        Builtin,
        Content::{Common, Levelled, Names, Words, WordsExcept},
        WORDS,
    },
};
use crate::{
    letters::Folding,
    table::{Deflated, Image, Inflater, Lines, Runs, Stored, Strings, stored},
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

/// So many entries are compressed together. Each block is inflated into the memory of the last.
const BLOCK: usize = 8192;

/// Any other list, with the numbers in its file.
struct StoredList {
    words: Vec<Deflated>,
    numbers: Runs,
    fames: Runs,
}
stored!(StoredList { words, numbers, fames });

impl Builtin {
    /// For the build script. The levels of `entries` are the numbers in the list's file.
    pub fn save(&self, Entries { words, weights }: &Entries, image: &mut Vec<u8>) {
        let (numbers, fames) = (weights.levels.clone(), weights.fames.clone());
        match self.content {
            Words => StoredWords { words: words.iter().collect(), levels: numbers }.save(image),
            _ => {
                StoredList { words: Deflated::in_blocks(words, BLOCK), numbers, fames }.save(image)
            }
        }
    }

    /// Its entries, of which those with levels go up to `highest`. One that several of its lists
    /// have comes as often.
    pub fn entries(&self, highest: Option<u8>) -> Entries {
        self.merge(highest, &|list| list.image).into_entries()
    }

    /// The same, each spelling once.
    pub fn distinct_entries(&self, highest: Option<u8>) -> Entries {
        Lexicon::new(self.entries(highest), Folding::EXACT).listed()
    }

    /// The same as they are read. The build script has its own way to find each list's `image`.
    pub fn merge(&self, highest: Option<u8>, image: &dyn Fn(&Builtin) -> Image) -> Merge {
        let mut parts = Vec::new();
        self.gather(highest.unwrap_or(u8::MAX), image, &mut parts);
        Merge(parts)
    }

    fn gather(&self, highest: u8, image: &dyn Fn(&Builtin) -> Image, parts: &mut Vec<Part>) {
        let words = || StoredWords::load(image(&WORDS));
        let own = || StoredList::load(image(self));
        let (text, numbers, fames) = match self.content {
            Words => (Text::Words(words().words), words().levels, Runs::default()),
            WordsExcept => (
                Text::WordsExcept(words().words, Deflated::inflate_all(&own().words), 0),
                words().levels,
                Runs::default(),
            ),
            Levelled | Common | Names(_) => {
                (Text::List(own().words, None), own().numbers, own().fames)
            }
        };
        if let Names(others) = self.content {
            others.iter().for_each(|other| other.gather(highest, image, parts));
        }
        let has_levels = self.has_levels();
        let end = numbers.end_of(if has_levels { highest } else { u8::MAX });
        parts.push(Part { text, numbers, fames, has_levels, next: 0, end });
    }
}

/// Reads some lists in the order of their numbers.
pub struct Merge(Vec<Part>);

struct Part {
    text: Text,
    numbers: Runs,
    fames: Runs,
    has_levels: bool,
    /// The rows that are left.
    next: usize,
    end: usize,
}

enum Text {
    Words(Strings),
    /// With the words to leave out, which are in the same order, and the next of those.
    WordsExcept(Strings, Lines, usize),
    /// With the block that is being read.
    List(Vec<Deflated>, Option<Inflater>),
}

impl Merge {
    pub fn into_entries(mut self) -> Entries {
        let mut all = Entries::default();
        while self.append_to(&mut all) {}
        all
    }

    /// Adds a few thousand entries at most, and says whether there were any left.
    pub fn append_to(&mut self, entries: &mut Entries) -> bool {
        let open = self.0.iter_mut().filter(|part| part.next < part.end);
        let numbered = open.filter_map(|part| Some((part.numbers.get(part.next)?, part)));
        let Some((number, part)) = numbered.min_by_key(|&(number, _)| number) else { return false };
        let rows =
            part.next..part.numbers.end_of(number).min((part.next + 1).next_multiple_of(BLOCK));
        let Entries { words, weights } = entries;
        part.next = rows.end;
        weights.fames.extend_from(words.len(), &part.fames, rows.clone());
        if part.has_levels {
            weights.levels.fill_to(words.len(), 0);
        }
        match &mut part.text {
            Text::Words(all) => all.append_to(rows, words),
            Text::List(blocks, open) => {
                open.take_if(|_| rows.start % BLOCK == 0);
                open.get_or_insert_with(|| blocks[rows.start / BLOCK].reader())
                    .append_to(rows.len(), words);
            }
            Text::WordsExcept(all, unwanted, next) => {
                for word in rows.map(|row| all.get(row)) {
                    match *next < unwanted.len() && unwanted.get(*next) == word {
                        true => *next += 1,
                        false => words.push(word),
                    }
                }
            }
        }
        if part.has_levels {
            weights.levels.fill_to(words.len(), number);
        }
        true
    }
}
