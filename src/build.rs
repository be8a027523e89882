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

use std::{env, fs, io, path::Path, thread};

use flate2::read::GzDecoder;

use crate::{
    english::{Pairs, Vocabulary},
    letters::Folding,
    lexicon::{Entries, Lexicon, builtin},
    meaning::WordNet,
    pronunciation::{BuiltinSounds, Guessing, Pronouncer, read_pronunciations},
    stream::{Reader, Source},
    table::{Distinct, Stored},
};

fn main() {
    // This script itself does without them, which spares compiling their crate twice.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64" || arch == "aarch64") {
        println!("cargo::rustc-cfg=vectors");
    }
    let words = Lexicon::new(entries("words"), Folding::STANDARD);
    thread::scope(|scope| {
        scope.spawn(|| save_sounds(&words));
        save_lists(&words);
        save_english();
    });
}

fn save_lists(words: &Lexicon) {
    for list in builtin::NAMED.iter().chain(builtin::UNNAMED) {
        let name = &list.name[1..];
        write(&format!("list-{name}"), |image| list.save(&entries(name), image));
    }
    save(
        "by-keystrokes",
        &Lexicon::new(words.entries().clone(), Folding::CASE_ONLY).keys_to_save(),
    );
    save("by-letters", &words.keys_to_save());
    save("anagrams", words.anagrams());
    save("by-letter-sets", words.letter_sets());
}

fn save_sounds(words: &Lexicon) {
    let file = Source::File(data_file("cmudict.dict.gz").into());
    let cmudict =
        Reader::open(&file, None).and_then(read_pronunciations).expect("CMUdict is well formed");
    let pronouncer = Pronouncer::new(Some(cmudict), Folding::STANDARD, false, Guessing::BySpelling);
    save("pronunciations", pronouncer.dictionary());
    save("speller", pronouncer.speller());

    let is_word =
        |entry: &[u8]| words.find(&Folding::STANDARD.fold(entry)).any(|id| words.word(id) == entry);
    let mut names = Distinct::default();
    for list in builtin::NAMED.iter().filter(|list| !list.has_levels()) {
        entries(&list.name[1..])
            .words
            .iter()
            .filter(|entry| !is_word(entry))
            .for_each(|entry| _ = names.insert(entry));
    }
    save(
        "sounds",
        &BuiltinSounds::compile(&words.entries().words, names.lines().clone(), &pronouncer),
    );
}

fn save_english() {
    let words = Lexicon::new(entries("words"), Folding::STANDARD);
    let vocabulary = Vocabulary::compile(words, &read("frequencies.tsv.gz"));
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
