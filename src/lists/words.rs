//! Lists with an entry on each line, and nothing else that matters.

use bstr::ByteSlice;

use super::{
    Format, Listed, Reading,
    text::{is_bare_word, most},
    title::{Title, is_unmarked},
};
use crate::{
    error::Result,
    stream::{Block, content, is_blank, is_comment, trim, unquoted, without_score},
    table::Lines,
};

/// `--plain`: each line as it stands.
pub struct Plain;

impl Format for Plain {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result {
        if block.is_bare {
            return out.words.append(&block.lines);
        }
        block.lines.iter().for_each(|line| out.push_text(trim(line), None));
        Ok(())
    }
}

/// Each line that is no comment.
#[derive(Default)]
pub struct Words {
    /// If not, only the cells that need quotes have them, and other quotes are text.
    are_quoted: bool,
}

impl Words {
    /// `advice` is how to ask for another format that the list could have.
    pub fn reading(head: &Lines, title: &Title, advice: Option<&str>) -> Reading {
        let are_quoted = most(content(head), |(_, line)| unquoted(line).is_some());
        let doubt = advice.map(|advice| format!("each line is read whole; {advice}"));
        let kept = (title.end == 0 && is_unmarked(head)).then_some(
            "the lines on top are kept as entries; if they are a title, put --- below them",
        );
        Reading::new(Words { are_quoted }, title).doubting(doubt).doubting(kept)
    }

    fn read_line(&self, line: &[u8], number: u64, out: &mut Listed) {
        let needs_quotes = |cell: &Vec<u8>| cell.find_byteset(b",;#\"\t").is_some();
        if let Some(cell) = unquoted(line).filter(|cell| self.are_quoted || needs_quotes(cell)) {
            return out.push_text(trim(&cell), None);
        }
        let place = format_args!("line {number}");
        if line.contains(&b'\t') || without_score(line) != line {
            out.note(place, "is read whole; if it has columns, say --column 1");
        } else if line.starts_with(b"\"") && !line[1..].contains(&b'"') {
            out.note(place, "leaves a quote open, but each line is one entry");
        }
        // 12dicts so marks the plurals of what cannot be counted.
        let plural = line.strip_suffix(b"%").filter(|word| is_bare_word(word));
        out.push_text(plural.unwrap_or(line), None);
    }
}

impl Format for Words {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result {
        if block.is_bare && memchr::memchr2(b'%', b'=', block.lines.text()).is_none() {
            return out.words.append(&block.lines);
        }
        for (line, number) in block.numbered() {
            if is_bare_word(line) {
                out.push(line, None);
            } else if !is_blank(line) && !is_comment(line) {
                self.read_line(trim(line), number, out);
            }
        }
        Ok(())
    }
}
