//! The numbers that `--label` puts in front of a record.

use std::{io::Write, iter, sync::Arc};

use super::sources::BEYOND_ALL;
use crate::{
    english::Vocabulary,
    letters::{Folding, phrase_words},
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
    Level(Box<Lexicon>),
    /// Of a dictionary, if there is one.
    Score(Option<Arc<Lexicon>>),
}

impl Labeller {
    pub fn new(kind: Statistic, folding: Folding, dictionary: Option<Arc<Lexicon>>) -> Labeller {
        match kind {
            Statistic::Zipf => Labeller::Zipf(Box::new(Vocabulary::builtin())),
            Statistic::Level => Labeller::Level(Box::new(Lexicon::builtin(folding))),
            Statistic::Score => Labeller::Score(dictionary),
        }
    }

    /// Replaces `label` with the figure of the rarest of `fields`.
    pub fn write<'a, 'l>(
        &self,
        fields: impl Iterator<Item = &'a [u8]> + Clone,
        label: &'l mut Vec<u8>,
    ) -> &'l [u8] {
        match self {
            Labeller::Zipf(vocabulary) => {
                let zipfs = fields.clone().map(|field| vocabulary.zipf_of_phrase(field, label));
                show(zipfs.min().flatten(), label)
            }
            Labeller::Level(words) => {
                let commonness = |id| Some(-f64::from(words.weights().level(id)?));
                show(least(fields, words, &commonness).map(|figure| -figure), label)
            }
            Labeller::Score(list) => {
                let score =
                    |list: &Arc<Lexicon>| least(fields, list, &|id| list.weights().score(id));
                show(list.as_ref().and_then(score), label)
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

/// That of the rarest field, if each has one. A phrase that is no entry counts as its rarest word.
fn least<'a>(
    fields: impl Iterator<Item = &'a [u8]>,
    lexicon: &Lexicon,
    commonness: &dyn Fn(WordId) -> Option<f64>,
) -> Option<f64> {
    let of_entry =
        |text| lexicon.find(&lexicon.folding().fold(text)).filter_map(commonness).reduce(f64::max);
    let lower = |a: Option<f64>, b: Option<f64>| Some(a?.min(b?));
    fields
        .map(|field| of_entry(field).or_else(|| phrase_words(field).map(of_entry).reduce(lower)?))
        .reduce(lower)?
}

fn show(figure: Option<impl std::fmt::Display>, label: &mut Vec<u8>) -> &[u8] {
    label.clear();
    match figure {
        Some(figure) => write!(label, "{figure}").expect("a Vec takes any write"),
        None => label.push(b'?'),
    }
    label
}
