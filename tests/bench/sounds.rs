//! How often `phonefilter`'s guesses are right, and how verse scans.

use std::{
    collections::{HashMap, HashSet},
    env, fs,
};

use crate::{
    data::{self, Data, Random},
    job::Job,
    report::Report,
    speed::tr,
};

pub fn guess(data: &Data, report: &mut Report) {
    let level_70 = Job::new("wordlist --level 70").output();
    let file = data.file("level-70", level_70.lines());
    let count = |command: &str| Job::new(command).arg(&file).output().lines().count();
    let all = level_70.lines().count();
    report.share("level 70 in CMUdict", count("phonefilter --no-guess"), all, 40.0);
    report.share("level 70 with --guess", count("phonefilter --guess"), all, 70.0);
    report.share("level 70 with --guess-all", count("phonefilter --guess-all"), all, 100.0);

    let (cmudict, mut random) = (Cmudict(data::cmudict()), Random(70));
    let truth = cmudict.sounds();
    // Ten rounds, each of which takes out another tenth of the words.
    let known = level_70.lines().filter(|word| truth.contains_key(word));
    let rounds: Vec<(usize, &str)> = known.map(|word| (random.below(10), word)).collect();
    let (mut right, mut guessed) = (0, 0);
    for round in 0..10 {
        let taken = rounds.iter().filter(|each| each.0 == round).map(|each| each.1).collect();
        let output = cmudict.guessing(data, "--guess", &taken).output();
        (right, guessed) = (right + count_right(&output, &truth), guessed + output.lines().count());
    }
    report.share("first guesses with the right phones", right, guessed, 85.0);

    let mut headwords: Vec<&str> = cmudict.0.lines().map(headword).collect();
    headwords.dedup();
    let taken: HashSet<&str> = headwords.into_iter().filter(|_| random.below(20) == 0).collect();
    let job = cmudict.guessing(data, "--guess-all", &taken);
    let right = count_right(&job.output(), &truth);
    report.share("a twentieth of CMUdict, by --guess-all", right, taken.len(), 70.0);
    report.at_most("  with learning from the rest", job.seconds(), "s", None, "");
}

pub fn ipa_file(_: &Data, report: &mut Report) {
    let Some((big, _)) = data::big() else { return };
    let Ok(file) = env::var("IPA_DICTIONARY") else {
        return println!("skipped: IPA_DICTIONARY is not set");
    };
    let name = format!(
        "phonefilter -p, {} lines of IPA / tr",
        fs::read_to_string(&file).unwrap().lines().count()
    );
    report.ratio(&name, &Job::new("phonefilter -e a -p").arg(&file), &tr(&big), None);
}

pub fn slant_rhymes(data: &Data, report: &mut Report) {
    let slant = Job::new("phonefilter --find slant-rhymes --best 50 --level 50");
    if let Some((big, _)) = data::big() {
        let job = slant.clone().arg("-e").arg("ability");
        report.ratio("--find slant-rhymes --best 50 -e ability / tr", &job, &tr(&big), Some(3.0));
    }
    let Ok(file) = env::var("SLANT_RHYMES") else {
        return println!("skipped: SLANT_RHYMES is not set");
    };
    let pairs = fs::read_to_string(&file).unwrap();
    let words = data.file("words", pairs.lines().filter_map(|pair| pair.split('\t').next()));
    let found =
        slant.arg(&words).output() + &Job::new("phonefilter --relation rhyme").arg(&file).output();
    let found: HashSet<&str> = found.lines().collect();
    let count = pairs.lines().filter(|pair| found.contains(pair)).count();
    report.share("poets' pairs among the best 50", count, pairs.lines().count(), 30.0);
}

pub fn sonnets(_: &Data, report: &mut Report) {
    let Ok(file) = env::var("SONNETS") else { return println!("skipped: SONNETS is not set") };
    let all = fs::read_to_string(&file).unwrap().lines().count();
    for (name, flags, least) in [
        ("lines said", "", 100.0),
        ("lines of 10 or 11 syllables", " --syllables 10-11", 90.0),
        ("lines that match (01|10)(01){4}0?", " --metre (01|10)(01){4}0?", 70.0),
    ] {
        let passing = Job::new(&format!("phonefilter --guess-all{flags}")).arg(&file).output();
        report.share(name, passing.lines().count(), all, least);
    }
}

struct Cmudict(String);

impl Cmudict {
    /// Each word's pronunciations, without stress.
    fn sounds(&self) -> HashMap<&str, Vec<String>> {
        let mut sounds: HashMap<&str, Vec<String>> = HashMap::new();
        for line in self.0.lines() {
            sounds.entry(headword(line)).or_default().push(bare(line.split_once(' ').unwrap().1));
        }
        sounds
    }

    /// Says the `taken` words from the dictionary without them.
    fn guessing(&self, data: &Data, flag: &str, taken: &HashSet<&str>) -> Job {
        let rest = data.file("rest", self.0.lines().filter(|line| !taken.contains(headword(line))));
        let job = Job::new(&format!("phonefilter {flag} --first --label phones -p"));
        job.arg(&rest).arg(&data.file("taken", taken))
    }
}

fn count_right(labelled: &str, truth: &HashMap<&str, Vec<String>>) -> usize {
    let guesses = labelled.lines().filter_map(|line| line.split_once('\t'));
    guesses.filter(|(phones, word)| truth[word].contains(&bare(phones))).count()
}

fn headword(line: &str) -> &str {
    line.split([' ', '(']).next().unwrap()
}

fn bare(phones: &str) -> String {
    phones.split(" #").next().unwrap().replace(['0', '1', '2'], "")
}
