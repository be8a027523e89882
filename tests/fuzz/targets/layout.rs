//! A layout file that is accepted can be drawn and typed on.
#![no_main]

use std::io::Cursor;

use wordpipe::{
    keyboard::{Direction, Hands, Retyping, Split, read_layout},
    stream::Reader,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new(String::new(), Box::new(Cursor::new(bytes.to_vec())), None);
    let Ok(layout) = reader.and_then(read_layout) else { return };
    let split = Split::new(&layout, "", "").unwrap();
    assert!(matches!(layout.draw(|key| split.is_left(key)).len(), 3 | 4));
    let mut typed = Vec::new();
    for retyping in Retyping::shifted(&layout, &split, Hands::Left, &Direction::SHIFTS) {
        for (key, ..) in layout.strokes() {
            if retyping.apply(key.to_string().as_bytes(), &mut typed).is_some() {
                assert!(!str::from_utf8(&typed).unwrap().contains(['\t', '\n']));
            }
        }
    }
});
