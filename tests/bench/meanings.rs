//! How often `wordmeans` is right, and how quick it is.

use std::{
    collections::{HashMap, HashSet},
    env, fs,
    io::Read,
};

use crate::{
    data::{self, Data},
    job::Job,
    report::Report,
};

const GCIDE: &str = "/usr/share/dictd/gcide.dict.dz";

/// A clue and its answer.
pub type Pair = (String, String);

pub fn run(data: &Data, report: &mut Report) {
    let mut score = |name: &str, pairs: &[Pair], least| accuracy(data, report, name, pairs, least);
    score(
        "model-written descriptions",
        &kept_aside(include_str!("descriptions.tsv")),
        [50.0, 72.0],
    );
    match env::var_os("CLUES") {
        Some(file) => {
            let clues = kept_aside(&fs::read_to_string(file).unwrap());
            score("CLUES", &clues, [39.0, 60.0]);
            let blanks = Vec::from_iter(clues.into_iter().filter(|(clue, _)| clue.contains('_')));
            score("CLUES with a blank", &blanks, [48.0, 48.0]);
        }
        None => println!("skipped: CLUES names no file of CLUE<TAB>ANSWER lines"),
    }
    let Some(definitions) = gcide() else { return };
    let with_length = |(clue, word): &Pair| (format!("{clue} ({})", word.len()), word.clone());
    let with_lengths = Vec::from_iter(definitions.iter().map(with_length));
    score("GCIDE's definitions", &definitions, [42.0, 65.0]);
    score("GCIDE's definitions with lengths", &with_lengths, [62.0, 82.0]);

    let Some((big, _)) = data::big() else { return };
    let tr = Job::new("tr a-z b-za").reading(&big);
    let one = Job::new("wordmeans --list").arg("a place where books are kept");
    report.ratio("wordmeans --list CLUE / tr", &one, &tr, Some(6.0));
    report.ratio("the same, --level 50", &one.clone().arg("--level=50"), &tr, Some(6.0));
    report.ratio("the same, plain", &one.plain(), &tr, None);
    if let Some(peak) = one.peak_mib() {
        report.at_most("wordmeans --list CLUE", peak, "MiB", Some(64.0), "");
    }
    let clues = data.file("clues", with_lengths.iter().map(|(clue, _)| clue));
    let many = Job::new("wordmeans --solve").arg(&clues);
    report.ratio("wordmeans --solve, 1,000 clues with lengths / tr", &many, &tr, Some(200.0));
    report.ratio("wordmeans CLUE BIG / tr", &Job::new("wordmeans ship").arg(&big), &tr, None);
}

/// Every fifth pair, which the weights were not fitted on.
pub fn kept_aside(text: &str) -> Vec<Pair> {
    pairs(text).into_iter().skip(4).step_by(5).collect()
}

pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

pub fn pairs(text: &str) -> Vec<Pair> {
    let own = text.lines().filter_map(|line| line.split_once('\t'));
    own.map(|(clue, answer)| (clue.to_owned(), answer.to_owned())).collect()
}

fn accuracy(data: &Data, report: &mut Report, name: &str, pairs: &[Pair], least: [f64; 2]) {
    let numbered = pairs.iter().enumerate().map(|(number, (clue, _))| format!("{number}\t{clue}"));
    // A clue that is refused counts as missed.
    let script = format!("wordmeans --solve --best 100 '{}' || true", data.file("asked", numbered));
    let (output, mut answers) = (Job::shell(&script).output(), HashMap::<usize, Vec<_>>::new());
    for fields in output.lines().map(|line| Vec::from_iter(line.split('\t'))) {
        answers.entry(fields[0].parse().unwrap()).or_default().push(letters(fields[2]));
    }
    for (first, least) in [(1, 0.0), (10, least[0]), (100, least[1])] {
        let has_answer = |&(&number, own): &(&usize, &Vec<String>)| {
            own.iter().take(first).any(|answer| *answer == letters(&pairs[number].1))
        };
        let right = answers.iter().filter(has_answer).count();
        report.share(&format!("{name}, in the first {first}"), right, pairs.len(), least);
    }
}

/// A thousand first senses of everyday words, from Webster's dictionary of 1913. Those that hold the
/// start of their word would give it away.
fn gcide() -> Option<Vec<Pair>> {
    let Ok(file) = fs::File::open(GCIDE) else {
        println!("skipped: dict-gcide is not installed");
        return None;
    };
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    let (text, list) = (String::from_utf8_lossy(&bytes), Job::new("wordlist --level 35").output());
    let everyday: HashSet<&str> = list.lines().collect();
    let first_sense = |paragraph: &str| {
        let word = paragraph.split_once(" \\")?.0.to_lowercase();
        let sense = paragraph.split_once("\n   1. ")?.1.split_once("[1913 Webster]")?.0;
        let sense = Vec::from_iter(sense.split_whitespace()).join(" ");
        let clue = sense.split("; as,").next()?.split('.').next()?.to_owned();
        let is_plain = clue.chars().all(|c| c.is_ascii_alphabetic() || " ,;'".contains(c));
        (everyday.contains(&*word) && is_plain && !clue.to_lowercase().contains(word.get(..4)?))
            .then_some((clue, word))
    };
    let all = Vec::from_iter(text.split("\n\n").filter_map(first_sense));
    Some((0..1000).map(|at| all[at * all.len() / 1000].clone()).collect())
}
