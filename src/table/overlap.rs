//! Laying words out in about half their room: cat lies within scatter, which runs on into terse.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

/// One text, and where each of `strings` lies in it.
pub(super) fn overlap(strings: &[&[u8]]) -> (Vec<u8>, Vec<Range<usize>>) {
    let mut outer: HashSet<&[u8]> = strings.iter().copied().collect();
    for string in strings {
        parts(string).skip(1).for_each(|(_, part)| _ = outer.remove(part));
    }
    let outer = Vec::from_iter(strings.iter().copied().filter(|string| outer.remove(string)));

    let mut starts: HashMap<&[u8], usize> = strings.iter().map(|&string| (string, 0)).collect();
    let mut text = Vec::new();
    for (string, shared) in chains(&outer) {
        for (offset, part) in parts(string) {
            starts.entry(part).and_modify(|start| *start = text.len() - shared + offset);
        }
        text.extend(&string[shared..]);
    }
    (text, strings.iter().map(|string| starts[string]..starts[string] + string.len()).collect())
}

/// Each stretch of `string` after its offset, and first of all the whole.
fn parts(string: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..=string.len()).rev().flat_map(|length| string.windows(length).enumerate())
}

/// The strings in a new order, each with how many of its bytes end the one before. The longest
/// overlaps are taken first.
fn chains<'a>(strings: &[&'a [u8]]) -> Vec<(&'a [u8], usize)> {
    let (mut next, mut shares) = (vec![None; strings.len()], vec![0; strings.len()]);
    // For the first and the last of a chain, which must not be joined into a ring.
    let mut other_end = Vec::from_iter(0..strings.len());
    for shared in (1..strings.iter().map(|string| string.len()).max().unwrap_or(0)).rev() {
        let long = (0..strings.len()).filter(|&at| strings[at].len() > shared);
        let mut by_start = HashMap::<&[u8], Vec<usize>>::new();
        for first in long.clone().filter(|&at| shares[at] == 0) {
            by_start.entry(&strings[first][..shared]).or_default().push(first);
        }
        for last in long {
            let end = &strings[last][strings[last].len() - shared..];
            if next[last].is_none()
                && let Some(firsts) = by_start.get_mut(end)
                && let Some(first) = firsts.pop_if(|first| *first != other_end[last])
            {
                (next[last], shares[first]) = (Some(first), shared);
                let (head, tail) = (other_end[last], other_end[first]);
                (other_end[head], other_end[tail]) = (tail, head);
            }
        }
    }
    let firsts = (0..strings.len()).filter(|&at| shares[at] == 0);
    let order = firsts.flat_map(|first| std::iter::successors(Some(first), |&at| next[at]));
    order.map(|at| (strings[at], shares[at])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_share_their_text() {
        let (text, spans) = overlap(&["terse", "cat", "scatter", "cat"].map(str::as_bytes));
        assert_eq!((&text[..], &spans[..]), (&b"scatterse"[..], &[4..9, 1..4, 0..7, 1..4][..]));
    }
}
