//! What the wording of a clue says, apart from its meaning.

use bstr::ByteSlice;

use crate::letters::phrase_words;

const ARTICLES: &[&str] = &["a ", "an ", "the ", "to "];
const NEGATIONS: &[&str] = &[
    "not very ",
    "not at all ",
    "not ",
    "no longer ",
    "never ",
    "hardly ",
    "far from ",
    "anything but ",
    "opposite of ",
    "the opposite of ",
];
/// They ask only for a member of a kind.
const PRAISE: &[&str] =
    &["famous ", "famed ", "well-known ", "noted ", "popular ", "common ", "certain "];
/// A closing note that asks for an abbreviation.
const NOTES: &[&str] = &[
    "abbr",
    "abbreviation",
    "abbreviated",
    "for short",
    "in short",
    "briefly",
    "in brief",
    "initially",
];

pub struct Wording<'a> {
    /// Without a closing note.
    pub text: &'a [u8],
    /// And without articles or praise.
    pub subject: &'a [u8],
    /// What it says that the answer is not.
    pub denied: Option<&'a [u8]>,
    pub asks_for_initials: bool,
    /// Whether it has a blank, and no gloss beside that.
    pub is_only_phrase: bool,
    /// Whether a word after the first has a capital.
    pub has_name: bool,
}

impl<'a> Wording<'a> {
    pub fn of(text: &'a [u8]) -> Wording<'a> {
        let trimmed = |text: &'a [u8]| text.trim_end_with(|c| !c.is_alphanumeric());
        let before_note = NOTES.iter().find_map(|note| {
            let (rest, end) = trimmed(text).split_at(trimmed(text).len().checked_sub(note.len())?);
            (end.eq_ignore_ascii_case(note.as_bytes()) && trimmed(rest).len() < rest.len())
                .then(|| trimmed(rest))
        });
        let subject = without_article(before_note.unwrap_or(trimmed(text)));
        Wording {
            text: before_note.unwrap_or(text),
            is_only_phrase: text.contains(&b'_') && text.find_byteset("(,").is_none(),
            subject: after(subject, PRAISE).unwrap_or(subject),
            denied: after(trimmed(text), NEGATIONS).map(without_article),
            asks_for_initials: before_note.is_some(),
            has_name: phrase_words(text)
                .skip(1)
                .any(|word| word.iter().any(u8::is_ascii_uppercase)),
        }
    }
}

pub fn without_article(text: &[u8]) -> &[u8] {
    after(text, ARTICLES).unwrap_or(text)
}

/// What follows the first of `starts` that `text` has, in any case.
fn after<'t>(text: &'t [u8], starts: &[&str]) -> Option<&'t [u8]> {
    starts.iter().find_map(|start| {
        let (own, rest) = text.split_at_checked(start.len())?;
        own.eq_ignore_ascii_case(start.as_bytes()).then_some(rest)
    })
}
