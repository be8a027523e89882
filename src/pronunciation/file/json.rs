//! A pronouncing dictionary in JSON: an object from each word to its phones, or to a list of ways to
//! say it.

use serde_json::Value;

use super::written::Written;
use crate::{error::Result, pronunciation::arpabet, stream::json, table::Lines};

pub fn read(lines: &Lines) -> Result<Written> {
    let json = json::parse(lines)?;
    let entries = Vec::from_iter(unwrapped(&json).as_object().into_iter().flatten());
    let items = entries.iter().filter_map(|(_, value)| value.as_array()).flatten();
    let are_phones = items.filter_map(Value::as_str).all(is_one_phone);

    let mut written = Written::default();
    for ((word, value), number) in entries.into_iter().zip(1..) {
        let ways = match value.as_array().map(Vec::as_slice) {
            Some(ways @ [first, ..]) if first.is_array() || !are_phones => ways,
            _ => std::slice::from_ref(value),
        };
        for way in ways {
            let parts = way.as_array().map_or(std::slice::from_ref(way), Vec::as_slice);
            let phones = Vec::from_iter(parts.iter().filter_map(Value::as_str)).join(" ");
            let [word, phones] =
                [word, &phones].map(|text| text.trim().replace(char::is_control, " "));
            written.check_room(word.len() + phones.len())?;
            written.push(word.as_bytes(), phones.as_bytes(), number);
        }
    }
    Ok(written)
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
