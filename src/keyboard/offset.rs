//! Where the hands sit, and which keys each of them takes.

use super::layout::{Key, Layout};
use crate::error::{Result, bail, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Home,
    Left,
    Right,
    Up,
    Down,
    UpRight,
    DownLeft,
}

impl Direction {
    pub const SHIFTS: [Direction; 6] = {
        use Direction::*;
        [Left, Right, Up, Down, UpRight, DownLeft]
    };

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub(super) fn moved(self, key: Key) -> Key {
        let (_, rows, columns) = self.facts();
        Key { row: key.row + rows, column: key.column + columns }
    }

    fn facts(self) -> (&'static str, isize, isize) {
        match self {
            Direction::Home => ("home", 0, 0),
            Direction::Left => ("left", 0, -1),
            Direction::Right => ("right", 0, 1),
            Direction::Up => ("up", -1, 0),
            Direction::Down => ("down", 1, 0),
            Direction::UpRight => ("up-right", -1, 1),
            Direction::DownLeft => ("down-left", 1, -1),
        }
    }
}

/// Which hands are off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    Both,
    Left,
    Right,
    Each,
}

impl Hands {
    /// Every way to sit, as the directions of the left and the right hand.
    pub(super) fn offsets(self, shifts: &[Direction]) -> Vec<[Direction; 2]> {
        use Direction::Home;
        let shifts = || Direction::SHIFTS.into_iter().filter(|shift| shifts.contains(shift));
        let anywhere = || [Home].into_iter().chain(shifts());
        match self {
            Hands::Both => shifts().map(|shift| [shift, shift]).collect(),
            Hands::Left => shifts().map(|shift| [shift, Home]).collect(),
            Hands::Right => shifts().map(|shift| [Home, shift]).collect(),
            // The first pair has both at home.
            Hands::Each => {
                anywhere().flat_map(|l| anywhere().map(move |r| [l, r])).skip(1).collect()
            }
        }
    }
}

/// How a typist divides the board between the hands.
pub struct Split {
    left: Vec<Key>,
    right: Vec<Key>,
}

impl Split {
    /// The usual split, except for the keys of these characters.
    pub fn new(layout: &Layout, left: &str, right: &str) -> Result<Split> {
        let strokes = layout.strokes();
        let keys = |characters: &str, flag: &str| -> Result<Vec<Key>> {
            let key = |character: char| match strokes.iter().find(|stroke| stroke.0 == character) {
                Some(&(_, key, _)) => Ok(key),
                None => bail!("{flag}: the layout has no key {}", quoted(character.to_string())),
            };
            characters.chars().filter(|&character| character != ' ').map(key).collect()
        };
        let split = Split { left: keys(left, "--left-keys")?, right: keys(right, "--right-keys")? };
        let is_shared = |key: &Key| split.left.contains(key) && split.right.contains(key);
        if let Some((character, ..)) = strokes.iter().find(|(_, key, _)| is_shared(key)) {
            bail!("--left-keys and --right-keys both name {}", quoted(character.to_string()));
        }
        Ok(split)
    }

    pub fn is_left(&self, key: Key) -> bool {
        const LAST_LEFT_COLUMN: isize = 5;
        self.left.contains(&key) || key.column <= LAST_LEFT_COLUMN && !self.right.contains(&key)
    }
}
