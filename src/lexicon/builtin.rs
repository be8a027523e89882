//! The table of built-in lists. To add one, add a row here and `src/data/NAME.tsv.gz`.

use super::Entries;
use crate::table::Stored;

pub struct Builtin {
    pub name: &'static str,
    image: &'static [u8],
}

/// Each row is a static of its own, so the linker leaves out those that a program never names.
macro_rules! lists {
    ($($(#[$about:meta])* $list:ident = $name:literal;)+) => {
        $($(#[$about])* pub static $list: Builtin = Builtin { name: $name, image: image!($name) };)+

        pub static ALL: &[&Builtin] = &[$(&$list),+];
    };
}

lists! {
    /// SCOWL's words, by level and then by bytes.
    WORDS = "words";
    /// SCOWL's proper names, and the words that are written with a capital.
    NAMES = "names";
}

impl Builtin {
    pub fn entries(&self) -> Entries {
        Entries::load(self.image)
    }
}
