//! Walking a board in step with the dictionary's trie.

use std::mem;

use super::board::{Board, Tile};
use crate::{
    budget::Budget,
    error::Result,
    letters::count,
    lexicon::Lexicon,
    range,
    table::{ByteSet, Distinct, Lines, Prefix, Trie},
};

const STEPS_PER_TILE: u64 = 30;
/// The walk recurses once for each tile.
const LONGEST_PATH: usize = 1000;

pub struct Rules {
    pub lengths: range::Range,
    pub is_straight: bool,
    pub wants_paths: bool,
}

/// What a board has given so far, and the buffers of the walk.
#[derive(Default)]
pub struct Tracer {
    /// The folded words, some of which the dictionary may leave out.
    pub keys: Distinct,
    /// If they are wanted: for each of those, the rows and columns of its first path, from 1.
    pub paths: Vec<Vec<(usize, usize)>>,
    /// The board within a frame of holes, so that every cell has eight neighbours.
    places: Vec<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    /// The bytes that its tile can start with, which are none while the path runs through it.
    starts: ByteSet,
    /// Its tile if that is one byte, or else zero.
    byte: u8,
    cell: u16,
}

const HOLE: Place = Place { starts: ByteSet::NONE, byte: 0, cell: 0 };

struct Walk<'a> {
    board: &'a Board,
    lexicon: &'a Lexicon,
    trie: &'a Trie,
    rules: &'a Rules,
    places: &'a mut [Place],
    /// From a place to each of its neighbours, in reading order.
    offsets: [isize; 8],
    path: Vec<usize>,
    key: Vec<u8>,
    budget: Budget,
    tracer: &'a mut Tracer,
}

impl Tracer {
    /// Even if it is cut short, it keeps what it has found.
    pub fn trace(&mut self, board: &Board, lexicon: &Lexicon, rules: &Rules) -> Result {
        self.keys.clear();
        self.paths.clear();
        let (mut places, stride) = (mem::take(&mut self.places), board.width + 2);
        places.clear();
        places.resize(stride * (board.tiles.len() / board.width + 2), HOLE);
        for (cell, tile) in board.tiles.iter().enumerate() {
            let (starts, byte) = match (tile, board.letters.get(cell)) {
                (_, &[byte]) => (ByteSet::of(byte), byte),
                (_, &[first, ..]) => (ByteSet::of(first), 0),
                (Tile::Blank, _) => (ByteSet::ALL, 0),
                _ => continue,
            };
            let at = (cell / board.width + 1) * stride + cell % board.width + 1;
            places[at] = Place { starts, byte, cell: cell as u16 };
        }
        let (trie, row) = (lexicon.trie(), stride as isize);
        let mut walk = Walk {
            board,
            lexicon,
            trie,
            rules,
            places: &mut places,
            offsets: [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1],
            path: Vec::with_capacity(32),
            key: Vec::with_capacity(32),
            budget: Budget::new("use fewer blanks, or a smaller dictionary"),
            tracer: self,
        };
        let outcome = (0..walk.places.len()).try_for_each(|at| {
            let is_tile = walk.places[at].starts.meets(ByteSet::ALL);
            if is_tile { walk.enter(at, trie.root(), u8::MAX) } else { Ok(()) }
        });
        self.places = places;
        outcome
    }
}

impl Walk<'_> {
    /// Adds the tile at a place to the path. `ways` has a bit for each offset that may come next.
    #[inline]
    fn enter(&mut self, at: usize, before: Prefix, ways: u8) -> Result {
        let byte @ 1.. = self.places[at].byte else { return self.enter_wide(at, before, ways) };
        if let Some(prefix) = self.trie.step(before, byte) {
            self.key.push(byte);
            self.go_on(at, prefix, ways)?;
            self.key.pop();
        }
        Ok(())
    }

    /// For a tile of several bytes, or a blank, which is each letter in turn.
    #[inline(never)]
    fn enter_wide(&mut self, at: usize, before: Prefix, ways: u8) -> Result {
        let (own, length) = (self.board.letters.get(self.places[at].cell.into()), self.key.len());
        let any = own.is_empty().then(|| self.lexicon.alphabet());
        self.spend(any.map_or(0, |alphabet| alphabet.len() / 4))?;
        for letters in any.into_iter().flat_map(Lines::iter).chain(any.is_none().then_some(own)) {
            if let Some(prefix) = self.trie.walk(before, letters) {
                self.key.extend_from_slice(letters);
                self.go_on(at, prefix, ways)?;
                self.key.truncate(length);
            }
        }
        Ok(())
    }

    fn go_on(&mut self, at: usize, prefix: Prefix, ways: u8) -> Result {
        self.spend(1)?;
        if self.path.len() == LONGEST_PATH {
            return Err(self.budget.cut_short());
        }
        self.path.push(at);
        // Which neighbours fit cannot be predicted, so they are all tested without a branch.
        let (next, stride) = (self.trie.next_set(prefix), self.board.width + 2);
        let [above, beside, below] =
            [at - stride, at, at + stride].map(|at| &self.places[at - 1..at + 2]);
        let around =
            [above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2]];
        let mut open = ways
            & around.iter().rev().fold(0, |open, own| open << 1 | u8::from(own.starts.meets(next)));
        if self.trie.is_whole(prefix) & (self.key.len() >= self.rules.lengths.min) {
            self.note_word()?;
        }
        let own = mem::replace(&mut self.places[at].starts, ByteSet::NONE);
        while open != 0 {
            let way = open.trailing_zeros() as usize;
            open &= open - 1;
            let ways = if self.rules.is_straight { 1 << way } else { ways };
            self.enter(at.wrapping_add_signed(self.offsets[way]), prefix, ways)?;
        }
        self.places[at].starts = own;
        self.path.pop();
        Ok(())
    }

    #[inline(never)]
    fn note_word(&mut self) -> Result {
        let Walk { rules, key, path, tracer, .. } = self;
        if rules.lengths.contains(count(key)) && tracer.keys.insert(key) && rules.wants_paths {
            let stride = self.board.width + 2;
            tracer.paths.push(path.iter().map(|at| (at / stride, at % stride)).collect());
        }
        self.spend(2 + self.key.len() / 16)
    }

    #[inline]
    fn spend(&mut self, tiles: usize) -> Result {
        self.budget.spend(tiles, STEPS_PER_TILE)
    }
}
