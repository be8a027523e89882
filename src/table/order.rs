//! Sorts for all that is sorted seldom. Each other use of the library's adds 8 KB to a program.

use std::cmp::Ordering;

/// Stable, and asks for each number once.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    let order = by_numbers(items.iter().map(number).zip(0..).collect());
    arrange(items, order);
}

/// The same as `items.sort_unstable()`, in perhaps twice the time.
pub fn sort_plainly<T: Ord>(items: &mut [T]) {
    if !items.is_sorted() {
        let order = by_comparing(items.len(), &|first, second| items[first].cmp(&items[second]));
        arrange(items, order);
    }
}

#[inline(never)]
fn by_numbers(mut numbered: Vec<(i64, usize)>) -> Vec<usize> {
    numbered.sort_unstable();
    numbered.into_iter().map(|(_, place)| place).collect()
}

#[inline(never)]
fn by_comparing(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_unstable_by(|&first, &second| compare(first, second));
    order
}

/// `order` has, for each place, where its item is now.
fn arrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for place in 0..order.len() {
        // An earlier item has been swapped away, and its entry says where to.
        let mut from = order[place];
        while from < place {
            from = order[from];
        }
        order[place] = from;
        items.swap(place, from);
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn they_agree_with_the_library(mut items in vec((-3..3i64, any::<u8>()), 0..40)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            sort_by_number(&mut items, |item| item.0);
            prop_assert_eq!(&items, &expected);

            expected.sort();
            sort_plainly(&mut items);
            prop_assert_eq!(items, expected);
        }
    }
}
