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
    stream::{Encoding, Reader, Source, check_text, encoding_named},
};

const MOST_RULES: usize = 1_000_000;
/// For a dictionary that cannot be expanded.
pub const ADVICE: &str = "--stems reads the dictionary without its affixes";

#[derive(Default)]
pub struct Affixes {
    pub(in crate::lists) encoding: Option<Encoding>,
    style: FlagStyle,
    /// `AF`'s sets of flags, whose numbers then stand for them. The first is only their count.
    aliases: Vec<Flags>,
    marks: [Option<Flag>; 5],
    forbids_rare: bool,
    /// `IGNORE`: these are no part of any word.
    ignored: String,
    /// Whether each flag's rules combine, and the rules. For stems alone, only the suffixes that
    /// change nothing are kept: with one, a stem that needs an affix is a word, as in French.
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
        let affixes = Affixes::read(Reader::open(&aff, encoding)?, !options.stems)?;
        Ok(Some(Affixes { encoding, ..affixes }))
    }

    pub fn read(reader: Reader, expands: bool) -> Result<Affixes> {
        let mut affixes = Affixes::default();
        for_each_directive(reader, |fields| affixes.read_line(fields, expands))?;
        Ok(affixes)
    }

    fn read_line(&mut self, fields: &[&[u8]], expands: bool) -> Result {
        let mut mark = |mark: Mark, flag: &[u8]| {
            self.style.parse(flag).map(|flags| self.marks[mark as usize] = flags.first().copied())
        };
        match *fields {
            [b"FORBIDDENWORD", flag, ..] => mark(Mark::Forbidden, flag)?,
            [b"NEEDAFFIX" | b"PSEUDOROOT", flag, ..] => mark(Mark::NeedsAffix, flag)?,
            [b"ONLYINCOMPOUND", flag, ..] => mark(Mark::OnlyInCompounds, flag)?,
            [b"CIRCUMFIX", flag, ..] => mark(Mark::Circumfix, flag)?,
            [b"WARN", flag, ..] => mark(Mark::Rare, flag)?,
            [b"FORBIDWARN", ..] => self.forbids_rare = true,
            [b"IGNORE", characters, ..] => self.ignored = check_text(characters)?.into(),
            [b"FLAG", b"long", ..] => self.style = FlagStyle::Pairs,
            [b"FLAG", b"num", ..] => self.style = FlagStyle::Numbers,
            [b"AF", _, ..] if self.aliases.is_empty() => self.aliases.push(Flags::new()),
            [b"AF", flags, ..] => self.aliases.push(self.style.parse(flags)?),
            [b"FULLSTRIP", ..] => self.may_take_all = true,
            [b"OCONV", from, to, ..] if !to.starts_with(b"#") => {
                self.conversions.push((check_text(from)?.into(), check_text(to)?.into()))
            }
            [b"COMPLEXPREFIXES", ..] if expands => {
                bail!("COMPLEXPREFIXES cannot be expanded; {ADVICE}")
            }
            [b"PFX", ref rule @ ..] if expands => self.read_rule(Side::Prefix, rule)?,
            [b"SFX", ref rule @ ..]
                if expands
                    || matches!(rule, [_, off, on, ..] if on.split_str("/").next() == Some(off)) =>
            {
                self.read_rule(Side::Suffix, rule)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads `FLAG Y COUNT`, which opens a class, or `FLAG TAKEN-OFF PUT-ON/FLAGS CONDITION`.
    fn read_rule(&mut self, side: Side, fields: &[&[u8]]) -> Result {
        let [flag, taken_off, put_on, ref rest @ ..] = *fields else {
            bail!("expected an affix rule, as in `SFX S y ies [^aeiou]y`");
        };
        let key = (side, self.style.parse(flag)?.first().copied().unwrap_or_default());
        let is_count = put_on.iter().all(u8::is_ascii_digit);
        if matches!(taken_off, b"Y" | b"N")
            && is_count
            && rest.first().is_none_or(|next| next.starts_with(b"#"))
        {
            self.classes.entry(key).or_default().0 = taken_off == b"Y";
            return Ok(());
        }
        self.rule_count += 1;
        if self.rule_count > MOST_RULES {
            bail!("over {MOST_RULES} affix rules, the limit; {ADVICE}");
        }
        let (put_on, flags) = put_on.split_once_str("/").unwrap_or((put_on, b""));
        let affix = |text| check_text(text).map(|text| if text == "0" { "" } else { text });
        let (taken_off, put_on) = (affix(taken_off)?.into(), affix(put_on)?.into());
        let condition = rest.first().copied().filter(|text| text != b".").unwrap_or_default();
        let (flags, condition) = (self.flags(flags)?, Condition::new(check_text(condition)?));
        let put_on = self.without_ignored(put_on);
        let (combines, rules) = self.classes.entry(key).or_default();
        rules.push(Rule { side, combines: *combines, taken_off, put_on, flags, condition });
        Ok(())
    }

    /// Reads what follows a slash. They come in order, each once.
    pub(super) fn flags(&self, text: &[u8]) -> Result<Flags> {
        let mut flags = match text.to_str_lossy().trim_end_matches([',', ';']).parse::<usize>() {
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

/// Comments and flags are often in another encoding than the words, which is no fault here.
fn for_each_directive(mut reader: Reader, mut visit: impl FnMut(&[&[u8]]) -> Result) -> Result {
    reader.takes_faulty_text = true;
    reader.for_each_line(|line, _| {
        let fields = line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty());
        visit(&Vec::from_iter(fields.take(5)))
    })
}

/// What `SET` names.
fn declared_encoding(aff: &Source) -> Result<Option<Encoding>> {
    let mut declared = None;
    for_each_directive(Reader::open(aff, None)?, |fields| {
        let [b"SET", name, ..] = fields else { return Ok(()) };
        // Hunspell has two names of its own.
        let name = name.to_str_lossy().replace("microsoft-", "").replace("TIS620-2533", "tis-620");
        declared = encoding_named(&name).ok();
        if declared.is_none() {
            bail!("SET {} is an unknown encoding; --encoding names another", quoted(name));
        }
        Ok(())
    })?;
    Ok(declared)
}
