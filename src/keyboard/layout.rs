//! The board, and the characters that a layout puts on its keys.

use crate::{lexicon::Lexicon, stream::messages};

/// `1 q a z` is column 1; only the top row has a key in column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub row: isize,
    pub column: isize,
}

/// The first and last column of each row of XKB's main block.
const BOARD: [(isize, isize); 4] = [(0, 12), (1, 13), (1, 11), (1, 10)];

/// A key's characters, without and with Shift.
pub type Cap = [Option<char>; 2];

#[derive(Clone, Debug)]
pub struct Layout {
    /// Row by row, from the top left.
    pub(super) keys: Vec<(Key, Cap)>,
}

/// A line per layout: its name, its description, and its keys without and with Shift.
fn layout_table() -> &'static str {
    simdutf8::basic::from_utf8(image!("layouts").bytes()).expect("the build script read it as text")
}

/// The name and description of each built-in layout.
pub fn builtin_layouts() -> impl Iterator<Item = (&'static str, &'static str)> {
    layout_table().lines().filter_map(|line| {
        let mut fields = line.split('\t');
        fields.next().zip(fields.next())
    })
}

pub(super) const SHORT_NAMES: [&str; 3] = ["dvorak", "colemak", "workman"];

impl Layout {
    pub fn builtin(name: &str) -> Option<Layout> {
        let name = match name.to_lowercase() {
            short if SHORT_NAMES.contains(&&*short) => format!("us({short})"),
            short if short == "qwerty" => "us".to_owned(),
            _ => name.to_owned(),
        };
        // The table is sorted, and the commonest layouts are near its end.
        let is_named =
            |line: &&str| line.split('\t').next().is_some_and(|n| n.eq_ignore_ascii_case(&name));
        let mut levels = layout_table().lines().rfind(is_named)?.split('\t').skip(2);
        let (plain, shifted) = (levels.next()?.chars(), levels.next()?.chars());
        let caps = plain.zip(shifted).map(|(a, b)| [a, b].map(|c| Some(c).filter(|&c| c != ' ')));
        let rows = BOARD.iter().zip(0..);
        let keys = rows.flat_map(|(&(first, last), row)| {
            (first..=last).map(move |column| Key { row, column })
        });
        Some(Layout { keys: keys.zip(caps).collect() })
    }

    pub fn character(&self, key: Key, level: usize) -> Option<char> {
        self.keys.iter().find(|(other, _)| *other == key)?.1[level]
    }

    /// Each character with the first key that has it, and its level there.
    pub fn strokes(&self) -> Vec<(char, Key, usize)> {
        let mut strokes: Vec<(char, Key, usize)> = Vec::new();
        for &(key, cap) in &self.keys {
            for (level, character) in cap.into_iter().enumerate() {
                let is_new = |&c: &char| strokes.iter().all(|&(known, ..)| known != c);
                strokes.extend(character.filter(is_new).map(|character| (character, key, level)));
            }
        }
        strokes
    }

    /// Warns unless `lexicon` has words in its letters: nothing could be repaired into them.
    pub fn check_suits(&self, lexicon: &Lexicon) {
        let letters = self.keys.iter().filter_map(|(_, cap)| cap[0]).filter(|c| c.is_alphabetic());
        let is_known = |letter: &char| lexicon.has_letter(letter.to_string().as_bytes());
        let (known, unknown): (Vec<char>, Vec<char>) = letters.partition(is_known);
        if known.len() < unknown.len() / 4 {
            let some = String::from_iter(unknown.iter().take(6));
            messages::warn(format_args!(
                "the dictionary has no words in the layout's alphabet ({some}...), so nothing can be \
                 repaired; --fix needs a -d list in that alphabet"
            ));
        }
    }

    /// A picture of the staggered board, with a bar wherever the hands meet.
    pub fn draw(&self, is_left: impl Fn(Key) -> bool) -> Vec<String> {
        let draw_row = |row: &[(Key, Cap)]| {
            let first = row[0].0;
            // Each row starts half a key to the right of the one above.
            let mut line = " ".repeat((4 * first.column + 2 * first.row) as usize);
            for (at, &(key, [character, _])) in row.iter().enumerate() {
                if at > 0 {
                    line += if is_left(key) == is_left(row[at - 1].0) { "   " } else { " | " };
                }
                line.push(character.unwrap_or('·'));
            }
            line
        };
        self.keys.chunk_by(|a, b| a.0.row == b.0.row).map(draw_row).collect()
    }
}
