//! Pronunciations as text.

use super::{automaton::Automaton, lattice::Lattice};
use crate::{
    error::Result,
    pronunciation::{Inventory, MOST_LISTED, Phone, PronouncedText, Pronunciation},
    table::Distinct,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Phones,
    Ipa,
    Syllables,
    Stress,
    Rhyme,
}

#[derive(Default)]
pub struct LabelBuffers {
    label: Vec<u8>,
    seen: Distinct,
}

impl LabelKind {
    /// Visits each different label of the pronunciations that pass `tests`.
    pub(super) fn for_each(
        self,
        pronounced: &PronouncedText,
        tests: &[Automaton],
        inventory: &Inventory,
        LabelBuffers { label, seen }: &mut LabelBuffers,
        mut visit: impl FnMut(&[u8]) -> Result,
    ) -> Result {
        let lattice = || Lattice::new(&Vec::from_iter(tests), pronounced);
        let is_long = pronounced.word_count() > 1 && pronounced.pronunciation_count() > MOST_LISTED;
        match self {
            LabelKind::Syllables if pronounced.word_count() > 1 => lattice()?
                .syllable_counts(inventory)
                .iter()
                .try_for_each(|count| visit(count.to_string().as_bytes())),
            LabelKind::Stress if is_long => lattice()?.for_each_stress(inventory, visit),
            LabelKind::Rhyme if is_long && tests.is_empty() => {
                pronounced.rhymes(inventory).lines().iter().try_for_each(|rhyme| {
                    visit(&bstr::join(" ", rhyme.iter().map(|&phone| inventory.name(phone))))
                })
            }
            _ => {
                seen.clear();
                pronounced.for_each_pronunciation(|pronunciation| {
                    if !tests.iter().all(|test| test.passes(pronunciation.words)) {
                        return Ok(());
                    }
                    label.clear();
                    self.append(pronunciation, inventory, label);
                    if seen.insert(label) { visit(label) } else { Ok(()) }
                })
            }
        }
    }

    pub fn append(
        self,
        Pronunciation { phones, words }: Pronunciation,
        inventory: &Inventory,
        out: &mut Vec<u8>,
    ) {
        match self {
            LabelKind::Phones => {
                spaced(phones, out, |&phone, out| append_phone(phone, inventory, out))
            }
            LabelKind::Rhyme => spaced(&inventory.rhyme(phones), out, |&phone, out| {
                out.extend(inventory.name(phone).bytes())
            }),
            LabelKind::Syllables => {
                out.extend(inventory.vowels(phones).count().to_string().bytes())
            }
            LabelKind::Stress => {
                out.extend(inventory.vowels(phones).map(|vowel| inventory.stress_digit(vowel)))
            }
            LabelKind::Ipa => spaced(words, out, |word, out| append_ipa(word, inventory, out)),
        }
    }
}

fn spaced<T>(items: &[T], out: &mut Vec<u8>, append: impl Fn(&T, &mut Vec<u8>)) {
    for (at, item) in items.iter().enumerate() {
        out.extend((at > 0).then_some(b' '));
        append(item, out);
    }
}

fn append_phone(phone: Phone, inventory: &Inventory, out: &mut Vec<u8>) {
    let is_arpabet = inventory.is_arpabet();
    out.extend(if is_arpabet { "" } else { stress_mark(phone, inventory) }.bytes());
    out.extend_from_slice(inventory.name(phone).as_bytes());
    out.extend(inventory.stress(phone).filter(|_| is_arpabet).map(|stress| b'0' + stress));
}

fn append_ipa(word: &[Phone], inventory: &Inventory, out: &mut Vec<u8>) {
    for (at, run) in word.split_inclusive(|&phone| inventory.is_vowel(phone)).enumerate() {
        let (&last, consonants) = run.split_last().expect("a split makes no empty runs");
        let mark = stress_mark(last, inventory);
        // A syllable takes as many of the consonants before it as could start a word.
        let starts_syllable =
            |&start: &usize| at == 0 || mark.is_empty() || inventory.is_onset(&consonants[start..]);
        let start = (0..consonants.len()).find(starts_syllable).unwrap_or(consonants.len());
        let (before, syllable) = run.split_at(start);
        let symbols =
            |phones: &[Phone]| phones.iter().map(|&p| inventory.ipa(p)).collect::<String>();
        out.extend((symbols(before) + mark + &symbols(syllable)).bytes());
    }
}

fn stress_mark(phone: Phone, inventory: &Inventory) -> &'static str {
    match inventory.stress(phone) {
        Some(1) => "ˈ",
        Some(2) => "ˌ",
        _ => "",
    }
}
