//! `wordmatch` on ENABLE, against `tr` on BIG, with Umiaq beside it.

use std::{env, fs};

use crate::{
    data::{self, Data},
    job::{Job, is_installed},
    report::Report,
    speed::tr,
};

pub fn run(data: &Data, report: &mut Report) {
    let Ok(enable) = env::var("ENABLE") else {
        return println!("skipped: ENABLE names no copy of that word list");
    };
    let Some((big, _)) = data::big() else { return };
    // Umiaq wants a score on every line.
    let scored = is_installed("umiaq").then(|| {
        let words = fs::read_to_string(&enable).unwrap();
        data.file("scored", words.lines().map(|word| format!("{word};50")))
    });
    for (pattern, lines, limit) in [
        ("l*x", 9, 1.5),
        ("A~A", 22, 2.0),
        ("AkB;AlB", 333, 3.0),
        ("ABC;AC;B;|B|=5", 6282, 6.0),
        ("AB;BA", 2719, 8.0),
        ("Atime;Btime;Ctime;ABC", 44, 4.0),
    ] {
        let job = Job::new("wordmatch --list -d").arg(&enable).arg(pattern);
        assert_eq!(job.output().lines().count(), lines, "{pattern}");
        report.ratio(&format!("wordmatch {pattern} / tr"), &job, &tr(&big), Some(limit));
        if let Some(scored) = &scored {
            let umiaq = Job::new("umiaq -n 1000000 -L 99 --wordlist").arg(scored).arg(pattern);
            report.ratio(&format!("umiaq {pattern} / tr"), &umiaq, &tr(&big), None);
        }
    }
}
