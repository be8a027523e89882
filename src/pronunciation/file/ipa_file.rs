//! A pronouncing dictionary in IPA, whose own symbols become the phones.

use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{
    Line, Rows,
    ipa_layout::{Layout, Row},
    is_no_speech,
};
use crate::{
    error::{Error, Result, bail, quoted},
    pronunciation::{
        Inventory, Phone,
        ipa::{self, Cutter},
    },
    table::Lines,
};

const HEADINGS: [&str; 6] =
    ["ipa", "pronunciation", "transcription", "phones", "phonemes", "phonetic"];

/// A symbol's number in the file, and its stress, as a place in a table.
#[derive(Clone, Copy)]
struct Sound(u32);

impl Sound {
    fn new(number: usize, stress: Option<u8>) -> Sound {
        Sound(4 * number as u32 + stress.map_or(0, |stress| 1 + u32::from(stress)))
    }

    fn number(self) -> usize {
        self.0 as usize / 4
    }

    fn stress(self) -> Option<u8> {
        (self.0 as u8 % 4).checked_sub(1)
    }
}

#[derive(Default)]
struct Transcribed {
    /// Each as it is first written, and whether it is a vowel.
    symbols: Vec<(String, bool)>,
    /// Their numbers, by their keys and by their places in the cutter.
    by_key: HashMap<String, usize>,
    by_place: Vec<Option<usize>>,
    /// For each way to say a word: the word, its line, and its stretch of `sounds`.
    words: Lines,
    entries: Vec<(u32, Range<u32>)>,
    sounds: Vec<Sound>,
    buffer: Vec<ipa::Sound>,
}

pub fn read(lines: &[Line], layout: Layout, rows: &mut Rows) -> Inventory {
    let mut file = Transcribed::default();
    let (mut row, mut cutter) = (Row::new(layout.separator), Cutter::new(layout.cut));
    for &(line, number) in
        lines.iter().filter(|(line, _)| !is_no_speech(line) && !line.starts_with(b"# "))
    {
        let is_title = file.entries.is_empty() && !line.chars().any(ipa::is_telltale);
        let row = row.split(line).map(|()| &row);
        match file.add(row, number, &mut cutter) {
            Err(error) if !is_title && !line.starts_with(b"#") => rows.note_fault(number, error),
            _ => {}
        }
    }
    file.fill_in_stress();

    let (mut inventory, phone_of) = file.inventory();
    let mut phones = Vec::new();
    for (word, (line, stretch)) in file.words.iter().zip(&file.entries) {
        let sounds = &file.sounds[widened(stretch)];
        phones.clear();
        phones.extend(sounds.iter().map_while(|sound| phone_of[sound.0 as usize]));
        if let Some(rare) = sounds.get(phones.len()) {
            let (symbol, most) = (quoted(&file.symbols[rare.number()].0), inventory.all().count());
            let cause = format!("{symbol} is not among the {most} commonest phones, the limit");
            rows.note_fault((*line).into(), Error::new(cause));
        } else {
            inventory.note_onset(&phones);
            rows.push(word, &phones);
        }
    }
    inventory
}

fn widened(stretch: &Range<u32>) -> Range<usize> {
    stretch.start as usize..stretch.end as usize
}

impl Transcribed {
    fn add(&mut self, row: Option<&Row>, line: u64, cutter: &mut Cutter) -> Result {
        let is_heading = |text: &str| {
            self.entries.is_empty() && HEADINGS.iter().any(|name| text.eq_ignore_ascii_case(name))
        };
        let Some(row) = row.filter(|row| !is_heading(&row.text)) else {
            bail!("expected a word and its transcription, as in `cat /kæt/`");
        };
        for text in row.text.split([',', ';', '~']).filter(|text| !text.trim().is_empty()) {
            cutter.cut(text, &mut self.buffer)?;
            if self.buffer.is_empty() {
                bail!("{} has no phones", quoted(text));
            }
            let start = self.sounds.len() as u32;
            self.by_place.resize(cutter.symbols.len(), None);
            for &ipa::Sound { symbol, stress } in &self.buffer {
                let number = *self.by_place[symbol].get_or_insert_with(|| {
                    *self.by_key.entry(ipa::key(&cutter.symbols[symbol].0)).or_insert_with(|| {
                        self.symbols.push(cutter.symbols[symbol].clone());
                        self.symbols.len() - 1
                    })
                });
                self.sounds.push(Sound::new(number, stress));
            }
            self.words.push(&row.word);
            self.entries.push((line as u32, start..self.sounds.len() as u32));
        }
        Ok(())
    }

    /// In a file that marks stress, a vowel without a mark has none. But many such files leave the
    /// mark off words of one syllable.
    fn fill_in_stress(&mut self) {
        let Transcribed { symbols, entries, sounds, .. } = self;
        let is_vowel = |sound: &Sound| symbols[sound.number()].1;
        let is_marked = |sounds: &[Sound]| sounds.iter().any(|sound| sound.stress().is_some());
        let is_short = |sounds: &[Sound]| sounds.iter().filter(|own| is_vowel(own)).count() == 1;
        if !is_marked(sounds) {
            return;
        }
        let short =
            entries.iter().map(|entry| &sounds[widened(&entry.1)]).filter(|own| is_short(own));
        let marks_short_words =
            short.map(|own| if is_marked(own) { 1 } else { -1 }).sum::<i64>() > 0;
        for (_, stretch) in entries {
            let own = &mut sounds[widened(stretch)];
            let is_implied = !marks_short_words && is_short(own);
            for sound in own.iter_mut().filter(|own| is_vowel(own) && own.stress().is_none()) {
                let stress = u8::from(is_implied && symbols[sound.number()].0 != "ə");
                *sound = Sound::new(sound.number(), Some(stress));
            }
        }
    }

    /// The commonest sounds become phones. The table gives each sound's.
    fn inventory(&self) -> (Inventory, Vec<Option<Phone>>) {
        let mut counts = vec![0i64; 4 * self.symbols.len()];
        self.sounds.iter().for_each(|sound| counts[sound.0 as usize] += 1);
        let mut places = Vec::from_iter((0..counts.len()).filter(|&place| counts[place] > 0));
        places.sort_by_key(|&place| -counts[place]);
        let (mut phone_of, mut named) = (vec![None; counts.len()], Vec::new());
        for (place, phone) in places.into_iter().zip(Inventory::free_phones()) {
            let sound = Sound(place as u32);
            phone_of[place] = Some(phone);
            named.push((&*self.symbols[sound.number()].0, sound.stress()));
        }
        (Inventory::of_ipa(&named), phone_of)
    }
}
