//! All about some entries that no clue changes: their tokens, their senses, and how common they are.

use super::{
    Meanings,
    agreement::{FORMS, form_of},
    sums::Sums,
};
use crate::{
    letters::phrase_words,
    meaning::{readings::Reading, wordnet::Synset},
    table::{Bytes, Lists, Stored, stored},
};

/// Bonuses and penalties are kept as multiples of this.
const STEP: f32 = 0.004;
const PENALTIES: usize = 64;

/// What an entry gains for each step of its Zipf value.
const COMMONNESS: f32 = 0.06;
/// A phrase has the Zipf value of its rarest word, but is far rarer. A name may have that of a word.
const ONE_WORD: f32 = 0.2;
const NO_NAME: f32 = 0.06;
/// What a sense loses, times the logarithm of its place among its word's senses.
const LATE_SENSE: f32 = 0.03;
/// What a sense loses if it has a capital and the entry has none, or the reverse.
const OTHER_CASE: f32 = 0.1;

pub struct Profiles {
    pub(super) own: Sums,
    /// Each is a synset, a form and a penalty, as the digits of one number.
    senses: Lists,
    bonuses: Bytes,
}
stored!(Profiles { own, senses, bonuses });

pub(super) struct Sense {
    pub synset: Synset,
    pub form: usize,
    pub penalty: f32,
}

impl Profiles {
    /// Those of the entries of `@all`, in its order and with its repeats.
    pub fn of_all() -> Profiles {
        Profiles::load(image!("profiles"))
    }

    pub fn new<'a>(
        entries: impl Iterator<Item = &'a [u8]> + Clone,
        meanings: &Meanings,
    ) -> Profiles {
        let mut key = Vec::new();
        let bonus = |entry| {
            let zipf = meanings.vocabulary.zipf_of_phrase(entry, &mut key).unwrap_or_default();
            let is_word = phrase_words(entry).nth(1).is_none();
            steps(
                COMMONNESS * zipf.rounded() as f32
                    + NO_NAME * f32::from(is_name(entry) != Some(true))
                    + ONE_WORD * f32::from(is_word),
            )
        };
        Profiles {
            own: Sums::new(entries.clone().map(|entry| [entry]), [1.0], &meanings.vectors.tokens),
            senses: entries.clone().map(|entry| numbered_senses(entry, meanings)).collect(),
            bonuses: entries.map(bonus).collect(),
        }
    }

    /// Those of some `entries`, with new `numbers` for the synsets.
    pub(super) fn only(&self, entries: &[usize], numbers: &[u32]) -> Profiles {
        const REST: usize = FORMS * PENALTIES;
        let renumbered = |sense: usize| numbers[sense / REST] as usize * REST + sense % REST;
        Profiles {
            own: self.own.only(entries),
            senses: entries
                .iter()
                .map(|&entry| self.senses.numbers(entry).map(renumbered))
                .collect(),
            bonuses: entries.iter().map(|&entry| self.bonuses[entry]).collect(),
        }
    }

    #[inline]
    pub(super) fn senses(&self, entry: usize) -> impl Iterator<Item = Sense> {
        self.senses.numbers(entry).map(|number| Sense {
            synset: number / PENALTIES / FORMS,
            form: number / PENALTIES % FORMS,
            penalty: (number % PENALTIES) as f32 * STEP,
        })
    }

    #[inline]
    pub(super) fn bonus(&self, entry: usize) -> f32 {
        f32::from(self.bonuses[entry]) * STEP
    }
}

fn numbered_senses(entry: &[u8], meanings: &Meanings) -> Vec<usize> {
    let number = |(reading, place): (&Reading, u16)| {
        let spelling = meanings.wordnet.spelling(meanings.wordnet.sense_of(reading));
        let penalty = LATE_SENSE * libm::logf(place.into())
            + OTHER_CASE * f32::from(is_name(entry) == Some(!spelling[0].is_ascii_uppercase()));
        let penalty = usize::from(steps(penalty)).min(PENALTIES - 1);
        (reading.synset * FORMS + form_of(entry, reading)) * PENALTIES + penalty
    };
    let readings = meanings.readings(entry);
    let by_word = readings.chunk_by(|a, b| (a.lemma, a.part) == (b.lemma, b.part));
    by_word.flat_map(|own| own.iter().zip(1..)).map(number).collect()
}

/// A list that is all in capitals does not tell.
fn is_name(entry: &[u8]) -> Option<bool> {
    entry.iter().any(u8::is_ascii_lowercase).then(|| entry[0].is_ascii_uppercase())
}

fn steps(amount: f32) -> u8 {
    (amount / STEP + 0.5) as u8
}
