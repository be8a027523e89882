//! Lists with an entry on each line, and nothing else that matters.

use bstr::ByteSlice;

use super::{
    Format, Listed, Options,
    line::{content, first_field, is_bare_word, tidy},
    read_each_line,
};
use crate::{
    error::Result,
    stream::{
        Block,
        csv::{self, Quotes},
        trim,
    },
};

/// `--plain`: each line as it stands.
pub struct Plain;

impl Format for Plain {
    fn read_line(&mut self, line: &[u8], _: u64, out: &mut Listed) -> Result {
        // A tab would become a field break in the output.
        out.push(&trim(line).replace("\t", " "), None);
        Ok(())
    }

    fn read_block(&mut self, block: &Block, out: &mut Listed) -> Result {
        if block.is_bare {
            out.words.append(&block.lines)
        } else {
            read_each_line(self, block, out)
        }
    }
}

/// Each line up to a tab, less its comment.
pub struct Words {
    keeps_semicolons: bool,
    warning: Option<String>,
}

impl Words {
    pub fn new(options: &Options, warning: Option<String>) -> Words {
        Words { keeps_semicolons: options.keeps_semicolons, warning }
    }
}

impl Format for Words {
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        if let Some(line) = content(line) {
            if line.starts_with(b"\"") && csv::quotes(line, b'\t') == Quotes::Open {
                let open = format!("line {number} leaves a quote open, but each line is one entry");
                self.warning.get_or_insert(open);
            }
            out.push(without_percent_mark(&tidy(first_field(line), self.keeps_semicolons)), None);
        }
        Ok(())
    }

    fn read_block(&mut self, block: &Block, out: &mut Listed) -> Result {
        match block.is_bare && block.lines.text().find_byte(b'%').is_none() {
            true => out.words.append(&block.lines),
            false => read_each_line(self, block, out),
        }
    }

    fn warning(&self) -> Option<String> {
        self.warning.clone()
    }
}

/// 12dicts so marks the plurals of what cannot be counted.
fn without_percent_mark(entry: &[u8]) -> &[u8] {
    entry.strip_suffix(b"%").filter(|word| is_bare_word(word)).unwrap_or(entry)
}
