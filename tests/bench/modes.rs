//! Each mode of each program against `tr`, from the table in `modes.txt`.

use std::collections::HashMap;

use crate::{
    data::{self, Data, Random, is_lower_case},
    job::Job,
    report::Report,
    speed::tr,
};

pub fn run(data: &Data, report: &mut Report) {
    let (Some((big, text)), Some(fortunes)) = (data::big(), data::fortunes()) else { return };
    let inputs = inputs(data, &big, &text, &fortunes);
    let job = |command: &str| {
        let mut words = command.split(' ');
        let program = Job::new(words.next().unwrap());
        words.fold(program, |job, word| job.arg(inputs.get(word).map_or(word, String::as_str)))
    };
    let rows = include_str!("modes.txt").lines();
    for row in rows.filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (bound, command) = row.split_once('\t').unwrap();
        let (job, bound) = (job(command), (bound != "-").then(|| bound.parse().unwrap()));
        let name = format!("{command} ({} lines)", job.output().lines().count());
        report.ratio(&name, &job, &tr(&big), bound);
    }

    let selected = job("wordfilter -d SCORED LOWER").output();
    assert!(selected.lines().eq(text.lines().filter(is_lower_case)), "a listed word is refused");
    let words = data.file("words", Job::new("wordlist").output().lines());
    let sounds = Job::new("phonefilter --has AE").arg(&words);
    report.ratio("phonefilter --has AE WORDS / tr on WORDS", &sounds, &tr(&words), Some(9.0));
}

/// What each name in the table stands for.
fn inputs(data: &Data, big: &str, text: &str, fortunes: &str) -> HashMap<&'static str, String> {
    let (list, mut random) = (Job::new("wordlist --level 35").output(), Random(18));
    let scored = text.lines().map(|word| format!("{word};{}", 1 + random.below(100)));
    let scored = data.file("scored", scored);
    let mut draw = |name, lines, items: &[&str], count, separator| {
        let line = |_| Vec::from_iter((0..count).map(|_| items[random.below(items.len())]));
        data.file(name, (0..lines).map(line).map(|items| items.join(separator)))
    };
    let everyday = Vec::from_iter(list.lines());
    let letters = Vec::from_iter(list.matches(|c: char| c.is_ascii_lowercase()));
    let is_sentence = |text: &&str| {
        (30..70).contains(&text.len())
            && text.chars().all(|c| c.is_ascii_alphabetic() || " ,.?!'".contains(c))
    };
    let sentences = Vec::from_iter(fortunes.split("\n%\n").filter(is_sentence));
    HashMap::from([
        ("BIG", big.to_owned()),
        ("LOWER", data.file("lower", text.lines().filter(is_lower_case))),
        ("SCORED", scored),
        ("SOME", data.file("some", text.lines().step_by(66))),
        ("FEW", draw("few", 100, &everyday, 1, "")),
        ("PHRASES", draw("phrases", 100, &everyday, 3, " ")),
        ("PAIRS", draw("pairs", 10_000, &everyday, 2, "\t")),
        ("BOARDS", draw("boards", 1000, &letters, 16, "")),
        ("SENTENCES", draw("sentences", 100, &sentences, 1, "")),
        ("CLUE", "a place where books are kept".to_owned()),
    ])
}
