//! The phones that may stand in each place of a sound that is looked for.

use crate::pronunciation::{Inventory, Phone, Shape};

/// Just `rhyme`, however its weak vowels and those before R are written.
pub fn of_rhyme(rhyme: &[Phone], inventory: &Inventory) -> Shape {
    let place = |at: usize| {
        bare_phones(inventory, |phone| {
            inventory.in_rhyme(phone, at == 0, rhyme.get(at + 1)) == rhyme[at]
        })
    };
    (0..rhyme.len()).map(place).collect()
}

/// For each place in turn, `bare` with any other phone there.
pub fn of_neighbours(bare: &[Phone], inventory: &Inventory) -> Vec<Shape> {
    let place = |at: usize, changed: usize| match at == changed {
        true => bare_phones(inventory, |other| other != bare[at]),
        false => vec![bare[at]],
    };
    (0..bare.len()).map(|changed| (0..bare.len()).map(|at| place(at, changed)).collect()).collect()
}

fn bare_phones(inventory: &Inventory, test: impl Fn(Phone) -> bool) -> Vec<Phone> {
    inventory.all().filter(|&phone| inventory.bare(phone) == phone && test(phone)).collect()
}
