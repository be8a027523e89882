//! Each word of a pronouncing file can be found and labelled, and guessed from.
#![no_main]

use std::io::Cursor;

use wordpipe::{
    letters::Folding,
    pronunciation::{PronouncedText, Pronouncer, read_pronunciations},
    sound::LabelKind,
    stream::Reader,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new(String::new(), Box::new(Cursor::new(bytes.to_vec())), None);
    let Ok(dictionary) = reader.and_then(read_pronunciations) else { return };
    let words = dictionary.words().clone();
    let pronouncer = Pronouncer::new(Some(dictionary), Folding::STANDARD, false, true);
    let mut pronounced = PronouncedText::default();
    for word in words.iter() {
        assert!(pronouncer.pronounce(word, &mut pronounced));
        let labelled = pronounced.for_each_pronunciation(|pronunciation| {
            LabelKind::Ipa.append(pronunciation, &mut Vec::new());
            LabelKind::Rhyme.append(pronunciation, &mut Vec::new());
            Ok(())
        });
        labelled.unwrap();
        pronouncer.pronounce(&[b"un", word, b"ings"].concat(), &mut pronounced);
    }
});
