//! A phone pattern compiles or is refused.
#![no_main]

use wordpipe::{
    letters::Folding,
    pronunciation::Inventory,
    sound::{Filter, Patterns, Replacement},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let inventory = Inventory::arpabet(true);
    let make = Patterns(&inventory);
    let patterns =
        [make.expression(text), make.run(text), make.stress(text), Patterns::metre(text)];
    for pattern in patterns.iter().flatten() {
        let mut filter = Filter::new(Folding::STANDARD);
        if filter.add(pattern, true, &inventory).is_ok() {
            filter.passes_words(&[b"h%q"]);
        }
    }
    let _ = Replacement::parse(text, &inventory);
});
