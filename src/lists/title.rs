//! The title or notice on top of a list.
//!
//! In other files, whatever stands above the first row is one. In a list, it may be entries.

use bstr::ByteSlice;

use super::text::{most, starts_with_capital, word_count};
use crate::{
    stream::{content, is_blank, is_rule},
    table::Lines,
};

#[derive(Clone, Default)]
pub struct Title {
    /// The line below it, from 0.
    pub end: usize,
    /// If it could be entries after all.
    pub doubt: Option<String>,
}

impl Title {
    pub fn new(end: usize, is_sure: bool) -> Title {
        let advice = "is skipped as a title or a header; if it is entries, say --plain";
        Title { end, doubt: (!is_sure).then(|| format!("all above line {} {advice}", end + 1)) }
    }

    /// What a ruled line closes, which may be nothing.
    pub fn ruled(head: &Lines) -> Title {
        let mut places = content(head).map(|(at, _)| at);
        let within = places.next().unwrap_or(0)..places.last().unwrap_or(0);
        let rule = within.into_iter().find(|&at| is_rule(head.get(at)));
        rule.and_then(|rule| Title::default().down_to(rule + 1, head)).unwrap_or_default()
    }

    /// With the further lines above `end`, where rows of another shape start. `None` if those lines
    /// are entries that lack the shape.
    pub fn down_to(&self, end: usize, head: &Lines) -> Option<Title> {
        let (title, rows): (Vec<_>, Vec<_>) =
            content(head).filter(|&(at, _)| at >= self.end).partition(|&(at, _)| at < end);
        let Some(&(last, _)) = title.last() else { return Some(Title { end, ..self.clone() }) };
        let stands_out = |test: fn(&[u8]) -> bool| {
            title.iter().any(|(_, line)| test(line)) && !most(&rows, |(_, line)| test(line))
        };
        let is_prose = !most(&title, |(_, line)| word_count(line) == 1);
        let is_set_apart = (last..end).any(|at| is_blank(head.get(at)));
        let is_sure = match is_set_apart {
            true if title.len() == 1 => true,
            true if is_prose => stands_out(|line| line.ends_with(b".")),
            false if is_prose && title.len() <= rows.len() && stands_out(is_capitalised) => false,
            _ => return None,
        };
        Some(if is_sure { Title { end, ..self.clone() } } else { Title::new(end, false) })
    }
}

/// Whether a list of lines starts with a paragraph that looks like a title, but is not marked as one.
pub fn is_unmarked(head: &Lines) -> bool {
    let Some((first, line)) = content(head).next() else { return false };
    let is_odd = word_count(line) > 1 && is_capitalised(line);
    let mut gap = (first..head.len()).filter(|&at| is_odd && is_blank(head.get(at)));
    gap.next().is_some_and(|gap| {
        most(content(head).filter(|&(at, _)| at > gap), |(_, line)| !is_capitalised(line))
    })
}

fn is_capitalised(line: &[u8]) -> bool {
    starts_with_capital(line) && line.chars().nth(1).is_some_and(|c| !c.is_uppercase())
}
