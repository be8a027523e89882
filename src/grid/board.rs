//! Reading a board.

use bstr::ByteSlice;

use crate::{
    error::{Result, bail, quoted},
    letters::{Folding, count, letters},
    stream::messages,
    table::Lines,
};

/// A cell's number fits 16 bits.
const MOST_CELLS: usize = 1 << 16;
/// The numbers of cells that are a square even with no break between rows, and their sides.
const SQUARES: [(usize, usize); 2] = [(16, 4), (25, 5)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Letters,
    Blank,
    Hole,
}

/// Its cells are numbered row by row.
#[derive(Default)]
pub struct Board {
    pub width: usize,
    pub tiles: Vec<Tile>,
    /// Each cell's folded letters.
    pub letters: Lines,
    /// The number of cells before each slash, and before each space.
    slashes: Vec<usize>,
    spaces: Vec<usize>,
}

impl Board {
    /// Becomes the board that `text` draws. Under `has_qu`, a bare q is the Qu tile.
    pub fn read(&mut self, text: &[u8], folding: Folding, has_qu: bool) -> Result {
        self.read_tiles(text, folding, has_qu)?;
        let Board { tiles, slashes, spaces, .. } = self;
        let cells = tiles.len();
        let square = SQUARES.iter().find(|square| square.0 == cells).map(|square| square.1);
        let has_slash = !slashes.is_empty();
        let mut ends = [&slashes[..], &spaces[..], &[cells]].concat();
        ends.sort_unstable();
        ends.dedup();
        ends.retain(|&end| end > 0);
        // Where every tile stands alone, the spaces part no rows.
        if ends.len() == cells && (has_slash || square.is_some()) {
            ends.retain(|end| *end == cells || slashes.binary_search(end).is_ok());
        }
        let Some(&width) = ends.first() else { bail!("the board has no cells") };
        if let Some(row) = (1..ends.len()).find(|&row| ends[row] - ends[row - 1] != width) {
            let (own, number) = (ends[row] - ends[row - 1], row + 1);
            let has_u = has_qu && text.to_ascii_lowercase().contains_str("qu");
            let advice = if has_u { "; write the Qu tile as q" } else { "" };
            bail!("the board is ragged: row {number} is {own} wide, but row 1 is {width}{advice}");
        }
        let is_unbroken = ends.len() == 1 && !has_slash;
        if is_unbroken && square.is_none() && cells > 8 {
            messages::warn(
                "a board with no break is one row, unless it has 16 or 25 cells; part its rows with /",
            );
        }
        self.width = square.filter(|_| is_unbroken).unwrap_or(width);
        Ok(())
    }

    fn read_tiles(&mut self, mut text: &[u8], folding: Folding, has_qu: bool) -> Result {
        self.tiles.clear();
        self.letters.clear();
        self.slashes.clear();
        self.spaces.clear();
        while let Some(mut written) = letters(text).next() {
            if written == b"[" {
                let Some(close) = text.find_byte(b']') else { bail!("a [ has no ]") };
                written = &text[..=close];
            }
            text = &text[written.len()..];
            match written {
                b"/" => self.slashes.push(self.tiles.len()),
                b"?" => self.push(Tile::Blank, |_| {}),
                b"#" => self.push(Tile::Hole, |_| {}),
                _ if written.chars().all(char::is_whitespace) => self.spaces.push(self.tiles.len()),
                [b'[', own @ .., b']'] => self.push_letters(own, folding, false)?,
                own => self.push_letters(own, folding, has_qu)?,
            }
            if self.tiles.len() > MOST_CELLS {
                bail!("the board is too large: the limit is {MOST_CELLS} cells");
            }
        }
        Ok(())
    }

    fn push_letters(&mut self, written: &[u8], folding: Folding, has_qu: bool) -> Result {
        self.push(Tile::Letters, |out| {
            let start = out.len();
            folding.append(written, out);
            match out[start..] {
                [b'q'] if has_qu => out.push(b'u'),
                [b'Q'] if has_qu => out.push(b'U'),
                _ => {}
            }
        });
        if self.letters.get(self.tiles.len() - 1).is_empty() {
            bail!("{} is no letter; a blank is ?, a hole is #, and / ends a row", quoted(written));
        }
        Ok(())
    }

    fn push(&mut self, tile: Tile, write: impl FnOnce(&mut Vec<u8>)) {
        self.tiles.push(tile);
        self.letters.push_with(write);
    }
}

/// Adds a line to a board that is being pasted. Among letters that stand alone, two that stand
/// together are one tile, as in `A Qu E N`.
pub fn append_pasted_row(row: &[u8], board: &mut Vec<u8>) {
    if !board.is_empty() {
        board.push(b'/');
    }
    let is_spaced = row.fields().filter(|piece| count(piece) == 1).count() * 2
        >= row.fields().count()
        && row.fields().all(|piece| count(piece) <= 2 || piece.starts_with(b"["));
    for piece in row.fields() {
        match is_spaced && count(piece) == 2 {
            true => board.extend([b"[", piece, b"]"].concat()),
            false => board.extend(piece),
        }
    }
}
