//! What threads and shortcuts gain, and what the programs weigh.

use std::fs;

use crate::{
    data::{self, Data, in_cyrillic, is_lower_case},
    job::{Job, locate},
    report::Report,
};

const PROGRAMS: &str = "sortkey anagroup qwshift phonefilter wordedit wordfilter wordmatch wordlist \
    wordmeans wordclue wordguess wordgrid";

pub fn threads(_: &Data, report: &mut Report) {
    let Some((big, _)) = data::big() else { return };
    for (command, limit) in [
        ("wordedit --swap any", Some(1.0 / 1.5)),
        ("phonefilter --no-guess --has AE", None),
        ("anagroup -s", None),
        ("anagroup -s --add ?", None),
    ] {
        let [one, two] =
            ["1", "2"].map(|count| Job::new(command).arg(&big).with("WORDPIPE_THREADS", count));
        assert!(one.output() == two.output(), "threads change the output of {command}");
        report.ratio(&format!("{command} BIG, two threads / one"), &two, &one, limit);
    }
}

/// Between them these jobs take every shortcut. One that gains nothing here is to be deleted.
pub fn shortcuts(data: &Data, report: &mut Report) {
    let Some((big, text)) = data::big() else { return };
    let lower: Vec<&str> = text.lines().filter(is_lower_case).collect();
    let some = data.file("some", lower.iter().step_by(40));
    let few = data.file("few", lower.iter().filter(|word| word.len() == 4).step_by(400));
    let pairs = data.file("pairs", lower.chunks(2).step_by(10).map(|pair| pair.join("\t")));
    let short = data.file("short", lower.iter().filter(|word| word.len() == 4).step_by(40));
    let cyrillic = data.file("cyrillic", lower.iter().copied().map(in_cyrillic));
    let spaced = data.file("spaced", lower.chunks(500).map(|words| words.join("\n") + " up\r"));
    for (command, file) in [
        ("sortkey", &big),
        ("sortkey -o", &cyrillic),
        ("sortkey -o --by pattern", &big),
        ("wordlist", &spaced),
        ("anagroup", &big),
        (&format!("anagroup -j {few} -d"), &big),
        ("anagroup -s", &some),
        ("anagroup -s --add ?", &some),
        ("anagroup -j --within -e astronomer -d", &big),
        ("anagroup -s --words 4 -e programminglanguages --level 35", &few),
        ("qwshift --pairs", &big),
        ("qwshift --fix", &some),
        ("phonefilter --no-guess --has AE", &big),
        ("phonefilter --no-guess --relation rhyme", &pairs),
        ("wordedit --change any --self", &some),
        ("wordedit --swap any", &some),
        ("wordfilter --kind animal", &big),
        ("phonefilter --guess --has AE", &some),
        ("wordedit --ladder warm --level 35", &short),
        ("wordmeans --list ship --exclude", &few),
        ("wordmatch AB;BA", &big),
        ("wordmatch A;*A --level 35", &short),
    ] {
        let job = Job::new(command).arg(file).with("WORDPIPE_THREADS", "1");
        let plain = job.with("WORDPIPE_SHORTCUTS", "never");
        assert!(job.output() == plain.output(), "shortcuts change the output of {command}");
        let name = command.replace(&few, "FEW");
        report.ratio(&format!("{name:.42} / never"), &job, &plain, Some(1.0));
    }
}

pub fn sizes(_: &Data, report: &mut Report) {
    let megabytes =
        |program: &str| fs::metadata(locate(program).unwrap()).unwrap().len() as f64 / 1e6;
    for program in PROGRAMS.split(' ') {
        let limit = (program == "sortkey").then_some(1.75);
        report.at_most(program, megabytes(program), "MB", limit, "");
    }
}
