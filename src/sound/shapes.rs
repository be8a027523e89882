//! The phones that may stand in each place of a sound that is looked for.

use crate::pronunciation::{Inventory, Phone, Shape};

/// Just `rhyme`, however its weak vowels and those before R are written.
pub fn of_rhyme(rhyme: &[Phone], inventory: &Inventory) -> Shape {
    let place = |at: usize| {
        let fits =
            |&phone: &Phone| inventory.in_rhyme(phone, at == 0, rhyme.get(at + 1)) == rhyme[at];
        inventory.bare_phones().filter(fits).collect()
    };
    (0..rhyme.len()).map(place).collect()
}
