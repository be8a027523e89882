//! Many short lists of numbers below 2^24, in two arrays of three bytes a number.

use super::{Array, stored};

pub struct Lists {
    starts: Array<[u8; 3]>,
    items: Array<[u8; 3]>,
}
stored!(Lists { starts, items });

impl Lists {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.items[widen(&self.starts[list])..widen(&self.starts[list + 1])].iter().map(widen)
    }
}

impl<L: IntoIterator<Item = usize>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(all: I) -> Lists {
        let (mut starts, mut items) = (vec![narrow(0)], Vec::new());
        for list in all {
            items.extend(list.into_iter().map(narrow));
            starts.push(narrow(items.len()));
        }
        Lists { starts: starts.into(), items: items.into() }
    }
}

#[inline]
fn widen(&[low, middle, high]: &[u8; 3]) -> usize {
    u32::from_le_bytes([low, middle, high, 0]) as usize
}

fn narrow(number: usize) -> [u8; 3] {
    assert!(number < 1 << 24, "only built-in data is kept in `Lists`, and it is smaller");
    let [low, middle, high, _] = (number as u32).to_le_bytes();
    [low, middle, high]
}
