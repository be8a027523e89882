//! Cutting a transcription in the International Phonetic Alphabet into phones.

use unicode_normalization::UnicodeNormalization;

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

pub struct Symbol {
    pub text: String,
    /// 1 or 2 for a vowel that follows a stress mark.
    pub stress: Option<u8>,
}

/// What has come between the last letter and the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Syllable,
    Joiner,
    Tie,
}

pub fn symbols(text: &str, cut: Cut) -> Result<Vec<Symbol>> {
    let (mut symbols, mut gap, mut stress) = (Vec::<Symbol>::new(), Gap::Syllable, None);
    for character in text.nfc() {
        match character {
            'ˈ' | '\'' | 'ˌ' => {
                (gap, stress) = (gap.max(Gap::Syllable), Some(if character == 'ˌ' { 2 } else { 1 }))
            }
            '.' | '‿' | '-' | '_' | '|' | '‖' => gap = Gap::Syllable,
            JOINER => gap = Gap::Joiner,
            _ if character.is_whitespace() => gap = gap.max(Gap::Space),
            _ if is_silent(character) => {}
            _ if is_mark(character) || is_modifier(character) => {
                symbols.last_mut().iter_mut().for_each(|last| last.text.push(character));
                gap = if TIES.contains(&character) { Gap::Tie } else { gap };
            }
            _ if character.is_alphabetic() && !character.is_ascii_uppercase() => {
                match symbols.last_mut().filter(|last| joins(&last.text, gap, character, cut)) {
                    Some(last) => last.text.push(character),
                    None => symbols.push(Symbol { text: character.into(), stress: None }),
                }
                gap = Gap::None;
            }
            _ => bail!("{} is no IPA symbol", quoted(character.to_string())),
        }
        // Only its marks tell whether a symbol is a vowel, so a stress may have to move on.
        if let Some(last) = symbols.last_mut().filter(|_| gap == Gap::None) {
            match is_vowel(&last.text) {
                true => last.stress = last.stress.or_else(|| stress.take()),
                false => stress = last.stress.take().or(stress),
            }
        }
    }
    Ok(symbols)
}

/// Whether it makes a syllable, as a consonant with the mark for that does too.
pub fn is_vowel(symbol: &str) -> bool {
    let mut parts = symbol.nfd().skip_while(|&c| is_modifier(c));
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
    symbol
        .nfd()
        .map(|c| [('g', 'ɡ'), (':', 'ː')].iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1))
        .collect()
}

/// Whether ordinary spelling has no use for it.
pub fn is_telltale(character: char) -> bool {
    matches!(character, '\u{250}'..='\u{2d1}' | 'æ' | 'ð' | 'ŋ' | 'θ' | 'ø' | 'œ' | 'β' | 'χ')
        && character != 'ʼ'
}

fn joins(last: &str, gap: Gap, next: char, cut: Cut) -> bool {
    let completes_diphthong = || {
        let is_it = |pair: &str| pair.strip_suffix(next) == Some(last);
        VOWELS.contains(next) && DIPHTHONGS.split(' ').any(is_it)
    };
    match (gap, cut) {
        (Gap::Tie, _) | (Gap::None, Cut::AtSpaces | Cut::AtSpacesOutsideDiphthongs) => true,
        (Gap::Joiner, _) => is_vowel(last) == VOWELS.contains(next),
        (Gap::Space, Cut::AtSpacesOutsideDiphthongs) => completes_diphthong(),
        (Gap::None, Cut::Anywhere | Cut::AnywhereByStress) => {
            completes_diphthong() || closes(last, next, cut == Cut::AnywhereByStress)
        }
        _ => false,
    }
}

/// Whether `next` is the close end of a diphthong. Where stress is not marked, as in French "naïf",
/// only those count that are never two syllables.
fn closes(last: &str, next: char, marks_stress: bool) -> bool {
    let Some(end) = next.nfd().next().filter(|&end| CLOSE.contains(end)) else { return false };
    let mut letters = last.nfd().filter(|&c| is_letter(c));
    let (Some(start), None) = (letters.next(), letters.next()) else { return false };
    let is_sure =
        (start, end) == ('œ', 'y') || last.nfd().any(|c| c == NASAL) && end != 'i' && end != 'y';
    NOT_CLOSE.contains(start) && is_vowel(last) && (marks_stress || is_sure)
}

fn is_letter(character: char) -> bool {
    !is_mark(character) && !is_modifier(character)
}

/// Length, aspiration and the like.
fn is_modifier(character: char) -> bool {
    matches!(character, ':' | '\u{2b0}'..='\u{2ff}' | '\u{1d2c}'..='\u{1d6a}' | '\u{1d9b}'..='\u{1dbf}' | 'ⁿ')
}

/// Brackets, tones and what cannot be seen.
fn is_silent(character: char) -> bool {
    character.is_numeric()
        || matches!(character, '˥'..='˩' | '\u{200b}' | '\u{2060}')
        || "/[]()⁽⁾⁻↗↘".contains(character)
}
