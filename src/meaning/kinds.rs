//! Kinds of thing: the noun senses of a name, with everything below them.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use bstr::ByteSlice;

use super::{
    Definitions, PartOfSpeech, WordNet,
    spelling::Ending,
    wordnet::{Lemma, Pointer, Synset},
};
use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
    suggest::suggestions,
    table::{IdSet, Index, hash},
    tuning,
};

/// After so many words, listing a kind's forms repays.
const MANY_WORDS: usize = 4000;
/// About so many were read to count the uses of senses.
const TAGGED_WORDS: f64 = 400_000.0;

pub struct Kind {
    tops: Vec<Synset>,
    asked: AtomicUsize,
    /// The hashes of all that its nouns and their plurals fold to.
    forms: OnceLock<Index>,
}

impl Kind {
    pub fn sense_count(&self) -> usize {
        self.tops.len()
    }
}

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
    /// Reads names such as `animal,food#2`.
    pub fn kind(&self, names: &str) -> Result<Kind> {
        let mut tops = Vec::new();
        for name in names.split(',') {
            tops.extend(self.numbered_senses(name)?.into_iter().map(|(_, synset)| synset));
        }
        Ok(Kind { tops, asked: AtomicUsize::new(0), forms: OnceLock::new() })
    }

    /// `key` is a buffer.
    #[inline]
    pub fn is_of_kind(&self, word: &[u8], kind: &Kind, key: &mut Vec<u8>) -> bool {
        let repays = kind.forms.get().is_some() || kind.asked.fetch_add(1, Relaxed) >= MANY_WORDS;
        // A phrase may be inflected in its middle.
        let is_one_word = word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'\'');
        if is_one_word && tuning::shortcut_if(repays) {
            let forms = kind.forms.get_or_init(|| self.forms_of(kind));
            if forms.candidates(hash(Folding::STANDARD.fold_in(word, key))).next().is_none() {
                return false;
            }
        }
        let readings = self.readings(word, &[PartOfSpeech::Noun]);
        readings.iter().any(|reading| self.is_under(reading.synset, &kind.tops))
    }

    /// The share of a word's uses in which it means one of `kinds`. In English it is `frequency` of
    /// all words.
    pub fn share_of_uses(&self, word: &[u8], kinds: &[Kind], frequency: f64) -> f64 {
        let readings = self.readings(word, &PartOfSpeech::IN_WORDNET);
        let (mut own, mut all, mut seen) = (0.0, 0.0, 0.0);
        for senses in readings.chunk_by(|a, b| (a.lemma, a.part) == (b.lemma, b.part)) {
            for (reading, number) in senses.iter().zip(1u16..) {
                // Most senses were never seen, and there WordNet's order is all that we have.
                let uses = self.uses(self.sense_of(reading)) as f64;
                let weight = uses + 1.0 / f64::from(number).powi(2);
                (all, seen) = (all + weight, seen + uses);
                if kinds.iter().any(|kind| self.is_under(reading.synset, &kind.tops)) {
                    own += weight;
                }
            }
        }
        // The uses that are missing are in senses that WordNet lacks, as Martin's and those of "in" are.
        own / (all + (frequency * TAGGED_WORDS - seen).max(0.0))
    }

    fn forms_of(&self, kind: &Kind) -> Index {
        let (mut reached, mut next, mut hashes) = (IdSet::default(), 0, Vec::new());
        kind.tops.iter().for_each(|&top| reached.insert(top));
        while let Some(&synset) = reached.ids().get(next) {
            self.follow(synset, Pointer::Hyponym).for_each(|below| reached.insert(below));
            for base in self.words(synset).map(|word| Folding::STANDARD.fold(word)) {
                hashes.push(hash(&base));
                hashes.extend(Ending::Plural.added_to(&base).iter().map(|form| hash(form)));
                hashes.extend(self.exceptions.forms(&base, b'n').map(hash));
            }
            next += 1;
        }
        Index::from_hashes(hashes.into_iter())
    }

    /// A part of a part counts, and so does a kind of a part: a thumb is a finger.
    pub fn is_part_of(&self, word: &[u8], whole: &Kind) -> bool {
        let readings = self.readings(word, &[PartOfSpeech::Noun]);
        let (mut reached, mut next) =
            (Vec::from_iter(readings.iter().map(|reading| reading.synset)), 0);
        while let Some(&synset) = reached.get(next) {
            if self.follow(synset, Pointer::Whole).any(|above| whole.tops.contains(&above)) {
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

    /// The words, names and phrases of a kind. They may repeat.
    pub fn entries_of(&self, kind: &Kind) -> impl Iterator<Item = &[u8]> {
        let synsets = (0..self.synset_count()).filter(|&synset| self.is_under(synset, &kind.tops));
        synsets.flat_map(|synset| self.polite_words(synset))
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
    fn numbered_senses(&self, text: &str) -> Result<Vec<(usize, Synset)>> {
        let (name, wanted) = text.split_once('#').map_or((text, None), |(name, n)| (name, Some(n)));
        let senses: Vec<_> = (1..).zip(self.noun_senses(name.trim())).collect();
        if senses.is_empty() {
            let nouns =
                (0..self.senses.count()).filter(|&lemma| self.nouns_of(lemma).next().is_some());
            let names: Vec<String> = nouns
                .map(|lemma| self.spellings.get(lemma).to_str_lossy().to_lowercase())
                .collect();
            let near = suggestions(&name.replace('_', " "), names.iter().map(String::as_str));
            bail!("WordNet has no kind named {}{near}", quoted(name));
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

    /// A name's own spelling comes first, so that senses are numbered as in WordNet.
    fn noun_senses(&self, name: &str) -> Vec<Synset> {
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
