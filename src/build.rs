//! Turns the text in `src/data` into the tables that the programs use as they lie.
//!
//! It compiles the library's own modules, so built-in data and users' files cannot come to be
//! indexed in different ways.

/// The tables are not there yet, and nothing here reads them.
macro_rules! image {
    ($name:expr) => {
        &[]
    };
}

pub mod meaning;

pub mod english;
pub mod pronunciation;

pub mod query;

pub mod lexicon;
pub mod lists;
pub mod stream;

pub mod letters;
pub mod table;

pub mod error;
pub mod range;
pub mod suggest;
pub mod tuning;

use std::{env, fs, io, path::Path};

use flate2::read::GzDecoder;

use crate::{
    english::{Pairs, Vocabulary},
    letters::Folding,
    lexicon::{Entries, Lexicon, builtin},
    meaning::WordNet,
    pronunciation::{Pronouncer, PronouncingDictionary, SoundIndex, read_pronunciations},
    stream::{Reader, Source},
    table::Stored,
};

fn main() {
    for list in builtin::NAMED.iter().chain(builtin::UNNAMED) {
        let name = &list.name[1..];
        write(&format!("list-{name}"), |image| list.save(&entries(name), image));
    }
    let words = entries("words");
    save("by-keystrokes", &Lexicon::new(words.clone(), Folding::CASE_ONLY).keys_to_save());
    let lexicon = Lexicon::new(words, Folding::STANDARD);
    save("by-letters", &lexicon.keys_to_save());
    save("by-sorted-letters", lexicon.by_sorted_letters());
    save("by-letter-sets", lexicon.letter_sets());

    let pronouncer = Pronouncer::new(Some(pronunciations()), Folding::STANDARD, false, false);
    save("pronunciations", pronouncer.dictionary());
    save("by-sound", &SoundIndex::new(&lexicon, &pronouncer));

    let vocabulary = Vocabulary::compile(lexicon, &read("frequencies.tsv.gz"));
    save("frequencies", vocabulary.frequencies());
    save("pairs", &Pairs::compile(&vocabulary, &read("pairs.tsv.gz"), &read("classes.tsv.gz")));

    let (wordnet, glosses) = WordNet::compile(&read("synsets.tsv.gz"), &read("inflections.tsv.gz"));
    save("wordnet", &wordnet);
    save("glosses", &glosses);
}

fn entries(name: &str) -> Entries {
    let text = read(&format!("lists/{name}.tsv.gz"));
    let rows = || text.lines().map(|line| line.split_once('\t').expect("a level and a word"));
    let levels = rows().map(|(level, _)| level.parse::<u8>().expect("a level")).collect();
    Entries { levels, ..Entries::of(rows().map(|(_, word)| word).collect()) }
}

fn pronunciations() -> PronouncingDictionary {
    let file = Source::File(data_file("cmudict.dict.gz").into());
    Reader::open(&file, None).and_then(read_pronunciations).expect("CMUdict is well formed")
}

fn data_file(name: &str) -> String {
    let path = format!("src/data/{name}");
    println!("cargo::rerun-if-changed={path}");
    path
}

fn read(name: &str) -> String {
    let path = data_file(name);
    let text = fs::File::open(&path).and_then(|file| io::read_to_string(GzDecoder::new(file)));
    text.unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn save(name: &str, table: &impl Stored) {
    write(name, |image| table.save(image));
}

fn write(name: &str, fill: impl FnOnce(&mut Vec<u8>)) {
    let mut image = Vec::new();
    fill(&mut image);
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join(name), image).expect("OUT_DIR is writable");
}
