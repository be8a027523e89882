//! The modes that make a lookup or many for each word, against `tr`.

use crate::{
    data::{self, Data, Random, is_lower_case},
    job::Job,
    report::Report,
    speed::tr,
};

pub fn run(data: &Data, report: &mut Report) {
    let Some((big, text)) = data::big() else { return };
    let mut time = |name: &str, job: Job, limit| {
        let name = format!("{name} ({} lines) / tr", job.output().lines().count());
        report.ratio(&name, &job, &tr(&big), limit);
    };
    for (command, limit) in [
        ("sortkey", None),
        ("sortkey -o --by pattern", None),
        ("wordlist", None),
        ("wordfilter", None),
        ("wordfilter --kind animal", Some(10.0)),
        ("qwshift", None),
        ("qwshift --fix", Some(55.0)),
        ("phonefilter --no-guess --has AE", Some(10.0)),
        ("phonefilter --guess --has AE", Some(35.0)),
        ("phonefilter --has AE", None),
        ("phonefilter --no-guess --find homophones", None),
        ("wordedit --swap any", Some(40.0)),
        ("anagroup -s", Some(10.0)),
        ("anagroup -s --add ?", Some(35.0)),
    ] {
        time(&format!("{command} BIG"), Job::new(command).arg(&big), limit);
    }
    let guessing = "phonefilter --find rhymes -e nation";
    time(guessing, Job::new(guessing), Some(5.0));
    for folding in ["--exact", "--keep-accents", "--language de"] {
        let job = Job::new(&format!("phonefilter --find rhymes -e nation {folding}"));
        time(&format!("  with {folding}"), job, Some(30.0));
    }

    let (lower, mut random) = (text.lines().filter(is_lower_case), Random(18));
    let scored = text.lines().map(|word| format!("{word};{}", 1 + random.below(100)));
    let selecting = Job::new("wordfilter -d")
        .arg(&data.file("scored", scored))
        .arg(&data.file("lower", lower.clone()));
    assert!(selecting.output().lines().eq(lower), "a word of the list is refused");
    time("wordfilter -d SCORED LOWER", selecting, Some(11.0));

    let words = data.file("words", Job::new("wordlist").output().lines());
    let sounds = Job::new("phonefilter --has AE").arg(&words);
    report.ratio("phonefilter --has AE WORDS / tr on WORDS", &sounds, &tr(&words), Some(9.0));
}
