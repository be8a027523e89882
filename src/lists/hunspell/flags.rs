//! The flags after a stem's slash, and the ways to write them.

use bstr::ByteSlice;

use crate::error::{Result, bail, quoted};

pub type Flag = u32;
pub type Flags = Vec<Flag>;

/// The flags that have a meaning of their own.
#[derive(Clone, Copy)]
pub enum Mark {
    Forbidden,
    NeedsAffix,
    OnlyInCompounds,
    /// The prefix and the suffix that have it go only together.
    Circumfix,
    /// A word, but more often a slip.
    Rare,
}

#[derive(Clone, Copy, Default)]
pub enum FlagStyle {
    #[default]
    Characters,
    Pairs,
    Numbers,
}

impl FlagStyle {
    pub fn parse(self, text: &[u8]) -> Result<Flags> {
        // Even in a file of UTF-8, a flag may be any single byte.
        let codes = Flags::from_iter(text.utf8_chunks().flat_map(|chunk| {
            let bytes = chunk.invalid().iter().copied().map(Flag::from);
            chunk.valid().chars().map(Flag::from).chain(bytes)
        }));
        Ok(match self {
            FlagStyle::Characters => codes,
            FlagStyle::Pairs => codes
                .chunks(2)
                .map(|pair| pair.iter().fold(0, |all, code| all << 16 ^ code))
                .collect(),
            FlagStyle::Numbers => {
                let text = text.to_str_lossy();
                let numbers = text.split(',').filter(|number| !number.is_empty());
                // As for hunspell, a number ends at the first character that is no digit.
                let leading =
                    |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
                match numbers.map(leading).collect() {
                    Some(flags) => flags,
                    None => bail!("{} is no list of numbers, as FLAG num wants", quoted(&*text)),
                }
            }
        })
    }
}
