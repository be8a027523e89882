//! A phone pattern compiles or is refused.
#![no_main]

use wordpipe::{
    letters::Folding,
    sound::{Filter, Pattern},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let patterns = [Pattern::expression(text), Pattern::run(text), Pattern::stress(text)];
    for pattern in patterns.iter().flatten() {
        let mut filter = Filter::new(Folding::STANDARD);
        if filter.require(pattern).is_ok() {
            filter.passes_phones(b"h%q");
        }
    }
});
