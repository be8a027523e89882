//! The operators of `--match` and `--metre`, read into a regular expression over bytes.

use regex_syntax::hir::{Class, ClassBytes, ClassBytesRange, Hir, Repetition};

use crate::error::{Error, Result, bail, quoted};

/// Compiling an expression recurses as deep as it nests.
const DEEPEST: usize = 250;

/// What a sign or a name stands for.
pub(super) struct Operand {
    /// In the text.
    pub length: usize,
    /// The bytes that may stand in each of its places.
    pub places: Vec<Vec<u8>>,
}

pub(super) struct Parser<'a> {
    rest: &'a str,
    /// It is given the text from anything that is no operator.
    operand: &'a mut dyn FnMut(&str) -> Result<Option<Operand>>,
    /// Whether a class may start with `^`.
    negates: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn parse(
        text: &'a str,
        negates: bool,
        operand: &'a mut dyn FnMut(&str) -> Result<Option<Operand>>,
    ) -> Result<Hir> {
        let mut parser = Parser { rest: text.trim_start(), operand, negates, depth: 0 };
        if parser.rest.is_empty() {
            bail!("the pattern is empty");
        }
        let whole = parser.choices()?;
        if parser.take(')') { bail!("unopened group") } else { Ok(whole) }
    }

    fn choices(&mut self) -> Result<Hir> {
        let mut choices = Vec::new();
        loop {
            let mut parts = Vec::new();
            while !self.rest.is_empty() && !self.rest.starts_with(['|', ')']) {
                parts.push(self.repeated()?);
            }
            choices.push(Hir::concat(parts));
            if !self.take('|') {
                return Ok(Hir::alternation(choices));
            }
        }
    }

    fn repeated(&mut self) -> Result<Hir> {
        let (mut part, mut is_repeated) = (self.part()?, false);
        while let Some((min, max)) = self.counts()? {
            if std::mem::replace(&mut is_repeated, true) {
                self.go_deeper()?;
            }
            // It asks for the shortest match, which is all the same when the whole must match.
            self.take('?');
            part = repeat(part, min, max);
        }
        Ok(part)
    }

    fn part(&mut self) -> Result<Hir> {
        if self.take('(') {
            self.go_deeper()?;
            let inner = self.choices()?;
            self.depth -= 1;
            if self.take(')') { Ok(inner) } else { bail!("unclosed group") }
        } else if self.take('[') {
            self.class()
        } else if self.counts()?.is_some() {
            bail!("repetition operator missing expression")
        } else {
            Ok(Hir::concat(self.places()?.iter().map(|place| one_of(place)).collect()))
        }
    }

    fn class(&mut self) -> Result<Hir> {
        let (is_negated, mut members) = (self.negates && self.take('^'), Vec::new());
        while members.is_empty() || !self.take(']') {
            if self.rest.is_empty() {
                bail!("unclosed character class");
            }
            members.extend(self.places()?);
        }
        let members = members.concat();
        Ok(one_of(&Vec::from_iter((0..=u8::MAX).filter(|own| members.contains(own) != is_negated))))
    }

    fn places(&mut self) -> Result<Vec<Vec<u8>>> {
        let Some(Operand { length, places }) = (self.operand)(self.rest)? else {
            let sign = String::from_iter(self.rest.chars().take(1));
            bail!("{} has no meaning there; a pattern matches whole", quoted(sign));
        };
        self.skip(length);
        Ok(places)
    }

    /// The least and the most times, if an operator for repeating comes next.
    fn counts(&mut self) -> Result<Option<(u32, Option<u32>)>> {
        for (sign, min, max) in [('*', 0, None), ('+', 1, None), ('?', 0, Some(1))] {
            if self.take(sign) {
                return Ok(Some((min, max)));
            }
        }
        if !self.rest.starts_with('{') {
            return Ok(None);
        }
        let text = self.rest.split_inclusive('}').next().unwrap_or_default();
        self.skip(text.len());
        let fault = || format!("{} is no count, such as {{2}} or {{2,3}}", quoted(text));
        in_braces(text).map(Some).ok_or_else(|| Error::new(fault()))
    }

    fn go_deeper(&mut self) -> Result {
        self.depth += 1;
        if self.depth > DEEPEST {
            bail!("the pattern nests more than {DEEPEST} deep")
        } else {
            Ok(())
        }
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest.starts_with(sign).then(|| self.skip(1)).is_some()
    }

    fn skip(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start();
    }
}

fn in_braces(text: &str) -> Option<(u32, Option<u32>)> {
    let inner = text[1..].strip_suffix('}').filter(|inner| !inner.contains('+'))?;
    let (min, max) = inner.split_once(',').unwrap_or((inner, inner));
    let number = |text: &str| text.trim_matches(' ').parse::<u32>().ok();
    let (min, max) = (number(min)?, if max.is_empty() { None } else { Some(number(max)?) });
    max.is_none_or(|max| min <= max).then_some((min, max))
}

pub(super) fn one_of(members: &[u8]) -> Hir {
    let runs = members.chunk_by(|a, b| a.checked_add(1) == Some(*b));
    let ranges = runs.map(|run| ClassBytesRange::new(run[0], run[run.len() - 1]));
    Hir::class(Class::Bytes(ClassBytes::new(ranges)))
}

pub(super) fn repeat(part: Hir, min: u32, max: Option<u32>) -> Hir {
    Hir::repetition(Repetition { min, max, greedy: true, sub: Box::new(part) })
}
