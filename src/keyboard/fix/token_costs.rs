//! What a token costs as language: its words by their frequency, and its signs by their places.

use std::{
    iter, mem,
    sync::{Arc, OnceLock},
};

use bstr::ByteSlice;

use super::{TENTH, heads::Heads};
use crate::{
    english::{Cost, LetterNgrams, Likelihood, TENFOLD},
    letters::{Folding, is_lower_case, is_mark},
    lexicon::{Lexicon, LookupBuffers, builtin::PROPER_NAMES},
    table::Lines,
};

/// A word that is in no list costs this besides its letters.
const UNKNOWN: Cost = 20 * TENTH;
/// A bias toward the typed text takes this off a known word that was typed, and adds it to an unknown word, and to each
/// digit, that a repair would make.
const HANDICAP: Cost = 10 * TENTH;
/// For a name whose frequency is not known.
const NAME: Cost = 75 * TENTH;
/// What was typed may be a command or an abbreviation, and so never costs more than any run of
/// keys: this, and this for each.
const ANY_KEYS: Cost = 30 * TENTH;
const ANY_KEY: Cost = 15 * TENTH;
/// In a list without counts, a word is so much rarer than an equal share would make it.
const UNCOUNTED: Cost = 15 * TENTH;
const ENDING: Cost = 15 * TENTH;
const LONE_LETTER: Cost = 45 * TENTH;
const MIXED_CASE: Cost = 30 * TENTH;
const NUMBER: Cost = 20 * TENTH;
const DIGIT: Cost = 8 * TENTH;
/// Signs: a comma or a full stop where it belongs, another where it belongs, one that
/// repeats the last, and any other.
const STOP: Cost = 10 * TENTH;
const PUNCTUATION: Cost = 20 * TENTH;
const REPEATED: Cost = 5 * TENTH;
const STRAY: Cost = 35 * TENTH;
/// A longer run of letters is not looked up.
const LONGEST_WORD: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bias {
    /// Only words that are known speak for a repair.
    TowardTyped,
    None,
}

pub struct TokenCosts {
    lexicon: Arc<Lexicon>,
    likelihood: Likelihood,
    /// The most that a word of the dictionary costs.
    dearest: Cost,
    letter_ngrams: LetterNgrams,
    /// Beside the built-in words.
    names: Option<Lexicon>,
    heads: OnceLock<Heads>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Letters,
    Digits,
    Sign(char),
}

impl TokenCosts {
    pub fn new(lexicon: Lexicon) -> TokenCosts {
        // Even one token is looked up under every repair.
        lexicon.expect_lookups(usize::MAX);
        let lexicon = Arc::new(lexicon);
        let likelihood = Likelihood::unasked(lexicon.clone());
        let equal_share = (libm::log10(lexicon.size() as f64) * TENFOLD as f64) as Cost;
        let is_uncounted = likelihood.is_english() && !lexicon.is_builtin();
        let dearest = if is_uncounted { equal_share + UNCOUNTED } else { Cost::MAX };
        let names = lexicon
            .is_builtin()
            .then(|| Lexicon::with_repeats(PROPER_NAMES.entries(None), Folding::CASE_ONLY));
        let (letter_ngrams, heads) = (LetterNgrams::of(&lexicon), OnceLock::new());
        TokenCosts { names, heads, letter_ngrams, lexicon, likelihood, dearest }
    }

    /// It takes some milliseconds, and then spares most lookups.
    pub fn learn_heads(&self) {
        let others =
            self.names.as_ref().map(|names| names.keys().chain(self.likelihood.other_words()));
        // Otherwise the first bytes of a word need not be those of its key.
        if self.lexicon.folding().is_plain_on_ascii() {
            self.heads
                .get_or_init(|| Heads::of(self.lexicon.keys().chain(others.into_iter().flatten())));
        }
    }

    /// Where `lines` are single words, brings their entries into the cache all together.
    pub fn warm(&self, lines: &Lines, folded: &mut Lines, buffers: &mut LookupBuffers) {
        self.lexicon.warm(self.lexicon.folding().folded(lines, folded), buffers);
    }

    /// No reading that starts with this ASCII costs less.
    pub fn least_as_repaired(&self, head: &[u8], bias: Bias, key: &mut Vec<u8>) -> Cost {
        let handicap = if bias == Bias::TowardTyped { HANDICAP } else { 0 };
        if head.iter().all(u8::is_ascii_alphabetic) {
            let is_unknown = self.heads.get().is_some_and(|heads| heads.rule_out(head));
            return Cost::from(is_unknown)
                * (UNKNOWN + handicap + self.letter_ngrams.cost_of_start(head));
        }
        // Its last run may go on, and signs at its end may prove to be a word's own.
        let settled = head.trim_end_with(|c| !c.is_alphanumeric());
        self.costs_of_runs(settled, handicap, key)
            .scan(0, |last, own| Some(mem::replace(last, own)))
            .sum()
    }

    /// `key` is a buffer, here and below.
    pub fn as_typed(&self, token: &[u8], bias: Bias, key: &mut Vec<u8>) -> Cost {
        if bias == Bias::None {
            return self.cost(token, 0, Cost::MAX, key);
        }
        let keys = if token.is_ascii() { token.len() } else { token.chars().count() };
        self.cost(token, -HANDICAP, Cost::MAX, key).min(ANY_KEYS + ANY_KEY * keys as Cost)
    }

    /// Once the cost is over `most`, it may stop adding, here and below.
    #[inline]
    pub fn as_repaired(&self, token: &[u8], bias: Bias, most: Cost, key: &mut Vec<u8>) -> Cost {
        self.cost(token, if bias == Bias::TowardTyped { HANDICAP } else { 0 }, most, key)
    }

    #[inline]
    fn cost(&self, token: &[u8], handicap: Cost, most: Cost, key: &mut Vec<u8>) -> Cost {
        let (mut runs, mut cost) = (self.costs_of_runs(token, handicap, key), 0);
        while cost <= most
            && let Some(own) = runs.next()
        {
            cost += own;
        }
        cost
    }

    #[inline]
    fn costs_of_runs(
        &self,
        token: &[u8],
        handicap: Cost,
        key: &mut Vec<u8>,
    ) -> impl Iterator<Item = Cost> {
        let (mut rest, mut last, mut has_word) = (token, None, false);
        let trailing = match token.last().is_some_and(u8::is_ascii_alphanumeric) {
            true => 0,
            false => {
                token.len() - token.trim_end_with(|c| !c.is_alphanumeric() && !is_mark(c)).len()
            }
        };
        iter::from_fn(move || {
            let (run, text, is_plain) = next_run(&mut rest)?;
            let is_last = rest.len() < trailing;
            let cost = match run {
                Stretch::Letters => {
                    self.word(text, is_plain, handicap, key)
                        + STRAY * Cost::from(last == Some(Stretch::Digits))
                }
                Stretch::Digits => {
                    NUMBER
                        + (DIGIT + handicap.max(0)) * text.len() as Cost
                        + STRAY * Cost::from(last == Some(Stretch::Letters))
                }
                Stretch::Sign(_) if last == Some(run) => REPEATED,
                Stretch::Sign('.' | ',') if has_word && is_last => STOP,
                Stretch::Sign(sign) if has_word && is_last && ";:!?)]>\"'*_”’»…".contains(sign) => {
                    PUNCTUATION
                }
                Stretch::Sign(sign) if !has_word && "([<\"'`*_-$“‘„«¿¡".contains(sign) => {
                    PUNCTUATION
                }
                Stretch::Sign('-' | '.') => PUNCTUATION,
                Stretch::Sign(_) => STRAY,
            };
            (last, has_word) = (Some(run), has_word || !matches!(run, Stretch::Sign(_)));
            Some(cost)
        })
    }

    #[inline]
    fn word(&self, word: &[u8], is_plain: bool, handicap: Cost, key: &mut Vec<u8>) -> Cost {
        let unlisted = if word.len() == 1 {
            LONE_LETTER + handicap.min(0)
        } else {
            UNKNOWN + handicap.max(0) + self.letter_ngrams.cost(word)
        };
        let cost = |known: Option<Cost>| {
            known.map_or(unlisted, |known| unlisted.min(known + handicap.min(0)))
        };
        let known = self.known(word, is_plain, key);
        if is_plain {
            return cost(known);
        }
        let known = known.or_else(|| {
            let (stem, ending) = word.rsplit_once_str("'").or_else(|| word.rsplit_once_str("’"))?;
            let is_ending = ["s", "d", "ll", "m", "re", "ve", "t"]
                .iter()
                .any(|known| ending.eq_ignore_ascii_case(known.as_bytes()));
            let without_not = stem.strip_suffix(b"n").filter(|_| ending == b"t");
            Some(
                ENDING
                    + without_not
                        .into_iter()
                        .chain([stem])
                        .filter(|_| is_ending)
                        .find_map(|stem| self.known(stem, false, key))?,
            )
        });
        let has_stray_apostrophe = known.is_none() && word.contains(&b'\'');
        let is_mixed = word
            .windows(2)
            .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        cost(known) + MIXED_CASE * Cost::from(is_mixed) + STRAY * Cost::from(has_stray_apostrophe)
    }

    #[inline]
    fn known(&self, word: &[u8], is_plain: bool, buffer: &mut Vec<u8>) -> Option<Cost> {
        let is_ruled_out = |heads: &Heads| heads.rule_out(word) && (is_plain || word.is_ascii());
        if word.len() > LONGEST_WORD || self.heads.get().is_some_and(is_ruled_out) {
            return None;
        }
        let TokenCosts { lexicon, likelihood, dearest, names, .. } = self;
        let key = if is_plain { word } else { lexicon.folding().fold_in(word, buffer) };
        let entries = lexicon.find(key).map(|id| likelihood.entry(id, &mut Vec::new()));
        if let Some(cost) = entries.map(|entry| likelihood.alone(&entry)).min() {
            return Some(cost.min(*dearest));
        }
        let (names, key) = (names.as_ref()?, Folding::CASE_ONLY.fold_in(word, buffer));
        let counted = likelihood.other_word(key).map(|name| likelihood.alone(&name));
        counted.or_else(|| names.contains(key).then_some(NAME))
    }
}

/// Takes letters, with the apostrophes between them; or digits; or one sign. It says too whether the
/// run is *plain*, which is only of a to z.
#[inline]
fn next_run<'a>(rest: &mut &'a [u8]) -> Option<(Stretch, &'a [u8], bool)> {
    if is_lower_case(rest) {
        return (!rest.is_empty()).then(|| (Stretch::Letters, mem::take(rest), true));
    }
    let ascii = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let mut letters = ascii;
    for (_, end, next) in rest[ascii..].char_indices() {
        if next.is_alphabetic() || is_mark(next) {
            letters = ascii + end;
        } else if letters == 0 || !matches!(next, '\'' | '’') {
            break;
        }
    }
    let (run, length) = match letters {
        1.. => (Stretch::Letters, letters),
        0 => match rest.char_indices().next()? {
            (.., '0'..='9') => {
                (Stretch::Digits, rest.iter().take_while(|byte| byte.is_ascii_digit()).count())
            }
            (_, end, sign) => (Stretch::Sign(sign), end),
        },
    };
    let text;
    (text, *rest) = rest.split_at(length);
    Some((run, text, is_lower_case(text)))
}
