//! Printing anagram answers as they are found, and showing progress when they are slow to come.

use std::time::{Duration, Instant};

use super::Printer;
use crate::{
    anagram::{Answers, Solver},
    error::{Result, quoted},
    stream::{Output, Record, messages, trim},
};

#[derive(Clone, Copy)]
pub struct AnswerStyle {
    /// All of a record's answers go on one line.
    pub jumble: bool,
    pub only: bool,
}

impl AnswerStyle {
    pub fn print(self, solver: &mut Solver, record: Record, out: &mut Output) -> Result {
        let separator: &[u8] = if solver.answers_can_be_phrases() { b", " } else { b" " };
        let mut listing = Listing { style: self, record, separator, out, count: 0, clock: None };
        solver.solve(record.word, &mut listing)?;
        if listing.clock.is_some() {
            messages::clear_progress();
        }
        match listing.count {
            _ if !self.jumble => Ok(()),
            0 => {
                listing.start_line();
                out.put(b"NO MATCHES");
                out.end_remark()
            }
            _ => out.end_line(),
        }
    }
}

struct Listing<'a> {
    style: AnswerStyle,
    record: Record<'a>,
    separator: &'a [u8],
    out: &'a mut Output,
    count: u64,
    /// When a long search started, and when its progress is next due.
    clock: Option<(Instant, Duration)>,
}

impl Listing<'_> {
    fn start_line(&mut self) {
        if !self.style.only {
            self.out.put(trim(self.record.line));
            self.out.put(b": ");
        }
    }
}

impl Answers for Listing<'_> {
    fn answer(&mut self, words: &[&[u8]]) -> Result {
        self.count += 1;
        let words = words.iter().copied();
        if !self.style.jumble {
            return Printer { only: self.style.only }.result(self.record.line, words, self.out);
        }
        match self.count {
            1 => self.start_line(),
            _ => self.out.put(self.separator),
        }
        self.out.put_joined(words, b' ');
        self.out.flush_if_full()
    }

    fn still_searching(&mut self) -> Result {
        let (started, due) =
            self.clock.get_or_insert_with(|| (Instant::now(), Duration::from_secs(1)));
        let elapsed = started.elapsed();
        if elapsed >= *due {
            *due = elapsed + Duration::from_millis(200);
            let (word, count, seconds) = (quoted(self.record.word), self.count, elapsed.as_secs());
            messages::progress(format_args!("searching {word}: {count} found in {seconds} s"));
        }
        self.out.flush()
    }
}
