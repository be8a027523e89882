//! Getting sentences back: from their letters, from patterns, from keys and from cryptograms.

use std::{
    collections::{BTreeSet, HashSet},
    env, thread,
    time::Instant,
};

use crate::{
    data::{self, Data, Random},
    job::{Job, medians},
    report::Report,
    speed::tr,
};

/// So many sentences are tried of each kind, unless `SENTENCES` gives another number.
const SAMPLE: usize = 200;
const TELEPHONE_KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

pub fn run(data: &Data, report: &mut Report) {
    let (Some(fortunes), Some((big, _))) = (data::fortunes(), data::big()) else { return };
    let list = Job::new("wordlist").output();
    let known: HashSet<&str> = list.lines().collect();
    let text = fortunes.to_lowercase().replace("\n%\n", ".");
    let is_in_word = |c: char| c.is_alphanumeric() || c == '\'';
    let words =
        |text| str::split(text, |c| !is_in_word(c)).filter(|word| !word.is_empty()).collect();
    let all: BTreeSet<Vec<&str>> = text.split(['.', '!', '?']).map(words).collect();
    let is_plain = |words: &&Vec<&str>| words.iter().all(data::is_lower_case);
    let is_known = |words: &&Vec<&str>| words.iter().all(|word| known.contains(word));
    let clean = Vec::from_iter(all.iter().filter(is_known).cloned());
    splits(&clean, data, report);
    patterns(&clean, &tr(&big), report);
    cryptograms("dictionary words", &clean, [70.0, 88.0], &tr(&big), report);
    let strange = all.iter().filter(|words| is_plain(words) && !is_known(words)).cloned();
    cryptograms("an unknown word", &Vec::from_iter(strange), [25.0, 55.0], &tr(&big), report);
    keys(&clean, data, &tr(&big), report);
    unspaced(&Vec::from_iter(all.iter().filter(is_plain).cloned()), &tr(&big), report);
    let phrases = data.file("phrases", Job::new("wordlist @phrases").output().lines());
    let job = Job::new("wordedit --insert any=r --any-word").arg(&phrases);
    report.ratio("--insert any=r --any-word, on @phrases / tr", &job, &tr(&big), Some(40.0));
}

fn splits(all: &[Vec<&str>], data: &Data, report: &mut Report) {
    let long = all.iter().filter(|words| words.len() >= 6).map(|words| words.join(" "));
    let sentences = Vec::from_iter(long.filter(|text| text.len() <= 1000));
    let file = data.file("sentences", &sentences);
    for (flags, least) in [("--best 1", 92.0), ("--keep-unknown", 93.0)] {
        let output = Job::new(&format!("wordedit --split 1- {flags}")).arg(&file).output();
        let splits = output.lines().filter_map(|line| line.split_once('\t'));
        let restored = splits.filter(|(sentence, split)| *sentence == split.replace('\t', " "));
        let name = format!("sentences split back exactly, {flags}");
        report.share(&name, restored.count(), sentences.len(), least);
    }
}

fn patterns(all: &[Vec<&str>], tr: &Job, report: &mut Report) {
    let two_of_three = |letters: &str| {
        letters
            .chars()
            .zip(0..)
            .map(|(letter, at)| if at % 3 == 2 { '.' } else { letter })
            .collect()
    };
    let no_vowels = |letters: &str| {
        let consonants = letters.chars().filter(|&letter| !"aeiou".contains(letter));
        consonants.fold("[aeiou]*".to_owned(), |front, letter| format!("{front}{letter}[aeiou]*"))
    };
    let keys = |letters: &str| {
        let key = |letter| TELEPHONE_KEYS.iter().find(|key| key.contains(letter)).unwrap();
        letters.chars().map(|letter: char| format!("[{}]", key(letter))).collect()
    };
    let kinds = [
        ("two letters of three", two_of_three as fn(&str) -> String, [53.0, 85.0]),
        ("no vowels", no_vowels, [33.0, 60.0]),
        ("telephone keys", keys, [77.0, 95.0]),
    ];
    let sentences = sample(all, |words| (4..=8).contains(&words.len()));
    let search = Job::new("wordmatch --list --words 1- --best 10 --regex");
    for (kind, pattern_of, least) in kinds {
        let jobs =
            sentences.iter().map(|text| search.clone().arg(&pattern_of(&text.replace(' ', ""))));
        let outputs = outputs(&Vec::from_iter(jobs));
        for (first, least) in [1, 10].into_iter().zip(least) {
            let has_it = |(output, sentence): &(&String, &String)| {
                output.lines().take(first).any(|line| line.eq_ignore_ascii_case(sentence))
            };
            let found = outputs.iter().zip(&sentences).filter(has_it).count();
            report.share(
                &format!("{kind}: among the first {first}"),
                found,
                sentences.len(),
                least,
            );
        }
        let job = search.clone().arg(&pattern_of("thereisnothingnewunderthesunno"));
        report.ratio(&format!("{kind}: 30 letters / tr"), &job, tr, Some(30.0));
    }
    for term in [
        &".".repeat(30),
        "*",
        "/thereisnothingnewunderthesunno",
        "..... .. ....... ... ..... ... .....",
    ] {
        let job =
            Job::shell(&format!("wordmatch --list --words 1- --best 10 '{term}' || (($? == 2))"));
        report.ratio(&format!("--words 1- '{term}' / tr"), &job, tr, Some(30.0));
    }
}

/// `--decode`, with no gaps.
fn keys(all: &[Vec<&str>], data: &Data, tr: &Job, report: &mut Report) {
    let sentences = sample(all, |words| (4..=8).contains(&words.len()));
    let file = data.file("short-sentences", &sentences);
    for (code, gaps, least) in [
        ("keypad", "", 75.0),
        ("consonants", "", 33.0),
        ("numbers", "-", 90.0),
        ("morse", " /", 50.0),
    ] {
        let keys = Job::new(&format!("sortkey -o --by {code}")).arg(&file).output();
        let keys = keys.replace(|sign| gaps.contains(sign), "");
        let rows = sentences.iter().zip(keys.lines()).map(|(text, key)| format!("{text}\t{key}"));
        let job = Job::new(&format!("wordedit --decode {code} -f 2")).arg(&data.file("keys", rows));
        let output = job.output().to_lowercase();
        let right = output.lines().filter(|row| row.split('\t').next() == row.rsplit('\t').next());
        report.share(
            &format!("--decode {code}, with no gaps"),
            right.count(),
            sentences.len(),
            least,
        );
        report.ratio(&format!("--decode {code}, all of them / tr"), &job, tr, None);
    }
}

fn unspaced(all: &[Vec<&str>], tr: &Job, report: &mut Report) {
    let texts = sample(all, |words| (120..=210).contains(&words.concat().len()));
    let is_near = |reading: &str, text: &str| {
        let reading = reading.bytes().filter(u8::is_ascii_alphabetic);
        100 * reading.zip(text.bytes()).filter(|(a, b)| a == b).count() >= 95 * text.len()
    };
    let texts = Vec::from_iter(texts.iter().map(|text| text.replace(' ', "")));
    decipher("cryptograms with no spaces, 95% right", &texts, is_near, [85.0, 100.0], tr, report);
}

fn cryptograms(kind: &str, all: &[Vec<&str>], least: [f64; 2], tr: &Job, report: &mut Report) {
    for (lengths, least) in [25..=49, 50..=120].into_iter().zip(least) {
        let sentences = sample(all, |words| lengths.contains(&words.concat().len()));
        let name = format!("cryptograms with {kind}, {lengths:?} letters");
        decipher(&name, &sentences, |reading, text| reading == text, [least, 20.0], tr, report);
    }
}

/// The bounds are the least share to be right, and the most time.
fn decipher(
    name: &str,
    texts: &[String],
    is_right: fn(&str, &str) -> bool,
    [least, most]: [f64; 2],
    tr: &Job,
    report: &mut Report,
) {
    let mut random = Random(7);
    let jobs = Vec::from_iter(texts.iter().map(|text| {
        let mut key = Vec::from_iter('a'..='z');
        (1..key.len()).for_each(|at| key.swap(at, random.below(at + 1)));
        let cipher = |byte: u8| key.get(usize::from(byte.wrapping_sub(b'a'))).unwrap_or(&' ');
        Job::new("wordedit --decipher -o -e").arg(&String::from_iter(text.bytes().map(cipher)))
    }));
    let start = Instant::now();
    let right =
        jobs.iter().zip(texts).filter(|(job, text)| is_right(job.any_output().trim(), text));
    report.share(name, right.count(), jobs.len(), least);
    let mean = start.elapsed().as_secs_f64() / jobs.len() as f64;
    report.at_most(&format!("{name} / tr"), mean / medians([tr, tr])[0], "", Some(most), "mean");
}

/// Evenly from all that are `wanted`.
fn sample(all: &[Vec<&str>], wanted: impl Fn(&Vec<&str>) -> bool) -> Vec<String> {
    let size = env::var("SENTENCES").map_or(SAMPLE, |size| size.parse().unwrap());
    let wanted = Vec::from_iter(all.iter().filter(|words| wanted(words)));
    let step = (wanted.len() / size).max(1);
    wanted.iter().step_by(step).take(size).map(|words| words.join(" ")).collect()
}

fn outputs(jobs: &[Job]) -> Vec<String> {
    let (first, second) = jobs.split_at(jobs.len() / 2);
    let run = |jobs: &[Job]| Vec::from_iter(jobs.iter().map(Job::any_output));
    thread::scope(|scope| {
        let other = scope.spawn(|| run(second));
        [run(first), other.join().unwrap()].concat()
    })
}
