//! JSON: an array of strings, of arrays or of objects, or an object from word to count; any of
//! those under one key; or an object on each line.

use serde_json::{Map, Value};

use super::{
    Column, Format, Listed, Options,
    tabular::{Columns, Picker},
    text::is_among,
};
use crate::{
    error::{Error, Result, bail, quoted},
    stream::{Block, HEAD_LINES, Row, json},
    table::Lines,
};

/// Objects' fields past so many are not looked at.
const MOST_NAMES: usize = 64;
/// An object with more keys than this is a list of words, and does not wrap one.
const MOST_OUTER_KEYS: usize = 12;

pub struct Json {
    options: Options,
    lines: Lines,
}

impl Json {
    pub fn new(options: Options) -> Json {
        Json { options, lines: Lines::default() }
    }

    /// The list inside the objects and arrays that wrap it.
    fn unwrap(&mut self, mut value: Value) -> Result<Value> {
        while let Value::Object(object) = &mut value
            && let Some(key) = self.key_of_list(object)?
        {
            value = object[&key].take();
        }
        while let Some([only]) = value.as_array_mut().map(Vec::as_mut_slice)
            && only.get(0).is_some_and(|first| first.is_array() || first.is_object())
        {
            value = only.take();
        }
        Ok(value)
    }

    fn key_of_list(&mut self, object: &Map<String, Value>) -> Result<Option<String>> {
        let keys = |test: fn(&Value) -> bool| {
            Vec::from_iter(object.iter().filter(|(_, value)| test(value)).map(|(key, _)| key))
        };
        let (arrays, containers) =
            (keys(Value::is_array), keys(|value| value.is_array() || value.is_object()));
        let column = &mut self.options.word_column;
        let is_named =
            |key: &&&String| column.as_ref().is_some_and(|column| column.is_named(key.as_bytes()));
        if let Some(&key) = containers.iter().find(is_named) {
            *column = None;
            return Ok(Some(key.clone()));
        }
        let telling =
            containers.iter().find(|key| is_among(key.as_bytes(), "words entries data list"));
        Ok(match (&arrays[..], &containers[..], telling) {
            _ if object.len() > MOST_OUTER_KEYS => None,
            (_, [only], _) | ([only], ..) | (.., Some(only)) => Some((*only).clone()),
            ([first, second, ..], ..) if !matches!(column, Some(Column::Number(_))) => bail!(
                "the JSON has several lists, such as {} and {}; --column KEY takes one, and --column 1 the keys",
                quoted(first),
                quoted(second)
            ),
            _ => None,
        })
    }
}

impl Format for Json {
    fn read(&mut self, block: &Block, _: &mut Listed) -> Result {
        self.lines.append(&block.lines)?;
        json::check_size(&self.lines)
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        let advise = |error| Error::new(format_args!("{error}; if it is no JSON, say --plain"));
        let list = self.unwrap(json::parse(&self.lines).map_err(advise)?)?;
        let items: Vec<(Option<&String>, &Value)> = match &list {
            Value::Array(items) => items.iter().map(|value| (None, value)).collect(),
            Value::Object(object) => object.iter().map(|(key, value)| (Some(key), value)).collect(),
            _ => Vec::new(),
        };
        let mut names: Vec<&str> = Vec::new();
        for (_, value) in items.iter().take(HEAD_LINES) {
            for name in value.as_object().into_iter().flat_map(Map::keys) {
                if names.len() < MOST_NAMES && !names.contains(&&**name) {
                    names.push(name);
                }
            }
        }
        let all_names = list.is_object().then_some(&"word").into_iter().chain(&names);
        let header = (!names.is_empty()).then(|| all_names.map(|name| on_one_line(name)).collect());
        if list.is_object() {
            self.options.word_column.get_or_insert(Column::Number(1));
        }

        let rows = items.iter().map(|&(key, value)| row(key, value, &names));
        let sample = Vec::from_iter(rows.clone().take(HEAD_LINES));
        let columns = match Columns::choose(header.as_ref(), &sample, &self.options) {
            Err(_) if self.options.columns_are_optional => Columns::guess(header.as_ref(), &sample),
            chosen => chosen?,
        };
        let mut picker = Picker::new(columns, &sample, "entry");
        rows.zip(1..).for_each(|(row, number)| picker.pick(&row, number, out));
        out.doubts.extend(picker.doubt.or(columns.doubt_about_word(&sample)).map(String::from));
        Ok(false)
    }
}

/// For an item of an array, or a member of an object.
fn row(key: Option<&String>, value: &Value, names: &[&str]) -> Row {
    let values = match value {
        Value::Object(_) => names.iter().map(|&name| &value[name]).collect(),
        Value::Array(items) => items.iter().collect(),
        _ => vec![value],
    };
    let text = |value: &Value| match value {
        Value::String(text) => on_one_line(text),
        // With an exponent, its point cannot be taken to mark thousands.
        Value::Number(number) if number.is_f64() => format!("{:e}", number.as_f64().unwrap_or(0.0)),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let key = key.map(|key| on_one_line(key));
    Row { cells: key.into_iter().chain(values.into_iter().map(text)).collect(), ..Row::default() }
}

fn on_one_line(text: &str) -> String {
    text.trim().replace(char::is_control, " ")
}
