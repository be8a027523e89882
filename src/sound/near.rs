//! What it is to rhyme nearly, for the test and for the search alike.

use crate::{
    error::{Result, bail},
    pronunciation::{Inventory, Phone, Shape, arpabet},
};

const LONGEST_RHYME: usize = 64;

/// Just `rhyme`, however its weak vowels and those before R are written.
pub fn exactly(rhyme: &[Phone], inventory: &Inventory) -> Shape {
    let place = |at: usize| {
        bare_phones(inventory, |phone| {
            inventory.in_rhyme(phone, at == 0, rhyme.get(at + 1)) == rhyme[at]
        })
    };
    (0..rhyme.len()).map(place).collect()
}

/// `rhyme` with any later vowels, and with up to one change of a consonant.
pub fn nearly(rhyme: &[Phone], inventory: &Inventory) -> Result<Vec<Shape>> {
    if rhyme.len() > LONGEST_RHYME {
        bail!("the rhyme is too long: the limit is {LONGEST_RHYME} phones");
    }
    let mut own = exactly(rhyme, inventory);
    if !inventory.is_vowel(rhyme[0]) {
        return Ok(vec![own]);
    }
    let is_consonant = |at: usize| rhyme.get(at).is_some_and(|&phone| !inventory.is_vowel(phone));
    let [vowels, consonants] =
        [true, false].map(|is| bare_phones(inventory, |phone| inventory.is_vowel(phone) == is));
    (1..rhyme.len()).filter(|&at| !is_consonant(at)).for_each(|at| own[at] = vowels.clone());

    let mut shapes = vec![own.clone()];
    for at in (1..rhyme.len()).filter(|&at| is_consonant(at)) {
        let close = consonants
            .iter()
            .copied()
            .filter(|&other| arpabet::are_close(other, rhyme[at]))
            .collect();
        let (kept, added) = (own[at].clone(), consonants.clone());
        let mut changes = vec![vec![close], vec![added.clone(), kept.clone()], vec![kept, added]];
        changes.extend((is_consonant(at - 1) || is_consonant(at + 1)).then(Vec::new));
        shapes.extend(changes.iter().map(|change| [&own[..at], change, &own[at + 1..]].concat()));
    }
    Ok(shapes)
}

pub fn bare_phones(inventory: &Inventory, test: impl Fn(Phone) -> bool) -> Vec<Phone> {
    inventory.all().filter(|&phone| inventory.bare(phone) == phone && test(phone)).collect()
}
