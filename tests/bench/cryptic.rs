//! How often `wordclue` is right, how true its confidence is, and how quick it is.

use std::{env, fs};

use crate::{
    data::{self, Data},
    job::Job,
    meanings::{Pair, kept_aside, letters, pairs},
    report::Report,
};

pub fn run(data: &Data, report: &mut Report) {
    let mut clues = pairs(include_str!("cryptic.tsv"));
    accuracy("model-written cryptic clues", &answers(&clues, data), [70.0, 80.0], report);
    match env::var_os("CRYPTIC_CLUES") {
        Some(file) => {
            clues = kept_aside(&fs::read_to_string(file).unwrap());
            let found = answers(&clues, data);
            accuracy("CRYPTIC_CLUES", &found, [44.0, 58.0], report);
            confidence(&found, report);
        }
        None => println!("skipped: CRYPTIC_CLUES names no file of CLUE<TAB>ANSWER lines"),
    }

    let Some((big, _)) = data::big() else { return };
    let tr = Job::new("tr a-z b-za").reading(&big);
    report.ratio("wordclue, one clue / tr", &Job::new("wordclue -e").arg(&clues[0].0), &tr, None);
    let hundred =
        Job::new("wordclue").arg(&data.file("hundred", clues[..100].iter().map(|own| &own.0)));
    report.ratio("wordclue, 100 clues / tr", &hundred, &tr, Some(400.0));
    if let Some(peak) = hundred.peak_mib() {
        report.at_most("wordclue, 100 clues", peak, "MiB", Some(200.0), "");
    }
}

/// For each clue, the confidence of its first ten answers, and whether each is right.
fn answers(clues: &[Pair], data: &Data) -> Vec<Vec<(usize, bool)>> {
    let numbered = clues.iter().enumerate().map(|(number, (clue, _))| format!("{number}\t{clue}"));
    // A clue that is refused counts as missed.
    let script =
        format!("wordclue --best 10 --label confidence '{}' || true", data.file("asked", numbered));
    let mut all = vec![Vec::new(); clues.len()];
    for line in Job::shell(&script).output().lines() {
        let fields = Vec::from_iter(line.split('\t'));
        let [percent, number] = [0, 1].map(|at| fields[at].parse::<usize>().unwrap());
        all[number].push((percent, letters(fields[3]) == letters(&clues[number].1)));
    }
    all
}

fn accuracy(name: &str, found: &[Vec<(usize, bool)>], least: [f64; 2], report: &mut Report) {
    for (first, least) in [1, 10].into_iter().zip(least) {
        let right = found.iter().filter(|own| own.iter().take(first).any(|answer| answer.1));
        report.share(&format!("{name}, in the first {first}"), right.count(), found.len(), least);
    }
}

fn confidence(found: &[Vec<(usize, bool)>], report: &mut Report) {
    for percents in [0..10, 10..50, 50..90, 90..100] {
        let own = Vec::from_iter(found.iter().flatten().filter(|own| percents.contains(&own.0)));
        let mean = |sum: usize| sum as f64 / own.len() as f64;
        let said = mean(own.iter().map(|own| own.0).sum());
        let right = mean(100 * own.iter().filter(|own| own.1).count());
        let name = format!("confidence from {} to {} is off by", percents.start, percents.end - 1);
        let detail = format!("{} answers, said {said:.1}%, right {right:.1}%", own.len());
        report.at_most(&name, (said - right).abs(), "pts", Some(10.0), &detail);
    }
}
