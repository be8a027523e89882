//! A list in any format. Its first byte picks the options.
#![no_main]

mod entries;

use wordpipe::lists::{Column, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let column = |bits: u8| match bits % 4 {
        0 | 1 => None,
        2 => Some(Column::Number(2)),
        _ => Some(Column::Name("word".into())),
    };
    let options = Options {
        stems: choice & 1 == 1,
        word_column: column(choice >> 1),
        score_column: column(choice >> 3),
        columns_are_optional: choice & 32 != 0,
        ..Options::default()
    };
    entries::check(text, options, None);
});
