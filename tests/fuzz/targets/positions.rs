//! Positions, ranges and field lists are refused, or else work on any word.
#![no_main]

use wordpipe::{
    edit::{Editor, Recipe, Step, StepKind::*},
    letters::Folding,
    lexicon::{Entries, Lexicon},
    stream::Fields,
    transform::{Results, Transformer},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (value, word) = text.split_once(' ').unwrap_or((text, "cat"));
    let word: String = word.chars().filter(|&c| c != '\n').take(5).collect();
    let fields =
        Fields { named: value.parse().ok(), drops_scores: true, has_key: false, joint: b"" };
    let _ = fields.words(word.as_bytes());

    let folding = Folding::Standard;
    let entries = Entries { words: ["aя"].into_iter().collect(), ..Entries::default() };
    let lexicon = Lexicon::new(entries, folding);
    for kind in [Swap, Delete, Pick, Insert, Change, Move, Replace, Rot] {
        let Ok(step) = Step::parse(kind, value, folding) else { continue };
        // More wildcards would only run into the limit on candidates, slowly.
        if value.matches(['?', 'a']).count() > 4 {
            continue;
        }
        let split = value.parse().ok().filter(|_| word.len().is_multiple_of(2));
        let recipe = Recipe { steps: vec![step], folding, each_word: false, split, same: false };
        let mut results = Results::default();
        let _ = Editor::new(recipe, &lexicon).transform(word.as_bytes(), None, &mut results);
        assert!(results.iter().all(|result| str::from_utf8(result.words).is_ok()));
    }
});
