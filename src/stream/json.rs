//! Files of JSON, perhaps with comments or in the fence of a block of code.

use serde_json::{Deserializer, Value};

use super::{LONGEST_LIST, content, is_comment};
use crate::{
    error::{Error, Result, bail},
    table::Lines,
};

/// Entries start with brackets too, but do not go on so.
pub fn starts(lines: &Lines) -> bool {
    let signs = content(lines).flat_map(|(_, line)| line).filter(|b| !b.is_ascii_whitespace());
    matches!(
        Vec::from_iter(signs.take(3).copied())[..],
        [b'[', b'"' | b'\'' | b'{' | b']', ..]
            | [b'[', b'[', b'"' | b'\'' | b'[' | b'{' | b']' | b'0'..=b'9']
            | [b'{', b'"' | b'\'' | b'}', ..]
    )
}

/// It is held whole, and as a tree takes many times its size.
pub fn check_size(lines: &Lines) -> Result {
    if lines.text().len() > LONGEST_LIST + 1 {
        bail!("JSON is limited to 64 MiB; `jq -r` can make lines of it");
    }
    Ok(())
}

/// Several values, as when there is one on each line, make an array.
pub fn parse(lines: &Lines) -> Result<Value> {
    check_size(lines)?;
    // The other lines stay as empty ones, so that the parser's errors give the right number.
    let is_json = |line: &[u8]| !is_comment(line) && !line.starts_with(b"```");
    let text = bstr::join("\n", lines.iter().map(|line| if is_json(line) { line } else { b"" }));
    let values = Deserializer::from_slice(&text).into_iter().collect::<serde_json::Result<_>>();
    let values: Vec<Value> =
        values.map_err(|error| Error::new(format_args!("faulty JSON: {error}")))?;
    Ok(<[Value; 1]>::try_from(values).map_or_else(Value::Array, |[only]| only))
}
