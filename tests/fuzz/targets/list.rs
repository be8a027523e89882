//! A list's entries are single fields, and each has a score or none has.
#![no_main]

use std::io::Cursor;

use wordpipe::{
    letters::Folding,
    lexicon::{Entries, Lexicon},
    lists::{List, Options},
    stream::Reader,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Box::new(Cursor::new(bytes.to_vec()));
    let Ok(reader) = Reader::new(String::new(), source, None) else { return };
    let options =
        Options { keeps_semicolons: !bytes.len().is_multiple_of(2), ..Options::default() };
    let (mut list, [mut entries, mut all]) =
        (List::new(reader, options), <[Entries; 2]>::default());
    while let Ok(true) = entries.read_from(&mut list) {
        assert!([0, entries.words.len()].contains(&entries.scores.len()));
        for word in entries.words.iter() {
            assert!(!word.is_empty() && !str::from_utf8(word).unwrap().contains('\t'));
        }
        all.append(&entries).unwrap();
    }
    let lexicon = Lexicon::new(all, Folding::Standard);
    assert!(lexicon.ids().all(|id| lexicon.contains(lexicon.key(id))));
});
