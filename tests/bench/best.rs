//! How good `--best` is, and how quick.

use std::{env, fs};

use crate::{data::Data, job::Job, report::Report, speed::one_word};

pub fn run(data: &Data, report: &mut Report) {
    apt_anagrams(report);
    let all = Job::new("anagroup -s -o --words 4 -e florencenightingale");
    let name = "--words 4 --best 25 -e florencenightingale / all";
    report.ratio(name, &all.clone().arg("--best=25"), &all, Some(0.45));
    for (word, command, expected) in [
        ("aelst", "anagroup -j -o --best 1", "least"),
        ("nowhere", "wordedit -o --split 2 --best 1", "now here"),
        ("cat", "wordfilter --best 1", "cat"),
        ("cat", "wordlist --best 1 -", "cat"),
    ] {
        one_word(data, report, word, command, expected, 5.0);
    }
}

/// An anagram counts as found with its words in any order.
fn apt_anagrams(report: &mut Report) {
    let Some(file) = env::var_os("APT_ANAGRAMS") else {
        return println!("skipped: APT_ANAGRAMS names no file of PHRASE<TAB>ANAGRAM lines");
    };
    let sorted_words = |phrase: &str| {
        let mut words = Vec::from_iter(phrase.split(' ').map(str::to_lowercase));
        words.sort();
        words
    };
    let place = |(phrase, anagram): (&str, &str)| {
        let words = sorted_words(anagram);
        let job =
            Job::new(&format!("anagroup -s -o --best 25 --words {} -e", words.len())).arg(phrase);
        job.output().lines().position(|answer| sorted_words(answer) == words).unwrap_or(usize::MAX)
    };
    let text = fs::read_to_string(file).unwrap();
    let places: Vec<usize> =
        text.lines().filter_map(|line| line.split_once('\t')).map(place).collect();
    for (first, least) in [(10, 52.0), (25, 68.0)] {
        let found = places.iter().filter(|&&place| place < first).count();
        report.share(&format!("apt anagrams among the first {first}"), found, places.len(), least);
    }
}
