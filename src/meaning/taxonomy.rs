//! WordNet's tree of nouns: the senses of a name, and what lies above and below them.

use bstr::ByteSlice;

use super::{
    Definitions, PartOfSpeech, WordNet,
    wordnet::{Lemma, Pointer, Synset},
};
use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
    suggest::suggestions,
    table::IdSet,
};

/// About so many were read to count the uses of senses.
const TAGGED_WORDS: f64 = 400_000.0;

/// One thing that a name can mean.
pub struct Sense<'a> {
    /// As `--kind` takes it: `food#2`.
    pub name: String,
    pub synonyms: Vec<&'a [u8]>,
    pub gloss: Vec<u8>,
    /// A few of the things directly below it.
    pub members: Vec<&'a [u8]>,
}

impl WordNet {
    /// The share of a word's uses in which it means something under `tops`. In English it is `frequency` of
    /// all words.
    pub(super) fn share_of_uses(&self, word: &[u8], tops: &[Synset], frequency: f64) -> f64 {
        let readings = self.readings(word, &PartOfSpeech::IN_WORDNET);
        let (mut own, mut all, mut seen) = (0.0, 0.0, 0.0);
        for senses in readings.chunk_by(|a, b| (a.lemma, a.part) == (b.lemma, b.part)) {
            for (reading, number) in senses.iter().zip(1u16..) {
                // Most senses were never seen, and there WordNet's order is all that we have.
                let uses = self.uses(self.sense_of(reading)) as f64;
                let weight = uses + 1.0 / f64::from(number).powi(2);
                (all, seen) = (all + weight, seen + uses);
                if self.is_under(reading.synset, tops) {
                    own += weight;
                }
            }
        }
        // The uses that are missing are in senses that WordNet lacks, as Martin's and those of "in" are.
        own / (all + (frequency * TAGGED_WORDS - seen).max(0.0))
    }

    /// `starts` and all that they lead to by `pointer`, the nearest first. It stops soon after `most`.
    pub(super) fn reach(&self, starts: &[Synset], pointer: Pointer, most: usize) -> Vec<Synset> {
        let (mut reached, mut next) = (IdSet::default(), 0);
        starts.iter().for_each(|&start| reached.insert(start));
        while let Some(&synset) = reached.ids().get(next).filter(|_| reached.ids().len() <= most) {
            self.follow(synset, pointer).for_each(|other| reached.insert(other));
            next += 1;
        }
        reached.ids().to_vec()
    }

    /// A part of a part counts, and so does a kind of a part: a thumb is a finger.
    pub(super) fn is_part_of(&self, word: &[u8], wholes: &[Synset]) -> bool {
        let readings = self.readings(word, &[PartOfSpeech::Noun]);
        let (mut reached, mut next) =
            (Vec::from_iter(readings.iter().map(|reading| reading.synset)), 0);
        while let Some(&synset) = reached.get(next) {
            if self.follow(synset, Pointer::Whole).any(|above| wholes.contains(&above)) {
                return true;
            }
            for above in
                self.follow(synset, Pointer::Whole).chain(self.follow(synset, Pointer::Hypernym))
            {
                if !reached.contains(&above) {
                    reached.push(above);
                }
            }
            next += 1;
        }
        false
    }

    /// Whether `synset` is one of `tops`, or lies below one.
    pub(super) fn is_under(&self, synset: Synset, tops: &[Synset]) -> bool {
        tops.contains(&synset)
            || self.follow(synset, Pointer::Hypernym).any(|above| self.is_under(above, tops))
    }

    pub fn describe(&self, name: &str) -> Result<Vec<Sense<'_>>> {
        const MEMBERS: usize = 6;
        let definitions = Definitions::builtin();
        let stem = name.split('#').next().unwrap_or(name).trim().to_lowercase().replace(' ', "_");
        let sense = |(number, synset): (usize, Synset)| {
            let below = self.follow(synset, Pointer::Hyponym);
            Sense {
                name: format!("{stem}#{number}"),
                synonyms: self.words(synset).collect(),
                gloss: definitions.summary(synset),
                members: below
                    .filter_map(|other| self.polite_words(other).next())
                    .take(MEMBERS)
                    .collect(),
            }
        };
        Ok(self.numbered_senses(name)?.into_iter().map(sense).collect())
    }

    /// The senses that `NAME` or `NAME#2` stands for, each with its number.
    pub(super) fn numbered_senses(&self, text: &str) -> Result<Vec<(usize, Synset)>> {
        let (name, wanted) = text.split_once('#').map_or((text, None), |(name, n)| (name, Some(n)));
        let senses: Vec<_> = (1..).zip(self.noun_senses(name.trim())).collect();
        if senses.is_empty() {
            bail!("WordNet has no kind named {}{}", quoted(name), self.nearest_nouns(name));
        }
        let Some(wanted) = wanted else { return Ok(senses) };
        match senses.iter().find(|(number, _)| wanted.parse() == Ok(*number)) {
            Some(&sense) => Ok(vec![sense]),
            None => bail!(
                "no sense {}; the last is #{}, and `wordlist --senses NAME` lists them",
                quoted(text),
                senses.len()
            ),
        }
    }

    /// A clause for a message.
    pub(super) fn nearest_nouns(&self, name: &str) -> String {
        let nouns = (0..self.senses.count()).filter(|&lemma| self.nouns_of(lemma).next().is_some());
        let names = Vec::from_iter(
            nouns.map(|lemma| self.spellings.get(lemma).to_str_lossy().to_lowercase()),
        );
        suggestions(&name.replace('_', " "), names.iter().map(String::as_str))
    }

    /// A name's own spelling comes first, so that senses are numbered as in WordNet.
    pub(super) fn noun_senses(&self, name: &str) -> Vec<Synset> {
        let (spelling, key) =
            (name.to_lowercase().replace('_', " "), Folding::STANDARD.fold(name.as_bytes()));
        let is_own =
            |&lemma: &Lemma| self.spellings.get(lemma).eq_ignore_ascii_case(spelling.as_bytes());
        let own = self.lemmas(&key).find(is_own);
        let senses: Vec<Synset> = own.into_iter().flat_map(|lemma| self.nouns_of(lemma)).collect();
        if senses.is_empty() {
            self.readings(name.as_bytes(), &[PartOfSpeech::Noun])
                .iter()
                .map(|reading| reading.synset)
                .collect()
        } else {
            senses
        }
    }

    fn nouns_of(&self, lemma: Lemma) -> impl Iterator<Item = Synset> {
        self.senses.numbers(lemma).filter(|&synset| self.class(synset) == b'n')
    }
}
