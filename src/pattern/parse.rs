//! Reading a pattern. Every error names its place.

use std::fmt::Display;

use unicode_normalization::char::is_combining_mark;

use super::{
    capitals,
    class::Class,
    syntax::{
        ANY_LENGTH, Constraint, Item, Lengths, NAMED, Pattern, Scramble, Term, Variable, members,
    },
};
use crate::{
    error::{Error, Result, bail, quoted},
    letters::{Folding, count, letters},
};

/// They bound the depth of the search, and the number of variables.
const LONGEST: usize = 1000;
const MOST_TERMS: usize = 16;
const MOST_SCRAMBLES: usize = 32;

impl Pattern {
    pub fn parse(text: &str, folding: Folding) -> Result<Pattern> {
        if text.chars().count() > LONGEST {
            bail!("the pattern is too long: the limit is {LONGEST} characters");
        }
        let lengths = vec![Lengths { min: 1, ..Lengths::ANY }; NAMED];
        let pattern = Pattern { folding, terms: Vec::new(), lengths, constraints: Vec::new() };
        let parts = text.trim_end().strip_suffix(';').unwrap_or(text).split(';');
        let parts = Vec::from_iter(parts.map(str::trim));
        let has_variables = !capitals::are_letters(&parts);
        let mut parser = Parser { text, pattern, has_variables, uses: Vec::new() };
        parts.into_iter().try_for_each(|part| parser.part(part))?;

        let given = parser.pattern.terms.iter().fold(0, |all, term| all | term.variables());
        if let Some(&(place, _)) =
            parser.uses.iter().find(|(_, variable)| given >> variable & 1 == 0)
        {
            return Err(
                parser.fault(place, format_args!("no term gives {} its letters", &place[..1]))
            );
        }
        if parser.pattern.terms.is_empty() {
            return Err(parser.fault(text, "there are constraints, but no term"));
        }
        parser.pattern.tighten();
        Ok(parser.pattern)
    }
}

/// Every `&str` here is a part of `text`, and so knows its place.
struct Parser<'t> {
    text: &'t str,
    pattern: Pattern,
    /// Otherwise capitals are letters.
    has_variables: bool,
    /// The variables that constraints and scrambles name.
    uses: Vec<(&'t str, Variable)>,
}

impl<'t> Parser<'t> {
    fn part(&mut self, part: &'t str) -> Result {
        let constraint = if let Some(rest) = part.strip_prefix('|') {
            let Some((names, bound)) = rest.split_once('|') else {
                return Err(self.fault(part, "this | has no partner; a length is |A|=3"));
            };
            Constraint::Length(self.variables(names)?, self.bound(bound.trim_start())?)
        } else if let Some(names) = part.strip_prefix("!=") {
            let variables = self.variables(names)?;
            if members(super::syntax::set_of(&variables)).count() < variables.len().max(2) {
                return Err(
                    self.fault(part, "!= needs two or more different variables, as in !=AB")
                );
            }
            Constraint::Different(variables)
        } else if let Some((name, shape)) = part.split_once('=') {
            self.shape(name, shape.trim_start())?
        } else if self.pattern.terms.len() == MOST_TERMS {
            return Err(self.fault(part, format_args!("too many terms: the limit is {MOST_TERMS}")));
        } else {
            let term = self.term(part)?;
            self.pattern.terms.push(term);
            return Ok(());
        };
        self.pattern.constraints.push(constraint);
        Ok(())
    }

    /// `=3-5`, `<3` and so on.
    fn bound(&self, text: &'t str) -> Result<Lengths> {
        let (sign, rest) =
            text.split_at(text.len() - text.trim_start_matches(['<', '>', '=']).len());
        let Lengths { min, max } = match sign {
            "=" | "<" | "<=" | ">" | ">=" => self.lengths(rest.trim())?,
            _ => return Err(self.fault(text, "expected =, <, <=, > or >=, as in |A|=3")),
        };
        Ok(match sign {
            "=" => Lengths { min, max },
            _ if min != max => return Err(self.fault(rest, "only = takes a range")),
            "<" => Lengths { min: 0, max: max.saturating_sub(1) },
            "<=" => Lengths { min: 0, max },
            _ => Lengths { min: min + usize::from(sign == ">"), max: ANY_LENGTH },
        })
    }

    fn lengths(&self, text: &'t str) -> Result<Lengths> {
        let number = |digits: &str, absent: usize| match digits {
            "" if text.len() > 1 => Some(absent),
            _ if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => None,
            _ => Some(digits.parse().unwrap_or(usize::MAX).min(ANY_LENGTH)),
        };
        let (min, max) = text.split_once('-').unwrap_or((text, text));
        match (number(min, 0), number(max, ANY_LENGTH)) {
            (Some(min), Some(max)) if min <= max => Ok(Lengths { min, max }),
            (Some(_), Some(_)) => Err(self.fault(text, "the range ends before it starts")),
            _ => Err(self.fault(text, "expected a length, such as 3, 3-5 or 3-")),
        }
    }

    /// The two sides of `A=(3-5:a*)`.
    fn shape(&mut self, name: &'t str, text: &'t str) -> Result<Constraint> {
        let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(str::trim);
        let (&[variable], Some(inner)) = (&self.variables(name)?[..], inner) else {
            return Err(
                self.fault(name, "expected one variable and a term in brackets, as in A=(g.*)")
            );
        };
        if is_lengths(inner) {
            return Ok(Constraint::Length(vec![variable], self.lengths(inner)?));
        }
        let uses = self.uses.len();
        let term = self.term(inner)?;
        if term.variables() % (1 << NAMED) != 0 || self.uses.len() > uses || term.break_count() > 0
        {
            return Err(
                self.fault(inner, "a variable's own term can hold no variable and no space")
            );
        }
        Ok(Constraint::Shape(variable, term))
    }

    fn variables(&mut self, names: &'t str) -> Result<Vec<Variable>> {
        let mut variables = Vec::new();
        for (at, name) in names.char_indices().filter(|(_, name)| !name.is_whitespace()) {
            let place = &names[at..];
            variables.push(
                variable(name).ok_or_else(|| self.fault(place, "expected a variable, A to Z"))?,
            );
            self.uses.push((place, variables[variables.len() - 1]));
        }
        if variables.is_empty() {
            Err(self.fault(names, "expected a variable, A to Z"))
        } else {
            Ok(variables)
        }
    }

    fn term(&mut self, text: &'t str) -> Result<Term> {
        let (lengths, body) =
            match text.split_once(':').filter(|(front, _)| is_lengths(front.trim_end())) {
                Some((front, body)) => (self.lengths(front.trim_end())?, body.trim_start()),
                None => (Lengths::ANY, text),
            };
        let (start, scrambled) = body.split_once('/').map_or((body, None), |(a, b)| (a, Some(b)));
        let mut items = Vec::from_iter(self.items(start)?.into_iter().map(|(_, item)| item));
        if let Some(scrambled) = scrambled {
            items.push(Item::Variable { variable: self.scramble(scrambled)?, is_reversed: false });
        }
        // A break at either end would be between no words.
        items.dedup_by(|a, b| {
            matches!((a, b), (Item::Break, Item::Break) | (Item::Star, Item::Star))
        });
        items.pop_if(|item| matches!(item, Item::Break));
        items.drain(..usize::from(matches!(items.first(), Some(Item::Break))));
        match items.is_empty() {
            true if body.len() == text.len() => Err(self.fault(text, "expected a term")),
            true => Ok(Term { items: vec![Item::Star], lengths }),
            false => Ok(Term { items, lengths }),
        }
    }

    /// Returns the variable that stands for its letters.
    fn scramble(&mut self, text: &'t str) -> Result<Variable> {
        let rest = self.pattern.lengths.len();
        if rest == NAMED + MOST_SCRAMBLES {
            return Err(
                self.fault(text, format_args!("too many scrambles: the limit is {MOST_SCRAMBLES}"))
            );
        }
        let mut scramble = Scramble {
            rest,
            letters: Vec::new(),
            blanks: 0,
            has_star: false,
            variables: Vec::new(),
        };
        let items = self.items(text)?;
        if items.is_empty() {
            return Err(self.fault(text, "expected letters after the /"));
        }
        for (place, item) in items {
            match item {
                Item::Letters(letters, _) => scramble.letters.extend(letters),
                Item::One(_) if place.starts_with(['.', '?', '_']) => scramble.blanks += 1,
                Item::One(_) => {
                    return Err(
                        self.fault(place, "after a / come only letters, ., * and variables")
                    );
                }
                Item::Star => scramble.has_star = true,
                Item::Break => {}
                Item::Variable { variable, .. } => {
                    scramble.variables.push(variable);
                    self.uses.push((place.trim_start_matches('~'), variable));
                }
            }
        }
        self.pattern.lengths.push(Lengths::ANY);
        self.pattern.constraints.push(Constraint::Scramble(scramble));
        Ok(rest)
    }

    /// Each item with its place.
    fn items(&self, mut text: &'t str) -> Result<Vec<(&'t str, Item)>> {
        let (folding, mut items) = (self.pattern.folding, Vec::new());
        let is_exact = !folding.drops_punctuation();
        let is_literal = |c: char| {
            c.is_alphanumeric() && !(self.has_variables && c.is_ascii_uppercase())
                || is_combining_mark(c)
                || "'’".contains(c)
                || c == '·' && folding.has_dotted_l()
                || is_exact && " -".contains(c)
        };
        while let Some(first) = text.chars().next() {
            let mut length = first.len_utf8();
            let item = match first {
                _ if is_literal(first) => {
                    length = text.find(|c| !is_literal(c)).unwrap_or(text.len());
                    let folded = folding.fold(&text.as_bytes()[..length]);
                    let count = count(&folded);
                    Item::Letters(folded, count)
                }
                ' ' | '-' => Item::Break,
                '.' | '?' | '_' => Item::One(Class::any()),
                '@' | '#' => {
                    Item::One(Class::vowels_or_consonants(first == '@', folding.language()))
                }
                '*' => Item::Star,
                '[' => {
                    length = text.find(']').ok_or_else(|| self.fault(text, "this [ has no ]"))? + 1;
                    Item::One(self.class(&text[1..length - 1])?)
                }
                'A'..='Z' | '~' if self.has_variables => {
                    length += usize::from(first == '~');
                    let name = text[length - 1..].chars().next().and_then(variable);
                    let variable =
                        name.ok_or_else(|| self.fault(text, "a ~ needs a variable after it"))?;
                    Item::Variable { variable, is_reversed: first == '~' }
                }
                '/' => return Err(self.fault(text, "a term has only one /")),
                _ => {
                    return Err(self.fault(
                        text,
                        format_args!("{} has no meaning in a term", quoted(&text[..length])),
                    ));
                }
            };
            if !matches!(item, Item::Letters(_, 0)) {
                items.push((text, item));
            }
            text = &text[length..];
        }
        Ok(items)
    }

    /// What stands between the brackets.
    fn class(&self, text: &'t str) -> Result<Class> {
        let listed = text.strip_prefix(['!', '^']).unwrap_or(text);
        let (folding, mut class) = (self.pattern.folding, Class::default());
        if let Some(at) = listed
            .find(|c: char| c != '-' && c.is_ascii_punctuation() && folding.drops_punctuation())
        {
            return Err(
                self.fault(&listed[at..], "only letters and ranges can stand between [ and ]")
            );
        }
        let mut range_start: Option<Vec<u8>> = None;
        for run in listed.split('-') {
            let folded = folding.fold(run.as_bytes());
            let (Some(first), Some(last)) = (letters(&folded).next(), letters(&folded).last())
            else {
                return Err(self.fault(run, "expected a letter, as in [abc] or [a-e]"));
            };
            match range_start.replace(last.to_vec()) {
                Some(start) if start[..] > *first => {
                    return Err(self.fault(run, "the range ends before it starts"));
                }
                Some(start) => class.add(&start, first),
                None => {}
            }
            letters(&folded).for_each(|letter| class.add(letter, letter));
        }
        Ok(if listed.len() < text.len() { class.negated() } else { class })
    }

    fn fault(&self, place: &str, cause: impl Display) -> Error {
        let offset = place.as_ptr() as usize - self.text.as_ptr() as usize;
        let number = self.text[..offset].chars().count() + 1;
        Error::general(format_args!(
            "pattern {}, at character {number}: {cause}",
            quoted(self.text)
        ))
    }
}

fn variable(name: char) -> Option<Variable> {
    name.is_ascii_uppercase().then(|| name as usize - 'A' as usize)
}

fn is_lengths(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
