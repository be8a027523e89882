//! The one measure behind `--best`, so that a phrase costs the same in every program.

use std::sync::Arc;

use super::{
    Cost, Pairs, TENFOLD, Triples, Vocabulary, Zipf,
    pairs::PairRow,
    scale::Scale,
    triples::Context,
    vocabulary::{NAME_LEVEL, warn_if_foreign},
};
use crate::{
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    query::Rank,
};

/// In a phrase, each level past the first costs this. A rare word's letters are often common as a
/// name or an abbreviation, and its frequency counts those too. Anagrams are the fullest of such words.
const LEVEL_COST: Cost = TENFOLD / 125;
const LEVEL_COST_IN_ANAGRAMS: Cost = TENFOLD / 40;
const FIRST_LEVEL: u8 = 10;
const PAST_ALL_LEVELS: u8 = 90;
/// For each break between words. Without it, short words that fit anywhere win too often.
pub(super) const BREAK_COST: Cost = 4 * TENFOLD / 10;
/// A built-in phrase is in use, however rare its words are. So it pays only a part of what they
/// cost beyond this.
const KNOWN_PHRASE: Cost = 9 * TENFOLD;
const RARITY_PARTS: Cost = 4;

pub struct Likelihood {
    lexicon: Arc<Lexicon>,
    model: Model,
    level_cost: Cost,
}

enum Model {
    English(Box<English>),
    Scores(Scale),
}

struct English {
    vocabulary: Vocabulary,
    pairs: Pairs,
    triples: Option<Triples>,
}

/// A word, or some words in a fixed order.
#[derive(Clone, Copy)]
pub struct Piece {
    /// As part of a phrase, without the links to its neighbours.
    pub cost: Cost,
    /// As a whole phrase. For one word that is its frequency, and nothing else.
    lone_cost: Cost,
    pub(super) ends: [PairRow; 2],
    length: u8,
    /// Only a single word can be the middle of a triple.
    is_one_word: bool,
    is_known: bool,
}

impl Likelihood {
    /// By the dictionary's counts or scores if it has any, or else as English.
    pub fn new(lexicon: Arc<Lexicon>) -> Likelihood {
        let likelihood = Likelihood::unasked(lexicon.clone());
        if let Some(english) = likelihood.english().filter(|_| !lexicon.is_of_builtin_lists()) {
            warn_if_foreign(english.vocabulary.known_share((*lexicon).as_ref()));
        }
        likelihood
    }

    /// The same without triples, which rank anagrams no better, and which their search cannot use.
    pub fn for_anagrams(lexicon: Arc<Lexicon>) -> Likelihood {
        let mut likelihood = Likelihood::new(lexicon);
        if let Model::English(english) = &mut likelihood.model {
            english.triples = None;
        }
        Likelihood { level_cost: LEVEL_COST_IN_ANAGRAMS, ..likelihood }
    }

    /// [`Likelihood::new`] without its warning, for an order that is only the default.
    pub fn unasked(lexicon: Arc<Lexicon>) -> Likelihood {
        let model = match &lexicon.weights().scores[..] {
            [] => Model::English(Box::new(English {
                vocabulary: Vocabulary::builtin(),
                pairs: Pairs::builtin(),
                triples: Some(Triples::builtin()),
            })),
            scores => Model::Scores(Scale::of(scores)),
        };
        Likelihood { lexicon, model, level_cost: LEVEL_COST }
    }

    /// `key` is a buffer, here and below.
    pub fn entry(&self, id: WordId, key: &mut Vec<u8>) -> Piece {
        match &self.model {
            Model::Scores(scale) => {
                Piece::plain(scale.cost(self.lexicon.weights().score(id)), true)
            }
            Model::English(_) => self.as_entry(self.words(self.lexicon.word(id), key), id),
        }
    }

    /// Any text, which is known if it is an entry or all its words are.
    pub fn text(&self, text: &[u8], key: &mut Vec<u8>) -> Piece {
        match (self.listed(text, key), &self.model) {
            (Some(id), Model::Scores(_)) => self.entry(id, key),
            (Some(id), Model::English(_)) => self.as_entry(self.words(text, key), id),
            (None, Model::English(_)) if !self.lexicon.is_builtin() => {
                let mut words = phrase_words(text).peekable();
                let is_known =
                    words.peek().is_some() && words.all(|word| self.listed(word, key).is_some());
                Piece { is_known, ..self.words(text, key) }
            }
            (None, _) => self.words(text, key),
        }
    }

    /// The `count` likeliest entries, likeliest first. If they `are_in_order` of level or fame, as
    /// the built-in words are, only the first are worth trying.
    pub fn likeliest(&self, count: usize, are_in_order: bool) -> Vec<WordId> {
        let is_ordered = self.is_english() && (are_in_order || self.lexicon.is_builtin());
        let worth_trying = if is_ordered { 3 * count } else { usize::MAX };
        let (mut ids, mut key) =
            (Vec::from_iter(self.lexicon.ids().take(worth_trying)), Vec::new());
        ids.sort_by_cached_key(|&id| self.entry(id, &mut key).cost);
        ids.truncate(count);
        ids
    }

    pub fn is_english(&self) -> bool {
        matches!(self.model, Model::English(_))
    }

    /// The rank of `pieces` as one phrase, in their order.
    pub fn rank(&self, pieces: impl IntoIterator<Item = Piece>) -> Rank {
        let rank = |whole: Piece| Rank { has_unknown_word: !whole.is_known, cost: whole.lone_cost };
        self.join(pieces).map_or_else(Rank::default, rank)
    }

    /// The cost of a piece that is a whole phrase.
    pub fn alone(&self, piece: &Piece) -> Cost {
        piece.lone_cost
    }

    /// What it adds to put `second` after `first`, by pairs alone. `None` is the start or the end
    /// of the phrase.
    #[inline]
    pub fn link(&self, first: Option<&Piece>, second: Option<&Piece>) -> Cost {
        let Some(english) = self.english() else { return 0 };
        english.pairs.cost(
            first.map_or(PairRow::START, |piece| piece.ends[1]),
            second.map_or(PairRow::END, |piece| piece.ends[0]),
        )
    }

    /// What it adds to a phrase to put `next` after the word `last`, which has this `context`.
    #[inline]
    pub(super) fn step(&self, context: Option<Context>, last: PairRow, next: PairRow) -> Cost {
        let Some(pairs) = self.pairs() else { return 0 };
        let Some(triples) = self.triples() else { return pairs.cost(last, next) };
        let is_break = last != PairRow::START && next != PairRow::END;
        let bonus = context.map_or(0, |context| triples.bonus(context, next));
        pairs.backed_off_cost(last, next) + Cost::from(is_break) * BREAK_COST - bonus
    }

    /// That of `piece` after the word `last`, if the two start any triples.
    #[inline]
    pub(super) fn context(&self, last: PairRow, piece: &Piece) -> Option<Context> {
        self.triples().filter(|_| piece.is_one_word)?.context(last, piece.ends[0])
    }

    /// The names and contractions that have frequencies but are no built-in words, in lower case.
    pub fn other_words(&self) -> impl Iterator<Item = &[u8]> {
        self.english().into_iter().flat_map(|english| english.vocabulary.others())
    }

    /// `None` if it is not one of those.
    pub fn other_word(&self, word: &[u8]) -> Option<Piece> {
        let English { vocabulary, pairs, .. } = self.english()?;
        let word = vocabulary.other(word)?;
        Some(self.of_level(vocabulary.zipf(word).cost(), word.level, [pairs.row(word.number); 2]))
    }

    #[inline]
    pub(super) fn pairs(&self) -> Option<&Pairs> {
        self.english().map(|english| &english.pairs)
    }

    #[inline]
    pub(super) fn triples(&self) -> Option<&Triples> {
        self.english()?.triples.as_ref()
    }

    #[inline]
    fn english(&self) -> Option<&English> {
        if let Model::English(english) = &self.model { Some(english) } else { None }
    }

    fn join(&self, pieces: impl IntoIterator<Item = Piece>) -> Option<Piece> {
        let mut pieces = pieces.into_iter().peekable();
        let first = pieces.next()?;
        let Some(second) = pieces.peek() else { return Some(first) };
        let opening = self.step(None, PairRow::START, first.ends[0])
            + self.step(self.context(PairRow::START, &first), first.ends[1], second.ends[0])
            - self.step(None, first.ends[1], second.ends[0]);
        let (mut whole, mut context) = (Piece { is_one_word: false, ..first }, None);
        for piece in pieces {
            whole.cost += self.step(context, whole.ends[1], piece.ends[0]) + piece.cost;
            context = self.context(whole.ends[1], &piece);
            whole.ends[1] = piece.ends[1];
            whole.is_known &= piece.is_known;
        }
        let closing = self.step(context, whole.ends[1], PairRow::END);
        Some(Piece { lone_cost: opening + whole.cost + closing, ..whole })
    }

    /// An entry is known whatever its `words` are, and a name costs what its fame says.
    fn as_entry(&self, words: Piece, id: WordId) -> Piece {
        let words = Piece { is_known: true, ..words };
        match self.lexicon.weights().fame(id) {
            Some(fame) => {
                let name = self.of_level(fame_cost(fame), NAME_LEVEL, words.ends);
                Piece { is_one_word: words.is_one_word, ..name }
            }
            None if !words.is_one_word && self.lexicon.is_of_builtin_lists() => {
                let rarity = (words.cost - KNOWN_PHRASE).max(0);
                words.dearer(rarity / RARITY_PARTS - rarity)
            }
            None => words,
        }
    }

    fn words(&self, text: &[u8], key: &mut Vec<u8>) -> Piece {
        let whole = self.join(phrase_words(text).map(|word| self.word(word, key)));
        whole.unwrap_or_else(|| self.word(text, key))
    }

    fn of_level(&self, lone_cost: Cost, level: u8, ends: [PairRow; 2]) -> Piece {
        let cost = lone_cost + self.level_cost * Cost::from(level - FIRST_LEVEL);
        Piece { cost, ends, ..Piece::plain(lone_cost, true) }
    }

    fn word(&self, word: &[u8], key: &mut Vec<u8>) -> Piece {
        let English { vocabulary, pairs, .. } = match &self.model {
            Model::English(english) => &**english,
            Model::Scores(scale) => {
                let listed = self.listed(word, key).map(|id| self.entry(id, key));
                return listed.unwrap_or(Piece::plain(scale.cost(None), false));
            }
        };
        let found = vocabulary.find(word, key);
        let lone_cost = found.map_or(Zipf::default(), |word| vocabulary.zipf(word)).cost();
        let level = found.map_or(PAST_ALL_LEVELS, |word| word.level);
        let row = found.map_or(PairRow::RARE, |word| pairs.row(word.number));
        Piece { is_known: found.is_some(), ..self.of_level(lone_cost, level, [row; 2]) }
    }

    /// The entry for `text` in a user's list: that very spelling, or else the likeliest.
    fn listed(&self, text: &[u8], key: &mut Vec<u8>) -> Option<WordId> {
        if self.lexicon.is_builtin() && self.is_english() {
            return None;
        }
        let cost = |id| match &self.model {
            Model::Scores(scale) => scale.cost(self.lexicon.weights().score(id)),
            Model::English(_) => self.lexicon.weights().fame(id).map_or(0, Cost::from),
        };
        let spellings = self.lexicon.find(self.lexicon.folding().fold_in(text, key));
        spellings.min_by_key(|&id| (self.lexicon.word(id) != text, cost(id)))
    }
}

/// The cost of a built-in name by itself. The most famous are about as common as "city".
pub fn fame_cost(fame: u8) -> Cost {
    (50 + Cost::from(fame)) * TENFOLD / 15
}

impl Piece {
    /// A word that is in no list, at the caller's price.
    pub fn unknown(cost: Cost) -> Piece {
        Piece::plain(cost, false)
    }

    pub fn dearer(self, extra: Cost) -> Piece {
        Piece { cost: self.cost + extra, lone_cost: self.lone_cost + extra, ..self }
    }

    /// For an entry that is to count as so many `words`.
    pub fn counting_as(self, words: usize) -> Piece {
        Piece { length: words.clamp(1, u8::MAX.into()) as u8, ..self }
    }

    /// It counts as so many words.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// Whether the two suit the same neighbours.
    pub fn links_like(&self, other: &Piece) -> bool {
        self.ends == other.ends
    }

    fn plain(cost: Cost, is_known: bool) -> Piece {
        Piece {
            cost,
            lone_cost: cost,
            ends: [PairRow::RARE; 2],
            length: 1,
            is_one_word: true,
            is_known,
        }
    }
}
