//! Flat tables: arenas of strings, arrays of numbers, and a hash index over them.
//!
//! They hold no pointers and fix their byte order, so the build script can save them and a
//! program can use the saved bytes where they lie. Built-in data and users' files share one code
//! path that way, and the built-in data costs nothing until a page of it is touched.

mod blocks;
#[cfg(vectors)]
pub mod cpu;
mod deferred;
mod deflated;
mod distinct;
mod few_rows;
mod groups;
mod hash;
mod id_set;
mod image;
mod index;
mod lines;
mod lists;
#[cfg(any(mapped_tables, test))]
mod mapped;
mod memo;
mod numbers;
mod order;
mod overlap;
mod packed;
mod patches;
mod runs;
mod scan;
mod short;
mod sorted;
mod sparse;
mod stored;
mod strings;
mod top;
mod trie;

pub use blocks::Blocks;
pub use deferred::Deferred;
pub use deflated::{Deflated, Inflater};
pub use distinct::Distinct;
pub use few_rows::FewRows;
pub use groups::Groups;
pub use hash::hash;
pub use id_set::IdSet;
pub use image::Image;
pub use index::{Chains, Index};
pub use lines::{Lines, check_room, warm};
pub use lists::Lists;
pub use memo::CharacterMemo;
pub use numbers::{Cell, Numbers};
pub use order::{order_of, sort_by_number, sort_pairs, sort_plainly};
pub use packed::{Offsets, Packed};
pub use patches::Patches;
pub use runs::Runs;
pub use scan::holds_bare_words;
pub use short::{is_alphabetic, is_ascii, is_bare, is_graphic, is_lower_case};
pub use sorted::SortedStrings;
pub use sparse::SparseMap;
pub(crate) use stored::stored;
pub use stored::{Array, Bytes, Stored};
pub use strings::Strings;
pub use top::Top;
pub use trie::{ByteSet, Prefix, Trie};
