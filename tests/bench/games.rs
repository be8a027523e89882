//! How well and how quickly `wordguess` plays, and how quickly `wordgrid` scores.

use std::env;

use crate::{
    data::{self, Data, Random},
    job::Job,
    report::Report,
    speed::{one_word, tr},
};

pub fn run(data: &Data, report: &mut Report) {
    one_word(data, report, "geese", "wordguess -o --marks those", "...gg", 5.0);
    one_word(data, report, "qi/tx", "wordgrid -o --length 4", "quit", 5.0);
    let Some((big, _)) = data::big() else { return };
    let tr = tr(&big);
    report.ratio(
        "wordguess --list --next 1 / tr",
        &Job::new("wordguess --list --next 1"),
        &tr,
        Some(30.0),
    );
    match env::var("WORDLE") {
        Ok(answers) => wordle(data, report, &answers, &tr),
        Err(_) => println!("skipped: WORDLE is not set"),
    }

    let mut random = Random(16);
    let mut letters =
        |count| String::from_iter((0..count).map(|_| (b'a' + random.below(26) as u8) as char));
    let search = Job::new("wordgrid -o --block --straight")
        .arg(&data.file("search", (0..100).map(|_| letters(100))));
    report.ratio("wordgrid --straight, 100 by 100 / tr", &search, &tr, Some(5.0));
    let Ok(enable) = env::var("ENABLE") else { return println!("skipped: ENABLE is not set") };
    let scoring = Job::new("wordgrid --score -o -d").arg(&enable);
    assert_eq!(scoring.clone().arg("-eperslatgsineters").output(), "3623\n");
    let scoring = scoring.arg(&data.file("boards", (0..100_000).map(|_| letters(16))));
    report.ratio("wordgrid --score, 100,000 boards / tr", &scoring, &tr, Some(250.0));
    report.ratio("  on one thread", &scoring.with("WORDPIPE_THREADS", "1"), &tr, Some(250.0));
}

fn wordle(data: &Data, report: &mut Report, answers: &str, tr: &Job) {
    let built_in = data.file("answers", Job::new("wordfilter").arg(answers).output().lines());
    for (name, job, limit) in [
        ("its answers", Job::new("wordguess --play -d").arg(answers).arg(answers), 3.5),
        ("the built-in words", Job::new("wordguess --play").arg(&built_in), 3.6),
    ] {
        let output = job.output();
        let (games, guesses) = (output.lines().count(), output.matches('\t').count());
        let (mean, detail) = (guesses as f64 / games as f64, format!("{guesses} in {games} games"));
        report.at_most(&format!("guesses a game, from {name}"), mean, "", Some(limit), &detail);
        report.ratio("  all games / tr", &job, tr, Some(300.0));
    }
}
