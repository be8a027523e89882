//! Rows under a header, so that they are read as a table whatever they hold.
#![no_main]

mod entries;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for separator in ["\t", ",", "|", "×", " "] {
        let top = "word count\ncat 5\ndog 7\neel 3\n".replace(' ', separator);
        entries::check(&[top.as_bytes(), bytes].concat(), Default::default(), None);
    }
});
