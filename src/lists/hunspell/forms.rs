//! All the forms of a dictionary's stems: with a prefix, up to two suffixes, or both.

use super::{
    Entry,
    aff::Affixes,
    flags::{Flag, Mark},
    rule::{Rule, Side},
};
use crate::{
    error::{Result, bail, quoted},
    lists::{Format, Listed},
    table::{Distinct, Lines},
};

/// For one stem: the rules that may be tried, and the bytes that its forms may take.
const MOST_TRIES: usize = 50_000_000;
const MOST_BYTES: usize = 128 << 20;
/// A batch of forms ends with the stem that takes it past so many.
const BATCH: usize = 4096;

/// It holds the stems, since a later one may forbid a form of an earlier one. The forms stream.
pub struct Forms {
    affixes: Affixes,
    lines: Lines,
    first_line: u64,
    next: usize,
    forbidden: Distinct,
    /// One stem's.
    forms: Distinct,
}

impl Forms {
    pub fn new(affixes: Affixes) -> Forms {
        let (lines, forbidden, forms) = Default::default();
        Forms { affixes, lines, first_line: 0, next: 0, forbidden, forms }
    }
}

impl Format for Forms {
    fn read_line(&mut self, line: &[u8], number: u64, _: &mut Listed) -> Result {
        self.first_line = number - self.lines.len() as u64;
        self.lines.check_room(line.len())?;
        self.lines.push(line);
        let entry = Entry::parse(line, number, &self.affixes)?;
        if let Some(entry) = entry.filter(|entry| self.affixes.has(&entry.flags, Mark::Forbidden)) {
            self.forbidden.lines().check_room(entry.stem.len())?;
            self.forbidden.insert(entry.stem.as_bytes());
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        let Forms { affixes, lines, forbidden, forms, .. } = self;
        while self.next < lines.len() && out.words.len() < BATCH {
            let (line, number) = (lines.get(self.next), self.first_line + self.next as u64);
            self.next += 1;
            let Some(entry) = Entry::parse(line, number, affixes)? else { continue };
            if affixes.has(&entry.flags, Mark::Forbidden)
                || affixes.has(&entry.flags, Mark::OnlyInCompounds)
            {
                continue;
            }
            forms.clear();
            let mut expansion = Expansion { affixes, entry: &entry, forbidden, forms, tries: 0 };
            if expansion.run().is_none() {
                bail!(
                    "line {number}: {} has too many forms; see LIMITS in wordlist(1)",
                    quoted(&entry.stem)
                );
            }
            out.words.append(forms.lines())?;
        }
        Ok(self.next < lines.len())
    }
}

/// Its methods give `None` past a limit.
struct Expansion<'a> {
    affixes: &'a Affixes,
    entry: &'a Entry,
    forbidden: &'a Distinct,
    forms: &'a mut Distinct,
    tries: usize,
}

impl<'a> Expansion<'a> {
    fn run(&mut self) -> Option<()> {
        let (affixes, Entry { stem, flags }) = (self.affixes, self.entry);
        if !affixes.has(flags, Mark::NeedsAffix) {
            self.keep(stem)?;
        }
        self.add_prefixes(stem, &[], flags)?;
        self.add_suffixes(flags, |this, word, suffixes| {
            if this.go_together(None, suffixes) {
                this.keep(word)?;
            }
            // A suffix may bring prefixes that the stem lacks.
            let mut all: Vec<Flag> =
                suffixes.iter().flat_map(|suffix| &suffix.flags).chain(flags).copied().collect();
            all.sort_unstable();
            all.dedup();
            this.add_prefixes(word, suffixes, &all)
        })?;
        // And a prefix may bring suffixes.
        for prefix in affixes.rules(Side::Prefix, flags).filter(|prefix| !prefix.flags.is_empty()) {
            self.add_suffixes(&prefix.flags, |this, word, suffixes| {
                this.add_prefix(prefix, word, suffixes)
            })?;
        }
        Some(())
    }

    /// Visits the stem with each suffix that `flags` name, and with each that may follow that.
    fn add_suffixes(
        &mut self,
        flags: &'a [Flag],
        mut visit: impl FnMut(&mut Self, &str, &[&Rule]) -> Option<()>,
    ) -> Option<()> {
        for first in self.affixes.rules(Side::Suffix, flags) {
            let Some(word) = self.apply(first, &self.entry.stem)? else { continue };
            visit(self, &word, &[first])?;
            for second in self.affixes.rules(Side::Suffix, &first.flags) {
                if let Some(longer) = self.apply(second, &word)? {
                    visit(self, &longer, &[first, second])?;
                }
            }
        }
        Some(())
    }

    fn add_prefixes(&mut self, word: &str, suffixes: &[&Rule], flags: &[Flag]) -> Option<()> {
        self.tries += flags.len();
        self.affixes
            .rules(Side::Prefix, flags)
            .try_for_each(|prefix| self.add_prefix(prefix, word, suffixes))
    }

    fn add_prefix(&mut self, prefix: &Rule, word: &str, suffixes: &[&Rule]) -> Option<()> {
        match self.apply(prefix, word)? {
            Some(word) if self.go_together(Some(prefix), suffixes) => self.keep(&word),
            _ => Some(()),
        }
    }

    /// Whether these affixes, of which there is at least one, make a whole word.
    fn go_together(&self, prefix: Option<&Rule>, suffixes: &[&Rule]) -> bool {
        let has = |rule: &Rule, mark| self.affixes.has(&rule.flags, mark);
        let all = || suffixes.iter().copied().chain(prefix);
        let is_circumfix = |rule: &&Rule| has(rule, Mark::Circumfix);
        (prefix.is_none() || suffixes.is_empty() || all().all(|rule| rule.combines))
            && !all().all(|rule| has(rule, Mark::NeedsAffix))
            && prefix.iter().any(is_circumfix) == suffixes.iter().any(is_circumfix)
    }

    fn apply(&mut self, rule: &Rule, word: &str) -> Option<Option<String>> {
        self.tries += 1 + word.len() / 64;
        (self.tries <= MOST_TRIES).then(|| rule.apply(word, self.affixes.may_take_all))
    }

    fn keep(&mut self, word: &str) -> Option<()> {
        if !word.is_empty() && !self.forbidden.contains(word.as_bytes()) {
            self.forms.insert(self.affixes.written(word).as_bytes());
        }
        (self.forms.lines().text().len() <= MOST_BYTES).then_some(())
    }
}
