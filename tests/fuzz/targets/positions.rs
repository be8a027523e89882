//! Positions, ranges and field lists are refused, or else work on any word.
#![no_main]

use std::sync::Arc;

use wordpipe::{
    edit::{Editor, Recipe, Step, StepKind::*},
    letters::Folding,
    lexicon::{Entries, Lexicon},
    query::{Findings, Query},
    stream::{Batch, Feed, Fields, Input, Source},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (value, word) = text.split_once(' ').unwrap_or((text, "cat"));
    let word: String = word.chars().filter(|&c| c != '\n').take(5).collect();
    let fields =
        Fields { named: value.parse().ok(), drops_scores: true, has_key: false, separator: b"" };
    let input = |fields| Input::new(vec![Source::Arguments(word.clone().into())], None, fields);
    let _ = input(fields).fill(&mut Batch::default());

    let folding = Folding::STANDARD;
    let lexicon = Arc::new(Lexicon::new(Entries::of(["aя"].into_iter().collect()), folding));
    let mut batch = Batch::default();
    input(Fields::default()).fill(&mut batch).unwrap();
    for kind in [Swap, Delete, Pick, Insert, Change, Move, Replace, Rot] {
        let Ok(step) = Step::parse(kind, value, folding) else { continue };
        // More wildcards would only run into the limit on candidates, slowly.
        if value.matches(['?', 'a']).count() > 4 {
            continue;
        }
        let split = value.parse().ok().filter(|_| word.len().is_multiple_of(2));
        let recipe = Recipe {
            keeps_layout: false,
            keeps_unknown: false,
            steps: vec![step],
            folding,
            each_word: false,
            any_word: false,
            word: value.parse().ok().filter(|&number| number != 0),
            split,
            best: None,
            same: false,
            any_edit: false,
            keeps_all: true,
        };
        let mut found = Findings::default();
        let _ = Editor::new(recipe, lexicon.clone()).answer(
            &batch,
            &mut Default::default(),
            &mut found,
        );
        let checked = found.for_each(None, &mut |finding| {
            assert!(finding.words.iter().all(|word| str::from_utf8(word).is_ok()));
            Ok(())
        });
        checked.unwrap();
    }
});
