//! Many short lists in one array.

use std::{mem, ops::Range};

use super::{Array, Cell, Numbers, Stored};

pub struct Lists<T: Clone + 'static = Cell> {
    /// Where each list starts, and then the number of items.
    starts: Numbers,
    items: Array<T>,
}

impl<T: Clone> Default for Lists<T> {
    fn default() -> Lists<T> {
        Lists { starts: Numbers::zeros(1), items: Array::default() }
    }
}

impl<T: Clone> Lists<T> {
    /// Deals each item into the one of `count` lists that it names, and keeps their order. It is
    /// a counting sort.
    pub fn dealt(count: usize, all: impl Iterator<Item = (usize, T)> + Clone) -> Lists<T> {
        let mut next = vec![0; count + 1];
        all.clone().for_each(|(list, _)| next[list] += 1);
        next.iter_mut().fold(0, |total, size| total + mem::replace(size, total));
        let starts = next.iter().copied().collect();
        let mut items = Vec::from_iter(all.clone().map(|(_, item)| item));
        for (list, item) in all {
            items[next[list] as usize] = item;
            next[list] += 1;
        }
        Lists { starts, items: items.into() }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.to_mut().extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.span(list)]
    }

    /// Where a list lies among the [`Lists::items`].
    #[inline]
    pub fn span(&self, list: usize) -> Range<usize> {
        self.starts.stretch(list)
    }

    #[inline]
    pub fn items(&self) -> &[T] {
        &self.items
    }
}

impl Lists {
    #[inline]
    pub fn numbers(&self, list: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.get(list).iter().map(|cell| cell.get() as usize)
    }
}

impl<L: IntoIterator<Item = usize>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(all: I) -> Lists {
        let mut lists = Lists::default();
        for list in all {
            lists.push(list.into_iter().map(|number| Cell::new(number as u32)));
        }
        lists
    }
}

impl<T: Clone> Stored for Lists<T>
where
    Array<T>: Stored,
{
    fn save(&self, image: &mut Vec<u8>) {
        self.starts.save(image);
        self.items.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Lists<T> {
        Lists { starts: Stored::take(image), items: Stored::take(image) }
    }
}
