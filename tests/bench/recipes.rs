//! The recipes for several machines, run on local workers as docs/scripts.md prints them.

use crate::{
    data::{self, Data},
    job::{Job, is_installed},
    report::Report,
};

/// The block of the page that holds `words`, without the name of its language.
fn recipe(words: &str) -> &'static str {
    let page = include_str!("../../docs/scripts.md");
    let block = page.split("```").skip(1).step_by(2).find(|block| block.contains(words)).unwrap();
    block.split_once('\n').unwrap().1
}

/// `script` leaves the classes of words.txt in `results`, or fails if a worker does.
fn check(data: &Data, name: &str, script: &str, results: &str) {
    let Some((big, text)) = data::big() else { return };
    let job = |lines: &[&str]| {
        let words = data.file("words.txt", lines);
        let start = format!("cd \"$(dirname {words})\"; rm -rf runs classes classes.tsv");
        Job::shell(&format!("{start}\nbash -s << 'END' || exit\n{script}\nEND\nsort {results}"))
    };
    let mut lines: Vec<&str> = text.lines().collect();
    let alone = Job::shell(&format!("sortkey {big} | sort | anagroup --sorted | sort")).output();
    assert!(job(&lines).output() == alone, "{name}'s classes differ from one process's");
    lines.insert(lines.len() / 2, "bin\0ary");
    assert!(!job(&lines).succeeds(), "{name} hides a worker's failure");
    println!(
        "{name} gives one process's {} classes, and fails with a worker",
        alone.lines().count()
    );
}

pub fn gnu_parallel(data: &Data, _: &mut Report) {
    if is_installed("parallel") {
        check(data, "GNU parallel", recipe("parallel --"), "classes.tsv");
    }
}

pub fn spark(data: &Data, _: &mut Report) {
    if !is_installed("python3") || !Job::new("python3 -c").arg("import pyspark").succeeds() {
        return println!("skipped: Python's pyspark is not installed");
    }
    let program = data.file("classes.py", recipe("SparkContext").lines());
    let script =
        format!("SPARK_LOCAL_IP=127.0.0.1 python3 {program} 2> log || {{ tail log >&2; exit 1; }}");
    check(data, "Spark", &script, "classes/part-*");
}
