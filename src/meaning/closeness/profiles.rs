//! All about some entries that no clue changes: their tokens, their senses, and how they look.

use super::{
    Meanings,
    agreement::{Ending, FORMS, ending_of, form, form_of},
    marks::fingerprint,
    sums::Sums,
};
use crate::{
    letters::{Folding, phrase_words},
    meaning::{readings::Reading, spelling::is_abbreviation},
    table::{Bytes, Lists, Numbers, Stored, stored},
};

/// Later senses of a word count as the last of these.
const PLACES: usize = 16;
/// The number of different [`Standing`]s, and of [`Looks`].
pub const STANDINGS: usize = FORMS * PLACES * 2;
pub const LOOKS: usize = 64;

pub struct Profiles {
    pub(super) own: Sums,
    /// Each is a sense times `STANDINGS`, plus its standing.
    senses: Lists,
    looks: Bytes,
    /// In tenths.
    zipfs: Bytes,
    fingerprints: Numbers,
}
stored!(Profiles { own, senses, looks, zipfs, fingerprints });

/// How an entry has one of its senses.
#[derive(Clone, Copy)]
pub struct Standing(pub usize);

impl Standing {
    fn new(form: usize, place: usize, is_other_case: bool) -> Standing {
        Standing((form * PLACES + place.min(PLACES - 1)) * 2 + usize::from(is_other_case))
    }

    pub fn form(self) -> usize {
        self.0 / 2 / PLACES
    }

    /// Among the senses of its word, from 0.
    pub fn place(self) -> usize {
        self.0 / 2 % PLACES
    }

    pub fn is_other_case(self) -> bool {
        self.0 % 2 == 1
    }
}

/// What an entry's spelling shows: four flags, and above those its ending.
#[derive(Clone, Copy)]
pub struct Looks(pub u8);

impl Looks {
    pub const NAME: u8 = 1;
    pub const PHRASE: u8 = 2;
    pub const INITIALS: u8 = 4;
    pub const IN_PIECES: u8 = 8;

    fn of(entry: &[u8], key: &[u8], meanings: &Meanings) -> Looks {
        let is_phrase = phrase_words(entry).nth(1).is_some();
        let flags = [
            (Looks::NAME, is_name(entry) == Some(true)),
            (Looks::PHRASE, is_phrase),
            (Looks::INITIALS, !is_phrase && (1..5).contains(&key.len()) && is_abbreviation(entry)),
            (Looks::IN_PIECES, !is_phrase && meanings.vectors.tokens.is_in_pieces(key)),
        ];
        Looks(
            flags.iter().map(|&(flag, is_set)| flag * u8::from(is_set)).sum::<u8>()
                + 16 * ending_of(key) as u8,
        )
    }

    /// Zebra is a brand, but in the sense of the animal it is no name.
    #[inline]
    pub fn as_meant(self, standing: Standing) -> Looks {
        Looks(self.0 ^ (Looks::NAME * u8::from(standing.is_other_case())))
    }

    /// As an amount.
    pub fn has(self, flag: u8) -> f32 {
        f32::from(self.0 & flag != 0)
    }

    pub fn ending(self) -> usize {
        usize::from(self.0 / 16)
    }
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
        let (keys, mut buffer) =
            (Vec::from_iter(entries.clone().map(|own| Folding::STANDARD.fold(own))), Vec::new());
        let zipf =
            |entry| meanings.vocabulary.zipf_of_phrase(entry, &mut buffer).unwrap_or_default();
        let both = || entries.clone().zip(&keys);
        Profiles {
            own: Sums::new(entries.clone().map(|entry| [entry]), [1.0], &meanings.vectors.tokens),
            senses: both().map(|(entry, key)| numbered_senses(entry, key, meanings)).collect(),
            looks: both().map(|(entry, key)| Looks::of(entry, key, meanings).0).collect(),
            zipfs: entries
                .clone()
                .map(zipf)
                .map(|zipf| (zipf.rounded() * 10.0 + 0.5) as u8)
                .collect(),
            fingerprints: keys.iter().map(|key| fingerprint(key)).collect(),
        }
    }

    /// Those of some `entries`, with new `numbers` for the senses.
    pub(super) fn only(&self, entries: &[usize], numbers: &[u32]) -> Profiles {
        let renumbered =
            |own: usize| numbers[own / STANDINGS] as usize * STANDINGS + own % STANDINGS;
        let all = || entries.iter().copied();
        Profiles {
            own: self.own.only(entries),
            senses: all().map(|entry| self.senses.numbers(entry).map(renumbered)).collect(),
            looks: all().map(|entry| self.looks[entry]).collect(),
            zipfs: all().map(|entry| self.zipfs[entry]).collect(),
            fingerprints: all().map(|entry| self.fingerprints.get(entry)).collect(),
        }
    }

    #[inline]
    pub(super) fn senses(&self, entry: usize) -> impl Iterator<Item = (usize, Standing)> {
        self.senses.numbers(entry).map(|own| (own / STANDINGS, Standing(own % STANDINGS)))
    }

    #[inline]
    pub(super) fn looks(&self, entry: usize) -> Looks {
        Looks(self.looks[entry])
    }

    #[inline]
    pub fn zipf(&self, entry: usize) -> f32 {
        f32::from(self.zipfs[entry]) * 0.1
    }

    #[inline]
    pub(super) fn fingerprint(&self, entry: usize) -> u32 {
        self.fingerprints.get(entry)
    }
}

fn numbered_senses(entry: &[u8], key: &[u8], meanings: &Meanings) -> Vec<usize> {
    let (Meanings { wordnet, vectors, .. }, mut all) = (meanings, Vec::new());
    let mut add = |sense: usize, form, place, has_capital: bool| {
        all.push(
            sense * STANDINGS + Standing::new(form, place, is_name(entry) == Some(!has_capital)).0,
        );
    };
    let readings = meanings.readings(entry);
    for own in readings.chunk_by(|a, b| (a.lemma, a.part) == (b.lemma, b.part)) {
        let has_capital =
            |reading: &Reading| wordnet.spelling(wordnet.sense_of(reading))[0].is_ascii_uppercase();
        let form = form_of(entry, &own[0]);
        own.iter()
            .enumerate()
            .for_each(|(place, reading)| add(reading.synset, form, place, has_capital(reading)));
        let described = vectors.senses.descriptions_of(&wordnet.base_keys(own)[0]);
        described
            .filter(|&(_, part)| part == own[0].part)
            .for_each(|(sense, _)| add(sense, form, 0, false));
    }
    // WordNet may lack the word, or lack it as that part of speech.
    for (sense, part) in vectors.senses.descriptions_of(key) {
        if !readings.iter().any(|reading| reading.part == part && !reading.is_inflected) {
            add(sense, form(part, Ending::None), 0, false);
        }
    }
    all
}

/// A list that is all in capitals does not tell.
fn is_name(entry: &[u8]) -> Option<bool> {
    entry.iter().any(u8::is_ascii_lowercase).then(|| entry[0].is_ascii_uppercase())
}
