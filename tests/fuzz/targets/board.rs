//! A board of `wordgrid` is refused, or else is a rectangle that can be searched.
#![no_main]

use std::sync::Arc;

use wordpipe::{
    grid::{Board, GridQuery, Report, Rules, append_pasted_row},
    letters::Folding,
    lexicon::{Entries, Lexicon},
    query::{Findings, Query},
    stream::{Batch, Feed, Fields, Input, Source},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let folding = [Folding::STANDARD, Folding::KEEP_ACCENTS, Folding::EXACT][text.len() % 3];
    let (mut line, mut board) = (Vec::new(), Board::default());
    text.lines().for_each(|row| append_pasted_row(row.as_bytes(), &mut line));
    if board.read(&line, folding, true).is_ok() {
        assert!(board.tiles.len() % board.width == 0 && board.tiles.len() == board.letters.len());
    }

    let words = ["a", "qua", "aя b", "é"].into_iter().collect();
    let lexicon = Arc::new(Lexicon::new(Entries::of(words), folding));
    let rules = Rules { lengths: "1-".parse().unwrap(), is_straight: false, wants_paths: true };
    let query = GridQuery { lexicon, rules, report: Report::Words };
    let (sources, mut batch) = (vec![Source::Arguments(text.into())], Batch::default());
    if let Ok(true) = Input::new(sources, None, Fields::default()).fill(&mut batch) {
        let mut found = Findings::default();
        query.answer(&batch, &mut Default::default(), &mut found).ok();
        assert!(found.len() <= 4 * batch.records().len());
    }
});
