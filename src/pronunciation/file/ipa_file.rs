//! A pronouncing dictionary in IPA, whose own symbols become the phones.

use std::{cmp::Reverse, ops::Range};

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{
    Said,
    written::{Entry, Written},
};
use crate::{
    error::{Error, Result, bail, quoted},
    pronunciation::{
        Inventory, Phone,
        ipa::{self, Cut, Cutter, Stress},
        light_ending,
    },
    table::Lines,
};

/// The ways to write the vowels of -y and -ow.
const CAN_BE_LIGHT: [&str; 4] = ["i", "iː", "oʊ", "əʊ"];

/// A symbol's number in the file, and its stress.
type Sound = (usize, Stress);

#[derive(Default)]
struct Transcribed {
    /// Each as it is first written, and whether it is a vowel.
    symbols: Vec<(String, bool)>,
    /// Their numbers, by their keys and by their places in the cutter.
    by_key: HashMap<String, usize>,
    by_place: Vec<Option<usize>>,
    /// For each way to say a word: the word, its line, and its stretch of `sounds`.
    words: Lines,
    entries: Vec<(u64, Range<usize>)>,
    sounds: Vec<Sound>,
    buffer: Vec<ipa::Sound>,
}

/// How its transcriptions are to be cut, if the file looks like IPA.
pub fn recognise(written: &Written) -> Option<Cut> {
    let texts = Vec::from_iter(
        written.sample().filter_map(|entry| transcriptions(entry.phones.to_str().ok()?).next()),
    );
    let is_slashed = |text: &str| text.starts_with(['/', '[']) && text.ends_with(['/', ']']);
    let has_parts = |text: &str, longest| {
        text.contains(' ')
            && !is_slashed(text)
            && text.split(' ').all(|phone| phone.chars().count() <= longest)
    };
    let count = |test: &dyn Fn(&str) -> bool| texts.iter().filter(|text| test(text)).count();
    let is_ipa = count(&|text| text.chars().any(ipa::is_telltale)) > 0
        || 2 * count(&|text| is_slashed(text) || has_parts(text, 1)) > texts.len();

    let diphthongs = |cut| {
        let mut cutter = Cutter::new(cut);
        let symbols = texts.iter().filter_map(|text| cutter.written(text)).flatten();
        symbols.filter(|(symbol, _)| ipa::is_diphthong(symbol)).count()
    };
    is_ipa.then(|| match 2 * count(&|text| has_parts(text, 6)) >= texts.len() {
        false if count(&|text| text.contains(['ˈ', '\''])) > 0 => Cut::AnywhereByStress,
        false => Cut::Anywhere,
        true if diphthongs(Cut::AtSpacesOutsideDiphthongs) > 2 * diphthongs(Cut::AtSpaces) => {
            Cut::AtSpacesOutsideDiphthongs
        }
        true => Cut::AtSpaces,
    })
}

/// Those of the first cell, and of later ones that have slashes.
fn transcriptions(cells: &str) -> impl Iterator<Item = &str> {
    let own = cells.split('\t').enumerate().filter(|(at, cell)| *at == 0 || cell.starts_with('/'));
    own.flat_map(|(_, cell)| cell.split([',', ';', '~']))
        .map(str::trim)
        .filter(|text| !text.is_empty())
}

pub fn read(written: &Written, cut: Cut, said: &mut Said) -> Inventory {
    let (mut file, mut cutter) = (Transcribed::default(), Cutter::new(cut));
    for entry in written.entries() {
        if let Err(error) = file.add(entry, &mut cutter) {
            said.note_fault(entry.number, error);
        }
    }
    file.fill_in_stress();
    file.lighten_endings();

    let (mut inventory, phone_of) = file.inventory();
    let mut phones = Vec::new();
    for (word, (line, stretch)) in file.words.iter().zip(&file.entries) {
        let sounds = &file.sounds[stretch.clone()];
        phones.clear();
        phones.extend(sounds.iter().map_while(|sound| phone_of.get(sound)));
        if let Some(rare) = sounds.get(phones.len()) {
            let (symbol, most) = (quoted(&file.symbols[rare.0].0), inventory.all().count());
            let cause = format!("{symbol} is not among the {most} commonest phones, the limit");
            said.note_fault(*line, Error::new(cause));
        } else {
            inventory.note_onset(&phones);
            said.push(word, &phones);
        }
    }
    inventory
}

impl Transcribed {
    fn add(&mut self, entry: Entry, cutter: &mut Cutter) -> Result {
        for text in transcriptions(entry.checked("cat /kæt/")?) {
            cutter.cut(text, &mut self.buffer)?;
            if self.buffer.is_empty() {
                bail!("{} has no phones", quoted(text));
            }
            let start = self.sounds.len();
            self.by_place.resize(cutter.symbols.len(), None);
            for &ipa::Sound { symbol, stress } in &self.buffer {
                let number = *self.by_place[symbol].get_or_insert_with(|| {
                    *self.by_key.entry(ipa::key(&cutter.symbols[symbol].0)).or_insert_with(|| {
                        self.symbols.push(cutter.symbols[symbol].clone());
                        self.symbols.len() - 1
                    })
                });
                self.sounds.push((number, stress.unwrap_or(Stress::Unmarked)));
            }
            // Britfone joins the words of a phrase so.
            self.words.push(&entry.word.replace("_", " "));
            self.entries.push((entry.number, start..self.sounds.len()));
        }
        Ok(())
    }

    /// In a file that marks stress, a vowel without a mark has none. But many such files leave the
    /// mark off words of one syllable.
    fn fill_in_stress(&mut self) {
        let Transcribed { symbols, entries, sounds, .. } = self;
        let is_vowel = |sound: &Sound| symbols[sound.0].1;
        let is_marked = |sounds: &[Sound]| sounds.iter().any(|sound| sound.1 != Stress::Unmarked);
        let is_short = |sounds: &[Sound]| sounds.iter().filter(|own| is_vowel(own)).count() == 1;
        if !is_marked(sounds) {
            return;
        }
        let short =
            entries.iter().map(|entry| &sounds[entry.1.clone()]).filter(|own| is_short(own));
        let marks_short_words =
            short.map(|own| if is_marked(own) { 1 } else { -1 }).sum::<i64>() > 0;
        for (_, stretch) in entries {
            let own = &mut sounds[stretch.clone()];
            let is_implied = !marks_short_words && is_short(own);
            for sound in own.iter_mut().filter(|own| is_vowel(own) && own.1 == Stress::Unmarked) {
                let is_main = is_implied && symbols[sound.0].0 != "ə";
                sound.1 = if is_main { Stress::Main } else { Stress::Weak };
            }
        }
    }

    /// Files that were made from CMUdict have its stress on the end of "thirty".
    fn lighten_endings(&mut self) {
        for (word, (_, stretch)) in self.words.iter().zip(&self.entries) {
            let sounds = &mut self.sounds[stretch.clone()];
            if let Some(at) = light_ending::find(word, sounds.iter().map(|sound| sound.1.digit()))
                && CAN_BE_LIGHT.contains(&&*self.symbols[sounds[at].0].0)
            {
                sounds[at].1 = Stress::Light;
            }
        }
    }

    /// The commonest sounds become phones.
    fn inventory(&self) -> (Inventory, HashMap<Sound, Phone>) {
        let mut counts = HashMap::<Sound, usize>::new();
        self.sounds.iter().for_each(|&sound| *counts.entry(sound).or_default() += 1);
        let mut sounds = Vec::from_iter(counts.keys().copied());
        sounds.sort_by_key(|sound| (Reverse(counts[sound]), *sound));
        let named = sounds.iter().map(|&(number, stress)| (&*self.symbols[number].0, stress));
        let named = Vec::from_iter(named.take(Inventory::free_phones().count()));
        (Inventory::of_ipa(&named), sounds.into_iter().zip(Inventory::free_phones()).collect())
    }
}
