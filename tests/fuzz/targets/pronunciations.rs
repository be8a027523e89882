//! Each word of a pronouncing file can be found and labelled, and guessed from.
#![no_main]

use std::io::Cursor;

use wordpipe::{
    letters::Folding,
    pronunciation::{Guessing, PronouncedText, Pronouncer, read_pronunciations},
    sound::LabelKind,
    stream::Reader,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new(String::new(), Box::new(Cursor::new(bytes.to_vec())), None);
    let Ok(file) = reader.and_then(read_pronunciations) else { return };
    let words = Vec::from_iter(file.0.words().iter().map(<[u8]>::to_vec));
    let pronouncer = Pronouncer::new(Some(file), Folding::STANDARD, false, Guessing::BySpelling);
    let mut pronounced = PronouncedText::default();
    for word in words.iter().map(Vec::as_slice) {
        assert!(pronouncer.pronounce(word, &mut pronounced));
        let labelled = pronounced.for_each_pronunciation(|pronunciation| {
            LabelKind::Ipa.append(pronunciation, pronouncer.inventory(), &mut Vec::new());
            LabelKind::Rhyme.append(pronunciation, pronouncer.inventory(), &mut Vec::new());
            Ok(())
        });
        labelled.unwrap();
        pronouncer.pronounce(&[b"un", word, b"ings"].concat(), &mut pronounced);
    }
});
