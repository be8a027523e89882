//! Cutting a transcription in the International Phonetic Alphabet into phones.

use std::{borrow::Cow, iter};

use hashbrown::HashMap;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::{
    error::{Result, bail, quoted},
    letters::is_mark,
};

const VOWELS: &str = "aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɩɪɯɵɶɷɿʅʉʊʌʏᵻᵿε";
/// Those of English in its usual notations, and German's third.
const DIPHTHONGS: &str = "eɪ aɪ ɔɪ aʊ oʊ əʊ ɪə ɛə eə ʊə ɑɪ ʌɪ oɪ ɑʊ æʊ ɔʏ";
/// A vowel that is not close makes a diphthong with one of the close ones after it.
const NOT_CLOSE: &str = "aeoæøœɐɑɒɔɛʌ";
const CLOSE: &str = "iuyɪʊʏ";
const NASAL: char = '\u{303}';
const SYLLABIC: [char; 2] = ['\u{329}', '\u{30d}'];
const NON_SYLLABIC: [char; 2] = ['\u{32f}', '\u{311}'];
const TIES: [char; 2] = ['\u{361}', '\u{35c}'];
/// eSpeak ties with this, and it is no part of a symbol's name.
const JOINER: char = '\u{200d}';
/// Without a tie, these are still one phone. Others, as in "cats", are often two.
const AFFRICATES: &str = "tʃ dʒ tɕ dʑ";
/// Each of these belongs to the letter after it at the start of a syllable.
const PREFIXES: &str = "ⁿᵐᵑᶮᶬᶯˀ";
/// Other ways to write a part of a symbol.
#[rustfmt::skip]
const SPELLINGS: [(char, &str); 17] = [
    ('g', "ɡ"), (':', "ː"), (TIES[0], ""), (TIES[1], ""),
    ('ʧ', "tʃ"), ('ʤ', "dʒ"), ('ʦ', "ts"), ('ʣ', "dz"), ('ʨ', "tɕ"), ('ʥ', "dʑ"), ('ꭧ', "ʈʂ"), ('ꭦ', "ɖʐ"),
    ('¹', "1"), ('²', "2"), ('³', "3"), ('⁴', "4"), ('⁵', "5"),
];
/// In bytes. Each start of a symbol is kept.
const LONGEST_SYMBOL: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// A phone is a letter with what belongs to it, or a diphthong.
    Anywhere,
    /// The same in a file that marks stress, and so shows where two vowels are two syllables.
    AnywhereByStress,
    /// A phone is what stands between spaces.
    AtSpaces,
    /// The same, but the two halves of a diphthong are spaced too.
    AtSpacesOutsideDiphthongs,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stress {
    /// For a consonant, and for all of a file that marks no stress.
    Unmarked,
    Weak,
    Main,
    Secondary,
    /// Secondary, but it carries no rhyme.
    Light,
}

impl Stress {
    pub fn digit(self) -> Option<u8> {
        match self {
            Stress::Unmarked => None,
            Stress::Weak => Some(0),
            Stress::Main => Some(1),
            Stress::Secondary | Stress::Light => Some(2),
        }
    }
}

/// A symbol by its place in a [`Cutter`]'s.
#[derive(Clone, Copy)]
pub struct Sound {
    pub symbol: usize,
    /// That of the mark before a vowel.
    pub stress: Option<Stress>,
}

/// What has come between the last letter and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Gap {
    None,
    Space,
    Syllable,
    Joiner,
    Tie,
}

/// The last symbol and gap after a character, and what else that did.
#[derive(Clone, Copy)]
struct Step {
    symbol: usize,
    gap: Gap,
    starts_symbol: bool,
    stress: Option<Stress>,
}

impl Step {
    /// Puts a character at the end of the last symbol's `text`, or in its place.
    fn add(&mut self, character: char, starts_symbol: bool, text: &mut String) {
        (self.starts_symbol, self.gap) = (starts_symbol, Gap::None);
        if starts_symbol {
            text.clear();
        }
        text.push(character);
    }
}

/// What a character does depends only on the last symbol and gap, so each case is worked out once.
pub struct Cutter {
    cut: Cut,
    /// Each symbol so far, and whether it is a vowel. The first is empty, and stands for none.
    pub symbols: Vec<(String, bool)>,
    numbers: HashMap<String, usize>,
    steps: HashMap<(usize, Gap, char), Step>,
}

impl Cutter {
    pub fn new(cut: Cut) -> Cutter {
        let (symbols, (numbers, steps)) = (vec![(String::new(), false)], Default::default());
        Cutter { cut, symbols, numbers, steps }
    }

    /// Replaces `sounds` with those of a transcription.
    pub fn cut(&mut self, text: &str, sounds: &mut Vec<Sound>) -> Result {
        let is_normal = is_nfc_quick(text.chars()) == IsNormalized::Yes;
        let text = if is_normal { Cow::Borrowed(text) } else { text.chars().nfc().collect() };
        let (mut symbol, mut gap, mut stress) = (0, Gap::Syllable, None);
        sounds.clear();
        for character in text.chars() {
            let step = match self.steps.get(&(symbol, gap, character)) {
                Some(&step) => step,
                None => self.work_out(symbol, gap, character)?,
            };
            (symbol, gap, stress) = (step.symbol, step.gap, step.stress.or(stress));
            sounds.extend(step.starts_symbol.then_some(Sound { symbol, stress: None }));
            let Some(last) = sounds.last_mut() else { continue };
            last.symbol = symbol;
            // Only its marks tell whether a symbol is a vowel, so a stress may have to move on.
            match (gap, self.symbols[symbol].1) {
                (Gap::None, true) => last.stress = last.stress.or_else(|| stress.take()),
                (Gap::None, false) => stress = last.stress.take().or(stress),
                _ => {}
            }
        }
        Ok(())
    }

    /// The text of each symbol in a transcription, with its stress.
    pub fn written(&mut self, text: &str) -> Option<Vec<(String, Option<u8>)>> {
        let mut sounds = Vec::new();
        self.cut(text, &mut sounds).ok()?;
        Some(
            sounds
                .iter()
                .map(|own| (self.symbols[own.symbol].0.clone(), own.stress.and_then(Stress::digit)))
                .collect(),
        )
    }

    #[cold]
    fn work_out(&mut self, symbol: usize, gap: Gap, character: char) -> Result<Step> {
        let mut step = Step { symbol, gap, starts_symbol: false, stress: None };
        let mut text = self.symbols[symbol].0.clone();
        match character {
            'ˈ' | '\'' | 'ˌ' => {
                step.gap = gap.max(Gap::Syllable);
                step.stress =
                    Some(if character == 'ˌ' { Stress::Secondary } else { Stress::Main });
            }
            '.' | '‿' | '-' | '_' | '|' | '‖' => step.gap = Gap::Syllable,
            JOINER => step.gap = Gap::Joiner,
            _ if character.is_whitespace() => step.gap = gap.max(Gap::Space),
            _ if is_silent(character) => {}
            _ if is_tone(character) => {
                step.add(character, !text.starts_with(is_tone) || gap != Gap::None, &mut text)
            }
            _ if is_modifier(character)
                && (symbol == 0 || gap != Gap::None && PREFIXES.contains(character)) =>
            {
                step.add(character, true, &mut text)
            }
            _ if is_mark(character) || is_modifier(character) => {
                text.extend((symbol > 0).then_some(character));
                step.gap = if TIES.contains(&character) { Gap::Tie } else { gap };
            }
            _ if character.is_alphabetic() && !character.is_ascii_uppercase() => {
                let starts_symbol = symbol == 0 || !joins(&text, gap, character, self.cut);
                step.add(character, starts_symbol, &mut text)
            }
            _ => bail!("{} is no IPA symbol", quoted(character.to_string())),
        }
        if text.len() > LONGEST_SYMBOL {
            bail!("{} is too long for one phone", quoted(text));
        }
        if !text.is_empty() {
            step.symbol = *self.numbers.entry(text).or_insert_with_key(|text| {
                self.symbols.push((text.clone(), is_vowel(text)));
                self.symbols.len() - 1
            });
        }
        self.steps.insert((symbol, gap, character), step);
        Ok(step)
    }
}

/// Whether it makes a syllable, as a consonant with the mark for that does too.
pub fn is_vowel(symbol: &str) -> bool {
    let mut parts = symbol.chars().nfd().skip_while(|&c| is_modifier(c));
    let starts_as_vowel = parts.next().is_some_and(|first| VOWELS.contains(first));
    let is_glide = parts.take_while(|&c| !is_letter(c)).any(|mark| NON_SYLLABIC.contains(&mark));
    starts_as_vowel && !is_glide || symbol.contains(SYLLABIC)
}

/// Whether it is a vowel of several letters.
pub fn is_diphthong(symbol: &str) -> bool {
    is_vowel(symbol) && symbol.chars().filter(|&c| is_letter(c)).count() > 1
}

/// The same for the ways in which keyboards and fonts make people write one symbol.
pub fn key(symbol: &str) -> String {
    let spelled = String::from_iter(symbol.chars().nfd());
    SPELLINGS.iter().fold(spelled, |key, &(other, usual)| key.replace(other, usual))
}

/// Whether ordinary spelling has no use for it.
pub fn is_telltale(character: char) -> bool {
    matches!(character, '\u{250}'..='\u{2d1}' | 'æ' | 'ð' | 'ŋ' | 'θ' | 'ø' | 'œ' | 'β' | 'χ')
        && character != 'ʼ'
}

fn joins(last: &str, gap: Gap, next: char, cut: Cut) -> bool {
    let completes =
        |pairs: &str| pairs.split(' ').any(|pair| pair.strip_suffix(next) == Some(last));
    match (gap, cut) {
        _ if last.starts_with(is_tone) => false,
        (Gap::None, _) if !last.contains(is_letter) || completes(AFFRICATES) => true,
        (Gap::Tie, _) | (Gap::None, Cut::AtSpaces | Cut::AtSpacesOutsideDiphthongs) => true,
        (Gap::Joiner, _) => is_vowel(last) == VOWELS.contains(next),
        (Gap::Space, Cut::AtSpacesOutsideDiphthongs) => completes(DIPHTHONGS),
        (Gap::None, Cut::Anywhere | Cut::AnywhereByStress) => {
            completes(DIPHTHONGS) || closes(last, next, cut == Cut::AnywhereByStress)
        }
        _ => false,
    }
}

/// Whether `next` is the close end of a diphthong. Where stress is not marked, as in French "naïf",
/// only those count that are never two syllables.
fn closes(last: &str, next: char, marks_stress: bool) -> bool {
    let Some(end) = iter::once(next).nfd().next().filter(|&end| CLOSE.contains(end)) else {
        return false;
    };
    let parts = String::from_iter(last.chars().nfd());
    let mut letters = parts.chars().filter(|&c| is_letter(c));
    let (Some(start), None) = (letters.next(), letters.next()) else { return false };
    let is_sure = (start, end) == ('œ', 'y') || parts.contains(NASAL) && end != 'i' && end != 'y';
    NOT_CLOSE.contains(start) && is_vowel(last) && (marks_stress || is_sure)
}

fn is_letter(character: char) -> bool {
    !is_mark(character) && !is_modifier(character)
}

/// Length, aspiration and the like.
fn is_modifier(character: char) -> bool {
    matches!(character, ':' | '\u{2b0}'..='\u{2ff}' | '\u{1d2c}'..='\u{1d6a}' | '\u{1d9b}'..='\u{1dbf}' | 'ⁿ')
}

/// A run of these is a phone of its own. A tone that is written as an accent is part of its vowel.
fn is_tone(character: char) -> bool {
    character.is_numeric() || matches!(character, '˥'..='˩' | '⁻')
}

/// Brackets, intonation and what cannot be seen.
fn is_silent(character: char) -> bool {
    "/[]()⁽⁾↗↘\u{200b}\u{2060}".contains(character)
}
