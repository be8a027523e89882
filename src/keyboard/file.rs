//! A layout from a file of three or four rows of keys.

use bstr::ByteSlice;

use super::layout::{Cap, Key, Layout};
use crate::{
    error::{Error, Result, bail, quoted},
    stream::{Reader, Row, Sheet, is_comment},
    table::Lines,
};

const MOST_KEYS_IN_A_ROW: usize = 64;

pub fn read_layout(mut reader: Reader) -> Result<Layout> {
    let (name, mut text) = (reader.name().to_owned(), Lines::default());
    reader.for_each_line(|line, _| text.check_room(line.len()).map(|()| text.push(line)))?;
    let has_cells =
        |row: &Row| row.cells.len() > 1 && (!row.has_columns() || row.filled().all(is_key));
    // A faulty key does not make a title of its row.
    let has_keys = |row: &Row| {
        let keys = split_keys(row);
        let faulty = keys.iter().filter(|key| !is_key(key.as_bytes())).count();
        if is_comment(&row.text) { faulty == 0 } else { 2 * faulty < keys.len() }
    };
    let mut lines: Vec<(Vec<String>, u64)> = Vec::new();
    Sheet::saved(&text, has_cells).for_each_entry(has_keys, |row| {
        // A sixth row is as faulty as any after it.
        if lines.len() < 6 {
            lines.push((split_keys(row), row.lines.start as u64 + 1));
        }
    });
    if lines.len() > 3 && is_name(text.get(lines[0].1 as usize - 1), &lines[1..]) {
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

/// Whether a line that reads as keys in a run is a word such as `Dvorak`, above all the `rows`.
fn is_name(line: &[u8], rows: &[(Vec<String>, u64)]) -> bool {
    let word = line.to_str_lossy();
    let word = word.trim_matches([' ', '\t', ',', ';', '"']);
    let keys = String::from_iter(rows.iter().flat_map(|(keys, _)| keys).cloned()).to_lowercase();
    let is_word =
        word.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3 && !word.contains(' ');
    let is_capitalised = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    is_word
        && (is_capitalised || rows.len() > 3 || word.to_lowercase().contains(|c| keys.contains(c)))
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

fn is_key(text: &[u8]) -> bool {
    text.chars().count() <= 2 && !text.contains(&b' ')
}

/// The keys of a row: in cells, between spaces, or in a run.
fn split_keys(row: &Row) -> Vec<String> {
    let text = |bytes: &[u8]| bytes.to_str_lossy().into_owned();
    let cells = Vec::from_iter(row.cells.iter().skip_while(|cell| cell.is_empty()));
    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    // An empty cell stays as a faulty key, since it may have been a separator without its quotes.
    let words = cells[..filled]
        .iter()
        .flat_map(|&cell| cell.fields().chain(cell.is_empty().then_some(cell)));
    match &Vec::from_iter(words.map(text))[..] {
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
