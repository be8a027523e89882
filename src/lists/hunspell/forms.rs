//! All the forms of a dictionary's stems: with a prefix, up to two suffixes, or both.

use bstr::ByteSlice;

use super::{
    aff::{ADVICE, Affixes},
    entry::Entry,
    flags::{Flag, Mark},
    rule::{Rule, Side},
};
use crate::{
    error::{Result, bail, quoted},
    lists::{Format, Listed, Options},
    stream::Block,
    table::{Distinct, Lines, check_room},
};

/// For one stem: the rules that may be tried, and the bytes that its forms may take.
const MOST_TRIES: usize = 50_000_000;
const MOST_BYTES: usize = 128 << 20;
/// A batch of forms ends with the stem that takes it past so many.
const BATCH: usize = 4096;

/// It holds the stems, since a later one may forbid a form of an earlier one. The forms stream.
#[derive(Default)]
pub struct Forms {
    affixes: Affixes,
    lines: Lines,
    first_line: u64,
    next: usize,
    /// The stems of the entries that are forbidden.
    suspects: Distinct,
    /// Those that no earlier entry makes a word, and the forms that only such entries have.
    forbidden_stems: Distinct,
    forbidden_forms: Distinct,
    /// One stem's.
    forms: Distinct,
    /// Of all forms so far, if they are held.
    held_bytes: Option<usize>,
    keeps_fragments: bool,
}

impl Forms {
    pub fn new(affixes: Affixes, options: &Options) -> Forms {
        let held_bytes = (!options.is_streamed).then_some(0);
        Forms { affixes, held_bytes, keeps_fragments: options.stems, ..Forms::default() }
    }

    fn entry(&self, at: usize) -> Result<Option<Entry>> {
        let entry = Entry::parse(self.lines.get(at), self.first_line + at as u64, &self.affixes)?;
        let is_part = |flags: &[Flag]| {
            self.affixes.has(flags, Mark::OnlyInCompounds) && !self.affixes.forbids(flags)
        };
        Ok(entry.filter(|entry| !is_part(&entry.flags)))
    }

    /// Replaces `self.forms` with those of the entry on line `at`.
    fn expand(&mut self, entry: &Entry, at: usize) -> Result {
        self.forms.clear();
        let Forms { affixes, forms, .. } = self;
        if (Expansion { affixes, entry, forms, tries: 0 }).run().is_none() {
            let (line, stem) = (self.first_line + at as u64, quoted(&entry.stem));
            bail!("line {line}: {stem} has too many forms; {ADVICE}");
        }
        Ok(())
    }

    /// As for hunspell, of several entries for a stem the first that has a form decides on it.
    fn find_forbidden(&mut self) -> Result {
        let mut allowed = Distinct::default();
        for at in 0..self.lines.len() {
            let entry =
                self.entry(at)?.filter(|entry| self.suspects.contains(entry.stem.as_bytes()));
            let Some(entry) = entry else { continue };
            self.expand(&entry, at)?;
            let is_forbidden = self.affixes.forbids(&entry.flags);
            let stem = entry.stem.as_bytes();
            for form in self.forms.lines().iter().chain([stem]) {
                let set = match is_forbidden {
                    false => &mut allowed,
                    true if allowed.contains(form) => continue,
                    true if form == stem => &mut self.forbidden_stems,
                    true => &mut self.forbidden_forms,
                };
                set.lines().check_room(form.len())?;
                set.insert(form);
            }
        }
        Ok(())
    }
}

impl Format for Forms {
    fn read(&mut self, block: &Block, _: &mut Listed) -> Result {
        self.first_line = block.first_line - self.lines.len() as u64;
        self.lines.append(&block.lines)?;
        for (line, number) in block.numbered() {
            let entry = Entry::parse(line, number, &self.affixes)?;
            if let Some(entry) = entry.filter(|entry| self.affixes.forbids(&entry.flags)) {
                self.suspects.insert(entry.stem.as_bytes());
            }
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        if self.next == 0 && !self.suspects.lines().is_empty() {
            self.find_forbidden()?;
        }
        while self.next < self.lines.len() && out.words.len() < BATCH {
            let at = self.next;
            self.next += 1;
            let entry = self.entry(at)?.filter(|entry| !self.affixes.forbids(&entry.flags));
            let Some(entry) = entry else { continue };
            self.expand(&entry, at)?;
            let is_word = |form: &&[u8]| {
                // Those with a hyphen at one end are parts of compounds.
                (self.keeps_fragments || !form.starts_with(b"-") && !form.ends_with(b"-"))
                    && !self.forbidden_stems.contains(form)
                    && (*form == entry.stem.as_bytes() || !self.forbidden_forms.contains(form))
            };
            for form in self.forms.lines().iter().filter(is_word) {
                out.push(self.affixes.written(&form.to_str_lossy()).as_bytes(), None);
            }
        }
        if let Some(bytes) = &mut self.held_bytes {
            *bytes += out.words.text().len();
            if check_room(*bytes).is_err() {
                bail!("its forms take more than 1 GiB, the limit; {ADVICE}");
            }
        }
        Ok(self.next < self.lines.len())
    }
}

/// Its methods give `None` past a limit.
struct Expansion<'a> {
    affixes: &'a Affixes,
    entry: &'a Entry,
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
        self.forms.insert(word.as_bytes());
        (self.forms.lines().text().len() <= MOST_BYTES).then_some(())
    }
}
