//! What the reader of a format is, and what it gives.

use std::fmt::Display;

use bstr::ByteSlice;

use super::title::Title;
use crate::{
    error::Result,
    stream::{Block, messages},
    table::Lines,
};

pub trait Format: Send {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result;

    /// Gives some of what it has held back until the end, and says whether there is more.
    fn finish(&mut self, _out: &mut Listed) -> Result<bool> {
        Ok(false)
    }
}

/// How a list is to be read.
pub struct Reading {
    pub format: Box<dyn Format>,
    /// The line of the first entry, from 0.
    pub start: usize,
    pub doubts: Vec<String>,
    /// As for a [`Reader`](crate::stream::Reader).
    pub takes_long_lists: bool,
    pub takes_faulty_text: bool,
}

impl Reading {
    pub fn new(format: impl Format + 'static, title: &Title) -> Reading {
        let (format, doubts) = (Box::new(format), Vec::from_iter(title.doubt.clone()));
        Reading {
            format,
            start: title.end,
            doubts,
            takes_long_lists: false,
            takes_faulty_text: false,
        }
    }

    pub fn doubting(mut self, doubt: Option<impl Into<String>>) -> Reading {
        self.doubts.extend(doubt.map(Into::into));
        self
    }
}

/// Some of a list's entries.
#[derive(Default)]
pub struct Listed {
    pub words: Lines,
    /// Empty if the list has none. Higher is commoner, and NaN is none.
    pub scores: Vec<f64>,
    /// Why the list may have been meant otherwise than it is read.
    pub(super) doubts: Vec<String>,
    /// Each kind of odd line so far: what is odd, the first place, and the number of them.
    faults: Vec<(&'static str, String, u64)>,
}

impl Listed {
    /// `word` holds no tab.
    #[inline]
    pub(super) fn push(&mut self, word: &[u8], score: Option<f64>) {
        if !word.is_empty() {
            self.words.push(word);
            self.scores.extend(score);
        }
    }

    /// A tab would become a field break in the output.
    pub(super) fn push_text(&mut self, text: &[u8], score: Option<f64>) {
        match text.contains(&b'\t') {
            true => self.push(&text.replace("\t", " "), score),
            false => self.push(text, score),
        }
    }

    pub(super) fn note(&mut self, place: impl Display, fault: &'static str) {
        match self.faults.iter_mut().find(|(known, ..)| *known == fault) {
            Some((.., count)) => *count += 1,
            None => self.faults.push((fault, place.to_string(), 1)),
        }
    }

    /// All on one line.
    pub(super) fn give_warnings(&mut self, file: &str) {
        self.doubts.extend(self.faults.drain(..).map(|(fault, place, count)| match count {
            1 => format!("{place} {fault}"),
            _ => format!("{place} {fault} (the first of {count})"),
        }));
        if !self.doubts.is_empty() {
            messages::warn(format_args!("{file}: {}", self.doubts.join("; ")));
        }
    }
}
