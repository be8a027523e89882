//! An index of the words that differ in one letter.
//!
//! Two such words have either the same letters in their odd places or the same in their even
//! places. So the words are filed twice, once by each half, and a word's neighbours are found by
//! scanning two buckets instead of looking up every letter at every position.

use crate::{
    letters::letters,
    lexicon::{Lexicon, WordId},
    table::{Lines, Lists, hash},
};

/// The rank of any letter that the dictionary lacks.
const FOREIGN: u8 = u8::MAX;

pub struct Neighbours {
    alphabet: Vec<Vec<u8>>,
    ascii_ranks: [u8; 128],
    by_half: [Buckets; 2],
}

/// Words in buckets, by the hash of one half.
#[derive(Default)]
struct Buckets(Lists<Word>);

#[derive(Clone, Copy, Default)]
struct Word {
    /// Its even and its odd letters, a byte each: their ranks in the alphabet. Letters past the
    /// sixteenth go round again, by XOR.
    halves: [u64; 2],
    length: u32,
    id: u32,
}

/// Neighbours sort as `--change` lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Neighbour {
    position: usize,
    rank: u8,
    pub id: WordId,
}

impl Neighbours {
    pub fn suit(alphabet: &Lines) -> bool {
        alphabet.len() < FOREIGN.into()
    }

    /// The alphabet must [`suit`](Neighbours::suit).
    pub fn new(lexicon: &Lexicon, alphabet: &Lines) -> Neighbours {
        let alphabet = alphabet.iter().map(<[u8]>::to_vec).collect();
        let mut index = Neighbours { alphabet, ascii_ranks: [0; 128], by_half: Default::default() };
        index.ascii_ranks = std::array::from_fn(|byte| index.rank(&[byte as u8]));
        let words: Vec<Word> =
            lexicon.ids().map(|id| Word { id: id as u32, ..index.word(lexicon.key(id)) }).collect();
        index.by_half = [0, 1].map(|half| Buckets::new(&words, half));
        index
    }

    /// Replaces `found` with the neighbours of a folded word, in order.
    pub fn find(&self, key: &[u8], lexicon: &Lexicon, found: &mut Vec<Neighbour>) {
        let own = self.word(key);
        found.clear();
        for (same, bucket) in [0, 1].map(|half| (half, self.by_half[half].bucket(own.halves[half])))
        {
            let other = 1 - same;
            for word in bucket {
                let difference = word.halves[other] ^ own.halves[other];
                let shift = difference.trailing_zeros() & 56;
                let is_one_byte = (difference >> shift).wrapping_sub(1) < 0xff;
                if is_one_byte
                    & (word.length == own.length)
                    & (word.halves[same] == own.halves[same])
                {
                    let id = word.id as WordId;
                    let change = match own.length {
                        ..=16 => {
                            Some((shift as usize / 4 + other, (word.halves[other] >> shift) as u8))
                        }
                        _ => self.only_change(key, lexicon.key(id)),
                    };
                    found.extend(change.map(|(position, rank)| Neighbour { position, rank, id }));
                }
            }
        }
        found.sort_unstable();
    }

    /// The position and the new rank of the one letter in which two words differ.
    fn only_change(&self, from: &[u8], to: &[u8]) -> Option<(usize, u8)> {
        let mut changes = letters(from).zip(letters(to)).enumerate().filter(|(_, (a, b))| a != b);
        let (position, (_, letter)) = changes.next().filter(|_| changes.next().is_none())?;
        Some((position, self.rank(letter)))
    }

    #[inline]
    fn word(&self, key: &[u8]) -> Word {
        let mut word = Word::default();
        for letter in letters(key) {
            let rank = match *letter {
                [byte] => self.ascii_ranks[usize::from(byte)],
                _ => self.rank(letter),
            };
            word.halves[word.length as usize % 2] ^= u64::from(rank) << (word.length / 2 % 8 * 8);
            word.length += 1;
        }
        word
    }

    fn rank(&self, letter: &[u8]) -> u8 {
        let place = self.alphabet.binary_search_by(|other| other[..].cmp(letter));
        place.map_or(FOREIGN, |place| place as u8)
    }
}

impl Buckets {
    fn new(words: &[Word], half: usize) -> Buckets {
        let count = words.len() / 2 + 1;
        let placed = words.iter().map(|&word| (bucket_of(word.halves[half], count), word));
        Buckets(Lists::dealt(count, placed))
    }

    fn bucket(&self, half: u64) -> &[Word] {
        self.0.get(bucket_of(half, self.0.count()))
    }
}

fn bucket_of(half: u64, count: usize) -> usize {
    (((hash(&half.to_le_bytes()) >> 32) * count as u64) >> 32) as usize
}
