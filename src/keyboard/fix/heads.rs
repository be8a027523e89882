//! The first four letters of the known words. Few readings of a token start like any.

type Head = [u8; 4];

/// A bit for each head, by five bits of each byte. Those are blind to case.
pub struct Heads(Vec<u64>);

impl Heads {
    pub fn of<'a>(words: impl Iterator<Item = &'a [u8]>) -> Heads {
        let mut bits = vec![0; (1 << 20) / 64];
        let mut mark = |head| bits[number(head) / 64] |= 1 << (number(head) % 64);
        for word in words {
            mark(head_of(word));
            // "Didn't" is known by "did".
            if let &[a, b, c] = word {
                mark([a, b, c, b'n']);
            }
        }
        Heads(bits)
    }

    /// Whether no known word starts as this one of ASCII does, or is all of it if it is short.
    #[inline]
    pub fn rule_out(&self, word: &[u8]) -> bool {
        let number = number(head_of(word));
        self.0[number / 64] >> (number % 64) & 1 == 0
    }
}

#[inline]
fn head_of(word: &[u8]) -> Head {
    word.first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|at| *word.get(at).unwrap_or(&0)))
}

#[inline]
fn number(head: Head) -> usize {
    head.iter().fold(0, |number, &byte| number << 5 | usize::from(byte % 32))
}
