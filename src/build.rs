//! Turns the text in `src/data` into the tables that the programs use as they lie.
//!
//! It compiles the library's own table code, so built-in data and users' files cannot come to be
//! indexed in different ways.
#![allow(dead_code, unused_imports, reason = "only part of each shared module is needed here")]

mod error;
mod letters;
mod table;

mod lexicon {
    mod words;
    pub use words::*;
}

mod anagram {
    pub mod index;
}

mod sound {
    mod dictionary;
    pub mod entry;
    mod guess;
    pub mod index;
    mod phone;
    mod pronounce;
    mod utterance;
    pub use {dictionary::Pronunciations, pronounce::Pronouncer, utterance::Utterance};
}

mod meaning {
    pub mod wordnet;
}

use std::{env, fs, io, path::Path};

use flate2::read::GzDecoder;

use crate::{
    letters::Folding,
    lexicon::{Entries, Lexicon, Weights},
    meaning::wordnet::WordNet,
    sound::{Pronouncer, Pronunciations, index::SoundIndex},
    table::{Lines, Stored},
};

fn main() {
    let words = levelled_words("words.tsv.gz");
    save("words", &words);
    save("names", &levelled_words("names.tsv.gz"));
    save("words-by-keystrokes", &Lexicon::new(words.clone(), Folding::CaseOnly).into_keys());

    let lexicon = Lexicon::new(words, Folding::Standard);
    save("anagrams", &anagram::index::by_sorted_letters(&lexicon));
    save("letter-sets", &anagram::index::LetterSets::new(&lexicon));

    let mut pronouncer = Pronouncer::new(pronunciations(), Folding::Standard, false, false);
    save("pronunciations", pronouncer.dictionary());
    save("words-by-sound", &SoundIndex::new(&lexicon, &mut pronouncer));
    save("words-by-letters", &lexicon.into_keys());

    let (wordnet, glosses) = WordNet::compile(&read("synsets.tsv.gz"), &read("inflections.tsv.gz"));
    save("wordnet", &wordnet);
    save("glosses", &glosses);
}

fn levelled_words(file: &str) -> Entries {
    let text = read(file);
    let rows = || text.lines().map(|line| line.split_once('\t').expect("a level and a word"));
    let levels = rows().map(|(level, _)| level.parse::<u8>().expect("a level")).collect();
    Entries { words: rows().map(|(_, word)| word).collect(), weights: Weights::Levels(levels) }
}

fn pronunciations() -> Pronunciations {
    let (mut words, mut sounds, mut phones) = (Lines::default(), Lines::default(), Vec::new());
    for line in read("cmudict.dict.gz").lines() {
        words.push(sound::entry::parse(line.as_bytes(), &mut phones).expect("an entry"));
        sounds.push(&phones);
    }
    Pronunciations::new(&words, &sounds)
}

fn read(name: &str) -> String {
    let path = format!("src/data/{name}");
    println!("cargo::rerun-if-changed={path}");
    let text = fs::File::open(&path).and_then(|file| io::read_to_string(GzDecoder::new(file)));
    text.unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn save(name: &str, table: &impl Stored) {
    let mut image = Vec::new();
    table.save(&mut image);
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join(name), image).expect("OUT_DIR is writable");
}
