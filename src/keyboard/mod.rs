//! Keyboards: layouts, hands that sit in the wrong place, and repairing what they typed.

mod file;
mod fix;
mod layout;
mod ligatures;
mod named;
mod offset;
mod prefixes;
mod retyping;
mod shifter;

pub use file::read_layout;
pub use fix::Fixer;
pub use layout::{Layout, builtin_layouts};
pub use named::open_layout;
pub use offset::{Direction, Hands, Split};
pub use retyping::Retyping;
pub use shifter::Shifter;
