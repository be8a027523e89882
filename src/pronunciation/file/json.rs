//! A pronouncing dictionary in JSON: an object from each word to its phones, or to a list of ways to
//! say it. It is made into the lines that the other readers take.

use bstr::ByteSlice;
use serde_json::Value;

use crate::{
    error::{Error, Result},
    pronunciation::arpabet,
    stream::LONGEST_LIST,
    table::Lines,
};

/// CMUdict has words that start with a brace too.
pub fn is_json(text: &[u8]) -> bool {
    let mut signs = text.iter().filter(|byte| !byte.is_ascii_whitespace());
    signs.next() == Some(&b'{') && signs.next() == Some(&b'"')
}

/// A line for each way to say each word, and the number of the entry that each came from.
pub fn lines(text: &[u8]) -> Result<(Lines, Vec<u64>)> {
    if text.len() > LONGEST_LIST {
        return Err(Error::new("JSON is limited to 64 MiB; `jq -r` can make lines of it"));
    }
    let json: Value = serde_json::from_slice(text)
        .map_err(|error| Error::new(format_args!("faulty JSON: {error}")))?;
    let entries = Vec::from_iter(unwrapped(&json).as_object().into_iter().flatten());
    let items = entries.iter().filter_map(|(_, value)| value.as_array()).flatten();
    let are_phones = items.filter_map(Value::as_str).all(is_one_phone);

    let (mut lines, mut numbers) = (Lines::default(), Vec::new());
    for ((word, value), number) in entries.into_iter().zip(1..) {
        let ways = match value.as_array().map(Vec::as_slice) {
            Some(ways @ [first, ..]) if first.is_array() || !are_phones => ways,
            _ => std::slice::from_ref(value),
        };
        for way in ways {
            let parts = way.as_array().map_or(std::slice::from_ref(way), Vec::as_slice);
            let phones = Vec::from_iter(parts.iter().filter_map(Value::as_str)).join(" ");
            let fields = [word, &phones].map(|text| text.trim().replace(char::is_control, " "));
            lines.check_room(word.len() + phones.len())?;
            lines.push(fields.join("\t").as_bytes().trim_end_with(|c| c == '\t'));
            numbers.push(number);
        }
    }
    Ok((lines, numbers))
}

/// ipa-dict has its words in an array, under the name of their language.
fn unwrapped(json: &Value) -> &Value {
    let only = json
        .as_object()
        .filter(|object| object.len() == 1)
        .and_then(|object| object.values().next());
    let inner = only.map(|only| only.get(0).unwrap_or(only));
    inner.filter(|inner| inner.is_object()).unwrap_or(json)
}

/// An IPA symbol has at most two letters, beside its marks.
fn is_one_phone(text: &str) -> bool {
    let letters =
        text.chars().filter(|&c| c.is_lowercase() && !('\u{2b0}'..'\u{300}').contains(&c));
    arpabet::parse(text.as_bytes()).is_some()
        || !text.contains(|c: char| " /".contains(c) || c.is_ascii_uppercase())
            && letters.count() <= 2
}
