//! Phrase anagrams against Debian's `wordplay` and `an`.

use std::collections::BTreeSet;

use crate::{
    data::{self, Data, is_lower_case},
    job::{Job, is_installed},
    report::Report,
};

/// Each phrase as a sorted list of its words, since the programs order them differently.
fn phrases(job: &Job) -> BTreeSet<Vec<String>> {
    let sorted_words = |line: &str| {
        let mut words: Vec<String> = line.split_whitespace().map(str::to_lowercase).collect();
        words.sort();
        words
    };
    job.output().lines().map(sorted_words).collect()
}

pub fn run(data: &Data, report: &mut Report) {
    let Some((_, text)) = data::system_list("american-english", "wamerican") else { return };
    let az3 = data.file("az3", text.lines().filter(is_lower_case).filter(|word| word.len() >= 3));
    let (has_wordplay, has_an) = (is_installed("wordplay"), is_installed("an"));
    for (phrase, most_words, results, times_faster) in [
        ("clinteastwood", None, 31_220, 3.0),
        ("astronomicalunit", None, 139_871, 6.0),
        ("programminglanguages", Some(4), 156_235, 80.0),
    ] {
        let words = most_words.map_or("any".to_owned(), |most| most.to_string());
        let job = Job::new(&format!("anagroup -s -o --words {words} -e {phrase} -d")).arg(&az3);
        assert_eq!(job.output().lines().count(), results);
        if !has_wordplay {
            continue;
        }
        let depth = most_words.unwrap_or(phrase.len());
        let wordplay = Job::new(&format!("wordplay {phrase} -siav -d{depth} -f")).arg(&az3);
        assert!(phrases(&job) == phrases(&wordplay), "the phrases of {phrase} differ");
        let name = format!("{phrase} in {words} words / wordplay");
        report.ratio(&name, &job, &wordplay, Some(1.0 / times_faster));
        if has_an {
            let an = Job::new(&format!("an -l {depth} {phrase} -d")).arg(&az3);
            report.ratio(
                &format!("  an ({} lines)", an.output().lines().count()),
                &an,
                &wordplay,
                None,
            );
        }
    }
}
