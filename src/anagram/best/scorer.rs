//! From sets of words to answers: each in its best order, and only the best few.

use hashbrown::HashSet;

use super::{
    BestPhrases,
    candidates::Candidate,
    order::{Orderer, Word},
};
use crate::{english::Cost, letters::count, table::Top};

/// Answers sort by cost, and then as the plain search lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer<'s> {
    cost: Cost,
    usual_place: (usize, Vec<usize>),
    pub words: Vec<&'s [u8]>,
}

/// One word of the phrase at hand.
#[derive(Clone, Copy)]
struct Member<'s> {
    text: &'s [u8],
    key: &'s [u8],
    word: Word,
}

/// Turns sets of candidates into answers, and keeps the best.
pub struct Scorer<'b, 's> {
    phrases: &'b BestPhrases<'s>,
    candidates: &'b [Candidate],
    pub top: Top<Answer<'s>>,
    orderer: Orderer,
    /// The required words, and then those of the set at hand.
    members: Vec<Member<'s>>,
    words: Vec<Word>,
    /// The sets that may come again: all of them once it `meets_sets_again`, and until then those
    /// that are met while answers are lacking.
    met: HashSet<Vec<usize>>,
    pub meets_sets_again: bool,
}

impl<'b, 's> Scorer<'b, 's> {
    pub fn new(phrases: &'b BestPhrases<'s>, candidates: &'b [Candidate]) -> Scorer<'b, 's> {
        let required = phrases.options.required.iter().zip(phrases.required_keys).enumerate();
        let member = |(at, (text, key)): (usize, (&'s String, &'s Vec<u8>))| {
            let piece = phrases.likelihood.text(text.as_bytes(), &mut Vec::new());
            Member {
                text: text.as_bytes(),
                key,
                word: Word { piece, letters: count(key), identity: !at },
            }
        };
        let (members, top) = (required.map(member).collect(), Top::new(phrases.options.limit));
        Scorer {
            phrases,
            candidates,
            top,
            orderer: Orderer::default(),
            members,
            words: Vec::new(),
            met: HashSet::new(),
            meets_sets_again: false,
        }
    }

    /// Returns the steps that it took, or `None` if the set is no answer, or no new one.
    pub fn offer(&mut self, set: &[usize]) -> Option<usize> {
        let BestPhrases { plan, options, likelihood, own_words, .. } = *self.phrases;
        if (self.meets_sets_again || self.top.bar().is_none()) && !self.met.insert(set.to_vec()) {
            return None;
        }
        self.members.truncate(options.required.len());
        self.members.extend(set.iter().map(|&at| {
            let Candidate { id, class, piece, .. } = self.candidates[at];
            let word = Word { piece, letters: plan.classes[class].len(), identity: id };
            Member { text: plan.lexicon.word(id), key: plan.lexicon.key(id), word }
        }));
        self.members[options.required.len()..].sort_unstable_by_key(|member| member.word.identity);
        let bar = self.top.bar().map_or(Cost::MAX, |answer| answer.cost);
        let (cost, order) = match own_order(&self.members, own_words) {
            // The record itself answers a jumble, as it stands.
            Some(order) => {
                let words = order.iter().map(|&at| self.members[at].word);
                let lengths = words.clone().map(|word| word.letters);
                let fits =
                    options.lengths.is_empty() || lengths.eq(options.lengths.iter().copied());
                (options.is_jumble && fits).then_some(())?;
                self.orderer.best.clone_from(&order);
                (Some(likelihood.rank(words.map(|word| word.piece)).cost), &self.orderer.best)
            }
            None => {
                self.words.clear();
                self.words.extend(self.members.iter().map(|member| member.word));
                (
                    self.orderer.order(&self.words, &options.lengths, bar, likelihood),
                    &self.orderer.best,
                )
            }
        };
        if let Some(cost) = cost {
            let picks = set.iter().map(|&at| &self.candidates[at]);
            let classes = picks.clone().map(|pick| pick.class).filter(|_| set.len() > 1);
            let usual_place = (set.len(), classes.chain(picks.map(|pick| pick.id)).collect());
            let words = order.iter().map(|&at| self.members[at].text).collect();
            self.top.offer(Answer { cost, usual_place, words });
        }
        Some(self.orderer.steps)
    }
}

/// If `members` are the record's own words, or all its letters as one, their order there.
fn own_order(members: &[Member], own_words: &[Vec<u8>]) -> Option<Vec<usize>> {
    if let [only] = members {
        return (only.key == own_words.concat()).then(|| vec![0]);
    }
    let mut order = Vec::new();
    for word in own_words.iter().filter(|_| members.len() == own_words.len()) {
        order.push((0..members.len()).find(|at| members[*at].key == word && !order.contains(at))?);
    }
    (!order.is_empty()).then_some(order)
}
