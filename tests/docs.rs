//! The documents are true: their examples run, and the manuals name the parsers' flags.
#![cfg(unix)]

mod common;

use std::{collections::BTreeSet, fs, path::PathBuf};

use common::{Scratch, programs, repository, run};

fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

fn files_in(folder: &str) -> Vec<String> {
    let name = |path: PathBuf| format!("{folder}/{}", path.file_name().unwrap().display());
    fs::read_dir(repository().join(folder))
        .unwrap()
        .map(|file| name(file.unwrap().path()))
        .collect()
}

fn without_roff(text: &str) -> String {
    let escapes = [("\\-", "-"), ("\\(aq", "'"), ("\\(ga", "`"), ("\\(ha", "^"), ("\\e", "\\")];
    escapes.iter().fold(text.to_owned(), |text, (escape, plain)| text.replace(escape, plain))
}

/// The texts that stand between `open` and `close`.
fn blocks<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

/// Runs a transcript in one folder: `$ ` starts a command, `> ` continues it, and the other
/// lines are its output. Returns the number of commands.
fn replay(transcript: &str, source: &str) -> usize {
    let mut faults = String::new();
    let (scratch, transcript) = (Scratch::new(), format!("\n{transcript}"));
    for example in transcript.split("\n$ ").skip(1) {
        let script = example.replace("\n> ", "\0");
        let (script, expected) = script.split_once('\n').unwrap_or((&script, ""));
        let script = script.replace('\0', "\n");
        let output = scratch.shell(&script).ok();
        if output.trim_end() != expected.trim_end() {
            faults += &format!("{source}: $ {script}\nprints:\n{output}and not:\n{expected}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
    transcript.matches("\n$ ").count()
}

#[test]
fn the_examples_in_the_readme_and_the_docs() {
    for page in files_in("docs").into_iter().chain(["README.md".to_owned()]) {
        let count = replay(&blocks(&read(&page), "```console\n", "```").concat(), &page);
        let fewest = match &*page {
            "docs/cookbook.md" => 25,
            "README.md" | "docs/tutorial.md" => 4,
            _ => 0,
        };
        assert!(count >= fewest, "{page} has {count} examples");
    }
}

#[test]
fn the_examples_in_the_manuals() {
    for page in files_in("man") {
        let count: usize = blocks(&without_roff(&read(&page)), ".EX\n", ".EE\n")
            .iter()
            .map(|block| replay(block, &page))
            .sum();
        assert!(count > 0, "{page}");
    }
}

#[test]
fn the_examples_in_the_help() {
    for program in programs() {
        let help = run(&format!("{program} --help"), "").ok();
        assert!(
            replay(&help.split_once("Examples:").unwrap().1.replace("\n  ", "\n"), &program) > 0
        );
    }
}

fn flags<'a>(words: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let is_flag = |word: &&str| {
        let name = word.trim_start_matches('-');
        name.starts_with(char::is_alphabetic) && word.len() - name.len() == name.len().min(2)
    };
    words.map(|word| word.trim_matches(['"', ','])).filter(is_flag).map(String::from).collect()
}

/// The flags that head a paragraph of their own.
fn described(page: &str) -> BTreeSet<String> {
    let lines: Vec<&str> = page.lines().collect();
    let tags = lines.windows(2).filter(|pair| [".TP", ".TQ"].contains(&pair[0]));
    flags(tags.flat_map(|pair| pair[1].split(' ')))
}

#[test]
fn the_parsers_and_the_manuals_have_the_same_flags() {
    let page = |name: &str| without_roff(&read(&format!("man/{name}")));
    let (shared, selecting) = (described(&page("wordpipe.7")), described(&page("wordfilter.1")));
    let mut all_parsed = BTreeSet::new();
    for program in programs() {
        let help = run(&format!("{program} --help"), "").ok();
        let entries =
            help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let parsed = flags(
            entries.flat_map(|line| line.trim_start().split("  ").next().unwrap().split(' ')),
        );
        let manual = page(&format!("{program}.1"));
        let mut documented = &described(&manual) | &shared;
        if program == "wordlist" {
            documented.extend(selecting.clone());
        }
        assert_eq!(&parsed - &documented, BTreeSet::new(), "{program} takes these, unsaid");

        // Any flag that the page names outside its examples, or else another program's.
        let named = flags(
            manual
                .lines()
                .filter(|line| line.starts_with(".B") && !line.starts_with(".B wordlist --"))
                .flat_map(|line| line.split(' ')),
        );
        assert_eq!(&named - &parsed, BTreeSet::new(), "{program} does not take these");
        all_parsed.extend(parsed);
    }
    assert_eq!(&shared - &all_parsed, BTreeSet::new(), "no program takes these");
}

#[test]
#[ignore = "needs make"]
fn the_makefile_builds_its_tables_and_a_failure_leaves_none() {
    let page = read("docs/scripts.md");
    let scratch = Scratch::new().file("Makefile", blocks(&page, "```make\n", "```")[0]);
    let scratch = scratch.file("words.txt", "word,count\ncat,9\nhat,4\nact,7\n");
    let make = "MAKEFLAGS= make --silent --keep-going";
    assert_eq!(
        scratch.shell(&format!("{make} && cat anagrams.tsv rhymes.tsv")).ok(),
        "act\tcat\ncat\that\n"
    );

    let scratch = scratch.file("words.txt", "cat\nact\nhat\n\0\n");
    let failed = scratch.shell(&format!("touch -t 200001010000 *.tsv; {make}"));
    assert!(failed.status != 0 && failed.stderr.contains("binary"), "{failed:?}");
    assert_eq!(scratch.shell("ls").ok(), "Makefile\nwords.txt\n");
}
