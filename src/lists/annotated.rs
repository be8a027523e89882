//! Lists whose lines say more about each word, in a notation of their own.

use bstr::ByteSlice;

use super::{
    Column, Format, Listed, Options, Reading,
    number::{is_number, number},
    text::{is_among, most, word_count},
    title::Title,
};
use crate::{
    error::Result,
    letters::has_letter,
    stream::{Block, check_text, content, is_blank, is_comment, trim},
    table::Lines,
};

const VOWELS: &str = "AA AE AH AO AW AX AXR AY EH ER EY IH IX IY OW OY UH UW";
const CONSONANTS: &str = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH";

/// The word of a line that has its shape, which is empty for a line about something else.
type Notation = fn(&[u8]) -> Option<&[u8]>;

/// Every line must have a notation's shape, and many must have what no plain list does.
pub fn recognise(head: &Lines, ruled: &Title, options: &Options) -> Option<Reading> {
    let is_asked = options.names_columns() && !options.columns_are_optional;
    if is_asked
        && (options.word_column != Some(Column::Number(1)) || options.score_column.is_some())
    {
        return None;
    }
    let reading = |notation: Notation, is_shown: &dyn Fn(&[u8]) -> bool, has_scores| {
        let (title, rows) = rows_in(notation, head, ruled)?;
        let format = Annotated { notation, has_scores, previous: Vec::new() };
        (4 * rows.iter().filter(|row| is_shown(row)).count() >= rows.len())
            .then(|| Reading::new(format, &title))
    };
    let is_defined = |row: &[u8]| has_part_of_speech(row) || is_asked && has_gloss(row);
    let headwords = reading(pronounced, &is_spoken, false);
    headwords
        .map(|reading| Reading { takes_faulty_text: true, ..reading })
        .or_else(|| reading(android, &|row| frequency(row).is_some(), true))
        .or_else(|| reading(defined, &is_defined, false))
}

/// For lines that may be words with definitions, or phrases that start with an acronym.
pub fn advice(head: &Lines, ruled: &Title) -> Option<&'static str> {
    let (_, rows) = rows_in(defined, head, ruled)?;
    (rows.len() > 1 && most(rows, has_gloss))
        .then_some("if it is a word and its definition, say --column 1")
}

/// The title and the rows below it, if all those have the shape.
fn rows_in<'a>(
    notation: Notation,
    head: &'a Lines,
    ruled: &Title,
) -> Option<(Title, Vec<&'a [u8]>)> {
    let fits = |line: &[u8]| notation(trim(line)).is_some();
    let first = (ruled.end..head.len()).find(|&at| fits(head.get(at)))?;
    let rows = content(head).filter(|&(at, _)| at >= first);
    let rows: Vec<_> = rows.map(|(_, line)| fits(line).then_some(line)).collect::<Option<_>>()?;
    ruled.down_to(first, head).zip((!rows.is_empty()).then_some(rows))
}

struct Annotated {
    notation: Notation,
    has_scores: bool,
    /// A word has a line for each way to say it.
    previous: Vec<u8>,
}

impl Format for Annotated {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result {
        for (line, number) in block.numbered().map(|(line, number)| (trim(line), number)) {
            let is_skipped = || is_blank(line) || is_comment(line);
            let Some(word) = (self.notation)(line).or_else(|| (!is_skipped()).then_some(line))
            else {
                continue;
            };
            if check_text(word).is_err() {
                out.note(
                    format_args!("line {number}"),
                    "is skipped, since its text is not valid; --encoding names another",
                );
            } else if word != self.previous {
                out.push_text(word, self.has_scores.then(|| frequency(line).unwrap_or(f64::NAN)));
                word.clone_into(&mut self.previous);
            }
        }
        Ok(())
    }
}

/// The keyboard's `word=night,f=180,flags=`, between lines about the list and about pairs.
fn android(line: &[u8]) -> Option<&[u8]> {
    let (name, rest) = line.split_once_str("=")?;
    // A word may hold a comma, so it ends only where the next attribute starts.
    let end = rest.find("=").and_then(|next| rest[..next].rfind(",")).unwrap_or(rest.len());
    let is_word = name == b"word" && !rest.contains_str("not_a_word=true");
    Some(if is_word { trim(&rest[..end]) } else { b"" })
}

fn frequency(line: &[u8]) -> Option<f64> {
    line.split_str(",").skip(1).find_map(|own| number(trim(trim(own).strip_prefix(b"f=")?)))
}

/// Zyzzyva's `WORD definition [n -S]`, in which a sign after the word may name its lexicon.
fn defined(line: &[u8]) -> Option<&[u8]> {
    let word = line.fields().next()?.trim_end_with(|c| "#$+:".contains(c));
    (!word.is_empty() && word.chars().all(char::is_uppercase)).then_some(word)
}

/// A saying may start with A or I.
fn has_gloss(line: &[u8]) -> bool {
    word_count(line) > 2
        && line.chars().any(char::is_lowercase)
        && line[1] != b' '
        && !line.contains(&b'\t')
}

fn has_part_of_speech(line: &[u8]) -> bool {
    let mut names = line.split_str(" [").skip(1).filter_map(|rest| rest.fields().next());
    !line.contains(&b'\t') && names.any(|name| is_among(name, "n v adj adv interj prep pron conj"))
}

/// `WORD  W ER1 D`, `word\t/wɝd/` or `("word" nil (((w er d) 1)))`.
fn pronounced(line: &[u8]) -> Option<&[u8]> {
    if let Some(rest) = line.strip_prefix(b"(\"").filter(|_| line.ends_with(b"))")) {
        return Some(rest.rsplit_once_str("\"")?.0);
    } else if line == b"MNCL" {
        return Some(b"");
    }
    let (word, rest) = line.split_at(line.find_byte(b'\t').or(line.find_byte(b' '))?);
    let names = rest.fields().take_while(|&name| name != b"#").skip_while(|name| is_number(name));
    // One phone may be mistyped.
    let is_arpabet = most(names, |name| is_phone(name, VOWELS) || is_phone(name, CONSONANTS));
    let is_ipa = matches!(trim(rest), [b'/', _, .., b'/']);
    // Entries start with `;` and `#` too.
    let is_word = has_letter(word) || !is_comment(line);
    (is_word && (is_arpabet || is_ipa)).then(|| without_variant(trim(word)))
}

/// As `Vitamin D` is not.
fn is_spoken(line: &[u8]) -> bool {
    let has_vowel = line.fields().skip(1).any(|name| is_phone(name, VOWELS));
    has_vowel && word_count(line) > 2 && !line.last().is_some_and(u8::is_ascii_lowercase)
        || line.ends_with(b"))")
        || line.ends_with(b"/") && !line.is_ascii()
}

fn is_phone(name: &[u8], phones: &str) -> bool {
    let name = name.trim_end_with(|c| "012".contains(c));
    phones.split(' ').any(|phone| phone.as_bytes() == name)
}

/// `read` for `read(2)` or `read(verb)`.
pub fn without_variant(word: &[u8]) -> &[u8] {
    let is_marked = |(stem, mark): &(&[u8], &[u8])| {
        stem.last().is_some_and(|&last| last != b' ') && !mark.contains(&b' ')
    };
    let parts = word.strip_suffix(b")").and_then(|rest| rest.rsplit_once_str("("));
    parts.filter(is_marked).map_or(word, |(stem, _)| stem)
}
