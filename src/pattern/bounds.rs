//! What the lengths of a pattern's parts say of one another, worked out before any word is seen.

use super::syntax::{Constraint, Item, Lengths, Pattern, Term, Variable, members, set_of};

/// Further rounds could narrow only patterns that nothing matches.
const ROUNDS: usize = 4;

impl Pattern {
    /// Narrows the lengths of the variables and the terms.
    pub(super) fn tighten(&mut self) {
        let Pattern { terms, lengths, constraints, .. } = self;
        for _ in 0..ROUNDS {
            terms.iter_mut().for_each(|term| tighten_term(term, lengths));
            for constraint in constraints.iter_mut() {
                match constraint {
                    Constraint::Length(variables, total) => {
                        share(*total, Lengths::exactly(0), variables, lengths);
                    }
                    Constraint::Different(_) => {}
                    Constraint::Shape(variable, term) => {
                        tighten_term(term, lengths);
                        lengths[*variable] = lengths[*variable].and(term.lengths);
                    }
                    Constraint::Scramble(scramble) => {
                        let fixed = scramble.fixed_lengths();
                        lengths[scramble.rest] =
                            share(lengths[scramble.rest], fixed, &scramble.variables, lengths);
                    }
                }
            }
        }
    }
}

fn tighten_term(term: &mut Term, lengths: &mut [Lengths]) {
    let fixed = term
        .items
        .iter()
        .map(|item| item.lengths(|_| Lengths::exactly(0)))
        .fold(Lengths::exactly(0), Lengths::plus);
    let variables = Vec::from_iter(term.items.iter().filter_map(Item::variable).copied());
    term.lengths = share(term.lengths, fixed, &variables, lengths);
}

/// `fixed` and `variables` together make `total`. Narrows the variables, and returns the total.
fn share(
    total: Lengths,
    fixed: Lengths,
    variables: &[Variable],
    lengths: &mut [Lengths],
) -> Lengths {
    for variable in members(set_of(variables)) {
        let others = variables.iter().filter(|&&other| other != variable);
        let times = variables.len() - others.clone().count();
        let others = others.fold(fixed, |sum, &other| sum.plus(lengths[other]));
        lengths[variable] = lengths[variable].and(total.less(others, times));
    }
    let sum = variables.iter().fold(fixed, |sum, &variable| sum.plus(lengths[variable]));
    // Lengths that nothing can have must not feed on each other without end.
    total.and(Lengths { min: sum.min.min(2 * Lengths::ANY.max), ..sum })
}
