//! A reading in words. `wordclue(1)` gives the notation.

use bstr::ByteSlice;

use super::{
    definitions::Definition,
    device::Device,
    parts::{Part, PartId, Parts, Role},
    surface::{Surface, Words},
};

pub struct Explanation<'a> {
    pub clue: &'a Surface,
    pub parts: &'a Parts<'a>,
}

impl Explanation<'_> {
    pub fn of(&self, definition: &Definition, wordplay: PartId) -> String {
        let Part { role, words, .. } = self.parts[wordplay];
        let play = match role {
            Role::Unexplained if definition.is_whole_clue() => {
                "one definition, with no wordplay".to_owned()
            }
            Role::Meaning => format!("second definition ({})", self.quoted(words)),
            _ => self.part(wordplay),
        };
        let defining = self.widened(definition, words);
        let mut text = format!("{} = {play}", self.quoted(defining));
        let unused = self.parts.telling(self.clue.all().except(defining | words));
        if unused.count() > 0 {
            let each = Vec::from_iter(unused.iter().map(|at| self.quoted(Words::one(at))));
            text += &format!("; unused: {}", each.join(", "));
        }
        text
    }

    /// Words that have no job, and follow on from a definition, are most likely part of that.
    fn widened(&self, definition: &Definition, wordplay: Words) -> Words {
        let (start, end) = (definition.words.start(), definition.words.end());
        let is_joined = |&border: &usize| !self.clue.has_pause_before(border);
        let beside: Vec<usize> = match wordplay.start() >= end {
            true => (end..wordplay.start()).take_while(is_joined).collect(),
            false => (wordplay.end()..start).rev().take_while(|at| is_joined(&(at + 1))).collect(),
        };
        let farthest =
            beside.into_iter().map(Words::one).rfind(|&word| self.parts.telling(word) == word);
        let both = definition.words | farthest.unwrap_or_default();
        Words::of(both.start()..both.end())
    }

    fn part(&self, id: PartId) -> String {
        let Part { role, letters, words, indicator, operands, .. } = self.parts[id];
        let operands = Vec::from_iter(operands.into_iter().flatten());
        let how = |device: Device| format!("{} ({})", device.teaching(), self.indicator(indicator));
        match (role, &operands[..]) {
            (Role::Meaning, _) => format!("{letters} ({})", self.quoted(words)),
            (Role::Unexplained, _) => format!("{letters} (unexplained: {})", self.quoted(words)),
            (Role::Charade, &[first, second]) => {
                format!("{} + {}", self.link(first), self.link(second))
            }
            (Role::Substitution, &[whole, exchange]) => {
                format!("{} with {}", self.operand(whole), self.part(exchange))
            }
            (Role::Made(Device::Hidden), &[text]) => {
                format!("{} in {}", how(Device::Hidden), self.marked(text, id))
            }
            (Role::Made(Device::Spoonerism), &[first, second]) => {
                format!(
                    "{} of {} and {}",
                    how(Device::Spoonerism),
                    self.operand(first),
                    self.operand(second)
                )
            }
            (Role::Made(device), &[first, second]) => {
                format!("{} {} {}", self.operand(first), how(device), self.operand(second))
            }
            (Role::Made(device @ (Device::First | Device::Last)), &[only]) if letters.len() > 1 => {
                format!(
                    "{}s ({}) of {}",
                    device.teaching(),
                    self.indicator(indicator),
                    self.operand(only)
                )
            }
            (Role::Made(device), &[only]) => format!("{} of {}", how(device), self.operand(only)),
            _ => self.literal(id),
        }
    }

    /// What takes work is shown as its letters, and then the work in brackets.
    fn operand(&self, id: PartId) -> String {
        match self.parts[id].operands {
            [None, _] => self.part(id),
            _ => format!("{} [{}]", self.parts[id].letters, self.part(id)),
        }
    }

    /// A charade within a charade needs no brackets.
    fn link(&self, id: PartId) -> String {
        if self.parts[id].role == Role::Charade { self.part(id) } else { self.operand(id) }
    }

    fn literal(&self, id: PartId) -> String {
        let Part { letters, words, .. } = self.parts[id];
        let mut keys = Vec::from_iter(self.clue.each(words).map(|word| &word.key[..]));
        if keys.concat().len() == letters.len() + 1 {
            keys[words.count() - 1] = &self.clue.words[words.end() - 1].stem;
        }
        bstr::join(" ", keys).to_str_lossy().to_uppercase()
    }

    /// The words of `text`, with capitals only for the letters that are `hidden` there.
    fn marked(&self, text: PartId, hidden: PartId) -> String {
        let (text, run) = (self.literal(text), self.parts[hidden].letters.to_string());
        let start = text.replace(' ', "").find(&run).unwrap_or(0);
        let mut places = 0..;
        let is_hidden = |at: usize| (start..start + run.len()).contains(&at);
        let marked = |c: char| {
            if c == ' ' || places.next().is_some_and(is_hidden) {
                c
            } else {
                c.to_ascii_lowercase()
            }
        };
        text.chars().map(marked).collect()
    }

    fn indicator(&self, id: Option<PartId>) -> String {
        let Part { role, words, .. } = self.parts[id.expect("a device has one")];
        let doubt = if role == (Role::Indicator { is_listed: true }) { "" } else { "perhaps " };
        format!("{doubt}{}", self.quoted(words))
    }

    fn quoted(&self, words: Words) -> String {
        format!("\"{}\"", self.clue.text(words).replace('"', ""))
    }
}
