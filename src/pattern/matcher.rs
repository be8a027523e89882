//! Matching one term against one word, in every way that gives its variables other values.

use super::{
    bindings::Bindings,
    syntax::{Constraint, Item, Lengths, NAMED, Pattern, Term, Variable},
};
use crate::{
    error::{Error, Result, had_enough},
    letters::{Folding, Spelling, count, phrase_words},
    lexicon::{Lexicon, WordId},
    table::Lines,
};

pub type Visit<'v> = &'v mut dyn FnMut(&mut Bindings) -> Result;

/// A word or a phrase as it is written, and folded.
#[derive(Clone, Copy)]
pub struct Word<'w> {
    pub text: &'w [u8],
    pub key: &'w [u8],
}

impl<'w> Word<'w> {
    #[inline]
    pub fn new(text: &'w [u8], key: &'w [u8]) -> Word<'w> {
        Word { text, key }
    }

    #[inline]
    pub fn entry(lexicon: &'w Lexicon, id: WordId) -> Word<'w> {
        Word::new(lexicon.word(id), lexicon.key(id))
    }

    /// Each of `texts`, folded into `buffer` if need be.
    #[inline]
    pub fn all(
        texts: &'w Lines,
        folding: Folding,
        buffer: &'w mut Lines,
    ) -> impl Iterator<Item = Word<'w>> + Clone {
        let keys = folding.folded(texts, buffer);
        texts.iter().zip(keys.iter()).map(|(text, key)| Word { text, key })
    }
}

impl Term {
    /// Most words fail at one end or the other.
    #[inline]
    pub(super) fn may_match(&self, key: &[u8]) -> bool {
        let fits_end = |item: Option<&Item>, end: fn(&[u8]) -> Option<&u8>| match item {
            Some(Item::Letters(letters, _)) => end(key) == end(letters),
            _ => true,
        };
        fits_end(self.items.first(), <[u8]>::first)
            && fits_end(self.items.last(), <[u8]>::last)
            && key.len() >= self.lengths.min
    }
}

impl Pattern {
    /// Visits the bindings under which `word` matches, and then leaves them as they were.
    #[inline]
    pub(super) fn each_match(
        &self,
        term: &Term,
        word: Word,
        bindings: &mut Bindings,
        visit: Visit,
    ) -> Result {
        bindings.spend(1)?;
        match term.may_match(word.key) {
            true => self.each_likely_match(term, word, bindings, visit),
            false => Ok(()),
        }
    }

    pub(super) fn matches(&self, term: &Term, word: Word, bindings: &mut Bindings) -> Result<bool> {
        let bound = bindings.bound;
        let outcome = self.each_match(term, word, bindings, &mut |_| Err(Error::ENOUGH));
        bindings.bound = bound;
        had_enough(outcome)
    }

    fn each_likely_match(
        &self,
        term: &Term,
        word: Word,
        bindings: &mut Bindings,
        visit: Visit,
    ) -> Result {
        let spelling = Spelling::new(word.key);
        let mut breaks = Vec::new();
        if !term.lengths.contains(spelling.len()) {
            return Ok(());
        }
        if let wanted @ 1.. = term.break_count() {
            let lengths = phrase_words(word.text).map(|word| count(&self.folding.fold(word)));
            breaks.extend(
                lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length))).skip(1),
            );
            // A scramble has its letters in any order, and so its breaks anywhere.
            let is_scrambled = term.variables() >> NAMED != 0;
            if breaks.len() < wanted || breaks.len() > wanted && !is_scrambled {
                return Ok(());
            }
        }
        let mut matcher = Matcher {
            pattern: self,
            items: &term.items,
            word: spelling,
            breaks,
            stars: Vec::new(),
            visit,
        };
        matcher.from(Place { item: 0, letter: 0, next_break: 0, epoch: 0 }, bindings)
    }

    /// Whether the constraints can still hold, now that `variable` is bound.
    #[inline]
    pub(super) fn allows(&self, variable: Variable, bindings: &mut Bindings) -> Result<bool> {
        for constraint in &self.constraints {
            let holds = match constraint {
                Constraint::Different(all) if all.contains(&variable) => {
                    let mut others =
                        all.iter().filter(|&&other| other != variable && bindings.has(other));
                    others.all(|&other| bindings.value(other) != bindings.value(variable))
                }
                Constraint::Shape(own, term) if *own == variable => {
                    let value = bindings.value(variable).to_vec();
                    self.matches(term, Word::new(&value, &value), bindings)?
                }
                Constraint::Scramble(scramble) if constraint.variables() >> variable & 1 == 1 => {
                    bindings.allows(scramble, self)?
                }
                _ => true,
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The lengths that a free variable can have, given those that are bound.
    #[inline]
    pub(super) fn lengths_for(&self, variable: Variable, bindings: &Bindings) -> Lengths {
        let mut lengths = self.lengths[variable];
        for constraint in &self.constraints {
            if let Constraint::Length(all, total) = constraint
                && all.len() > 1
                && let times @ 1.. = all.iter().filter(|&&other| other == variable).count()
            {
                let others = all
                    .iter()
                    .filter(|&&other| other != variable)
                    .map(|&other| bindings.lengths(other, self));
                lengths =
                    lengths.and(total.less(others.fold(Lengths::exactly(0), Lengths::plus), times));
            }
        }
        lengths
    }
}

struct Matcher<'m, 'v> {
    pattern: &'m Pattern,
    items: &'m [Item],
    word: Spelling<'m>,
    /// The letters at which the later words start, if the term asks.
    breaks: Vec<usize>,
    /// For each item that is a star, the epoch and the letter from which it last tried every end.
    stars: Vec<Option<(u64, usize)>>,
    visit: Visit<'v>,
}

#[derive(Clone, Copy)]
struct Place {
    item: usize,
    letter: usize,
    next_break: usize,
    /// It changes whenever a variable is bound.
    epoch: u64,
}

impl Matcher<'_, '_> {
    fn from(&mut self, mut place: Place, bindings: &mut Bindings) -> Result {
        bindings.spend(1)?;
        while let Some(item) = self.items.get(place.item) {
            let length = match *item {
                Item::Star => return self.star(place, bindings),
                Item::Variable { variable, is_reversed } if !bindings.has(variable) => {
                    return self.bind(variable, is_reversed, place, bindings);
                }
                _ => item.lengths(|variable| bindings.lengths(variable, self.pattern)).min,
            };
            if place.letter + length > self.word.len() {
                return Ok(());
            }
            let text = self.word.run(place.letter..place.letter + length);
            let fits = match *item {
                Item::Letters(ref letters, _) => letters == text,
                Item::One(ref class) => class.has(text),
                Item::Variable { variable, is_reversed } => {
                    bindings.is(variable, is_reversed, text)
                }
                _ => {
                    place.next_break += 1;
                    self.breaks[place.next_break - 1] == place.letter
                }
            };
            if !fits {
                return Ok(());
            }
            (place.item, place.letter) = (place.item + 1, place.letter + length);
        }
        if place.letter == self.word.len() { (self.visit)(bindings) } else { Ok(()) }
    }

    /// Starting later with the same values, a star could only find again what it has. So stars do
    /// not multiply.
    fn star(&mut self, place: Place, bindings: &mut Bindings) -> Result {
        let Lengths { min, mut max } = self.room(place, None, bindings);
        if self.items[..place.item].iter().any(|item| matches!(item, Item::Star)) {
            self.stars.resize(self.items.len(), None);
            match self.stars[place.item] {
                Some((epoch, first)) if epoch == place.epoch && first <= place.letter => {
                    return Ok(());
                }
                Some((epoch, first)) if epoch == place.epoch => {
                    max = max.min(first - place.letter - 1)
                }
                _ => {}
            }
            self.stars[place.item] = Some((place.epoch, place.letter));
        }
        for letter in place.letter + min..=place.letter + max {
            if self.may_go_on(place, letter) {
                self.from(Place { item: place.item + 1, letter, ..place }, bindings)?;
            }
        }
        Ok(())
    }

    fn bind(
        &mut self,
        variable: Variable,
        is_reversed: bool,
        place: Place,
        bindings: &mut Bindings,
    ) -> Result {
        let Lengths { min, max } = self
            .room(place, Some(variable), bindings)
            .and(self.pattern.lengths_for(variable, bindings));
        for letter in place.letter + min..=place.letter + max {
            if self.may_go_on(place, letter) {
                let length = letter - place.letter;
                bindings.spend(1 + length / 32)?;
                bindings.bind(variable, self.word.run(place.letter..letter), length, is_reversed);
                if self.pattern.allows(variable, bindings)? {
                    self.from(
                        Place {
                            item: place.item + 1,
                            letter,
                            epoch: bindings.budget.spent(),
                            ..place
                        },
                        bindings,
                    )?;
                }
                bindings.bound &= !(1 << variable);
            }
        }
        Ok(())
    }

    /// The lengths that the item at `place` can have, so that those after it end with the word.
    #[inline]
    fn room(&self, place: Place, variable: Option<Variable>, bindings: &Bindings) -> Lengths {
        let (mut others, mut times) = (Lengths::exactly(0), 1);
        for item in &self.items[place.item + 1..] {
            match item.variable().copied() {
                own @ Some(_) if own == variable => times += 1,
                _ => {
                    others =
                        others.plus(item.lengths(|other| bindings.lengths(other, self.pattern)))
                }
            }
        }
        Lengths::exactly(self.word.len() - place.letter).less(others, times)
    }

    /// A glance at whether the next item can start at `letter`.
    #[inline]
    fn may_go_on(&self, place: Place, letter: usize) -> bool {
        match self.items.get(place.item + 1) {
            Some(Item::Letters(letters, _)) => self.word.tail(letter).first() == letters.first(),
            _ => true,
        }
    }
}
