//! How often `phonefilter --guess` and `qwshift --fix` are right.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fs,
};

use crate::{
    data::{self, Data, Random},
    job::Job,
    report::Report,
};

pub fn guess(data: &Data, report: &mut Report) {
    let level_70 = Job::new("wordlist --level 70").output();
    let file = data.file("level-70", level_70.lines());
    let count = |command: &str| Job::new(command).arg(&file).output().lines().count();
    let all = level_70.lines().count();
    report.share("level 70 in CMUdict", count("phonefilter"), all, 40.0);
    report.share("level 70 with --guess", count("phonefilter --guess"), all, 70.0);

    let cmudict = data::cmudict();
    let headword = |line: &str| line.split([' ', '(']).next().unwrap().to_owned();
    let bare = |phones: &str| phones.split(" #").next().unwrap().replace(['0', '1', '2'], "");
    let mut truth: HashMap<String, Vec<String>> = HashMap::new();
    for line in cmudict.lines() {
        truth.entry(headword(line)).or_default().push(bare(line.split_once(' ').unwrap().1));
    }
    // Ten rounds, each of which takes out another tenth of the words.
    let mut random = Random(70);
    let known = level_70.lines().filter(|word| truth.contains_key(*word));
    let rounds: Vec<(usize, &str)> = known.map(|word| (random.below(10), word)).collect();
    let (mut right, mut guessed) = (0, 0);
    for round in 0..10 {
        let taken: HashSet<&str> =
            rounds.iter().filter(|each| each.0 == round).map(|each| each.1).collect();
        let rest = data
            .file("rest.dict", cmudict.lines().filter(|line| !taken.contains(&*headword(line))));
        let words = data.file("taken", &taken);
        let output = Job::new("phonefilter --guess --first --label phones -p")
            .arg(&rest)
            .arg(&words)
            .output();
        for (phones, word) in output.lines().filter_map(|line| line.split_once('\t')) {
            guessed += 1;
            right += usize::from(truth[word].contains(&bare(phones)));
        }
    }
    report.share("first guesses with the right phones", right, guessed, 85.0);
}

pub fn fix(data: &Data, report: &mut Report) {
    let Ok(licences) = fs::read_dir("/usr/share/common-licenses") else {
        return println!("skipped: there is no /usr/share/common-licenses");
    };
    let text: String =
        licences.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok()).collect();
    let is_word = |token: &&str| token.chars().any(char::is_alphabetic);
    let is_prose =
        |line: &&str| !line.contains('\t') && line.split_whitespace().filter(is_word).count() >= 5;
    let lines: BTreeSet<&str> = text.lines().map(str::trim).filter(is_prose).collect();
    // Few whole lines stay on the board in some directions, so their runs of five words count too.
    let runs = |line: &str| {
        line.split_whitespace()
            .collect::<Vec<_>>()
            .windows(5)
            .map(|run| run.join(" "))
            .collect::<Vec<_>>()
    };
    let runs: BTreeSet<String> =
        lines.iter().flat_map(|line| runs(line)).filter(|run| is_prose(&&**run)).collect();

    for (unit, file) in
        [("lines", data.file("lines", &lines)), ("runs of five", data.file("five-words", &runs))]
    {
        let originals = fs::read_to_string(&file).unwrap();
        let mut score = |name: &str, pairs: Vec<(&str, &str)>, flags: &str, least: f64| {
            if pairs.is_empty() {
                return println!("{unit}, {name}: none stays on the board");
            }
            let typed = data.file("typed", pairs.iter().map(|pair| pair.1));
            let fixed = Job::new(&format!("qwshift --fix{flags}")).arg(&typed).output();
            let restored =
                fixed.lines().zip(&pairs).filter(|(fixed, pair)| *fixed == pair.0).count();
            report.share(&format!("{unit}, {name}"), restored, pairs.len(), least);
        };
        score(
            "unshifted and untouched",
            originals.lines().map(|line| (line, line)).collect(),
            "",
            99.0,
        );
        for direction in ["left", "right", "up", "down", "up-right", "down-left"] {
            let shifted = Job::new("qwshift --all --shift").arg(direction).arg(&file).output();
            let pairs = shifted.lines().filter_map(|line| line.split_once('\t')).collect();
            let flags = if direction.contains('-') { " --shift all" } else { "" };
            score(&format!("shifted {direction} and restored"), pairs, flags, 95.0);
        }
    }
}
