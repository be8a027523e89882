//! Lists that start as JSON does.
#![no_main]

mod entries;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in ["[\"", "{\"", "[{\"word\":", "{\"words\":"] {
        entries::check(&[start.as_bytes(), bytes].concat(), Default::default(), None);
    }
});
