//! The things that a setter does to letters.

use super::{evidence::Evidence, letters::Letters};

macro_rules! devices {
    ($($device:ident $name:literal $teaching:literal,)+) => {
        /// Each has a list of indicators, and a piece of evidence.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Device { $($device),+ }

        impl Device {
            pub const ALL: [Device; [$($name),+].len()] = [$(Device::$device),+];

            /// That of its list.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }

            /// What an explanation calls it.
            pub fn teaching(self) -> &'static str {
                [$($teaching),+][self as usize]
            }

            pub fn evidence(self) -> Evidence {
                [$(Evidence::$device),+][self as usize]
            }
        }
    };
}

devices! {
    Anagram "anagram" "anagram",
    Hidden "hidden" "hidden",
    Reversal "reversal" "reversal",
    Homophone "homophone" "homophone",
    Spoonerism "spoonerism" "spoonerism",
    Around "around" "around",
    Inside "inside" "inside",
    First "first" "first letter",
    Last "last" "last letter",
    Outer "outer" "outer letters",
    Middle "middle" "middle",
    Alternate "alternate" "alternate letters",
    Half "half" "half",
    Curtailed "curtailed" "all but the end",
    Beheaded "beheaded" "all but the start",
    Stripped "stripped" "all but both ends",
    Heartless "heartless" "all but the middle",
    Cycled "cycled" "rotation",
    Cockney "cockney" "all but the H",
    Twice "twice" "two copies",
    Without "without" "without",
    Gone "gone" "without",
    Instead "instead" "in place of",
    Becomes "becomes" "in place of",
    After "after" "after",
    Front "front" "before",
}

impl Device {
    /// These take letters from words as they stand in the clue.
    pub const SELECTIONS: [Device; 4] =
        [Device::First, Device::Last, Device::Outer, Device::Middle];

    /// These change a word, or what it stands for.
    pub const CHANGES: [Device; 8] = [
        Device::Half,
        Device::Curtailed,
        Device::Beheaded,
        Device::Stripped,
        Device::Heartless,
        Device::Cycled,
        Device::Cockney,
        Device::Twice,
    ];

    /// What a selection or a change can make of `word`.
    pub fn results(self, word: Letters) -> Vec<Letters> {
        let length = word.len();
        let middle = length.saturating_sub(1) / 2..length / 2 + 1;
        match self {
            Device::Twice => Vec::from_iter(word.then(word)),
            Device::First if length > 0 => vec![word.head(1)],
            Device::Last if length > 0 => vec![word.tail(length - 1)],
            _ if length < 3 => Vec::new(),
            Device::Outer => vec![word.without(1..length - 1)],
            Device::Middle => vec![word.slice(middle)],
            Device::Half if length.is_multiple_of(2) => {
                vec![word.head(length / 2), word.tail(length / 2)]
            }
            Device::Curtailed => vec![word.head(length - 1)],
            Device::Beheaded => vec![word.tail(1)],
            Device::Stripped if length > 3 => vec![word.slice(1..length - 1)],
            Device::Heartless if length > 4 => vec![word.without(middle)],
            Device::Cycled => {
                (1..length).filter_map(|at| word.tail(at).then(word.head(at))).collect()
            }
            Device::Cockney if word.iter().next() == Some(b'h') => vec![word.tail(1)],
            _ => Vec::new(),
        }
    }
}
