//! One sort for all that is sorted seldom. Each other use of the library's adds 8 KB to a program.

/// Stable, and asks for each number once.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> i64) {
    let mut order = Vec::from_iter(items.iter().map(number).zip(0..));
    sort(&mut order);
    for place in 0..order.len() {
        // An earlier item has been swapped away, and its entry says where to.
        let mut from = order[place].1;
        while from < place {
            from = order[from].1;
        }
        order[place].1 = from;
        items.swap(place, from);
    }
}

#[inline(never)]
fn sort(order: &mut [(i64, usize)]) {
    order.sort_unstable();
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn it_is_the_stable_sort(mut items in vec((-3..3i64, any::<u8>()), 0..40)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            sort_by_number(&mut items, |item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}
