//! A board of `wordgrid` is refused, or else is a rectangle that can be searched.
#![no_main]

use std::sync::Arc;

use wordpipe::{
    grid::{Board, GridQuery, PastedBoards, Report, Rules},
    letters::Folding,
    lexicon::{Entries, Lexicon},
    query::{Findings, Query},
    stream::{Batch, Feed, Fields, Input, Source},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let folding = [Folding::STANDARD, Folding::KEEP_ACCENTS, Folding::EXACT][text.len() % 3];
    let mut board = Board::default();
    if board.read(text.as_bytes(), folding, true).is_ok() {
        assert!(board.tiles.len() % board.width == 0 && board.tiles.len() == board.letters.len());
    }

    let words = ["a", "qua", "aя b", "é"].into_iter().collect();
    let lexicon = Arc::new(Lexicon::new(Entries::of(words), folding));
    let rules = Rules { lengths: "1-".parse().unwrap(), is_straight: false, wants_paths: true };
    let query = GridQuery { lexicon, rules, report: Report::Words };
    let (sources, mut batch) = (vec![Source::Arguments(text.into())], Batch::default());
    let input = Input::new(sources, None, Fields::default());
    let mut boards = PastedBoards::new(input, text.len().is_multiple_of(2), false);
    while let Ok(true) = boards.fill(&mut batch) {
        let mut found = Findings::default();
        query.answer(&batch, &mut Default::default(), &mut found).ok();
        assert!(found.len() <= 4 * batch.records().len());
    }
});
