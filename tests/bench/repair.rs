//! How often `qwshift --fix` gives back exactly what was meant.

use std::{collections::BTreeSet, fs};

use crate::{
    data::{self, Data},
    job::Job,
    report::Report,
};

pub fn run(data: &Data, report: &mut Report) {
    let mut score = |name: &str, meant_and_typed: Vec<(String, String)>, least: f64| {
        let typed = data.file("typed", meant_and_typed.iter().map(|pair| &pair.1));
        let fixed = Job::new("qwshift --fix").arg(&typed).output();
        let restored = fixed.lines().zip(&meant_and_typed).filter(|(line, pair)| *line == pair.0);
        report.share(name, restored.count(), meant_and_typed.len(), least);
    };
    let unchanged = |lines: &BTreeSet<String>| {
        Vec::from_iter(lines.iter().map(|line| (line.clone(), line.clone())))
    };
    score("right already: short lines of shell scripts", unchanged(&shell_lines()), 98.0);

    let Some(fortunes) = data::fortunes() else { return };
    let words = |line: &str| Vec::from_iter(line.split_whitespace().map(String::from));
    let is_prose = |line: &Vec<String>| {
        line.iter().filter(|token| token.chars().any(char::is_alphabetic)).count() >= 6
    };
    let lines: BTreeSet<Vec<String>> = fortunes.lines().map(words).filter(is_prose).collect();
    let prose = lines.iter().map(|line| line.join(" ")).collect();
    score("right already: prose", unchanged(&prose), 99.5);
    let scraps = lines.iter().map(|line| line[2..4].join(" ")).collect();
    score("right already: two-word scraps", unchanged(&scraps), 99.5);

    let whole = data.file("whole", &prose);
    for (name, hand, least) in [
        ("both hands", "both", 97.0),
        ("the left hand", "left", 90.0),
        ("the right hand", "right", 90.0),
    ] {
        score(&format!("six words or more, {name} off"), mistyped(&whole, hand), least);
    }
    let halves = lines.iter().map(|line| {
        let (head, tail) = line.split_at(line.len() / 2);
        format!("{}\t{}", head.join(" "), tail.join(" "))
    });
    let from_middle = mistyped(&data.file("halves", halves), "both");
    score("off from the middle of the line", from_middle, 90.0);
}

/// Each record, and the same with its last field typed in each direction that stays on the board.
fn mistyped(file: &str, hand: &str) -> Vec<(String, String)> {
    let job = Job::new(&format!("qwshift --all -f -1 --hand {hand}")).arg(file);
    let pair = |line: &str| {
        let (meant, typed) = line.rsplit_once('\t').unwrap();
        let head = meant.split_once('\t').map_or(String::new(), |(head, _)| format!("{head} "));
        (meant.replace('\t', " "), head + typed)
    };
    job.output().lines().map(pair).collect()
}

/// The lines of up to four tokens, comments aside, of the system's scripts.
fn shell_lines() -> BTreeSet<String> {
    let files = fs::read_dir("/usr/bin").into_iter().flatten().flatten();
    let is_small = |file: &fs::DirEntry| file.metadata().is_ok_and(|data| data.len() < 1 << 20);
    let texts = files.filter(is_small).filter_map(|file| fs::read_to_string(file.path()).ok());
    let is_shell = |text: &String| {
        text.lines().next().is_some_and(|line| line.starts_with("#!") && line.ends_with("sh"))
    };
    let short = |line: &str| {
        let tokens: Vec<&str> = line.split_whitespace().collect();
        ((1..=4).contains(&tokens.len()) && !tokens[0].starts_with('#')).then(|| tokens.join(" "))
    };
    texts.filter(is_shell).flat_map(|text| Vec::from_iter(text.lines().filter_map(short))).collect()
}
