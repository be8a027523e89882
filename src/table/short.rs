//! Testing the bytes of a word eight at a time. A loop over so few mostly mispredicts its end.

const ONES: u64 = u64::MAX / 255;
const HIGH_BITS: u64 = 0x80 * ONES;

#[inline]
pub fn is_ascii(word: &[u8]) -> bool {
    #[inline(never)]
    fn is_long_ascii(text: &[u8]) -> bool {
        text.is_ascii()
    }
    if word.len() > 16 { is_long_ascii(word) } else { all(word, |_| HIGH_BITS) }
}

/// Whether it has only ASCII that is no space or control.
#[inline]
pub fn is_graphic(word: &[u8]) -> bool {
    all(word, |eight| within(eight, b'!', b'~'))
}

/// Whether it has only a to z.
#[inline]
pub fn is_lower_case(word: &[u8]) -> bool {
    all(word, |eight| within(eight, b'a', b'z'))
}

/// The same in either case.
#[inline]
pub fn is_alphabetic(word: &[u8]) -> bool {
    all(word, letters)
}

/// Whether it has only those and apostrophes.
#[inline]
pub fn is_bare(word: &[u8]) -> bool {
    all(word, |eight| letters(eight) | within(eight, b'\'', b'\''))
}

#[inline(always)]
fn letters(eight: u64) -> u64 {
    within(eight | (0x20 * ONES), b'a', b'z')
}

/// The high bit of each byte says whether it is in the range, provided that all are ASCII.
#[inline(always)]
fn within(eight: u64, first: u8, last: u8) -> u64 {
    let reaches = |least: u8| eight.wrapping_add(u64::from(0x80 - least) * ONES);
    reaches(first) & !reaches(last + 1)
}

/// Whether all bytes are ASCII, and `test` gives each its high bit.
#[inline(always)]
fn all(word: &[u8], test: fn(u64) -> u64) -> bool {
    let length @ 4..=16 = word.len() else {
        return word.iter().all(|&byte| passes(u64::from(byte) * ONES, test));
    };
    // Four stretches of four cover it, since they may overlap.
    let four = |at: usize| word[at..].first_chunk().map_or(0, |&four| u32::from_le_bytes(four));
    let pair = |first: usize, second: usize| u64::from(four(first)) << 32 | u64::from(four(second));
    let (inner, last) = (length / 8 * 4, length - 4);
    passes(pair(0, last), test) & passes(pair(inner, last - inner), test)
}

#[inline(always)]
fn passes(eight: u64, test: fn(u64) -> u64) -> bool {
    test(eight) & !eight & HIGH_BITS == HIGH_BITS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_byte_is_judged_at_each_place() {
        for length in 1..26 {
            for (at, byte) in (0..length).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut word = vec![b'z'; length];
                word[at] = byte;
                assert_eq!(is_ascii(&word), byte.is_ascii());
                assert_eq!(is_graphic(&word), byte.is_ascii_graphic());
                assert_eq!(is_lower_case(&word), byte.is_ascii_lowercase());
                assert_eq!(is_alphabetic(&word), byte.is_ascii_alphabetic());
                assert_eq!(is_bare(&word), byte.is_ascii_alphabetic() || byte == b'\'');
            }
        }
    }
}
