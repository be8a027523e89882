//! How well the kinds fit what people would say, on sets that were written without sight of them.

use crate::{data::Data, job::Job, report::Report};

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn rows(text: &str) -> Vec<(&str, Vec<&str>)> {
    let pairs = text.lines().filter_map(|line| line.split_once('\t'));
    pairs.map(|(head, rest)| (head, rest.split(';').map(str::trim).collect())).collect()
}

pub fn run(data: &Data, report: &mut Report) {
    let kinds = rows(include_str!("kinds.tsv"));
    let (mut known, mut passing, mut answers, mut typical) = (0, 0, 0, 0);
    for (name, members) in &kinds {
        let best = Job::new("wordlist --best 10 --kind").arg(name);
        if !best.succeeds() {
            continue;
        }
        let file = data.file("members", members);
        let is_answer = |line: &&str| members.iter().any(|own| letters(own) == letters(line));
        known += 1;
        answers += members.len();
        passing += Job::new("wordfilter --kind").arg(name).arg(&file).output().lines().count();
        typical += best.output().lines().filter(is_answer).count();
    }
    report.share("kinds that are known by the name given", known, kinds.len(), 80.0);
    report.share("their answers that pass", passing, answers, 80.0);
    report.share("of --best 10, those among the answers", typical, 10 * known, 60.0);

    let names = rows(include_str!("names.tsv"));
    for (sort, list, least) in [("brand", "@brands", 75.0), ("name", "@all", 94.0)] {
        let own = Vec::from_iter(names.iter().filter(|row| row.0 == sort).map(|row| row.1[0]));
        let found = Job::new("wordfilter -d").arg(list).arg(&data.file("names", &own)).output();
        report.share(&format!("{sort}s in {list}"), found.lines().count(), own.len(), least);
    }

    let puzzles = rows(include_str!("common.tsv"));
    let is_solved = |(words, answers): &&(&str, Vec<&str>)| {
        let found = Job::new("wordmeans --common --best 3 -e").arg(words).output();
        let mut names = found.lines().filter_map(|line| line.split('\t').nth(1));
        names.any(|name| answers.iter().any(|answer| letters(answer) == letters(name)))
    };
    report.share(
        "--common, in the first 3",
        puzzles.iter().filter(is_solved).count(),
        puzzles.len(),
        70.0,
    );
}
