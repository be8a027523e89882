//! `wordlist --affixes` against `hunspell` itself.

use std::{collections::HashSet, fs, path::Path};

use crate::{
    data::{Data, Random},
    job::{Job, is_installed},
    report::Report,
};

const SAMPLE: usize = 20_000;

pub fn run(data: &Data, report: &mut Report) {
    if !is_installed("hunspell") {
        return;
    }
    for (language, package) in [
        ("en_US", "hunspell-en-us"),
        ("de_DE", "hunspell-de-de"),
        ("fr_FR", "hunspell-fr-classical"),
        ("es_ES", "hunspell-es"),
    ] {
        let base = format!("/usr/share/hunspell/{language}");
        if !Path::new(&format!("{base}.dic")).exists() {
            println!("skipped: {package} is not installed");
            continue;
        }
        let output = Job::new("wordlist --affixes").arg(&format!("{base}.dic")).output();
        // hunspell cuts its input at other characters.
        let forms: Vec<&str> =
            output.lines().filter(|form| form.chars().all(char::is_alphabetic)).collect();
        let without_compounds = copy_without_compounds(data, &base);
        let accepted = |words: &[String]| {
            let job = Job::new("hunspell -G -i UTF-8 -d")
                .arg(&without_compounds)
                .with("LC_ALL", "C.UTF-8");
            job.reading(&data.file("spelled", words)).output()
        };
        let mut random = Random(16);
        let mut any = || forms[random.below(forms.len())];
        let sample: Vec<String> = (0..SAMPLE).map(|_| any().to_owned()).collect();
        let name = format!("{language}: of {} forms, hunspell accepts", output.lines().count());
        report.share(&name, accepted(&sample).lines().count(), SAMPLE, 99.5);

        // What we lack is found by putting the ends of some forms on others.
        let crossed = |number: usize| {
            let (word, other): (Vec<char>, Vec<char>) =
                (any().chars().collect(), any().chars().collect());
            let (kept, added) =
                (word.len().saturating_sub(number % 4), other.len().saturating_sub(1 + number % 3));
            word[..kept].iter().chain(&other[added..]).collect::<String>().to_lowercase()
        };
        let valid = accepted(&Vec::from_iter((0..10 * SAMPLE).map(crossed)));
        let ours: HashSet<&str> = forms.iter().copied().collect();
        let held = valid.lines().filter(|word| ours.contains(word)).count();
        report.share(
            &format!("{language}: of made-up words that it accepts, we have"),
            held,
            valid.lines().count(),
            99.5,
        );
    }
}

/// Returns the copy's path, less its extension.
fn copy_without_compounds(data: &Data, base: &str) -> String {
    let aff = fs::read_to_string(format!("{base}.aff")).unwrap();
    let copy = data.file("simple.aff", aff.lines().filter(|line| !line.starts_with("COMPOUND")));
    let copy = copy.trim_end_matches(".aff");
    fs::copy(format!("{base}.dic"), format!("{copy}.dic")).unwrap();
    copy.to_owned()
}
