//! WordNet's tables, and making them from the text in `src/data`.

use std::collections::BTreeMap;

use super::exceptions::Exceptions;
use crate::{
    letters::Folding,
    table::{Bytes, Index, Lines, Lists, Numbers, Stored, hash, stored},
};

/// A set of synonyms: one meaning.
pub type Synset = usize;
/// A word or phrase, whatever its case. It is also the row of its first spelling.
pub type Lemma = usize;

/// How one synset leads to another.
#[derive(Clone, Copy)]
pub enum Pointer {
    Hypernym,
    Hyponym,
    /// What it is a part of.
    Whole,
    /// From a satellite adjective to its head, and back.
    Head,
    Satellite,
}

const POINTERS: usize = 5;

/// One word in one of its meanings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WordSense {
    pub synset: Synset,
    /// Among the synset's words, of which there are fewer than 256.
    pub place: usize,
}

pub struct WordNet {
    /// Every word and phrase as the synsets spell it: one for each lemma, and then the others.
    pub(super) spellings: Lines,
    /// For each synset: WordNet's letter for its class, its spellings, and its targets times `POINTERS` plus the kind.
    classes: Bytes,
    members: Lists,
    pointers: Lists,
    /// The senses that occur in WordNet's tagged texts, in order and numbered as below, and how often.
    used_senses: Numbers,
    uses: Numbers,
    /// The lemmas by their folded forms, and each one's synsets by sense number.
    by_letters: Index,
    pub(super) senses: Lists,
    /// The senses that have an antonym, in order, and that antonym, as synset times 256 plus place.
    antonyms: Numbers,
    opposites: Numbers,
    /// The senses that are marked as slurs or obscenities, in order.
    offensive: Numbers,
    pub(super) exceptions: Exceptions,
}
stored!(WordNet {
    spellings,
    classes,
    members,
    pointers,
    used_senses,
    uses,
    by_letters,
    senses,
    antonyms,
    opposites,
    offensive,
    exceptions
});

impl WordNet {
    pub fn builtin() -> WordNet {
        WordNet::load(image!("wordnet"))
    }

    /// For the build script. Also returns each synset's definition.
    pub fn compile(synsets: &str, exceptions: Exceptions) -> (WordNet, Lines) {
        assert!(synsets.is_ascii(), "lookups fold only ASCII");
        let rows: Vec<Vec<&str>> = synsets.lines().map(|line| line.split('\t').collect()).collect();
        let number = |text: &str| text.parse::<usize>().expect("a number");
        let members = |synset: Synset| {
            rows[synset][1].split(',').map(move |member| {
                let mut parts = member.split('#');
                (parts.next().unwrap_or(member), [(); 2].map(|()| parts.next().map_or(0, number)))
            })
        };

        // For each lemma, its senses in order, each with its spelling there.
        let mut lemmas: BTreeMap<String, Vec<(usize, usize, Synset, &str)>> = BTreeMap::new();
        for (synset, row) in rows.iter().enumerate() {
            let class_rank = "nvar".find(row[0]).expect("a word class");
            for (word, [sense, _]) in members(synset) {
                let senses = lemmas.entry(word.to_lowercase()).or_default();
                senses.push((class_rank, sense, synset, word));
            }
        }
        lemmas.values_mut().for_each(|senses| senses.sort_unstable());
        let (mut spellings, mut spelling_rows) = (Lines::default(), BTreeMap::new());
        for &(.., word) in lemmas.values().map(|senses| &senses[0]).chain(lemmas.values().flatten())
        {
            spelling_rows.entry(word).or_insert_with(|| {
                spellings.push(word.as_bytes());
                spellings.len() - 1
            });
        }

        let fold = |word: &str| Folding::STANDARD.fold(word.as_bytes());
        let (mut pointers, mut antonyms) = (vec![Vec::new(); rows.len()], Vec::new());
        for (synset, row) in rows.iter().enumerate() {
            for (column, pointer, back) in [
                (2, Pointer::Hypernym, Some(Pointer::Hyponym)),
                (3, Pointer::Whole, None),
                (4, Pointer::Head, Some(Pointer::Satellite)),
            ] {
                for target in row[column].split_terminator(',').map(number) {
                    pointers[synset].push(target * POINTERS + pointer as usize);
                    pointers[target].extend(back.map(|back| synset * POINTERS + back as usize));
                }
            }
            for antonym in row[5].split_terminator(',') {
                let parts = Vec::from_iter(antonym.split(':').map(number));
                antonyms.push(
                    [synset << 8 | parts[0], parts[1] << 8 | parts[2]].map(|sense| sense as u32),
                );
            }
        }
        antonyms.sort_by_key(|pair| pair[0]);
        let synsets_of = |senses: &Vec<(_, _, Synset, _)>| {
            senses.chunk_by(|a, b| a.2 == b.2).map(|same| same[0].2).collect::<Vec<_>>()
        };
        let uses_of = |synset| {
            members(synset).zip(synset << 8..).map(|((_, [_, uses]), sense)| (sense, uses))
        };
        let offensive_of = |synset: Synset| {
            rows[synset][7].split_terminator(',').map(move |place| synset << 8 | number(place))
        };
        let used = Vec::from_iter((0..rows.len()).flat_map(uses_of).filter(|&(_, uses)| uses > 0));
        let wordnet = WordNet {
            used_senses: used.iter().map(|&(sense, _)| sense as u32).collect(),
            uses: used.iter().map(|&(_, uses)| uses as u32).collect(),
            spellings,
            classes: rows.iter().map(|row| row[0].as_bytes()[0]).collect(),
            members: (0..rows.len())
                .map(|s| members(s).map(|(word, _)| spelling_rows[word]))
                .collect(),
            pointers: pointers.into_iter().collect(),
            by_letters: Index::of(&lemmas.keys().map(|lemma| fold(lemma)).collect()),
            senses: lemmas.values().map(synsets_of).collect(),
            antonyms: antonyms.iter().map(|pair| pair[0]).collect(),
            opposites: antonyms.iter().map(|pair| pair[1]).collect(),
            offensive: (0..rows.len()).flat_map(offensive_of).map(|sense| sense as u32).collect(),
            exceptions,
        };
        (wordnet, rows.iter().map(|row| row[6]).collect())
    }

    /// The lemmas that have these folded letters.
    #[inline]
    pub(super) fn lemmas(&self, key: &[u8]) -> impl Iterator<Item = Lemma> {
        self.by_letters.candidates(hash(key)).filter(move |&lemma| {
            let letters = self.spellings.get(lemma).iter().filter(|c| c.is_ascii_alphanumeric());
            letters.map(u8::to_ascii_lowercase).eq(key.iter().copied())
        })
    }

    #[inline]
    pub(super) fn class(&self, synset: Synset) -> u8 {
        self.classes[synset]
    }

    pub(super) fn words(&self, synset: Synset) -> impl Iterator<Item = &[u8]> {
        self.members.numbers(synset).map(|spelling| self.spellings.get(spelling))
    }

    #[inline]
    pub(super) fn follow(&self, synset: Synset, pointer: Pointer) -> impl Iterator<Item = Synset> {
        let own = self
            .pointers
            .numbers(synset)
            .filter(move |target| target % POINTERS == pointer as usize);
        own.map(|target| target / POINTERS)
    }

    pub(super) fn spelling(&self, sense: WordSense) -> &[u8] {
        self.words(sense.synset).nth(sense.place).unwrap_or_default()
    }

    /// How often it occurs in WordNet's tagged texts.
    pub(super) fn uses(&self, sense: WordSense) -> usize {
        let number = (sense.synset << 8 | sense.place) as u32;
        let row = self.used_senses.cells().binary_search_by_key(&number, |each| each.get());
        row.map_or(0, |row| self.uses.get(row) as usize)
    }

    pub(super) fn is_offensive(&self, sense: WordSense) -> bool {
        let number = (sense.synset << 8 | sense.place) as u32;
        self.offensive.cells().binary_search_by_key(&number, |each| each.get()).is_ok()
    }

    /// Whether any of its words is so marked.
    pub(super) fn may_offend(&self, synset: Synset) -> bool {
        let all = self.offensive.cells();
        let first = all.partition_point(|sense| (sense.get() as usize) < synset << 8);
        all.get(first).is_some_and(|sense| sense.get() as usize >> 8 == synset)
    }

    /// Its words, without those for which it is an offensive sense.
    pub(super) fn polite_words(&self, synset: Synset) -> impl Iterator<Item = &[u8]> {
        let words = self.words(synset).zip(0..);
        words
            .filter(move |&(_, place)| !self.is_offensive(WordSense { synset, place }))
            .map(|(word, _)| word)
    }

    /// A word's own antonyms. A satellite adjective has those of all its head's words.
    pub(super) fn listed_antonyms(&self, sense: WordSense) -> impl Iterator<Item = WordSense> {
        let own = sense.synset << 8 | sense.place;
        let heads = self.follow(sense.synset, Pointer::Head).map(|head| head << 8..(head + 1) << 8);
        let row = |sense: usize| {
            self.antonyms.cells().partition_point(|each| (each.get() as usize) < sense)
        };
        let rows = std::iter::once(own..own + 1)
            .chain(heads)
            .flat_map(move |senses| row(senses.start)..row(senses.end));
        rows.map(|row| self.opposites.get(row) as usize)
            .map(|sense| WordSense { synset: sense >> 8, place: sense & 255 })
    }

    /// The entries of several words.
    pub fn phrases(&self) -> impl Iterator<Item = &[u8]> {
        self.spellings.iter().filter(|entry| entry.contains(&b' '))
    }
}
