//! The one measure behind `--best`, so that a phrase costs the same in every program.

use std::sync::Arc;

use super::{Cost, Pairs, TENFOLD, Vocabulary, Zipf, pairs::Row, scale::Scale};
use crate::{
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    query::Rank,
};

/// In a phrase, each level past the first costs this. A rare word's letters are often common as a
/// name or an abbreviation, and its frequency counts those too.
const LEVEL_COST: Cost = TENFOLD / 40;
const FIRST_LEVEL: u8 = 10;
const PAST_ALL_LEVELS: u8 = 90;

pub struct Likelihood {
    lexicon: Arc<Lexicon>,
    model: Model,
}

enum Model {
    English(Box<(Vocabulary, Pairs)>),
    Scores(Scale),
}

/// A word, or some words in a fixed order.
#[derive(Clone, Copy)]
pub struct Piece {
    /// As part of a phrase, without the links to its neighbours.
    pub cost: Cost,
    /// The cost of one word with no other: its frequency, and nothing else.
    lone_cost: Option<Cost>,
    ends: [Row; 2],
    is_known: bool,
}

impl Likelihood {
    /// By the dictionary's counts or scores if it has any, or else as English.
    pub fn new(lexicon: Arc<Lexicon>) -> Likelihood {
        let model = match &lexicon.weights().scores[..] {
            [] => {
                let vocabulary = Vocabulary::builtin();
                vocabulary.check_is_english(&lexicon);
                Model::English(Box::new((vocabulary, Pairs::builtin())))
            }
            scores => Model::Scores(Scale::of(scores)),
        };
        Likelihood { lexicon, model }
    }

    /// `key` is a buffer, here and below.
    pub fn entry(&self, id: WordId, key: &mut Vec<u8>) -> Piece {
        match &self.model {
            Model::Scores(scale) => {
                Piece::plain(scale.cost(self.lexicon.weights().score(id)), true)
            }
            Model::English(_) => self.text(self.lexicon.word(id), key),
        }
    }

    /// Any text, which is known if it is an entry or all its words are.
    pub fn text(&self, text: &[u8], key: &mut Vec<u8>) -> Piece {
        let whole = self.listed(text, key);
        if let (Model::Scores(_), Some(piece)) = (&self.model, whole) {
            return piece;
        }
        let words = phrase_words(text).map(|word| self.word(word, key));
        let piece = words
            .reduce(|head, tail| self.join(head, tail))
            .unwrap_or_else(|| self.word(text, key));
        Piece { is_known: piece.is_known || whole.is_some(), ..piece }
    }

    /// The rank of `pieces` as one phrase, in their order.
    pub fn rank(&self, pieces: impl IntoIterator<Item = Piece>) -> Rank {
        let Some(whole) = pieces.into_iter().reduce(|head, tail| self.join(head, tail)) else {
            return Rank::default();
        };
        Rank { has_unknown_word: !whole.is_known, cost: self.alone(&whole) }
    }

    /// The cost of a piece that is a whole phrase.
    pub fn alone(&self, piece: &Piece) -> Cost {
        let in_full = || self.link(None, Some(piece)) + piece.cost + self.link(Some(piece), None);
        piece.lone_cost.unwrap_or_else(in_full)
    }

    /// What it adds to put `second` after `first`. `None` is the start or the end of the phrase.
    #[inline]
    pub fn link(&self, first: Option<&Piece>, second: Option<&Piece>) -> Cost {
        let Model::English(english) = &self.model else { return 0 };
        english.1.cost(
            first.map_or(Row::START, |piece| piece.ends[1]),
            second.map_or(Row::END, |piece| piece.ends[0]),
        )
    }

    fn join(&self, head: Piece, tail: Piece) -> Piece {
        Piece {
            cost: head.cost + self.link(Some(&head), Some(&tail)) + tail.cost,
            lone_cost: None,
            ends: [head.ends[0], tail.ends[1]],
            is_known: head.is_known && tail.is_known,
        }
    }

    fn word(&self, word: &[u8], key: &mut Vec<u8>) -> Piece {
        let (vocabulary, pairs) = match &self.model {
            Model::English(english) => &**english,
            Model::Scores(scale) => {
                return self.listed(word, key).unwrap_or(Piece::plain(scale.cost(None), false));
            }
        };
        let found = vocabulary.find(word, key);
        let lone_cost = found.map_or(Zipf::default(), |word| vocabulary.zipf(word)).cost();
        let level = found.map_or(PAST_ALL_LEVELS, |word| word.level);
        Piece {
            cost: lone_cost + LEVEL_COST * Cost::from(level - FIRST_LEVEL),
            lone_cost: Some(lone_cost),
            ends: [found.map_or(Row::RARE, |word| pairs.row(word.number)); 2],
            is_known: if self.lexicon.is_builtin() {
                found.is_some()
            } else {
                self.listed(word, key).is_some()
            },
        }
    }

    /// The entry for `text` in a user's list: that very spelling, or else the likeliest.
    fn listed(&self, text: &[u8], key: &mut Vec<u8>) -> Option<Piece> {
        if self.lexicon.is_builtin() {
            return None;
        }
        let cost = |id| match &self.model {
            Model::Scores(scale) => scale.cost(self.lexicon.weights().score(id)),
            Model::English(_) => 0,
        };
        let spellings = self.lexicon.find(self.lexicon.folding().fold_in(text, key));
        let nearest = spellings.map(|id| (self.lexicon.word(id) != text, cost(id))).min();
        nearest.map(|(_, cost)| Piece::plain(cost, true))
    }
}

impl Piece {
    fn plain(cost: Cost, is_known: bool) -> Piece {
        Piece { cost, lone_cost: Some(cost), ends: [Row::RARE; 2], is_known }
    }
}
