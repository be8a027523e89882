//! A regular expression over a folded word, in which `.` is a letter with its marks.
//!
//! A class of all marks would make each `.` dear to compile. So the word gets a line feed before
//! each mark instead, which no word holds, and the expression is rewritten to expect those.

use bstr::{ByteSlice, ByteVec};
use regex_automata::{
    Anchored, Input,
    hybrid::dfa::{Cache, DFA},
    nfa::thompson::{self, WhichCaptures, pikevm::PikeVM},
    util::pool::Pool,
};
use regex_syntax::hir::{
    Class, ClassUnicode, ClassUnicodeRange, Dot, Hir, HirKind, Look, Repetition,
};

use super::properties;
use crate::{
    error::{Result, bail},
    letters::{Folding, is_mark, ordinary_form},
};

/// A class up to this size was written out, and may name letters that folding changes.
const MOST_LISTED: usize = 64;

const MOST_BYTES: usize = 10 << 20;

/// The crate's own choice among all its engines would add 200 KB to a program.
pub struct WordRegex {
    pub(super) dfa: DFA,
    /// Whether it may ask for a break between words.
    pub(super) has_space: bool,
    caches: Pool<Cache, Box<dyn Fn() -> Cache + Send + Sync>>,
    /// The DFA cannot tell the word boundaries of text that is not ASCII.
    for_boundaries: PikeVM,
}

impl WordRegex {
    pub fn new(expression: &str, folding: Folding) -> Result<WordRegex> {
        // Folded words are in lower case, so capitals could otherwise never match.
        let mut parser =
            regex_syntax::ParserBuilder::new().case_insensitive(folding != Folding::EXACT).build();
        let spelled = match folding.has_dotless_i() {
            true => properties::spell_out(&expression.replace('I', "ı").replace('İ', "i"))?,
            false => properties::spell_out(expression)?,
        };
        let inner = match parser.parse(&spelled) {
            Ok(inner) => by_letters(inner, folding),
            Err(regex_syntax::Error::Parse(error)) => bail!("{}", error.kind()),
            Err(regex_syntax::Error::Translate(error)) => bail!("{}", error.kind()),
            Err(error) => bail!("{error}"),
        };
        // Anchoring the tree, not the text, leaves `a)|(b` no way out.
        let whole = Hir::concat(vec![Hir::look(Look::Start), inner, Hir::look(Look::End)]);
        let Some((dfa, for_boundaries)) = compile(&whole) else {
            bail!("the expression is too large: compiled, it is limited to 10 MiB");
        };
        let shared = dfa.clone();
        Ok(WordRegex {
            dfa,
            has_space: expression.contains(' ') || expression.contains(r"\s"),
            caches: Pool::new(Box::new(move || shared.create_cache())),
            for_boundaries,
        })
    }

    #[inline]
    pub fn is_match(&self, folded: &[u8]) -> bool {
        match folded.is_ascii() || !folded.chars().any(is_mark) {
            true => self.run(folded),
            false => self.run(&with_marks_flagged(folded)),
        }
    }

    #[inline]
    fn run(&self, text: &[u8]) -> bool {
        let (input, slow) = (Input::new(text).anchored(Anchored::Yes), &self.for_boundaries);
        match self.dfa.try_search_fwd(&mut self.caches.get(), &input) {
            Ok(found) => found.is_some(),
            Err(_) => slow.is_match(&mut slow.create_cache(), input),
        }
    }
}

fn compile(expression: &Hir) -> Option<(DFA, PikeVM)> {
    let limited = thompson::Config::new().nfa_size_limit(Some(MOST_BYTES));
    let config = limited.which_captures(WhichCaptures::Implicit);
    let nfa = thompson::Compiler::new().configure(config).build_from_hir(expression).ok()?;
    let config = DFA::config().unicode_word_boundary(true).skip_cache_capacity_check(true);
    let dfa = DFA::builder().configure(config).build_from_nfa(nfa.clone()).ok()?;
    Some((dfa, PikeVM::new_from_nfa(nfa).ok()?))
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
