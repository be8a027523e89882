//! WordNet's tables, and making them from the text in `src/data`.

use std::collections::BTreeMap;

use crate::{
    letters::Folding,
    table::{Bytes, Deflated, Index, Lines, Lists, Stored, hash, stored},
};

/// A set of synonyms: one meaning.
pub type Synset = usize;
/// A word or phrase, whatever its case. It is also the row of its first spelling.
pub type Lemma = usize;
/// WordNet's letter for a word class: `n`, `v`, `a` or `r`.
pub type Class = u8;

/// How one synset leads to another. Each is a column of the text, from the third on.
#[derive(Clone, Copy)]
pub enum Pointer {
    Hypernym,
    Antonym,
}

const POINTERS: usize = 2;

pub struct WordNet {
    /// Every word and phrase as the synsets spell it: one for each lemma, and then the others.
    pub(super) spellings: Lines,
    /// For each synset: its class, its spellings, and its targets times `POINTERS` plus the kind.
    pub(super) classes: Bytes,
    members: Lists,
    pointers: Lists,
    /// The lemmas by their folded forms, and each one's synsets by sense number.
    by_letters: Index,
    pub(super) senses: Lists,
    /// The exception lists: folded inflected forms, and for each its class and folded base form.
    pub(super) irregulars: Lines,
    pub(super) irregular_index: Index,
    pub(super) irregular_bases: Lines,
}
stored!(WordNet {
    spellings,
    classes,
    members,
    pointers,
    by_letters,
    senses,
    irregulars,
    irregular_index,
    irregular_bases
});

impl WordNet {
    pub fn builtin() -> WordNet {
        WordNet::load(image!("wordnet"))
    }

    /// A line for each synset. They are a table of their own, since few programs need them.
    pub(super) fn glosses() -> Lines {
        Deflated::load(image!("glosses")).inflate()
    }

    /// For the build script. Also returns the glosses.
    pub fn compile(synsets: &str, inflections: &str) -> (WordNet, Deflated) {
        assert!(synsets.is_ascii(), "lookups fold only ASCII");
        let rows: Vec<Vec<&str>> = synsets.lines().map(|line| line.split('\t').collect()).collect();
        let number = |text: &str| text.parse::<usize>().expect("a number");
        let members = |synset: Synset| rows[synset][1].split(',').filter_map(|w| w.split_once('#'));

        // For each lemma, its senses in order, each with its spelling there.
        let mut lemmas: BTreeMap<String, Vec<(usize, usize, Synset, &str)>> = BTreeMap::new();
        for (synset, row) in rows.iter().enumerate() {
            let class_rank = "nvar".find(row[0]).expect("a word class");
            for (word, sense) in members(synset) {
                let senses = lemmas.entry(word.to_lowercase()).or_default();
                senses.push((class_rank, number(sense), synset, word));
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

        let fold = |word: &str| Folding::Standard.fold(word.as_bytes());
        let targets = |synset: Synset, kind: usize| {
            rows[synset][2 + kind].split_terminator(',').map(move |to| number(to) * POINTERS + kind)
        };
        let synsets_of = |senses: &Vec<(_, _, Synset, _)>| {
            senses.chunk_by(|a, b| a.2 == b.2).map(|same| same[0].2).collect::<Vec<_>>()
        };
        let exceptions = || inflections.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let irregulars: Lines = exceptions().map(|row| fold(row[1])).collect();
        let wordnet = WordNet {
            spellings,
            classes: rows.iter().map(|row| row[0].as_bytes()[0]).collect(),
            members: (0..rows.len())
                .map(|s| members(s).map(|(word, _)| spelling_rows[word]))
                .collect(),
            pointers: (0..rows.len())
                .map(|s| (0..POINTERS).flat_map(move |kind| targets(s, kind)))
                .collect(),
            by_letters: Index::of(&lemmas.keys().map(|lemma| fold(lemma)).collect()),
            senses: lemmas.values().map(synsets_of).collect(),
            irregular_index: Index::of(&irregulars),
            irregulars,
            irregular_bases: exceptions()
                .map(|row| [row[0].as_bytes(), &fold(row[2])].concat())
                .collect(),
        };
        (wordnet, Deflated::new(&rows.iter().map(|row| row[2 + POINTERS]).collect()))
    }

    /// The lemmas that have these folded letters.
    #[inline]
    pub(super) fn lemmas(&self, key: &[u8]) -> impl Iterator<Item = Lemma> {
        self.by_letters.candidates(hash(key)).filter(move |&lemma| {
            let letters = self.spellings.get(lemma).iter().filter(|c| c.is_ascii_alphanumeric());
            letters.map(u8::to_ascii_lowercase).eq(key.iter().copied())
        })
    }

    pub(super) fn words(&self, synset: Synset) -> impl Iterator<Item = &[u8]> {
        self.members.get(synset).map(|spelling| self.spellings.get(spelling))
    }

    #[inline]
    pub(super) fn follow(&self, synset: Synset, pointer: Pointer) -> impl Iterator<Item = Synset> {
        let own =
            self.pointers.get(synset).filter(move |target| target % POINTERS == pointer as usize);
        own.map(|target| target / POINTERS)
    }

    /// The entries of several words.
    pub fn phrases(&self) -> impl Iterator<Item = &[u8]> {
        self.spellings.iter().filter(|entry| entry.contains(&b' '))
    }
}
