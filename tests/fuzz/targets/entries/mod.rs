//! What holds for every list: its entries are single fields, and each has a place for a score or
//! none has.

use std::io::Cursor;

use wordpipe::{
    letters::Folding,
    lexicon::{Entries, Lexicon},
    lists::{Affixes, List, Options},
    stream::Reader,
};

pub fn reader(bytes: &[u8]) -> Option<Reader> {
    Reader::new("list.dic".into(), Box::new(Cursor::new(bytes.to_vec())), None).ok()
}

pub fn check(bytes: &[u8], options: Options, affixes: Option<Affixes>) {
    let Some(reader) = reader(bytes) else { return };
    let mut list = List::new(reader, options, affixes);
    let [mut entries, mut all] = <[Entries; 2]>::default();
    while let Ok(true) = entries.read_from(&mut list) {
        assert!([0, entries.words.len()].contains(&entries.weights.scores.len()));
        for word in entries.words.iter() {
            assert!(
                !word.is_empty() && !str::from_utf8(word).unwrap().contains(['\t', '\n', '\0'])
            );
        }
        all.append(&entries).unwrap();
    }
    let lexicon = Lexicon::new(all, Folding::STANDARD);
    assert!(lexicon.ids().all(|id| lexicon.contains(lexicon.key(id))));
}
