//! Many short lists of numbers in two arrays.

use super::{Numbers, stored};

pub struct Lists {
    starts: Numbers,
    items: Numbers,
}
stored!(Lists { starts, items });

impl Lists {
    #[inline]
    pub fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.starts.stretch(list).map(|at| self.items.get(at) as usize)
    }
}

impl<L: IntoIterator<Item = usize>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(all: I) -> Lists {
        let mut lists = Lists { starts: Numbers::zeros(1), items: Numbers::default() };
        for list in all {
            list.into_iter().for_each(|item| lists.items.push(item as u32));
            lists.starts.push(lists.items.len() as u32);
        }
        lists
    }
}
