//! Lists whose lines say more about each word, in a notation of their own.

use bstr::ByteSlice;

use super::{
    Format, Listed,
    line::{Case, content, most, tidy, word_count},
    number::number,
    preamble,
};
use crate::{error::Result, letters::has_letter, stream::trim};

/// The line of the first entry, and the reader. `start` is where the prose on top ends.
pub fn recognise(head: &[&[u8]], start: usize) -> Option<(usize, Box<dyn Format>)> {
    let rows = |start: usize| Vec::from_iter(head[start..].iter().filter_map(|line| content(line)));
    if rows(0).iter().take(3).any(|row| matches!(Android::entry(row), Some((_, Some(_))))) {
        return Some((0, Box::new(Android::default())));
    }
    if Headwords::recognise(&rows(start)) {
        return Some((start, Box::new(Headwords::default())));
    }
    // Definitions are prose too, so only titles right on top are passed over.
    let is_title = |line: &[u8]| {
        preamble::is_title(line) && Defined::split(line).is_none() && !line.contains(&b'[')
    };
    let first = head.iter().position(|line| content(line).is_some_and(|line| !is_title(line)))?;
    let first = [first, start].into_iter().find(|&first| Defined::recognise(&rows(first)))?;
    Some((first, Box::new(Defined)))
}

/// For lines that may be words with definitions, but are read whole.
pub fn warning(head: &[&[u8]]) -> Option<String> {
    let rows: Vec<&[u8]> = head.iter().filter_map(|line| content(line)).collect();
    let entries: Vec<_> = rows.iter().map(|row| Defined::split(row)).collect::<Option<_>>()?;
    let is_glossed =
        |entry: &(_, &[u8])| word_count(entry.1) > 1 && Case::of(entry.1) != Case::Upper;
    (rows.len() > 1 && Defined::are_headwords(&entries) && most(&entries, is_glossed)).then(|| {
        "each line is read whole; if it is a word and its definition, say --column 1".to_owned()
    })
}

/// The keyboard's `word=night,f=180,flags=`, between lines about the list and about pairs.
#[derive(Default)]
struct Android {
    /// The first line that is neither an entry nor about one.
    stray: Option<u64>,
}

impl Android {
    /// A word may hold a comma, so it ends only where an attribute starts.
    fn entry(line: &[u8]) -> Option<(&[u8], Option<f64>)> {
        let rest = line.strip_prefix(b"word=")?;
        let is_attribute = |&at: &usize| {
            rest[at + 1..].split_str(",").next().is_some_and(|own| own.contains(&b'='))
        };
        let (word, attributes) =
            rest.split_at(rest.find_iter(",").find(is_attribute).unwrap_or(rest.len()));
        let frequency = attributes.split_str(",").find_map(|own| trim(own).strip_prefix(b"f="));
        Some((word, frequency.map(trim).and_then(number)))
    }
}

impl Format for Android {
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        match Android::entry(trim(line)) {
            _ if line.contains_str("not_a_word=true") => {}
            Some((word, frequency)) => out.push(&tidy(word, true), frequency.or(Some(f64::NAN))),
            None if line.contains(&b'=') || content(line).is_none() => {}
            None => _ = self.stray.get_or_insert(number),
        }
        Ok(())
    }

    fn warning(&self) -> Option<String> {
        let line = self.stray?;
        Some(format!("line {line} has no word=, and is skipped; if it is an entry, say --plain"))
    }
}

/// Zyzzyva's `WORD definition [n -S]`.
struct Defined;

impl Defined {
    fn recognise(rows: &[&[u8]]) -> bool {
        let entries: Vec<_> = rows.iter().filter_map(|row| Defined::split(row)).collect();
        let glosses = || entries.iter().map(|entry| entry.1).filter(|gloss| !gloss.is_empty());
        let has_brackets =
            |gloss: &[u8]| gloss.contains(&b'[') && gloss.chars().any(char::is_lowercase);
        // Phrases may all start with an acronym, but they are shorter, fewer, or in no order.
        let are_sentences =
            most(glosses(), |gloss| Case::of(gloss) != Case::Upper && word_count(gloss) > 2)
                && (entries.len() >= 20
                    || entries.len() >= 3 && entries.is_sorted_by_key(|entry| entry.0));
        10 * entries.len() >= 9 * rows.len()
            && !most(rows, |row| row.contains(&b'\t'))
            && Defined::are_headwords(&entries)
            && 4 * glosses().count() >= entries.len()
            && (most(glosses(), has_brackets) || are_sentences)
    }

    /// As the `A` and `I` that start sayings are not.
    fn are_headwords(entries: &[(&[u8], &[u8])]) -> bool {
        let changes = entries.windows(2).filter(|pair| pair[0].0 != pair[1].0).count();
        most(entries, |entry| entry.0.chars().count() > 1) && 2 * (changes + 1) > entries.len()
    }

    /// The word in capitals, less the sign of its lexicon, and what follows it.
    fn split(line: &[u8]) -> Option<(&[u8], &[u8])> {
        let (word, gloss) = line.split_at(line.fields().next()?.len());
        let word = word.trim_end_with(|c| "#$+:".contains(c));
        (!word.is_empty() && word.chars().all(char::is_uppercase)).then_some((word, trim(gloss)))
    }
}

impl Format for Defined {
    fn read_line(&mut self, line: &[u8], _: u64, out: &mut Listed) -> Result {
        if let Some(line) = content(line) {
            let first_word = || line.fields().next().unwrap_or(line);
            out.push(Defined::split(line).map_or_else(first_word, |entry| entry.0), None);
        }
        Ok(())
    }
}

/// The words of a pronouncing dictionary, each once.
#[derive(Default)]
struct Headwords {
    previous: Vec<u8>,
}

impl Headwords {
    fn recognise(rows: &[&[u8]]) -> bool {
        let entries = || rows.iter().filter(|row| !Headwords::is_comment(row));
        let pronounced = entries().filter(|row| Headwords::pronounced(row).is_some()).count();
        pronounced > 0 && 10 * pronounced >= 9 * entries().count()
    }

    fn is_comment(line: &[u8]) -> bool {
        line.starts_with(b";;;") || line == b"MNCL"
    }

    /// The word of `WORD  W ER1 D`, `word\t/wɝd/` or `("word" nil (((w er d) 1)))`.
    fn pronounced(line: &[u8]) -> Option<&[u8]> {
        if let Some(rest) = line.strip_prefix(b"(\"").filter(|_| line.ends_with(b"))")) {
            return Some(rest.rsplit_once_str("\"")?.0);
        }
        let (word, rest) = line.split_at(line.find_byte(b'\t').or(line.find_byte(b' '))?);
        let phones = || rest.fields().skip_while(|field| number(field).is_some());
        let is_arpabet = phones().all(|name| is_vowel(name) || is_consonant(name))
            && phones().any(is_vowel)
            && (phones().count() > 1 || rest.last().is_some_and(u8::is_ascii_digit));
        let is_ipa = matches!(trim(rest), [b'/', _, .., b'/']) && !rest.is_ascii();
        (is_arpabet || is_ipa).then_some(word)
    }
}

impl Format for Headwords {
    fn read_line(&mut self, line: &[u8], _: u64, out: &mut Listed) -> Result {
        // Entries start with `;` and `#` too.
        let line = trim(line);
        let entry = content(line).filter(|_| !Headwords::is_comment(line));
        let word = entry.and_then(|entry| Headwords::pronounced(entry).or(entry.fields().next()));
        let word = word.or_else(|| Headwords::pronounced(line).filter(|word| has_letter(word)));
        let word = word.map_or(&[][..], without_variant);
        if word != self.previous && !word.is_empty() {
            out.push(&word.replace("\t", " "), None);
            word.clone_into(&mut self.previous);
        }
        Ok(())
    }
}

/// `read` for `read(2)` or `read(verb)`.
pub fn without_variant(word: &[u8]) -> &[u8] {
    match word.strip_suffix(b")").and_then(|rest| rest.rsplit_once_str("(")) {
        Some((stem, mark))
            if !stem.is_empty() && !stem.ends_with(b" ") && !mark.contains(&b' ') =>
        {
            stem
        }
        _ => word,
    }
}

fn is_vowel(name: &[u8]) -> bool {
    let name = name.trim_end_with(|c| "012".contains(c));
    let mut vowels = "AA AE AH AO AW AX AXR AY EH ER EY IH IX IY OW OY UH UW".split(' ');
    vowels.any(|vowel| vowel.as_bytes() == name)
}

fn is_consonant(name: &[u8]) -> bool {
    match name {
        [letter] => b"BDFGKLMNPRSTVWYZ".contains(letter),
        [letter, b'H'] => b"CDHJSTZ".contains(letter),
        _ => name == b"NG",
    }
}
