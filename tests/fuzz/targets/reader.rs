//! The reader gives clean lines, and the same ones however its reads are split.
#![no_main]

use std::io::{self, Cursor, Read};

use wordpipe::{
    letters::{Folding, KeyKind},
    stream::Reader,
    table::Lines,
};

struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn read(bytes: &[u8], step: usize) -> (Lines, bool) {
    let source = Box::new(Trickle(Cursor::new(bytes.to_vec()), step));
    let mut lines = Lines::default();
    let outcome = Reader::new(String::new(), source, None).and_then(|mut reader| {
        reader.for_each_line(|line, _| {
            assert!(!str::from_utf8(line).unwrap().contains(['\0', '\r', '\n']));
            lines.push(line);
            Ok(())
        })
    });
    (lines, outcome.is_ok())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (whole, split) = (read(bytes, usize::MAX), read(bytes, 1 + bytes.len() % 3));
    // How much of damaged gzip data comes out before the error is up to its decoder.
    assert!(whole == split || bytes.starts_with(b"\x1f\x8b") && !whole.1 && !split.1);
    let mut keys = Lines::default();
    for folding in [Folding::STANDARD, Folding::KEEP_ACCENTS, Folding::EXACT] {
        for kind in [KeyKind::Letters, KeyKind::Pattern, KeyKind::Reverse] {
            kind.make_all(folding, &whole.0, &mut keys);
            assert!(keys.len() == whole.0.len() && str::from_utf8(keys.text()).is_ok());
        }
    }
});
