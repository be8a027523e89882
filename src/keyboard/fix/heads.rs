//! The first four letters of the known words. Few readings of a token start like any.

pub type Head = [u8; 4];

/// A bit for each head, by five bits of each byte. Those are blind to case.
pub struct Heads(Vec<u64>);

impl Heads {
    pub fn of<'a>(words: impl Iterator<Item = &'a [u8]>) -> Heads {
        let mut bits = vec![0; (1 << 20) / 64];
        for word in words {
            // "Didn't" is known by "did".
            let head = if let &[a, b, c] = word {
                Some([a, b, c, b'n'])
            } else {
                word.first_chunk().copied()
            };
            head.map(number).inspect(|number| bits[number / 64] |= 1 << (number % 64));
        }
        Heads(bits)
    }

    /// Whether these are four letters with which no known word starts.
    #[inline]
    pub fn rule_out(&self, head: Head) -> bool {
        let are_letters = head.iter().fold(true, |all, byte| all & byte.is_ascii_alphabetic());
        are_letters & (self.0[number(head) / 64] >> (number(head) % 64) & 1 == 0)
    }
}

#[inline]
fn number(head: Head) -> usize {
    head.iter().fold(0, |number, &byte| number << 5 | usize::from(byte % 32))
}
