//! The one measure behind `--best`, so that a phrase costs the same in every program.

use std::sync::Arc;

use super::{
    Cost, Pairs, TENFOLD, Vocabulary, Zipf,
    choices::Choices,
    pairs::PairRow,
    scale::Scale,
    vocabulary::{NAME_LEVEL, warn_if_foreign},
};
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
    ends: [PairRow; 2],
    is_known: bool,
}

impl Likelihood {
    /// By the dictionary's counts or scores if it has any, or else as English.
    pub fn new(lexicon: Arc<Lexicon>) -> Likelihood {
        let likelihood = Likelihood::unasked(lexicon.clone());
        if let Some((vocabulary, _)) =
            likelihood.english().filter(|_| !lexicon.is_of_builtin_lists())
        {
            warn_if_foreign(vocabulary.known_share((*lexicon).as_ref()));
        }
        likelihood
    }

    /// The same without a warning, for an order that is only the default.
    pub fn unasked(lexicon: Arc<Lexicon>) -> Likelihood {
        let model = match &lexicon.weights().scores[..] {
            [] => Model::English(Box::new((Vocabulary::builtin(), Pairs::builtin()))),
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

    pub fn is_english(&self) -> bool {
        matches!(self.model, Model::English(_))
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
            first.map_or(PairRow::START, |piece| piece.ends[1]),
            second.map_or(PairRow::END, |piece| piece.ends[0]),
        )
    }

    /// For any piece, the least that one of the `next` costs after it. Each comes with its cost
    /// without the link. `None` if there is none.
    pub(super) fn least_after<'a>(
        &'a self,
        next: &mut dyn Iterator<Item = (Cost, &Piece)>,
        choices: &'a mut Choices,
    ) -> Option<impl FnMut(&Piece) -> Cost + use<'a>> {
        let mut next = next.map(|(cost, piece)| (cost, piece.ends[0])).peekable();
        next.peek()?;
        let pairs = self.english().map(|(_, pairs)| pairs);
        // Most words have no pairs of their own.
        let after_rare = match pairs {
            Some(pairs) => {
                choices.set(pairs, next);
                choices.least_after(PairRow::RARE, pairs)
            }
            None => next.map(|(cost, _)| cost).min()?,
        };
        Some(move |piece: &Piece| match pairs {
            Some(pairs) if piece.ends[1] != PairRow::RARE => {
                choices.least_after(piece.ends[1], pairs)
            }
            _ => after_rare,
        })
    }

    /// The names and contractions that have frequencies but are no built-in words, in lower case.
    pub fn other_words(&self) -> impl Iterator<Item = &[u8]> {
        self.english().into_iter().flat_map(|(vocabulary, _)| vocabulary.others())
    }

    /// `None` if it is not one of those.
    pub fn other_word(&self, word: &[u8]) -> Option<Piece> {
        let (vocabulary, pairs) = self.english()?;
        let word = vocabulary.other(word)?;
        Some(Piece::of_level(vocabulary.zipf(word).cost(), word.level, [pairs.row(word.number); 2]))
    }

    fn english(&self) -> Option<&(Vocabulary, Pairs)> {
        if let Model::English(english) = &self.model { Some(english) } else { None }
    }

    fn join(&self, head: Piece, tail: Piece) -> Piece {
        Piece {
            cost: head.cost + self.link(Some(&head), Some(&tail)) + tail.cost,
            lone_cost: None,
            ends: [head.ends[0], tail.ends[1]],
            is_known: head.is_known && tail.is_known,
        }
    }

    /// An entry is known whatever its `words` are, and a name costs what its fame says.
    fn as_entry(&self, words: Piece, id: WordId) -> Piece {
        match self.lexicon.weights().fame(id) {
            Some(fame) => Piece::of_level(fame_cost(fame), NAME_LEVEL, words.ends),
            None => Piece { is_known: true, ..words },
        }
    }

    fn words(&self, text: &[u8], key: &mut Vec<u8>) -> Piece {
        let words = phrase_words(text).map(|word| self.word(word, key));
        words.reduce(|head, tail| self.join(head, tail)).unwrap_or_else(|| self.word(text, key))
    }

    fn word(&self, word: &[u8], key: &mut Vec<u8>) -> Piece {
        let (vocabulary, pairs) = match &self.model {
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
        Piece { is_known: found.is_some(), ..Piece::of_level(lone_cost, level, [row; 2]) }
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
        Piece {
            cost: self.cost + extra,
            lone_cost: self.lone_cost.map(|cost| cost + extra),
            ..self
        }
    }

    fn of_level(lone_cost: Cost, level: u8, ends: [PairRow; 2]) -> Piece {
        let cost = lone_cost + LEVEL_COST * Cost::from(level - FIRST_LEVEL);
        Piece { cost, lone_cost: Some(lone_cost), ends, is_known: true }
    }

    fn plain(cost: Cost, is_known: bool) -> Piece {
        Piece { cost, lone_cost: Some(cost), ends: [PairRow::RARE; 2], is_known }
    }
}
