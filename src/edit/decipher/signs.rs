//! Ciphers that are written in numbers or signs.

use bstr::ByteSlice;

use crate::{
    edit::groups::{Group, Width, groups},
    letters::{has_letter, is_mark, letters},
    table::Lines,
};

const PUNCTUATION: &str = ".,;:!?'\"()-/|‘’“”–—";
/// What a layout has for each number or sign.
const LETTER: u8 = b'x';
/// Longer runs of digits are several numbers.
const MOST_DIGITS: usize = 3;
/// A line with fewer different signs is a rule or a date.
const FEWEST_SIGNS: usize = 5;

/// `text` with a letter for each number or sign, and those in their order. `None` if it is a text
/// of letters, or no cipher.
pub fn transcribe(text: &[u8]) -> Option<(Vec<u8>, Lines)> {
    let count =
        |text: &[u8], test: &dyn Fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let is_odd = |c: char| !c.is_alphabetic() && !c.is_whitespace() && !PUNCTUATION.contains(c);
    if has_letter(text) {
        // Among letters, digits and signs are cipher only if the words are full of them.
        let words = text.fields().filter(|word| has_letter(word));
        let odd: usize = words.map(|word| count(word, &|c| is_odd(c) && !is_mark(c))).sum();
        return (odd >= 10 && 6 * odd > count(text, &char::is_alphabetic))
            .then(|| of_signs(text))?;
    }
    let has_only_digits = count(text, &is_odd) == count(text, &|c| c.is_ascii_digit());
    has_only_digits.then(|| of_numbers(text)).flatten().or_else(|| of_signs(text))
}

/// Whether these are the lengths of groups, as of five: all the same, but for a shorter last one.
pub fn are_groups(lengths: &[usize]) -> bool {
    matches!(lengths, [first, others @ .., last]
        if !others.is_empty() && others.iter().all(|own| own == first) && last <= first)
}

fn of_numbers(text: &[u8]) -> Option<(Vec<u8>, Lines)> {
    let (groups, last_gap) = groups(text, |c| c.is_ascii_digit());
    let (mut layout, mut numbers) = (Vec::new(), Lines::default());
    let lengths = Vec::from_iter(groups.iter().map(|group| group.signs.len()));
    let are_single = lengths.len() > 1 && lengths.iter().all(|&length| length <= MOST_DIGITS);
    // Numbers that are run together have two digits each, and groups of five may cut through them.
    if !are_single && lengths.iter().any(|length| length % 2 == 1) {
        let digits = bstr::concat(groups.iter().map(|group| group.signs));
        return (are_groups(&lengths) && digits.len() % 2 == 0).then(|| of_numbers(&digits))?;
    }
    let usual = if are_single { Width::between_letters(&groups) } else { Width::NONE };
    let kept =
        |gap: &[u8]| Vec::from_iter(gap.iter().copied().filter(|byte| b".,;:!?".contains(byte)));
    let letter_gap = groups.iter().skip(1).find(|group| group.width() == usual).map(|own| own.gap);
    for (at, group @ Group { gap, signs }) in groups.iter().enumerate() {
        if at > 0 && Some(*gap) != letter_gap {
            layout.extend(kept(gap));
            layout.extend(gap.contains(&b'\'').then_some(b'\''));
            layout.extend((group.width() > usual).then_some(b' '));
        }
        for number in signs.chunks(if are_single { MOST_DIGITS } else { 2 }) {
            numbers.push(number);
            layout.push(LETTER);
        }
    }
    layout.extend(kept(last_gap));
    (numbers.len() > 2).then_some((layout, numbers))
}

fn of_signs(text: &[u8]) -> Option<(Vec<u8>, Lines)> {
    let is_space = |sign: &[u8]| sign.chars().all(char::is_whitespace);
    let all = letters(text).filter(|sign| !is_space(sign));
    let is_mostly_ascii = 2 * all.clone().filter(|sign| sign.is_ascii()).count() > all.count();
    let has_words = !are_groups(&Vec::from_iter(text.fields().map(|own| letters(own).count())));
    // A cipher in the keyboard's own signs may use those of punctuation too.
    let is_punctuation = |sign: char| match is_mostly_ascii {
        true => {
            has_words
                && ".,;:!?".contains(sign)
                && text
                    .fields()
                    .all(|word| !word.trim_end_with(|c| c == sign).chars().any(|c| c == sign))
        }
        false => true,
    };
    let punctuation = String::from_iter(PUNCTUATION.chars().filter(|&sign| is_punctuation(sign)));
    let (mut layout, mut signs) = (Vec::new(), Lines::default());
    for sign in letters(text) {
        if is_space(sign) || sign.chars().all(|c| punctuation.contains(c)) {
            layout.extend(sign);
        } else {
            signs.push(sign);
            layout.push(LETTER);
        }
    }
    let mut kinds = Vec::from_iter(signs.iter());
    kinds.sort_unstable();
    kinds.dedup();
    (kinds.len() >= FEWEST_SIGNS).then_some((layout, signs))
}
