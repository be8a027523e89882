//! The final -y and -ow that CMUdict stresses, but that carry no rhyme: thirty, ability, willow.

use bstr::ByteSlice;

use super::{Phone, arpabet};

/// The words that end in one of those vowels and make the second half of compounds.
const SECOND_HALVES: &str = "bee fee flea free key knee pea sea see ski tea three tree wee \
    blow bow crow dough flow foe glow grow hoe know mow show snow stow throw toe tow";
/// The first halves that have fewer than three letters. "El" is none.
const SHORT_FIRST_HALVES: [&[u8]; 3] = [b"in", b"ox", b"up"];
/// An ending's letters, and the number of its phones.
const INFLECTIONS: [(&str, usize); 6] =
    [("", 0), ("'s", 1), ("s", 1), ("es", 1), ("ed", 1), ("ing", 2)];

/// Makes the last stressed vowel of `word` a light one, if it is such an ending.
pub fn lighten(word: &[u8], phones: &mut [Phone]) {
    if let Some(at) = find(word, phones.iter().map(|&phone| arpabet::stress(phone))) {
        phones[at] = arpabet::light(phones[at]).unwrap_or(phones[at]);
    }
}

/// The place of the last stressed vowel of `word`, if it is such an ending, provided that it is one
/// of those two vowels. Each phone has an item in `stresses`.
pub fn find(
    word: &[u8],
    stresses: impl DoubleEndedIterator<Item = Option<u8>> + ExactSizeIterator + Clone,
) -> Option<usize> {
    let (count, mut before) = (stresses.len(), stresses.clone());
    let at = before.rposition(|stress| matches!(stress, Some(1 | 2)))?;
    let is_secondary = stresses.clone().nth(at) == Some(Some(2));
    let follows_main = before.clone().any(|stress| stress == Some(1));
    if !is_secondary || !follows_main || before.flatten().next_back() == Some(2) {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let endings = INFLECTIONS.iter().filter(|ending| ending.1 == count - 1 - at);
    let stems = endings.filter_map(|(ending, _)| word.strip_suffix(ending.as_bytes()));
    // "Socrates" and "centipedes" only look like plurals of such words.
    let is_open = |stem: &[u8]| {
        stem.len() == word.len()
            || ["y", "i", "o", "ow", "ee", "ie"].iter().any(|end| stem.ends_with_str(end))
    };
    (stems.clone().any(is_open) && !stems.clone().any(is_compound)).then_some(at)
}

fn is_compound(word: &[u8]) -> bool {
    let is_first_half = |half: &[u8]| half.len() > 2 || SHORT_FIRST_HALVES.contains(&half);
    let ends_in = |half: &str| word.strip_suffix(half.as_bytes()).is_some_and(is_first_half);
    // Hedgerow is one, but not borrow.
    let is_a_row = ends_in("row") && !b"aeiour".contains(&word[word.len() - 4]) || ends_in("gerow");
    let last_part = word.rsplit(|byte| b"- ".contains(byte)).next().unwrap_or(word);
    is_a_row || last_part.len() < word.len().min(4) || SECOND_HALVES.split(' ').any(ends_in)
}
