//! Telling at a glance which affixes a word may have, by the four letters at one end of it.

/// Up to four of the letters a to z, with the outermost in the lowest byte.
#[derive(Clone, Copy)]
pub struct Outer(u32);

impl Outer {
    #[inline]
    pub fn of_start(letters: &[u8]) -> Outer {
        let of_few = || letters.iter().rfold(0, |all, &own| all << 8 | u32::from(own));
        Outer(letters.first_chunk().map_or_else(of_few, |&four| u32::from_le_bytes(four)))
    }

    #[inline]
    pub fn of_end(letters: &[u8]) -> Outer {
        let of_few = || letters.iter().fold(0, |all, &own| all << 8 | u32::from(own));
        Outer(letters.last_chunk().map_or_else(of_few, |&four| u32::from_be_bytes(four)))
    }

    /// The bits of the letters that it has.
    fn mask(self) -> u32 {
        u32::MAX.unbounded_shr(self.0.leading_zeros() / 8 * 8)
    }
}

/// For each two outermost letters: the affixes that allow them, with their masks and numbers.
pub struct ByOuter(Vec<Vec<(Outer, u32, u8)>>);

impl ByOuter {
    pub fn new(affixes: impl Iterator<Item = Outer>) -> ByOuter {
        let mut table = vec![Vec::new(); 26 * 26];
        for (affix, number) in affixes.zip(0..) {
            let [first, second, ..] =
                affix.0.to_le_bytes().map(|own| if own == 0 { b'a'..=b'z' } else { own..=own });
            for first in first {
                second.clone().for_each(|second| {
                    table[pair(first, second)].push((affix, affix.mask(), number))
                });
            }
        }
        ByOuter(table)
    }

    /// The numbers of those that fit as far as this can tell. The word has two letters or more.
    #[inline]
    pub fn fitting(&self, Outer(word): Outer) -> impl Iterator<Item = usize> {
        let all = self.0[pair(word as u8, (word >> 8) as u8)].iter();
        all.filter(move |(affix, mask, _)| word & mask == affix.0)
            .map(|&(.., number)| number.into())
    }
}

fn pair(first: u8, second: u8) -> usize {
    26 * usize::from(first - b'a') + usize::from(second - b'a')
}
