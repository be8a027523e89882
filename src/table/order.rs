//! The sorts that programs share. Each other use of the library's adds 8 KB to a program.

use std::{cmp::Ordering, mem};

/// The places of many `numbers`, from the least up. Ties keep their order. It is a radix sort.
pub fn order_of(numbers: impl Iterator<Item = i64>) -> Vec<u32> {
    const DIGIT_BITS: usize = 10;
    let numbers = Vec::from_iter(numbers);
    let least = numbers.iter().copied().min().unwrap_or(0);
    let range = numbers.iter().fold(0, |bits, number| bits | number.abs_diff(least));
    let mut order = Vec::from_iter(0..numbers.len() as u32);
    let mut earlier = order.clone();
    for shift in (0..u64::BITS - range.leading_zeros()).step_by(DIGIT_BITS) {
        let digit = |number: &i64| (number.abs_diff(least) >> shift) as usize % (1 << DIGIT_BITS);
        let mut starts = [0; 1 << DIGIT_BITS];
        numbers.iter().for_each(|number| starts[digit(number)] += 1);
        starts.iter_mut().fold(0, |total, count| total + mem::replace(count, total));
        mem::swap(&mut order, &mut earlier);
        for &place in &earlier {
            let start = &mut starts[digit(&numbers[place as usize])];
            order[mem::replace(start, *start + 1)] = place;
        }
    }
    order
}

/// Stable, and asks for no number twice.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    if items.len() > 1 {
        let order = by_numbers(items.iter().map(number).zip(0..).collect());
        arrange(items, order);
    }
}

/// As one number, two pairs compare without a branch.
pub fn sort_pairs(pairs: &mut [(u32, u32)]) {
    pairs.sort_unstable_by_key(|&(first, second)| u64::from(first) << 32 | u64::from(second));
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

        #[test]
        fn the_radix_sort_is_stable(numbers in vec(prop_oneof![-3..3i64, any::<i64>()], 0..40)) {
            let mut expected = Vec::from_iter(0..numbers.len() as u32);
            expected.sort_by_key(|&place| numbers[place as usize]);
            prop_assert_eq!(order_of(numbers.into_iter()), expected);
        }
    }
}
