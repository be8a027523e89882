//! Many short lists of numbers that never change.

use super::{Offsets, Packed, stored};

pub struct Lists {
    starts: Offsets,
    items: Packed,
}
stored!(Lists { starts, items });

impl Lists {
    pub fn count(&self) -> usize {
        self.starts.count()
    }

    #[inline(always)]
    pub fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.starts.stretch(list).map(|at| self.items.get(at))
    }
}

impl<L: IntoIterator<Item = usize>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(all: I) -> Lists {
        let (mut starts, mut items) = (vec![0], Vec::new());
        for list in all {
            items.extend(list);
            starts.push(items.len());
        }
        Lists { starts: Offsets::new(&starts), items: items.into_iter().collect() }
    }
}
