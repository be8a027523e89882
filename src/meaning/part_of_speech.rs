//! The parts of speech.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Function,
}

impl PartOfSpeech {
    pub const IN_WORDNET: [PartOfSpeech; 4] =
        [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];
    pub const ALL: [PartOfSpeech; 5] =
        [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb, Self::Function];

    pub fn name(self) -> &'static str {
        ["noun", "verb", "adjective", "adverb", "function"][self as usize]
    }

    /// WordNet's letter for it.
    pub(super) fn class(self) -> u8 {
        b"nvar-"[self as usize]
    }
}
