//! An `.aff` file, a NUL, and the stems to expand with it.
#![no_main]

mod entries;

use wordpipe::lists::{Affixes, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (Some(aff), Some(stems)) = (parts.next().and_then(entries::reader), parts.next()) else {
        return;
    };
    let Ok(affixes) = Affixes::read(aff, true) else { return };
    let options = Options { stems: bytes.len().is_multiple_of(2), ..Options::default() };
    entries::check(&[b"1\n", stems].concat(), options, Some(affixes));
});
