//! Ten times the input: about ten times the time, in the same memory.

use crate::{
    data::{self, Data},
    job::{Job, is_installed, medians},
    report::Report,
};

pub fn streams(data: &Data, report: &mut Report) {
    let Some((big, text)) = data::big().filter(|_| is_installed("time")) else { return };
    let lists = [big.clone(), data.file("ten", (0..10).flat_map(|_| text.lines()))];
    let keyed = Job::shell(&format!("sortkey {big} | sort")).output();
    // Each copy has keys of its own, so that there are ten times the classes.
    let copies = (0..10).flat_map(|copy| keyed.lines().map(move |line| format!("{copy}{line}")));
    let sorted = [data.file("sorted", keyed.lines()), data.file("ten-sorted", copies)];

    for (command, files, most_mib) in [
        ("sortkey", &lists, Some(8.0)),
        ("anagroup --sorted", &sorted, Some(8.0)),
        ("qwshift", &lists, Some(24.0)),
        ("phonefilter --no-guess --has AE", &lists, Some(24.0)),
        ("anagroup -j", &lists, None),
        ("wordedit --reverse", &lists, None),
        ("wordfilter --length 5", &lists, None),
        ("wordlist -", &lists, None),
    ] {
        let [once, tenfold] = files.each_ref().map(|file| Job::new(command).reading(file));
        assert_eq!(tenfold.output().lines().count(), 10 * once.output().lines().count());
        let [short, long] = medians([&once, &tenfold]);
        let [small, large] = [once, tenfold].map(|job| job.peak_mib().unwrap());
        let detail = format!("{small:.1} MiB on BIG; {:.1} times as long", long / short);
        report.at_most(&format!("{command}, ten times BIG"), large, "MiB", most_mib, &detail);
    }
    let peak = Job::new("anagroup").arg(&big).peak_mib().unwrap();
    report.at_most("anagroup BIG", peak, "MiB", Some(40.0), "");
}
