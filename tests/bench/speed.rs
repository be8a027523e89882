//! Each job's output is checked, and then it is timed against its yardstick.

use std::{
    collections::{BTreeSet, HashMap},
    env,
};

use crate::{
    data::{self, Data, Random, is_lower_case},
    job::{Job, is_installed},
    reference::{PLAIN_CHANGE_FLAG, fold, key},
    report::Report,
};

const PERL_KEYS: &str = r#"chomp; $_ = lc; tr/a-z0-9//cd; print sort(split //), "\n""#;
const PERL_CLASSES: &str = r#"chomp; ($w = lc) =~ tr/a-z0-9//cd; $k = join "", sort split //, $w;
    push @{$c{$k}}, $_; $d{$k}{$w} = 1;
    END { keys %{$d{$_}} > 1 and print join("\t", @{$c{$_}}), "\n" for keys %c }"#;
const PERL_JUMBLES: &str = r#"chomp; ($w = lc) =~ tr/a-z0-9//cd; $k = join "", sort split //, $w;
    if (@ARGV) { push @{$c{$k}}, $_ } else { print "$_: @{$c{$k}}\n" }"#;

pub fn tr(big: &str) -> Job {
    Job::new("tr a-z b-za").reading(big)
}

pub fn checked_sortkey(path: &str, text: &str) -> Job {
    let job = Job::new("sortkey -o").arg(path);
    assert!(job.output().lines().eq(text.lines().map(key)), "wrong keys for {path}");
    job
}

/// Ours, ours without vector code, and what people use today.
fn compare(
    report: &mut Report,
    name: &str,
    job: &Job,
    yardstick: &Job,
    limit: f64,
    peer: Option<(&str, Job)>,
) {
    assert!(job.output() == job.plain().output(), "the twins differ for {name}");
    report.ratio(name, job, yardstick, Some(limit));
    report.ratio("  without vectors", &job.plain(), yardstick, None);
    if let Some((name, peer)) = peer {
        let name = format!("  {name} ({} lines)", peer.output().lines().count());
        report.ratio(&name, &peer, yardstick, None);
    }
}

pub fn lists(data: &Data, report: &mut Report) {
    rhymes(data, report);
    let Some((big, text)) = data::big() else { return };
    let (tr, has_perl) = (tr(&big), is_installed("perl"));
    let perl = |script| has_perl.then(|| ("Perl", Job::new("perl -ne").arg(script).arg(&big)));

    compare(
        report,
        "sortkey -o BIG / tr",
        &checked_sortkey(&big, &text),
        &tr,
        2.0,
        perl(PERL_KEYS),
    );

    let mut classes: HashMap<String, Vec<&str>> = HashMap::new();
    text.lines().for_each(|word| classes.entry(key(word)).or_default().push(word));
    let grouping = Job::new("anagroup").arg(&big);
    let output = grouping.output();
    assert_eq!(output.lines().count(), 55_274);
    for line in output.lines() {
        assert_eq!(line, classes[&key(line.split('\t').next().unwrap())].join("\t"));
    }
    compare(report, "anagroup BIG / tr", &grouping, &tr, 4.5, perl(PERL_CLASSES));

    let lower: Vec<&str> = text.lines().filter(is_lower_case).collect();
    let mut random = Random(49);
    let mut jumble = |_| {
        let mut letters = lower[random.below(lower.len())].as_bytes().to_vec();
        (1..letters.len()).for_each(|at| letters.swap(at, random.below(at + 1)));
        String::from_utf8(letters).unwrap()
    };
    let jumbles: Vec<String> = (0..49).map(&mut jumble).collect();
    let file = data.file("jumbles", &jumbles);
    let solving = Job::new("anagroup -j -d").arg(&big).arg(&file);
    let answers = jumbles.iter().map(|word| format!("{word}: {}", classes[&key(word)].join(" ")));
    assert!(solving.output().lines().eq(answers), "wrong answers to the jumbles");
    let peer = perl(PERL_JUMBLES).map(|(name, job)| (name, job.arg(&file)));
    compare(report, "anagroup -j -d BIG, 49 jumbles / tr", &solving, &tr, 2.0, peer);

    let file = data.file("lower", &lower);
    let pairs = Job::new("qwshift --pairs").arg(&file);
    assert_eq!((lower.len(), pairs.output().lines().count()), (429_982, 948));
    let shifted = |to| {
        format!("tr qwertyuiopasdfghjklzxcvbnm '{to}' < {file} | sort | comm -12 - <(sort {file})")
    };
    let script =
        [shifted("wertyuiop_sdfghjkl_xcvbnm_"), shifted("asdfghjkl_zxcvbnm_________")].join("; ");
    compare(
        report,
        "qwshift --pairs, lower case / tr",
        &pairs,
        &tr,
        5.0,
        Some(("tr, sort, comm", Job::shell(&script))),
    );
}

fn rhymes(data: &Data, report: &mut Report) {
    let cmudict = data.file("cmudict.dict", data::cmudict().lines());
    let (job, grep) = (
        Job::new("phonefilter --list --rhymes nation"),
        Job::new("grep").arg(" EY1 SH AH0 N$").arg(&cmudict),
    );
    let (found, grepped) = (job.output(), grep.output());
    let found: BTreeSet<&str> = found.lines().collect();
    // Ours also has the words whose last stress is secondary.
    let corrections = include_str!("../../src/data/written/pronunciations.dict");
    let words = grepped.lines().map(|line| line.split([' ', '(']).next().unwrap());
    let mut expected = words.filter(|word| !corrections.contains(&format!("\n{word} ")));
    assert!(expected.all(|word| found.contains(word) != (word == "nation")), "a rhyme is missing");
    report.ratio(
        &format!("phonefilter --list --rhymes nation ({}) / grep", found.len()),
        &job,
        &grep,
        Some(1.5),
    );
    if is_installed("python3") {
        let peer = Job::new("python3 -c")
            .arg("import pronouncing; print(*pronouncing.rhymes('nation'), sep='\\n')");
        match peer.succeeds() {
            true => report.ratio("  pronouncing", &peer, &grep, None),
            false => println!("skipped: Python's pronouncing is not installed"),
        }
    }
}

pub fn startup(data: &Data, report: &mut Report) {
    for (word, command, expected, limit) in [
        ("eslyep", "anagroup -j", "eslyep: sleepy", 5.0),
        ("listen", "sortkey -o", "eilnst", 5.0),
        ("escort", "qwshift -o", "waxier", 5.0),
        ("cat", "phonefilter --has short-a", "cat", 5.0),
        ("flour", "phonefilter -o --find homophones", "flower", 5.0),
        ("cats", "wordedit -o --swap 3,4", "cast", 5.0),
        ("cat", "wordfilter", "cat", 5.0),
        ("taco", "wordfilter --kind food", "taco", 10.0),
        ("takeover", "wordmatch -o AB;BA", "overtake", 5.0),
        ("cat", "wordlist -", "cat", 5.0),
        ("oldwestaction", "anagroup -j -o -d @people", "Clint Eastwood", 10.0),
        ("Al Pacino", "wordfilter -d @people", "Al Pacino", 10.0),
        ("tom cruse", "phonefilter -o --find homophones -d @people", "Tom Cruise", 10.0),
        ("oldwestaction", "anagroup -j -o -d @all", "Clint Eastwood", 100.0),
        ("Al Pacino", "wordfilter -d @all", "Al Pacino", 100.0),
        ("tom cruse", "phonefilter -o --find homophones -d @all", "Tom Cruise", 100.0),
        ("tomcruisealpacino", "wordedit -o --split 2 -d @all", "Tom Cruise Al Pacino", 100.0),
    ] {
        one_word(data, report, word, command, expected, limit);
    }
}

/// A query of one word, against `cat`.
pub fn one_word(
    data: &Data,
    report: &mut Report,
    word: &str,
    command: &str,
    expected: &str,
    limit: f64,
) {
    let file = data.file("word", [word]);
    let job = Job::new(command).reading(&file);
    assert_eq!(job.output().trim_end(), expected);
    report.ratio(
        &format!("{word} | {command} / cat"),
        &job,
        &Job::new("cat").reading(&file),
        Some(limit),
    );
}

pub fn edits(_: &Data, report: &mut Report) {
    let Some((big, _)) = data::big() else { return };
    let job = Job::new("wordedit --change any --self").arg(&big);
    let plain =
        Job::new(env::current_exe().unwrap().to_str().unwrap()).arg(PLAIN_CHANGE_FLAG).arg(&big);
    // The plain way knows only a to z.
    let pairs = |job: &Job| -> BTreeSet<(String, String)> {
        let output = job.output();
        let pairs = output.lines().filter_map(|line| line.split_once('\t'));
        pairs
            .map(|(a, b)| (fold(a), fold(b)))
            .filter(|(a, b)| a.is_ascii() && b.is_ascii())
            .collect()
    };
    assert!(pairs(&job) == pairs(&plain), "the edits differ from the plain way's");
    report.ratio("wordedit --change any --self BIG / plain way", &job, &plain, Some(0.2));
}
