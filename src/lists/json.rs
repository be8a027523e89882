//! JSON: an array of strings, of arrays or of objects, or an object from word to count; any of
//! those under one key; or an object on each line.

use bstr::ByteSlice;
use serde_json::{Deserializer, Map, Value};

use super::{
    Column, Format, Listed, Options,
    line::{content, is_among},
    table::{Columns, Picker},
};
use crate::{
    error::{Error, Result, bail, quoted},
    stream::LONGEST_LIST,
    table::Lines,
};

/// It is held whole, and as a tree takes many times its size.
const MOST_BYTES: usize = LONGEST_LIST;
/// The columns are chosen by so many entries.
const SAMPLE: usize = 2000;
/// An object with more keys than this is a list of words, and does not wrap one.
const MOST_OUTER_KEYS: usize = 12;

/// The line on which JSON starts, if it does.
pub fn start(head: &[&[u8]]) -> Option<usize> {
    let first = head.iter().position(|line| content(line).is_some())?;
    let signs =
        head[first..].iter().flat_map(|line| line.iter()).filter(|b| !b.is_ascii_whitespace());
    let is_json = matches!(
        signs.take(3).copied().collect::<Vec<u8>>()[..],
        [b'[', b'"' | b'\'' | b'{' | b']', ..]
            | [b'[', b'[', b'"' | b'\'' | b'[' | b'{' | b']' | b'0'..=b'9']
            | [b'{', b'"' | b'\'' | b'}', ..]
    );
    is_json.then_some(first)
}

pub struct Json {
    options: Options,
    text: Vec<u8>,
    lines: u64,
    warning: Option<String>,
}

impl Json {
    pub fn new(options: Options) -> Json {
        Json { options, text: Vec::new(), lines: 0, warning: None }
    }

    fn parse(&self) -> Result<Value> {
        let values = Deserializer::from_slice(&self.text)
            .into_iter()
            .collect::<serde_json::Result<Vec<Value>>>();
        let values = values.map_err(|error| {
            Error::new(format_args!("faulty JSON: {error}; if it is no JSON, say --plain"))
        })?;
        Ok(<[Value; 1]>::try_from(values).map_or_else(Value::Array, |[only]| only))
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
            (_, [only], _) => Some((*only).clone()),
            _ if object.len() > MOST_OUTER_KEYS => None,
            ([only], ..) | (.., Some(only)) => Some((*only).clone()),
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
    fn read_line(&mut self, line: &[u8], number: u64, _: &mut Listed) -> Result {
        if self.text.len() + line.len() > MOST_BYTES {
            bail!("JSON is limited to 64 MiB; `jq -r` can make lines of it");
        }
        // Comments and fences leave blank lines, so that the parser's errors give the right one.
        self.text.extend((self.lines..number - 1).map(|_| b'\n'));
        self.lines = number - 1;
        if !["//", "#", "```"]
            .iter()
            .any(|mark| line.trim_start_with(char::is_whitespace).starts_with_str(mark))
        {
            self.text.extend_from_slice(line);
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        let list = self.unwrap(self.parse()?)?;
        let rows: Vec<Row> = match &list {
            Value::Array(items) => items.iter().map(|value| Row { key: None, value }).collect(),
            Value::Object(object) => {
                object.iter().map(|(key, value)| Row { key: Some(key), value }).collect()
            }
            _ => Vec::new(),
        };
        let mut names: Vec<&String> = Vec::new();
        for row in rows.iter().take(SAMPLE) {
            let own = row.value.as_object().into_iter().flat_map(Map::keys);
            let new: Vec<&String> =
                own.take(Row::MOST_NAMES).filter(|name| !names.contains(name)).collect();
            names.extend(new);
            names.truncate(Row::MOST_NAMES);
        }
        let key_name = list.is_object().then_some("word");
        let header: Option<Lines> = (!names.is_empty()).then(|| {
            key_name.into_iter().chain(names.iter().map(|n| n.as_str())).map(on_one_line).collect()
        });
        let sample: Vec<Lines> = rows.iter().take(SAMPLE).map(|row| row.cells(&names)).collect();
        let mut options = self.options.clone();
        if list.is_object() {
            options.word_column.get_or_insert(Column::Number(1));
        }
        let columns = Columns::choose(header.as_ref(), &sample, &options).or_else(|error| {
            if options.columns_are_optional {
                Ok(Columns::guess(header.as_ref(), &sample))
            } else {
                Err(error)
            }
        })?;
        let mut picker = Picker::new(columns, "entry", true);
        rows.iter().zip(1..).for_each(|(row, number)| picker.pick(&row.cells(&names), number, out));
        self.warning = picker.warning().or_else(|| columns.warning_about_word(&sample));
        Ok(false)
    }

    fn warning(&self) -> Option<String> {
        self.warning.clone()
    }
}

/// One entry: an item of an array, or a member of an object.
struct Row<'a> {
    key: Option<&'a String>,
    value: &'a Value,
}

impl Row<'_> {
    /// Objects' fields past so many are not looked at.
    const MOST_NAMES: usize = 64;

    fn cells(&self, names: &[&String]) -> Lines {
        let values = match self.value {
            Value::Object(object) => {
                names.iter().map(|&name| object.get(name).unwrap_or(&Value::Null)).collect()
            }
            Value::Array(items) => items.iter().collect(),
            value => vec![value],
        };
        let text = |value: &Value| match value {
            Value::String(text) => on_one_line(text),
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        };
        self.key
            .map(|key| on_one_line(key))
            .into_iter()
            .chain(values.into_iter().map(text))
            .collect()
    }
}

fn on_one_line(text: &str) -> String {
    text.trim().replace(char::is_control, " ")
}
