//! Each word of a pronouncing file can be found and labelled, and guessed from.
#![no_main]

use std::io::Cursor;

use wordpipe::{
    letters::Folding,
    sound::{LabelKind, Pronouncer, Utterance, read_pronunciations},
    stream::Reader,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new(String::new(), Box::new(Cursor::new(bytes.to_vec())), None);
    let Ok(dictionary) = reader.and_then(read_pronunciations) else { return };
    let words = dictionary.words().clone();
    let mut pronouncer = Pronouncer::new(dictionary, Folding::Standard, false, true);
    let mut utterance = Utterance::default();
    for word in words.iter() {
        assert!(pronouncer.pronounce(word, &mut utterance));
        let labelled = utterance.for_each_saying(|saying| {
            LabelKind::Ipa.append(saying, &mut Vec::new());
            LabelKind::Rhyme.append(saying, &mut Vec::new());
            Ok(())
        });
        labelled.unwrap();
        pronouncer.pronounce(&[b"un", word, b"ings"].concat(), &mut utterance);
    }
});
