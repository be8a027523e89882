//! The queries of `wordmeans`.

mod answers;
mod common;
mod compounds;
mod enumeration;
mod question;
mod records;
mod shortlist;
mod solver;

pub use answers::Answers;
pub use common::{Common, EachWord};
pub use question::Question;
pub use records::{Between, Closest, Definer};
pub use solver::{Listing, Report, Solver};

use crate::query::Rank;

/// These are shown as 0 and as 100. The first is what a word gets for merely being one.
const SCORES: [f32; 2] = [4.0, 24.0];

/// How close something is, from 0 to 1 or a little beyond, if that is known.
#[derive(Clone, Copy)]
struct Closeness(Option<f32>);

impl Closeness {
    fn of_score(score: Option<f32>) -> Closeness {
        Closeness(score.map(|score| (score - SCORES[0]) / (SCORES[1] - SCORES[0])))
    }

    fn rank(self) -> Rank {
        Rank { has_unknown_word: self.0.is_none(), cost: (self.0.unwrap_or(0.0) * -1e7) as i64 }
    }

    fn label(self) -> String {
        self.0.map_or("?".to_owned(), |share| ((share.min(1.0) * 100.0 + 0.5) as u8).to_string())
    }
}
