//! A pronouncing dictionary in IPA, whose own symbols become the phones.

use std::cmp::Reverse;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{Line, Rows, arpabet_entry::Entry, is_no_speech, is_probability};
use crate::{
    error::{Error, Result, bail, quoted},
    lists::without_variant,
    pronunciation::{
        Inventory, Phone,
        ipa::{self, Cut},
    },
    stream::{csv, trim},
};

/// How a file is written is judged by so many of its lines, from all over it.
const SAMPLE: usize = 500;
const HEADINGS: [&str; 6] =
    ["ipa", "pronunciation", "transcription", "phones", "phonemes", "phonetic"];

#[derive(Clone, Copy)]
pub struct Layout {
    /// After the word.
    separator: u8,
    cut: Cut,
}

impl Layout {
    /// `None` unless the file is in IPA.
    pub fn recognise(lines: &[Line]) -> Option<Layout> {
        let step = lines.len().div_ceil(SAMPLE).max(1);
        let sample: Vec<&[u8]> = lines
            .iter()
            .step_by(step)
            .map(|line| line.0)
            .filter(|line| !line.starts_with(b"#"))
            .collect();
        let is_most = |count: usize| 2 * count > sample.len();
        if is_most(sample.iter().filter(|line| Entry::parse(line).is_ok()).count()) {
            return None;
        }
        let follows_word = |separator: u8| {
            let has_it = |line: &&&[u8]| {
                line.split_str("/").next().is_some_and(|head| head.contains(&separator))
            };
            2 * sample.iter().filter(has_it).count() >= sample.len()
        };
        let separator = b"\t,; ".iter().copied().find(|&separator| follows_word(separator))?;
        let texts: Vec<String> =
            sample.iter().filter_map(|line| Some(split(line, separator)?.1)).collect();
        let is_slashed =
            |text: &&String| text.starts_with(['/', '[']) && text.ends_with(['/', ']']);
        let is_spaced = |text: &&String| {
            text.contains(' ')
                && !is_slashed(text)
                && text.split(' ').all(|phone| phone.chars().count() <= 6)
        };
        let is_spelled_out = |text: &&String| {
            is_spaced(text) && text.split(' ').all(|phone| phone.chars().count() == 1)
        };
        let is_ipa = texts.iter().any(|text| text.chars().any(ipa::is_telltale))
            || is_most(
                texts.iter().filter(|text| is_slashed(text) || is_spelled_out(text)).count(),
            );

        let diphthongs = |cut| {
            let symbols = texts.iter().filter_map(|text| ipa::symbols(text, cut).ok()).flatten();
            symbols.filter(|symbol| ipa::is_diphthong(&symbol.text)).count()
        };
        let cut = match 2 * texts.iter().filter(is_spaced).count() >= texts.len() {
            false if texts.iter().any(|text| text.contains(['ˈ', '\''])) => Cut::AnywhereByStress,
            false => Cut::Anywhere,
            true if diphthongs(Cut::AtSpacesOutsideDiphthongs) > 2 * diphthongs(Cut::AtSpaces) => {
                Cut::AtSpacesOutsideDiphthongs
            }
            true => Cut::AtSpaces,
        };
        is_ipa.then_some(Layout { separator, cut })
    }
}

/// The word, and its transcriptions.
fn split(line: &[u8], separator: u8) -> Option<(Vec<u8>, String)> {
    let cells = match separator {
        b' ' => <[_; 2]>::from(line.split_at(line.find(" /").or(line.find(" "))?))
            .into_iter()
            .map(trim)
            .collect(),
        _ => csv::cells(line, separator),
    };
    let mut later = cells.iter().skip(1).filter(|cell| !cell.is_empty() && !is_probability(cell));
    let first = later.next()?;
    let others = later.filter(|cell| cell.starts_with(b"/"));
    let text = bstr::join(",", [first].into_iter().chain(others)).to_str_lossy().into_owned();
    // Britfone joins the words of a phrase so.
    let word = without_variant(cells.get(0)).replace("_", " ").replace("\t", " ");
    (!trim(&word).is_empty()).then_some((word, text))
}

/// A symbol by its number in the file, and its stress.
type Sound = (usize, Option<u8>);

#[derive(Default)]
struct Transcribed {
    /// Each as it is first written, and whether it is a vowel.
    symbols: Vec<(String, bool)>,
    numbers: HashMap<String, usize>,
    /// A word, its line, and one way to say it.
    entries: Vec<(Vec<u8>, u64, Vec<Sound>)>,
}

pub fn read(lines: &[Line], layout: Layout, rows: &mut Rows) -> Inventory {
    let mut file = Transcribed::default();
    for &(line, number) in
        lines.iter().filter(|(line, _)| !is_no_speech(line) && !line.starts_with(b"# "))
    {
        let is_title = file.entries.is_empty() && !line.chars().any(ipa::is_telltale);
        match file.add(line, number, layout) {
            Err(error) if !is_title && !line.starts_with(b"#") => rows.note_fault(number, error),
            _ => {}
        }
    }
    file.fill_in_stress();

    let mut counts: HashMap<Sound, usize> = HashMap::new();
    file.entries
        .iter()
        .flat_map(|entry| &entry.2)
        .for_each(|&sound| *counts.entry(sound).or_default() += 1);
    let mut sounds: Vec<Sound> = counts.keys().copied().collect();
    sounds.sort_unstable_by_key(|sound| (Reverse(counts[sound]), *sound));
    let phones: HashMap<Sound, Phone> =
        sounds.iter().copied().zip(Inventory::free_phones()).collect();
    let named =
        sounds[..phones.len()].iter().map(|&(number, stress)| (&*file.symbols[number].0, stress));
    let mut inventory = Inventory::of_ipa(&Vec::from_iter(named));
    for (word, line, sounds) in &file.entries {
        match sounds
            .iter()
            .map(|sound| phones.get(sound).copied().ok_or(sound.0))
            .collect::<std::result::Result<Vec<Phone>, _>>()
        {
            Ok(phones) => {
                inventory.note_onset(&phones);
                rows.push(word, &phones);
            }
            Err(number) => {
                let (symbol, most) = (quoted(&file.symbols[number].0), phones.len());
                rows.note_fault(
                    *line,
                    Error::new(format_args!(
                        "{symbol} is not among the {most} commonest phones, the limit"
                    )),
                );
            }
        }
    }
    inventory
}

impl Transcribed {
    fn add(&mut self, line: &[u8], number: u64, layout: Layout) -> Result {
        let is_heading = |text: &String| {
            self.entries.is_empty() && HEADINGS.iter().any(|name| text.eq_ignore_ascii_case(name))
        };
        let Some((word, texts)) =
            split(line, layout.separator).filter(|(_, text)| !is_heading(text))
        else {
            bail!("expected a word and its transcription, as in `cat /kæt/`");
        };
        for text in texts.split([',', ';', '~']).filter(|text| !text.trim().is_empty()) {
            let symbols = ipa::symbols(text, layout.cut)?;
            if symbols.is_empty() {
                bail!("{} has no phones", quoted(text));
            }
            let sounds = symbols
                .into_iter()
                .map(|symbol| (self.number(symbol.text), symbol.stress))
                .collect();
            self.entries.push((word.clone(), number, sounds));
        }
        Ok(())
    }

    fn number(&mut self, symbol: String) -> usize {
        if let Some(&number) = self.numbers.get(&symbol) {
            return number;
        }
        let number = *self.numbers.entry(ipa::key(&symbol)).or_insert(self.symbols.len());
        if number == self.symbols.len() {
            self.symbols.push((symbol.clone(), ipa::is_vowel(&symbol)));
        }
        *self.numbers.entry(symbol).or_insert(number)
    }

    /// In a file that marks stress, a vowel without a mark has none. But many such files leave the
    /// mark off words of one syllable.
    fn fill_in_stress(&mut self) {
        let Transcribed { symbols, entries, .. } = self;
        let is_marked = |sounds: &[Sound]| sounds.iter().any(|sound| sound.1.is_some());
        let is_short =
            |sounds: &[Sound]| sounds.iter().filter(|sound| symbols[sound.0].1).count() == 1;
        if !entries.iter().any(|entry| is_marked(&entry.2)) {
            return;
        }
        let short = || entries.iter().filter(|entry| is_short(&entry.2));
        let marks_short_words =
            2 * short().filter(|entry| is_marked(&entry.2)).count() > short().count();
        for (.., sounds) in entries {
            let is_implied = !marks_short_words && is_short(sounds);
            for (number, stress) in sounds.iter_mut().filter(|sound| symbols[sound.0].1) {
                stress.get_or_insert(u8::from(is_implied && symbols[*number].0 != "ə"));
            }
        }
    }
}
