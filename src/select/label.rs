//! The numbers that `--label` puts in front of a record.

use std::{io::Write, iter, sync::Arc};

use super::{Ranker, sources::BEYOND_ALL};
use crate::{
    english::Vocabulary,
    letters::Folding,
    lexicon::{Entries, Lexicon, WordId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Zipf,
    Level,
    Score,
}

pub enum Labeller {
    Zipf(Box<Vocabulary>),
    /// Of the built-in list.
    Level(Box<Ranker>),
    /// Of a dictionary, if there is one with scores.
    Score(Option<Box<Ranker>>),
}

impl Labeller {
    pub fn new(kind: Statistic, folding: Folding, dictionary: Option<Arc<Lexicon>>) -> Labeller {
        let ranker = |lexicon| Box::new(Ranker::new(lexicon));
        match kind {
            Statistic::Zipf => Labeller::Zipf(Box::new(Vocabulary::builtin())),
            Statistic::Level => Labeller::Level(ranker(Arc::new(Lexicon::builtin(folding)))),
            Statistic::Score => Labeller::Score(
                dictionary.filter(|lexicon| !lexicon.weights().scores.is_empty()).map(ranker),
            ),
        }
    }

    /// Replaces `label` with the figure of the rarest of `fields`.
    pub fn write<'a, 'l>(
        &self,
        fields: impl Iterator<Item = &'a [u8]> + Clone,
        label: &'l mut Vec<u8>,
    ) -> &'l [u8] {
        let rarest = |ranker: &Ranker| {
            let weights = fields
                .clone()
                .map(|field| ranker.of_phrase(field).filter(|&weight| weight < f64::MAX));
            weights.reduce(|a, b| Some(a?.max(b?)))?
        };
        match self {
            Labeller::Zipf(vocabulary) => {
                let zipfs = fields.clone().map(|field| vocabulary.zipf_of_phrase(field, label));
                show(zipfs.min().flatten(), label)
            }
            Labeller::Level(ranker) => show(rarest(ranker), label),
            Labeller::Score(ranker) => {
                show(ranker.as_deref().and_then(rarest).map(|weight| -weight), label)
            }
        }
    }

    /// The same for an entry, whose own level or score comes first if it is `trusted`.
    pub fn write_for_entry<'l>(
        &self,
        entries: &Entries,
        id: WordId,
        trusted: bool,
        label: &'l mut Vec<u8>,
    ) -> &'l [u8] {
        match (self, entries.weights.level(id), entries.weights.score(id)) {
            (Labeller::Level(_), Some(level), _) => {
                show(Some(level).filter(|&level| level != BEYOND_ALL), label)
            }
            (Labeller::Score(_), _, Some(score)) if trusted => show(Some(score), label),
            _ => self.write(iter::once(entries.words.get(id)), label),
        }
    }
}

fn show(figure: Option<impl std::fmt::Display>, label: &mut Vec<u8>) -> &[u8] {
    label.clear();
    match figure {
        Some(figure) => write!(label, "{figure}").expect("a Vec takes any write"),
        None => label.push(b'?'),
    }
    label
}
