//! A pattern of `wordmatch` is refused, or else can be planned and searched.
#![no_main]

use std::sync::Arc;

use wordpipe::{
    letters::Folding,
    lexicon::{Entries, Lexicon},
    pattern::{Pattern, TermSearch},
    query::{Findings, Query},
    stream::{Batch, Feed, Fields, Input, Source},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let folding = [Folding::STANDARD, Folding::KEEP_ACCENTS, Folding::EXACT][text.len() % 3];
    let Ok(pattern) = Pattern::parse(&format!("{text};*"), folding) else { return };
    let lexicon = Arc::new(Lexicon::new(Entries::of(["a", "aя b"].into_iter().collect()), folding));
    let (sources, mut batch) = (vec![Source::Arguments("ab\nя-aé\n".into())], Batch::default());
    Input::new(sources, None, Fields::default()).fill(&mut batch).unwrap();
    if pattern.term_count() > 1 {
        let lexicons = vec![lexicon; pattern.term_count() - 1];
        let mut found = Findings::default();
        let search = TermSearch::new(pattern, &lexicons, 3).unwrap();
        search.answer(&batch, &mut Default::default(), &mut found).unwrap();
        assert!(found.len() <= 6);
    }
});
