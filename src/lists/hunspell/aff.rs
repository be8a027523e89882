//! An `.aff` file: how flags are written, those that mark entries as no words, and the affixes.

use std::{borrow::Cow, path::Path};

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{
    flags::{Flag, FlagStyle, Flags, Mark},
    rule::{Condition, Rule, Side},
};
use crate::{
    error::{Result, bail, quoted},
    lists::Options,
    stream::{Encoding, Reader, Source, encoding_named, messages},
};

const MOST_RULES: usize = 1_000_000;

#[derive(Default)]
pub struct Affixes {
    encoding: Option<Encoding>,
    style: FlagStyle,
    /// `AF`'s sets of flags, whose numbers then stand for them. The first is only their count.
    aliases: Vec<Flags>,
    marks: [Option<Flag>; 5],
    forbids_rare: bool,
    /// `IGNORE`: these are no part of any word.
    ignored: String,
    /// Whether each flag's rules combine, and the rules. For stems alone, only the suffixes that
    /// change nothing are kept.
    classes: HashMap<(Side, Flag), (bool, Vec<Rule>)>,
    rule_count: usize,
    pub(super) may_take_all: bool,
    /// `OCONV`: what the dictionary has, and what people write for it.
    conversions: Vec<(String, String)>,
}

impl Affixes {
    /// Those of `NAME.aff`, if `source` is `NAME.dic` and there is such a file.
    pub fn beside(source: &Source, options: &Options) -> Result<Option<Affixes>> {
        let Source::File(path) = source else { return Ok(None) };
        let has = |path: &Path, end: &str| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(end))
        };
        let dic = if has(path, "gz") { path.with_extension("") } else { path.clone() };
        let mut names = ["aff", "AFF", "aff.gz"].into_iter().map(|end| dic.with_extension(end));
        let Some(aff) = names.find(|aff| has(&dic, "dic") && aff.is_file()).map(Source::File)
        else {
            return Ok(None);
        };
        let encoding =
            options.encoding.map_or_else(|| declared_encoding(&aff), |named| Ok(Some(named)))?;
        // Even in UTF-8, flags and comments are often single bytes, which is no fault here.
        let read = || Affixes::read(Reader::open(&aff, encoding)?, options.expands_affixes);
        Ok(Some(Affixes { encoding, ..messages::held_back(read).0? }))
    }

    pub fn read(reader: Reader, expands: bool) -> Result<Affixes> {
        let mut affixes = Affixes::default();
        reader.for_each_line(|line, _| {
            let line = line.to_str_lossy();
            affixes.read_line(&Vec::from_iter(line.split_ascii_whitespace().take(5)), expands)
        })?;
        Ok(affixes)
    }

    fn read_line(&mut self, fields: &[&str], expands: bool) -> Result {
        let mut mark = |mark: Mark, flag: &str| {
            self.style.parse(flag).map(|flags| self.marks[mark as usize] = flags.first().copied())
        };
        match *fields {
            ["FORBIDDENWORD", flag, ..] => mark(Mark::Forbidden, flag)?,
            ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => mark(Mark::NeedsAffix, flag)?,
            ["ONLYINCOMPOUND", flag, ..] => mark(Mark::OnlyInCompounds, flag)?,
            ["CIRCUMFIX", flag, ..] => mark(Mark::Circumfix, flag)?,
            ["WARN", flag, ..] => mark(Mark::Rare, flag)?,
            ["FORBIDWARN", ..] => self.forbids_rare = true,
            ["IGNORE", characters, ..] => self.ignored = characters.into(),
            ["FLAG", "long", ..] => self.style = FlagStyle::Pairs,
            ["FLAG", "num", ..] => self.style = FlagStyle::Numbers,
            ["AF", _, ..] if self.aliases.is_empty() => self.aliases.push(Flags::new()),
            ["AF", flags, ..] => self.aliases.push(self.style.parse(flags)?),
            ["FULLSTRIP", ..] => self.may_take_all = true,
            ["OCONV", from, to, ..] if !to.starts_with('#') => {
                self.conversions.push((from.into(), to.into()))
            }
            ["COMPLEXPREFIXES", ..] if expands => {
                bail!("--affixes cannot expand COMPLEXPREFIXES, which has two levels of prefix")
            }
            ["PFX", ref rule @ ..] if expands => self.read_rule(Side::Prefix, rule)?,
            ["SFX", ref rule @ ..]
                if expands
                    || matches!(rule, [_, off, on, ..] if on.split('/').next() == Some(off)) =>
            {
                self.read_rule(Side::Suffix, rule)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads `FLAG Y COUNT`, which opens a class, or `FLAG TAKEN-OFF PUT-ON/FLAGS CONDITION`.
    fn read_rule(&mut self, side: Side, fields: &[&str]) -> Result {
        let [flag, taken_off, put_on, ref rest @ ..] = *fields else {
            bail!("expected an affix rule, as in `SFX S y ies [^aeiou]y`");
        };
        let key = (side, self.style.parse(flag)?.first().copied().unwrap_or_default());
        let is_count = put_on.bytes().all(|byte| byte.is_ascii_digit());
        if matches!(taken_off, "Y" | "N")
            && is_count
            && rest.first().is_none_or(|next| next.starts_with('#'))
        {
            self.classes.entry(key).or_default().0 = taken_off == "Y";
            return Ok(());
        }
        self.rule_count += 1;
        if self.rule_count > MOST_RULES {
            bail!("over {MOST_RULES} affix rules, the limit");
        }
        let (put_on, flags) = put_on.split_once('/').unwrap_or((put_on, ""));
        let [taken_off, put_on] =
            [taken_off, put_on].map(|text| if text == "0" { String::new() } else { text.into() });
        let (flags, condition) = (
            self.flags(flags)?,
            Condition::new(rest.first().filter(|&&text| text != ".").unwrap_or(&"")),
        );
        let put_on = self.without_ignored(put_on);
        let (combines, rules) = self.classes.entry(key).or_default();
        rules.push(Rule { side, combines: *combines, taken_off, put_on, flags, condition });
        Ok(())
    }

    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// Reads what follows a slash. They come in order, each once.
    pub(super) fn flags(&self, text: &str) -> Result<Flags> {
        let mut flags = match text.trim_end_matches([',', ';']).parse::<usize>() {
            _ if self.aliases.is_empty() || text.is_empty() => self.style.parse(text)?,
            Ok(number) if number < self.aliases.len() => self.aliases[number].clone(),
            _ => bail!("{} is not the number of one of the .aff file's AF lines", quoted(text)),
        };
        flags.sort_unstable();
        flags.dedup();
        Ok(flags)
    }

    pub(super) fn has(&self, flags: &[Flag], mark: Mark) -> bool {
        self.marks[mark as usize].is_some_and(|flag| flags.contains(&flag))
    }

    pub(super) fn forbids(&self, flags: &[Flag]) -> bool {
        self.has(flags, Mark::Forbidden) || self.forbids_rare && self.has(flags, Mark::Rare)
    }

    pub(super) fn without_ignored(&self, mut text: String) -> String {
        text.retain(|character| !self.ignored.contains(character));
        text
    }

    /// Whether a stem is a word. One that needs an affix may take an empty one, as in French.
    pub(super) fn stands_alone(&self, stem: &str, flags: &[Flag]) -> bool {
        let is_empty = |rule: &Rule| {
            !self.has(&rule.flags, Mark::NeedsAffix)
                && !self.has(&rule.flags, Mark::Circumfix)
                && rule.apply(stem, self.may_take_all).is_some_and(|word| word == stem)
        };
        !self.has(flags, Mark::OnlyInCompounds)
            && (!self.has(flags, Mark::NeedsAffix) || self.rules(Side::Suffix, flags).any(is_empty))
    }

    /// The rules that these flags name, less those for compounds.
    pub(super) fn rules<'a>(
        &'a self,
        side: Side,
        flags: &'a [Flag],
    ) -> impl Iterator<Item = &'a Rule> {
        let classes = flags.iter().filter_map(move |&flag| self.classes.get(&(side, flag)));
        classes
            .flat_map(|(_, rules)| rules)
            .filter(|rule| !self.has(&rule.flags, Mark::OnlyInCompounds))
    }

    /// A word of the dictionary as people write it.
    pub(super) fn written<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let (mut written, mut rest) = (String::new(), word);
        if self.conversions.iter().all(|(from, _)| !word.contains(from)) {
            return word.into();
        }
        while let Some(first) = rest.chars().next() {
            let fitting = self.conversions.iter().filter(|(from, _)| rest.starts_with(from));
            let own = &rest[..first.len_utf8()];
            let (from, to) = fitting
                .max_by_key(|(from, _)| from.len())
                .map_or((own, own), |(from, to)| (from, to));
            written += to;
            rest = &rest[from.len()..];
        }
        written.into()
    }
}

/// What `SET` names, unless that is UTF-8.
fn declared_encoding(aff: &Source) -> Result<Option<Encoding>> {
    let mut declared = None;
    Reader::open(aff, Some(encoding_rs::WINDOWS_1252))?.for_each_line(|line, _| {
        if let [b"SET", name] = Vec::from_iter(line.fields().take(2))[..] {
            let name =
                name.to_str_lossy().replace("microsoft-", "").replace("TIS620-2533", "tis-620");
            match encoding_named(&name) {
                Ok(encoding) => declared = Some(encoding),
                Err(_) => {
                    bail!("SET {} is an unknown encoding; --encoding names another", quoted(name))
                }
            }
        }
        Ok(())
    })?;
    Ok(declared.filter(|&encoding| encoding != encoding_rs::UTF_8))
}
