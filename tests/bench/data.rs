//! The files that the benchmark reads, and those that it makes from them.

use std::{fs, io, path::Path};

use lzma_rust2::XzReader;
use tempfile::TempDir;

pub struct Data(TempDir);

impl Data {
    pub fn new() -> Data {
        Data(TempDir::new().unwrap())
    }

    /// Saves `lines`, and returns the file's path.
    pub fn file(&self, name: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let path = self.0.path().join(name);
        let text: String = lines.into_iter().map(|line| line.as_ref().to_owned() + "\n").collect();
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }
}

/// The path and text of one of Debian's word lists. Says so if it is missing.
pub fn system_list(name: &str, package: &str) -> Option<(String, String)> {
    let path = format!("/usr/share/dict/{name}");
    let text = fs::read_to_string(&path);
    let text = text.inspect_err(|_| println!("skipped: {package} is not installed")).ok()?;
    Some((path, text))
}

pub fn big() -> Option<(String, String)> {
    system_list("american-english-insane", "wamerican-insane")
}

/// All of Debian's fortunes, with a line of `%` between each two. Says so if they are missing.
pub fn fortunes() -> Option<String> {
    let files = fs::read_dir("/usr/share/games/fortunes");
    let files = files.inspect_err(|_| println!("skipped: fortunes is not installed")).ok()?;
    let texts = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_none());
    Some(texts.filter_map(|path| fs::read_to_string(path).ok()).collect())
}

pub fn cmudict() -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/data/words/cmudict.dict.xz");
    io::read_to_string(XzReader::new(&fs::read(path).unwrap()[..], false)).unwrap()
}

pub fn is_lower_case(word: &&str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// A lower-case word with the first 26 letters of Russian for those of English.
pub fn in_cyrillic(word: &str) -> String {
    word.bytes().filter_map(|byte| ('а'..='я').nth(usize::from(byte - b'a'))).collect()
}

/// Numbers that are the same in every run.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}
