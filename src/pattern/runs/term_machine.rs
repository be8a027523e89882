//! A pattern's first term, read a letter at a time.

use std::mem;

use bstr::ByteSlice;

use super::automaton::{BREAK, Machine, Outlook};
use crate::{
    error::Result,
    letters::{count, letters, sort_folded},
    pattern::{
        bindings::{Bindings, append},
        syntax::{
            ANY_LENGTH, Constraint, Item, Lengths, Pattern, Scramble, Term, Variable, Variables,
            set_of,
        },
    },
};

pub struct TermMachine<'p> {
    pattern: &'p Pattern,
    term: &'p Term,
    /// The variables whose letters a constraint looks at.
    constrained: Variables,
    bindings: Bindings,
}

/// It holds nothing that cannot matter later, so that different starts of a phrase share it.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    item: usize,
    /// The letters read, as far as the term's lengths tell numbers apart.
    length: usize,
    /// What the item still wants: these letters, and in a scramble so many of any kind.
    due: Vec<u8>,
    blanks: usize,
    /// What a free variable has so far.
    taken: Vec<u8>,
    values: Vec<(Variable, Vec<u8>)>,
}

/// What an item does, given the variables that are bound.
enum Kind<'p> {
    /// It wants just the letters that are due, in their order.
    Known,
    Scrambled(&'p Scramble),
    Free(Variable, bool),
    Other(&'p Item),
}

impl<'p> TermMachine<'p> {
    pub fn new(pattern: &'p Pattern) -> TermMachine<'p> {
        let looks_at_letters = |constraint: &&Constraint| !matches!(constraint, Constraint::Length(variables, _) if variables.len() == 1);
        let constraints = pattern.constraints.iter().filter(looks_at_letters);
        let constrained = constraints.fold(0, |all, constraint| all | constraint.variables());
        TermMachine { pattern, term: &pattern.terms[0], constrained, bindings: Bindings::default() }
    }

    fn kind(&self, place: &Place) -> Option<Kind<'p>> {
        Some(match *self.term.items.get(place.item)? {
            Item::Letters(..) => Kind::Known,
            Item::Variable { variable, is_reversed } => {
                match self.pattern.scrambles().find(|scramble| scramble.rest == variable) {
                    Some(scramble) => Kind::Scrambled(scramble),
                    None if place.value(variable).is_some() => Kind::Known,
                    None => Kind::Free(variable, is_reversed),
                }
            }
            ref other => Kind::Other(other),
        })
    }

    /// Goes to the start of `item`.
    fn enter(&mut self, item: usize, mut place: Place, places: &mut Vec<Place>) -> Result {
        place.item = item;
        let wanted = self.wanted_from(item);
        place.values.retain(|(variable, _)| wanted >> variable & 1 == 1);
        match (self.term.items.get(item), self.kind(&place)) {
            (Some(Item::Letters(letters, _)), _) => place.due.clone_from(letters),
            (_, Some(Kind::Scrambled(scramble))) => {
                let values = scramble.variables.iter().filter_map(|&own| place.value(own));
                let mut known =
                    [scramble.letters.clone(), values.collect::<Vec<_>>().concat()].concat();
                sort_folded(&mut known);
                (place.due, place.blanks) = (known, scramble.blanks);
            }
            (Some(&Item::Variable { variable, is_reversed }), _) => {
                let value = place.value(variable).unwrap_or_default().to_vec();
                append(&value, is_reversed, &mut place.due);
            }
            _ => {}
        }
        self.settle(place, places)
    }

    /// Adds `place` if its item can take more, and the next item's start if it has enough.
    fn settle(&mut self, place: Place, places: &mut Vec<Place>) -> Result {
        let is_met = place.due.is_empty() && place.blanks == 0;
        let (takes_more, next) = match self.kind(&place) {
            Some(Kind::Known) => (!is_met, is_met.then(|| place.clone())),
            Some(Kind::Scrambled(scramble)) => {
                (!is_met || place.leaves_open(scramble), is_met.then(|| place.clone()))
            }
            Some(Kind::Free(variable, is_reversed)) => (
                count(&place.taken) < self.pattern.lengths[variable].max,
                self.bind(variable, is_reversed, &place)?,
            ),
            Some(Kind::Other(Item::Star)) => (true, Some(place.clone())),
            Some(Kind::Other(_)) | None => (true, None),
        };
        if let Some(next) = next {
            self.enter(place.item + 1, next, places)?;
        }
        if takes_more && place.length + self.letters_left(&place) <= self.term.lengths.max {
            places.push(place);
        }
        Ok(())
    }

    /// `place`, with `variable` bound to what it has taken, if the constraints allow that.
    fn bind(
        &mut self,
        variable: Variable,
        is_reversed: bool,
        place: &Place,
    ) -> Result<Option<Place>> {
        let (pattern, bindings, length) = (self.pattern, &mut self.bindings, count(&place.taken));
        bindings.reset(pattern);
        place
            .values
            .iter()
            .for_each(|(own, value)| bindings.bind(*own, value, count(value), false));
        if !pattern.lengths_for(variable, bindings).contains(length) {
            return Ok(None);
        }
        bindings.bind(variable, &place.taken, length, is_reversed);
        if !pattern.allows(variable, bindings)? {
            return Ok(None);
        }
        let mut values = place.values.clone();
        values.push((variable, bindings.value(variable).to_vec()));
        Ok(Some(Place { length: place.length, values, ..Place::default() }))
    }

    /// The variables whose letters matter from `item` on.
    fn wanted_from(&self, item: usize) -> Variables {
        match &self.term.items[item..] {
            [] => 0,
            items => self.constrained | set_of(items.iter().filter_map(Item::variable)),
        }
    }

    fn letters_left(&self, place: &Place) -> usize {
        let Some((own, later)) = self.term.items[place.item..].split_first() else { return 0 };
        let taken = count(&place.taken);
        let length_of = |variable: Variable| {
            let least = self.pattern.lengths[variable].min;
            let least = if own.variable() == Some(&variable) { least.max(taken) } else { least };
            Lengths::exactly(place.value(variable).map_or(least, count))
        };
        let in_own = match self.kind(place) {
            Some(Kind::Known | Kind::Scrambled(_)) => count(&place.due) + place.blanks,
            _ => own.lengths(length_of).min - taken,
        };
        in_own + later.iter().map(|item| item.lengths(length_of).min).sum::<usize>()
    }
}

impl Machine for TermMachine<'_> {
    type Place = Place;

    fn start(&mut self, places: &mut Vec<Place>) -> Result {
        self.enter(0, Place::default(), places)
    }

    fn step(&mut self, from: &Place, letter: &[u8], places: &mut Vec<Place>) -> Result {
        let Some(kind) = self.kind(from) else { return Ok(()) };
        let read_one =
            || Place { length: one_more(from.length, self.term.lengths), ..from.clone() };
        let mut place;
        match kind {
            Kind::Known if letters(&from.due).next() == Some(letter) => {
                place = read_one();
                place.due.drain(..letter.len());
            }
            Kind::Other(Item::Break) if letter == BREAK => {
                return self.enter(from.item + 1, from.clone(), places);
            }
            _ if letter == BREAK => return Ok(()),
            Kind::Other(Item::One(class)) if class.has(letter) => {
                return self.enter(from.item + 1, read_one(), places);
            }
            Kind::Other(Item::Star) => place = read_one(),
            Kind::Scrambled(scramble) => {
                let at = letters(&from.due).position(|due| due == letter);
                if at.is_none() && from.blanks == 0 && !from.leaves_open(scramble) {
                    return Ok(());
                }
                place = read_one();
                let others = letters(&from.due).enumerate().filter(|&(own, _)| Some(own) != at);
                place.due = others.flat_map(|(_, letter)| letter.bytes()).collect();
                place.blanks = place.blanks.saturating_sub(usize::from(at.is_none()));
            }
            Kind::Free(variable, _) => {
                place = read_one();
                if (self.constrained | self.wanted_from(from.item + 1)) >> variable & 1 == 1 {
                    place.taken.extend(letter);
                } else {
                    let length = mem::take(&mut place.taken).len();
                    place.taken = vec![b'a'; one_more(length, self.pattern.lengths[variable])];
                }
            }
            Kind::Known | Kind::Other(_) => return Ok(()),
        }
        self.settle(place, places)
    }

    fn outlook(&mut self, place: &Place) -> Result<Outlook> {
        let (items, lengths) = (&self.term.items[place.item..], self.term.lengths);
        Ok(Outlook {
            is_end: items.is_empty() && lengths.contains(place.length),
            letters: self.letters_left(place).max(lengths.min.saturating_sub(place.length)),
        })
    }
}

/// Without a greatest length, all those from the least up are alike.
fn one_more(length: usize, lengths: Lengths) -> usize {
    if lengths.max < ANY_LENGTH / 2 { length + 1 } else { (length + 1).min(lengths.min) }
}

impl Place {
    fn value(&self, variable: Variable) -> Option<&[u8]> {
        self.values.iter().find(|(own, _)| *own == variable).map(|(_, value)| &value[..])
    }

    /// Whether `scramble` takes any letters: it has a star, or a variable of a later term.
    fn leaves_open(&self, scramble: &Scramble) -> bool {
        scramble.has_star || scramble.variables.iter().any(|&own| self.value(own).is_none())
    }
}
