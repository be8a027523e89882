//! Turns the text in `src/data` into the tables that the programs use as they lie.
//!
//! It compiles the library's own modules, so built-in data and users' files cannot come to be
//! indexed in different ways.

/// The tables are not there yet, and nothing here reads them.
macro_rules! image {
    ($name:expr) => {
        $crate::table::Image(&[])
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
pub mod suggest;
pub mod table;

pub mod budget;
pub mod error;
pub mod random;
pub mod range;
pub mod tuning;
pub mod weights;

#[path = "data/notices.rs"]
mod notices;

use std::{
    collections::HashSet,
    env, fs,
    io::{self, Cursor},
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
};

use lzma_rust2::XzReader;

use crate::{
    english::{Pairs, Triples, Vocabulary},
    letters::Folding,
    lexicon::{
        Entries, Lexicon,
        builtin::{self, Builtin, Content},
    },
    meaning::{Exceptions, KnownPhrases, Meanings, Profiles, Thesaurus, WordNet, WrittenKinds},
    pronunciation::{BuiltinSounds, Guessing, Pronouncer, read_pronunciations},
    stream::Reader,
    table::{Distinct, Stored, Trie, hash},
};

/// Each table's name and bytes.
static IMAGES: Mutex<Vec<(String, Vec<u8>)>> = Mutex::new(Vec::new());

fn main() {
    // This script itself does without them, which spares compiling their crate twice.
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64" || arch == "aarch64") {
        println!("cargo::rustc-cfg=vectors");
    }
    let words = Lexicon::new(entries(&builtin::WORDS), Folding::STANDARD);
    thread::scope(|scope| {
        scope.spawn(|| save_sounds(&words));
        save_lists(&words);
        save_english();
        save_texts();
    });

    let mut images = IMAGES.lock().expect("no thread has panicked");
    images.sort();
    if env::var_os("CARGO_FEATURE_MAPPED_TABLES").is_some() {
        println!("cargo::rustc-cfg=mapped_tables");
        write_as_one(&images);
    } else {
        images.iter().for_each(|(name, image)| write(name, image));
    }
}

/// Writes the file to be installed, and for `image!` each table's place in it. Its first line
/// tells it from that of any other build.
fn write_as_one(images: &[(String, Vec<u8>)]) {
    let hashes = images.iter().flat_map(|(_, image)| hash(image).to_le_bytes());
    let heading = format!("wordpipe tables {:016x}\n", hash(&Vec::from_iter(hashes)));
    let mut file = heading.clone().into_bytes();
    for (name, image) in images {
        write(&format!("{name}.rs"), format!("[{}, {}]", file.len(), file.len() + image.len()));
        file.extend(image);
    }
    write("tables.rs", format!("({heading:?}, {})", file.len()));
    write("tables", file);
}

fn save_texts() {
    let notices = notices::NOTICES.iter().map(|(title, text)| format!("==> {title} <==\n\n{text}"));
    keep("notices", |image| image.extend(bstr::join("\n", notices)));
    keep("facts", |image| image.extend(read("facts.tsv").bytes()));
    let synonyms = read_folder("src/data/written/cryptic/synonyms".as_ref());
    save("setters-synonyms", &Thesaurus::compile(&synonyms));
    save("setters-stock", &Thesaurus::compile(include_str!("data/written/cryptic/stock.txt")));
    keep("layouts", |image| image.extend(include_str!("data/layouts.tsv").bytes()));
}

fn save_lists(words: &Lexicon) {
    for list in builtin::NAMED.iter().chain(builtin::UNNAMED) {
        save(&format!("list-{}", &list.name[1..]), &entries(list));
    }
    let typed = Lexicon::new(entries(&builtin::WORDS), Folding::CASE_ONLY);
    save("by-keystrokes", &typed.keys_to_save());
    save("keystroke-starts", &typed.trie_of_starts());
    save("by-letters", &words.keys_to_save());
    save("anagrams", words.anagram_index());
    save("letter-sets", words.letter_sets());
    save("trie", &Trie::minimal(words.keys()));
}

fn save_sounds(words: &Lexicon) {
    let file = Reader::new("cmudict".into(), Box::new(Cursor::new(corrected_cmudict())), None);
    let dictionary = file.and_then(read_pronunciations).expect("it is well formed");
    let pronouncer =
        Pronouncer::new(Some(dictionary), Folding::STANDARD, false, Guessing::BySpelling);
    save("pronunciations", pronouncer.dictionary());
    save("stems", &Trie::minimal(pronouncer.dictionary().lower_case_words().iter()));
    save("speller", pronouncer.speller());

    let is_word =
        |entry: &[u8]| words.find(&Folding::STANDARD.fold(entry)).any(|id| words.word(id) == entry);
    let mut names = Distinct::default();
    for list in builtin::NAMED.iter().filter(|list| !list.has_levels()) {
        entries(list)
            .words
            .iter()
            .filter(|entry| !is_word(entry))
            .for_each(|entry| _ = names.insert(entry));
    }
    let (index, sounds) =
        BuiltinSounds::compile(words.as_ref(), names.lines().clone(), &pronouncer);
    save("sounds", &index);
    save("word-sounds", &sounds);
}

/// The lines that we have written for a word take the place of all of CMUdict's.
fn corrected_cmudict() -> String {
    fn headword(line: &str) -> &str {
        line.split([' ', '(']).next().unwrap_or(line)
    }
    let (published, written) =
        (read("cmudict.dict"), include_str!("data/written/pronunciations.dict"));
    let written = written.lines().filter(|line| !line.starts_with(";;;"));
    let corrected = HashSet::<&str>::from_iter(written.clone().map(headword));
    let kept = published.lines().filter(|line| !corrected.contains(headword(line)));
    let mut lines = Vec::from_iter(kept.chain(written));
    lines.sort_by_key(|line| headword(line));
    lines.join("\n")
}

fn save_english() {
    let words = Lexicon::new(entries(&builtin::WORDS), Folding::STANDARD);
    let vocabulary = Vocabulary::compile(words, &read("frequencies.tsv"));
    save("frequencies", vocabulary.frequencies());
    let (pairs, rows) = Pairs::compile(&vocabulary, &read("pairs.tsv"), &read("classes.tsv"));
    save("pairs", &pairs);
    save("triples", &Triples::compile(&read("triples.tsv"), &rows));

    let exceptions =
        Exceptions::compile(&read("inflections.tsv"), include_str!("data/written/inflections.tsv"));
    let (wordnet, definitions) = WordNet::compile(&read("synsets.tsv"), exceptions);
    save("wordnet", &wordnet);
    save(
        "kinds",
        &WrittenKinds::compile(&read_folder("src/data/written/kinds".as_ref()), &wordnet),
    );
    save("definitions", &definitions);

    let meanings = Meanings::compile(
        wordnet,
        vocabulary,
        &definitions,
        &read_folder("src/data/written/descriptions".as_ref()),
        &read("vectors.tsv"),
    );
    save("vectors", meanings.vectors());
    let all = builtin::ALL.entries_from(&entries, None);
    save("profiles", &Profiles::new(all.words.iter(), &meanings));
    save(
        "known-phrases",
        &KnownPhrases::compile(all.words.iter().chain(meanings.wordnet().phrases())),
    );
}

fn entries(list: &Builtin) -> Entries {
    let text = read(&format!("lists/{}.tsv", &list.name[1..]));
    let rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let number = |text: &str| text.parse::<u8>().expect("a number");
    let levels = rows.iter().map(|row| number(row[0])).collect();
    let mut entries = Entries::with_levels(rows.iter().map(|row| row[1]).collect(), levels);
    if let Content::Names(_) = list.content {
        entries.weights.fames =
            rows.iter().map(|row| number(row.get(2).unwrap_or(&row[0]))).collect();
    }
    entries
}

fn read(name: &str) -> String {
    let mut files = wordpipe_words::FILES.iter().chain(wordpipe_meanings::FILES);
    let (_, xz) = files.find(|own| own.0 == name).unwrap_or_else(|| panic!("no crate has {name}"));
    io::read_to_string(XzReader::new(*xz, false)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The text of all the data files under `folder`, in the order of their names.
fn read_folder(folder: &Path) -> String {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).expect("it is there").flatten().map(|own| own.path()));
    paths.sort();
    let text = |path: &PathBuf| match path.extension().and_then(|end| end.to_str()) {
        _ if path.is_dir() => read_folder(path),
        Some("txt" | "tsv") => fs::read_to_string(path).expect("it is text") + "\n",
        _ => String::new(),
    };
    paths.iter().map(text).collect()
}

fn save(name: &str, table: &impl Stored) {
    keep(name, |image| table.save(image));
}

fn keep(name: &str, fill: impl FnOnce(&mut Vec<u8>)) {
    let mut image = Vec::new();
    fill(&mut image);
    IMAGES.lock().expect("no thread has panicked").push((name.to_owned(), image));
}

fn write(name: &str, content: impl AsRef<[u8]>) {
    fs::write(out_folder().join(name), content).expect("OUT_DIR is writable");
}

fn out_folder() -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"))
}
