//! A layout from a file of three or four rows of keys.

use bstr::ByteSlice;

use super::layout::{Cap, Key, Layout};
use crate::{
    error::{Error, Result, bail, quoted},
    stream::{Reader, csv},
};

const MOST_KEYS_IN_A_ROW: usize = 64;

pub fn read_layout(reader: Reader) -> Result<Layout> {
    let name = reader.name().to_owned();
    let mut lines: Vec<(Vec<String>, u64)> = Vec::new();
    let mut is_first_one_word = false;
    reader.for_each_line(|line, number| {
        let words = split_keys(line);
        let long_words = words.iter().filter(|word| word.chars().count() > 2).count();
        let is_title = lines.is_empty() && 2 * long_words >= words.len();
        let is_comment = long_words > 0 && words[0].starts_with('#');
        // A sixth row is as faulty as any after it.
        if !words.is_empty() && !is_title && !is_comment && lines.len() < 6 {
            is_first_one_word |= lines.is_empty() && line.fields().count() == 1;
            lines.push((words, number));
        }
        Ok(())
    })?;
    if is_first_one_word && has_title(&lines) {
        lines.remove(0);
    }
    let (mut rows, mut seen) = (Vec::new(), Vec::new());
    for (words, number) in &lines {
        let row = read_row(words, rows.len(), &mut seen);
        rows.push(row.map_err(|error| error.at_line(&name, *number))?);
    }
    let last_line = lines.last().map_or(1, |(_, number)| *number);
    if rows.len() < 3 {
        let cause = format!("a layout has three or four rows of keys, not {}", rows.len());
        return Err(Error::new(cause).at_line(&name, last_line));
    }
    add_usual_shifts(&mut rows, &seen);
    Ok(arrange(rows))
}

/// Whether the first line, which reads as keys in a run, is a word such as `Dvorak` instead.
fn has_title(lines: &[(Vec<String>, u64)]) -> bool {
    let [(first, _), rows @ ..] = lines else { return false };
    let word = first.concat();
    let is_on_board = |key: &String| {
        rows.iter()
            .flat_map(|(keys, _)| keys)
            .any(|other| other.to_lowercase().contains(&key.to_lowercase()))
    };
    let is_capitalised = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let has_repeat = (1..first.len()).any(|at| first[..at].contains(&first[at]));
    2 * word.chars().filter(|c| c.is_alphabetic()).count() > first.len()
        && first.len().min(rows.len()) >= 3
        && (rows.len() > 3 || is_capitalised || has_repeat || first.iter().any(is_on_board))
}

fn read_row(words: &[String], rows_above: usize, seen: &mut Vec<char>) -> Result<Vec<Cap>> {
    if words.len() > MOST_KEYS_IN_A_ROW {
        bail!("a row has at most {MOST_KEYS_IN_A_ROW} keys");
    }
    if rows_above == 4 {
        bail!("a fifth row; a layout has three or four rows of keys");
    }
    let row = words.iter().map(|word| cap(word)).collect::<Result<Vec<Cap>>>()?;
    for &character in row.iter().flatten().flatten() {
        if seen.contains(&character) {
            bail!("the key {} is repeated", quoted(character.to_string()));
        }
        seen.push(character);
    }
    Ok(row)
}

/// The keys of a row: separated by white space, by a spreadsheet's commas, or not at all.
fn split_keys(line: &[u8]) -> Vec<String> {
    let text = |bytes: &[u8]| bytes.to_str_lossy().into_owned();
    for separator in *b"\t,;" {
        let cells: Vec<String> = csv::cells(line, separator).iter().map(text).collect();
        let is_key = |cell: &String| cell.chars().count() <= 2 && !cell.contains(' ');
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if cells.len() > 2 && cells[..filled].iter().all(|cell| is_key(cell) && !cell.is_empty()) {
            return cells[..filled].to_vec();
        }
    }
    match &line.fields().map(text).collect::<Vec<_>>()[..] {
        [run] if run.chars().count() > 2 => run.chars().map(String::from).collect(),
        words => words.to_vec(),
    }
}

fn cap(word: &str) -> Result<Cap> {
    match word.chars().collect::<Vec<_>>()[..] {
        [only] => Ok([single(only.to_lowercase()).or(Some(only)), None]),
        [plain, shifted] => Ok([Some(plain), Some(shifted)]),
        _ => bail!("{} is no key; give one character, or two for its Shift level", quoted(word)),
    }
}

fn single(mut characters: impl Iterator<Item = char>) -> Option<char> {
    characters.next().filter(|_| characters.next().is_none())
}

/// Gives keys that name no Shift level their capital, or what a US keyboard has above them.
fn add_usual_shifts(rows: &mut [Vec<Cap>], taken: &[char]) {
    let us = Layout::builtin("us").expect("it is built in");
    for cap in rows.iter_mut().flatten() {
        if let [Some(plain), None] = *cap {
            let on_us = us.keys.iter().find(|(_, cap)| cap[0] == Some(plain));
            let usual = on_us.map_or(single(plain.to_uppercase()), |(_, cap)| cap[1]);
            cap[1] = usual.filter(|shifted| !taken.contains(shifted));
        }
    }
}

fn arrange(rows: Vec<Vec<Cap>>) -> Layout {
    let first_row = 4 - rows.len() as isize;
    let mut keys = Vec::new();
    for (caps, row) in rows.into_iter().zip(first_row..) {
        // A number row may start with the key to the left of `1`.
        let second_is_one = caps.get(1).is_some_and(|cap| cap.contains(&Some('1')));
        let first_is_one = caps[0].contains(&Some('1'));
        let has_corner = row == 0 && (second_is_one || caps.len() >= 13 && !first_is_one);
        let columns = isize::from(!has_corner)..;
        keys.extend(columns.map(|column| Key { row, column }).zip(caps));
    }
    Layout { keys }
}
