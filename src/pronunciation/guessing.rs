//! The ways to say a word, from the surest down.

/// What is done about a word that has no entry. Each way is tried only on a text that those before
/// it leave unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guessing {
    None,
    /// From known words.
    ByRule,
    /// From its letters.
    BySpelling,
}

impl Guessing {
    pub const ALL: [Guessing; 3] = [Guessing::None, Guessing::ByRule, Guessing::BySpelling];
}
