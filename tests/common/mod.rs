//! Running the real binaries in a scratch folder.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file in `src/bin`, so that a new program inherits the tests that visit them all.
pub fn programs() -> Vec<String> {
    let files = fs::read_dir(repository().join("src/bin")).unwrap();
    let name = |path: PathBuf| path.file_stem().unwrap().to_str().unwrap().to_owned();
    files.map(|file| name(file.unwrap().path())).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The output of a run that must have gone well and said nothing.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// The output of a run that must have gone well with one warning.
    #[track_caller]
    pub fn warns(self, text: &str) -> String {
        self.says(0, text)
    }

    /// The output of a run that must have failed with one line.
    #[track_caller]
    pub fn fails(self, text: &str) -> String {
        self.says(2, text)
    }

    #[track_caller]
    fn says(self, status: i32, text: &str) -> String {
        let is_one_line = self.stderr.lines().count() == 1;
        assert!(self.status == status && is_one_line && self.stderr.contains(text), "{self:?}");
        self.stdout
    }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Scratch {
        fs::write(self.path().join(name), content).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let ours = Path::new(env!("CARGO_BIN_EXE_sortkey")).parent().unwrap().to_owned();
        let path = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(program);
        command.env(
            "PATH",
            env::join_paths([ours].into_iter().chain(env::split_paths(&path))).unwrap(),
        );
        command
            .current_dir(self.path())
            .env("LC_ALL", "C")
            .env_remove("WORDPIPE_DICT")
            .env_remove("WORDPIPE_LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs one program. `line` is split at its spaces.
    pub fn run(&self, line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        let mut words = line.split_whitespace();
        finish(self.command(words.next().unwrap()).args(words), stdin.as_ref())
    }

    pub fn shell(&self, script: &str) -> Outcome {
        finish(self.command("bash").args(["-o", "pipefail", "-c", script]), b"")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A program that refuses its arguments reads nothing, so the write may fail.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Outcome {
        status: output.status.code().expect("it was not killed by a signal"),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("the messages are UTF-8"),
    }
}

pub fn run(line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    Scratch::new().run(line, stdin)
}

pub fn shell(script: &str) -> Outcome {
    Scratch::new().shell(script)
}

/// Runs `line` on `stdin` with `words` as the dictionary. Spaces separate the words, and an
/// underscore is a space within one.
pub fn with_words(words: &str, line: &str, stdin: &str) -> Outcome {
    let list = words.replace(' ', "\n").replace('_', " ");
    Scratch::new().file("list", list).run(&format!("{line} -d list"), stdin)
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}
