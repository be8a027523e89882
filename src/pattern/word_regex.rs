//! A regular expression over a folded word, in which `.` is a letter with its marks.
//!
//! A class of all marks would make each `.` dear to compile. So the word gets a line feed before
//! each mark instead, which no word holds, and the expression is rewritten to expect those.

use std::convert::Infallible;

use bstr::{ByteSlice, ByteVec};
use regex_automata::{
    hybrid::dfa::DFA,
    meta::Regex,
    nfa::thompson::{self, WhichCaptures},
};
use regex_syntax::{
    ast::{self, Ast, ClassSetItem},
    hir::{Class, ClassUnicode, ClassUnicodeRange, Dot, Hir, HirKind, Look, Repetition},
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    error::{Error, Result},
    letters::{Folding, is_mark, ordinary_form},
};

/// A class up to this size was written out, and may name letters that folding changes.
const MOST_LISTED: usize = 64;

const MOST_BYTES: usize = 10 << 20;

pub struct WordRegex {
    folding: Folding,
    /// For folded words.
    tree: Hir,
    regex: Regex,
    /// Whether it may ask for a break between words.
    pub(super) has_space: bool,
    /// For the word as it was typed, if the expression names something that folding takes away.
    as_typed: Option<Regex>,
}

impl WordRegex {
    pub fn new(expression: &str, folding: Folding) -> Result<WordRegex> {
        let expression = match folding {
            Folding::EXACT => expression.to_owned(),
            _ if folding.has_dotless_i() => {
                as_typed(expression).replace('I', "ı").replace('İ', "i")
            }
            _ => as_typed(expression),
        };
        // Folded words are in lower case, so capitals could otherwise never match.
        let mut parser =
            regex_syntax::ParserBuilder::new().case_insensitive(folding != Folding::EXACT).build();
        let inner = parser.parse(&expression).map_err(|error| match error {
            regex_syntax::Error::Parse(error) => Error::new(error.kind()),
            regex_syntax::Error::Translate(error) => Error::new(error.kind()),
            other => Error::new(other),
        })?;
        let has_space = expression.contains(' ') || expression.contains(r"\s");
        let is_lost = |character| folding.drops_punctuation() && is_lost(character, folding);
        let sees_all = has_space && folding.drops_punctuation()
            || named_characters(&expression).into_iter().any(is_lost);
        let as_typed = sees_all.then(|| compile(&anchored(inner.clone()))).transpose()?;
        let tree = anchored(by_letters(inner, folding));
        Ok(WordRegex { folding, regex: compile(&tree)?, tree, has_space, as_typed })
    }

    /// `folded` is the folded `word`.
    #[inline]
    pub fn is_match(&self, word: &[u8], folded: &[u8]) -> bool {
        let Some(regex) = &self.as_typed else { return self.matches_folded(folded) };
        // A space also stands for a hyphen.
        regex.is_match(&as_typed(&word.to_str_lossy()))
            || self.has_space && self.matches_folded(&self.folding.fold_words(word))
    }

    #[inline]
    fn matches_folded(&self, folded: &[u8]) -> bool {
        match folded.is_ascii() || !folded.chars().any(is_mark) {
            true => self.regex.is_match(folded),
            false => self.regex.is_match(&with_marks_flagged(folded)),
        }
    }

    /// The automaton for folded words, to be run a letter at a time.
    pub(super) fn automaton(&self) -> Result<DFA> {
        let config = thompson::Config::new().which_captures(WhichCaptures::None);
        let nfa = thompson::Compiler::new()
            .configure(config)
            .build_from_hir(&self.tree)
            .map_err(Error::new)?;
        let config = DFA::config().unicode_word_boundary(true).skip_cache_capacity_check(true);
        DFA::builder().configure(config).build_from_nfa(nfa).map_err(Error::new)
    }
}

/// Anchoring the tree, not the text, leaves `a)|(b` no way out.
fn anchored(inner: Hir) -> Hir {
    Hir::concat(vec![Hir::look(Look::Start), inner, Hir::look(Look::End)])
}

fn compile(tree: &Hir) -> Result<Regex> {
    let config = Regex::config().nfa_size_limit(Some(MOST_BYTES));
    let regex = Regex::builder().configure(config).build_from_hir(tree);
    regex.map_err(|_| Error::new("the expression is too large: compiled, it is limited to 10 MiB"))
}

/// One form for the ways to type an accent or an apostrophe.
fn as_typed(text: &str) -> String {
    text.nfc().map(|character| if character == '’' { '\'' } else { character }).collect()
}

/// Whether no folded word shows it. A language's own way to write a letter stands for that letter.
fn is_lost(character: char, folding: Folding) -> bool {
    let folded = folding.fold(character.to_string().as_bytes());
    let is_respelled =
        folding.language().is_none() && !folded.chars().eq(ordinary_form(character).to_lowercase());
    !is_mark(character) && (folded.is_empty() || is_respelled)
}

/// Those that are written out, alone or in a class.
fn named_characters(expression: &str) -> Vec<char> {
    struct Named(Vec<char>);

    impl ast::Visitor for Named {
        type Output = Vec<char>;
        type Err = Infallible;

        fn visit_pre(&mut self, tree: &Ast) -> std::result::Result<(), Infallible> {
            if let Ast::Literal(literal) = tree {
                self.0.push(literal.c);
            }
            Ok(())
        }

        fn visit_class_set_item_pre(
            &mut self,
            item: &ClassSetItem,
        ) -> std::result::Result<(), Infallible> {
            if let ClassSetItem::Literal(literal) = item {
                self.0.push(literal.c);
            }
            Ok(())
        }

        fn finish(self) -> std::result::Result<Vec<char>, Infallible> {
            Ok(self.0)
        }
    }

    let tree = ast::parse::Parser::new().parse(expression);
    tree.ok().and_then(|tree| ast::visit(&tree, Named(Vec::new())).ok()).unwrap_or_default()
}

pub(super) fn with_marks_flagged(text: &[u8]) -> Vec<u8> {
    let mut flagged = Vec::new();
    for character in text.chars() {
        flagged.extend(is_mark(character).then_some(b'\n'));
        flagged.push_char(character);
    }
    flagged
}

fn by_letters(expression: Hir, folding: Folding) -> Hir {
    let all = |parts: Vec<Hir>| parts.into_iter().map(|part| by_letters(part, folding)).collect();
    match expression.into_kind() {
        HirKind::Empty => Hir::empty(),
        HirKind::Look(look) => Hir::look(look),
        HirKind::Capture(capture) => by_letters(*capture.sub, folding),
        HirKind::Concat(parts) => Hir::concat(all(parts)),
        HirKind::Alternation(parts) => Hir::alternation(all(parts)),
        HirKind::Literal(text) => {
            let folded =
                |c: char| folded_form(c, folding).unwrap_or_else(|| c.to_string().into_bytes());
            Hir::literal(with_marks_flagged(&Vec::from_iter(text.0.chars().flat_map(folded))))
        }
        HirKind::Class(Class::Unicode(class)) => one_of(class, folding),
        HirKind::Class(bytes) => Hir::class(bytes),
        HirKind::Repetition(repetition) => {
            // "Anything" may start with the marks of the letter before it.
            let is_anything = repetition.max.is_none()
                && matches!(repetition.sub.kind(), HirKind::Class(Class::Unicode(class)) if is_open(class));
            let sub = Box::new(by_letters(*repetition.sub, folding));
            let repeated = Hir::repetition(Repetition { sub, ..repetition });
            if is_anything { Hir::concat(vec![any_marks(), repeated]) } else { repeated }
        }
    }
}

fn one_of(mut class: ClassUnicode, folding: Folding) -> Hir {
    class.difference(&ClassUnicode::new([ClassUnicodeRange::new('\n', '\n')]));
    // A space stands for a break between words, which is no letter.
    if folding.drops_punctuation() && is_open(&class) {
        class.difference(&ClassUnicode::new([ClassUnicodeRange::new(' ', ' ')]));
    }
    let whole = Hir::class(Class::Unicode(class.clone()));
    if is_open(&class) {
        return Hir::concat(vec![whole, any_marks()]);
    }
    if members(&class).any(is_mark) {
        return Hir::concat(vec![Hir::literal(*b"\n"), whole]);
    }
    let is_listed = members(&class).nth(MOST_LISTED).is_none();
    let folded =
        members(&class).take_while(|_| is_listed).filter_map(|member| folded_form(member, folding));
    Hir::alternation(folded.map(Hir::literal).chain([whole]).collect())
}

/// What a letter in the expression stands for, if a language or its form makes it another.
fn folded_form(letter: char, folding: Folding) -> Option<Vec<u8>> {
    let is_respelled = folding.language().is_some()
        && !letter.is_ascii()
        && letter.is_alphabetic()
        && !is_mark(letter);
    (folding.drops_punctuation() && (is_respelled || ordinary_form(letter) != letter))
        .then(|| folding.fold(letter.to_string().as_bytes()))
}

/// Whether it holds both letters and marks, as `.` and `[^x]` do.
fn is_open(class: &ClassUnicode) -> bool {
    members(class).any(is_mark) && !members(class).all(is_mark)
}

fn members(class: &ClassUnicode) -> impl Iterator<Item = char> {
    class.iter().flat_map(|range| range.start()..=range.end())
}

fn any_marks() -> Hir {
    let mark = Hir::concat(vec![Hir::literal(*b"\n"), Hir::dot(Dot::AnyChar)]);
    Hir::repetition(Repetition { min: 0, max: None, greedy: true, sub: Box::new(mark) })
}
