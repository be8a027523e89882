//! The warning for a word list with counts that was given as records, where its digits would
//! count as letters.

use bstr::ByteSlice;

use super::{Block, messages, trim};

#[derive(Default)]
pub struct NumberedLines {
    /// How many more lines must end in a number. Zero once the question is settled.
    wanted: usize,
}

impl NumberedLines {
    pub fn watch(&mut self, block: &Block, file: &str) {
        if block.first_line == 1 {
            self.wanted = 5;
        }
        let mut lines = block.lines.iter().map(trim).filter(|line| !line.is_empty());
        while self.wanted > 0
            && let Some(line) = lines.next()
        {
            let word = line.trim_end_with(|c| c.is_ascii_digit() || c == '.');
            let has_number = line.last().is_some_and(u8::is_ascii_digit);
            if !has_number || !matches!(word.last(), Some(b',' | b' ')) {
                self.wanted = 0;
                return;
            }
            self.wanted -= 1;
            if self.wanted == 0 {
                messages::warn(format_args!(
                    "{file}: the numbers that end its lines count as part of the words; \
                     `wordlist FILE` reads a list with counts"
                ));
            }
        }
    }
}
