//! WordNet's tables, and making them from the text in `src/data`.

use std::collections::BTreeMap;

use crate::{
    letters::Folding,
    table::{Bytes, Index, Lines, Lists, stored},
};

/// A set of synonyms: one meaning.
pub type Synset = usize;
/// WordNet's letter for a word class: `n`, `v`, `a` or `r`.
pub type Class = u8;

pub struct WordNet {
    /// Every word and phrase, as the synsets spell it.
    pub(super) spellings: Lines,
    /// For each synset: its class, its spellings, and the synsets that it points to.
    pub(super) classes: Bytes,
    pub(super) members: Lists,
    pub(super) hypernyms: Lists,
    pub(super) antonyms: Lists,
    /// Every word and phrase in lower case, its folded form, and its synsets by sense number.
    pub(super) lemmas: Lines,
    pub(super) lemma_keys: Lines,
    pub(super) lemma_index: Index,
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
    hypernyms,
    antonyms,
    lemmas,
    lemma_keys,
    lemma_index,
    senses,
    irregulars,
    irregular_index,
    irregular_bases
});

impl WordNet {
    /// For the build script. Also returns each synset's gloss, which few programs need.
    pub fn compile(synsets: &str, inflections: &str) -> (WordNet, Lines) {
        let rows: Vec<Vec<&str>> = synsets.lines().map(|line| line.split('\t').collect()).collect();
        let number = |text: &str| text.parse::<usize>().expect("a number");
        let pointers = |column: usize| {
            rows.iter().map(|row| row[column].split_terminator(',').map(number)).collect()
        };

        let mut spelling_ids: BTreeMap<&str, usize> = BTreeMap::new();
        let mut senses: BTreeMap<String, Vec<(usize, usize, Synset)>> = BTreeMap::new();
        let (mut spellings, mut members) = (Lines::default(), Vec::new());
        for (synset, row) in rows.iter().enumerate() {
            let class_rank = "nvar".find(row[0]).expect("a word class");
            let member = |(word, sense)| {
                senses.entry(str::to_lowercase(word)).or_default().push((
                    class_rank,
                    number(sense),
                    synset,
                ));
                *spelling_ids.entry(word).or_insert_with(|| {
                    spellings.push(word.as_bytes());
                    spellings.len() - 1
                })
            };
            members.push(
                row[1].split(',').filter_map(|w| w.split_once('#')).map(member).collect::<Vec<_>>(),
            );
        }
        for synsets in senses.values_mut() {
            synsets.sort_unstable();
            synsets.dedup();
        }

        let fold = |word: &str| Folding::Standard.fold(word.as_bytes());
        let lemma_keys: Lines = senses.keys().map(|lemma| fold(lemma)).collect();
        let exceptions = || inflections.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let irregulars: Lines = exceptions().map(|row| fold(row[1])).collect();
        let wordnet = WordNet {
            spellings,
            classes: rows.iter().map(|row| row[0].as_bytes()[0]).collect(),
            members: members.into_iter().collect(),
            hypernyms: pointers(2),
            antonyms: pointers(3),
            lemmas: senses.keys().collect(),
            lemma_index: Index::of(&lemma_keys),
            lemma_keys,
            senses: senses.values().map(|all| all.iter().map(|sense| sense.2)).collect(),
            irregular_index: Index::of(&irregulars),
            irregulars,
            irregular_bases: exceptions()
                .map(|row| [row[0].as_bytes(), &fold(row[2])].concat())
                .collect(),
        };
        (wordnet, rows.iter().map(|row| row[4]).collect())
    }

    pub(super) fn words(&self, synset: Synset) -> impl Iterator<Item = &[u8]> {
        self.members.get(synset).map(|spelling| self.spellings.get(spelling))
    }

    /// The entries of several words.
    pub fn phrases(&self) -> impl Iterator<Item = &[u8]> {
        self.spellings.iter().filter(|entry| entry.contains(&b' '))
    }
}
