//! Plain `anagroup`: the anagram classes in each pile of a whole list.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, and the keys are made again to check each group.

use std::mem;

use super::{
    groups::Groups,
    piles::{Pile, Slices},
};
use crate::{
    error::Result,
    letters::{Folding, sort_all},
    query::{Finding, Query, Rank, Sink},
    table::{Distinct, Lines},
};

/// The words of a class up to this size are quicker to compare in pairs than to put in a set.
const FEW: usize = 12;

/// Finds a pile's classes that have `min_size` different folded words. Their ranks are the order
/// of their first appearance.
pub struct Classes {
    pub folding: Folding,
    pub min_size: usize,
}

#[derive(Default)]
pub struct Scratch {
    pile: Pile,
    groups: Groups,
    /// The words that are in groups, group by group; those folded; and their keys.
    lines: [Lines; 3],
}

impl Query for Classes {
    type Batch = Slices;
    type Scratch = Scratch;

    fn answer(&self, slices: &Slices, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        slices.gather(&mut scratch.pile);
        self.find(scratch, sink)
    }
}

impl Classes {
    fn find(&self, Scratch { pile, groups, lines }: &mut Scratch, sink: &mut dyn Sink) -> Result {
        lines.iter_mut().for_each(Lines::clear);
        let (&Classes { folding, min_size }, [words, folded, keys]) = (self, lines);
        groups.find(pile.tags.iter().map(|tag| tag.hash), min_size);
        words.extend_from_rows(&pile.words, groups.members().iter().map(|&row| row as usize));
        folding.fold_all(words, folded);
        sort_all(folding, words, keys);

        let (mut class, mut others, mut line) = (Vec::new(), Vec::new(), Vec::new());
        for group in groups.spans() {
            // Many groups are one word in two spellings, such as cats and cat's.
            if min_size > 1
                && group.clone().skip(1).all(|at| folded.is_equal(group.start, folded, at))
            {
                continue;
            }
            class.extend(group);
            // Several classes may share a hash.
            while let Some(&first) = class.first() {
                others.extend(class.extract_if(1.., |&mut at| !keys.is_equal(first, keys, at)));
                if spell(&class, words, folded, &mut line) >= min_size
                    && !keys.get(first).is_empty()
                {
                    let place = pile.tags[groups.members()[first] as usize].place;
                    let rank = Rank { cost: place.into(), ..Rank::default() };
                    sink.put(Finding { rank, ..Finding::record(&line) })?;
                }
                class.clear();
                mem::swap(&mut class, &mut others);
            }
        }
        Ok(())
    }
}

/// Replaces `line` with the different words of `class`, and counts their different folded forms. As
/// one record of several fields, a class is much quicker to hold than as a word with its results.
#[inline]
fn spell(class: &[usize], words: &Lines, folded: &Lines, line: &mut Vec<u8>) -> usize {
    let mut seen = (class.len() > FEW).then(<[Distinct; 2]>::default);
    let mut forms = 0;
    line.clear();
    for (count, &at) in class.iter().enumerate() {
        let (is_new_form, is_new_word) = match &mut seen {
            Some([forms, all]) => (forms.insert(folded.get(at)), all.insert(words.get(at))),
            None => class[..count].iter().fold((true, true), |(form, word), &earlier| {
                (
                    form & !folded.is_equal(earlier, folded, at),
                    word & !words.is_equal(earlier, words, at),
                )
            }),
        };
        forms += usize::from(is_new_form);
        if is_new_word {
            words.append_line_to(at, line);
            line.push(b'\t');
        }
    }
    line.pop();
    forms
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        anagram::piles::Tag,
        query::{Findings, Ranked},
    };

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words = "cat stop dog pots god act on no".split(' ').collect();
        let tags = [0, 1, 0, 1, 0, 0, 0, 0]
            .into_iter()
            .zip(0..)
            .map(|(hash, place)| Tag { hash, place })
            .collect();
        let mut found = Findings::default();
        let mut in_order = Ranked::new(&mut found);
        let classes = Classes { folding: Folding::STANDARD, min_size: 2 };
        let mut scratch = Scratch { pile: Pile { words, tags }, ..Scratch::default() };
        classes.find(&mut scratch, &mut in_order).unwrap();
        in_order.finish().unwrap();
        let mut classes = Vec::new();
        found
            .for_each(None, &mut |class| {
                classes.push(class.record.to_vec());
                Ok(())
            })
            .unwrap();
        assert_eq!(classes, ["cat\tact", "stop\tpots", "dog\tgod", "on\tno"].map(str::as_bytes));
    }
}
