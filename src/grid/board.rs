//! Reading a board.

use bstr::ByteSlice;

use super::row;
use crate::{
    error::{Result, bail, quoted, refuse},
    letters::Folding,
    stream::messages,
    table::Lines,
};

/// A cell's number fits 16 bits.
const MOST_CELLS: usize = 1 << 16;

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
}

/// Each row's cells, as they are written.
type Rows<'a> = Vec<Vec<&'a [u8]>>;

impl Board {
    /// Becomes the board that `text` draws. Under `has_qu`, a bare q is the Qu tile.
    pub fn read(&mut self, text: &[u8], folding: Folding, has_qu: bool) -> Result {
        let (mut rows, is_unbroken) = rows_of(text);
        let width = |rows: &Rows| match &rows[..] {
            [only] if is_unbroken => row::side(only.len()),
            _ => Some(rows[0].len()).filter(|&width| rows.iter().all(|row| row.len() == width)),
        };
        if rows.is_empty() {
            bail!("the board has no cells");
        }
        if has_qu && width(&rows).is_none() {
            let joined = rows.iter().map(|cells| row::with_qu(cells)).collect();
            rows = if width(&joined).is_some() { joined } else { rows };
        }
        self.width = width(&rows).unwrap_or(rows[0].len());
        if let Some(at) = rows.iter().position(|row| row.len() != rows[0].len()) {
            let (own, number) = (rows[at].len(), at + 1);
            bail!("the board is ragged: row {number} is {own} wide, but row 1 is {}", self.width);
        }
        if rows.len() * rows[0].len() > MOST_CELLS {
            refuse!("the board is too large: the limit is {MOST_CELLS} cells");
        }
        if width(&rows).is_none() && self.width > 8 {
            messages::warn(
                "a board with no break is one row, unless it is a square; part its rows with /",
            );
        }
        self.tiles.clear();
        self.letters.clear();
        rows.iter().flatten().try_for_each(|cell| self.push(cell, folding, has_qu))
    }

    fn push(&mut self, written: &[u8], folding: Folding, has_qu: bool) -> Result {
        let (tile, letters) = match written {
            b"?" | b"_" | b"*" => (Tile::Blank, &b""[..]),
            b"#" | b"" => (Tile::Hole, &b""[..]),
            b"[" => bail!("a [ has no ]"),
            [b'[', own @ .., b']'] => (Tile::Letters, own),
            b"q" if has_qu => (Tile::Letters, &b"qu"[..]),
            b"Q" if has_qu => (Tile::Letters, &b"QU"[..]),
            own => (Tile::Letters, own),
        };
        self.letters.push_with(|out| folding.append(letters, out));
        if tile == Tile::Letters && self.letters.get(self.tiles.len()).is_empty() {
            bail!("{} is no letter; a blank is ?, a hole is #, and / ends a row", quoted(written));
        }
        self.tiles.push(tile);
        Ok(())
    }
}

/// Also says whether there is no break between rows, so that they may be a square.
fn rows_of(text: &[u8]) -> (Rows<'_>, bool) {
    let mut rows = Vec::new();
    for part in text.split_str("/") {
        match row::cells(part) {
            Some(cells) => rows.push(cells),
            None => rows.extend(row::pieces(part).into_iter().map(row::unspaced)),
        }
    }
    rows.retain(|cells| !cells.is_empty());
    let is_unbroken = rows.len() == 1 && !text.contains(&b'/');
    (rows, is_unbroken)
}
