//! What accents and other scripts cost, against the same job in ASCII.

use crate::{
    data::{self, Data, in_cyrillic, is_lower_case},
    job::{Job, medians},
    report::Report,
    speed::checked_sortkey,
};

pub fn run(data: &Data, report: &mut Report) {
    let Some((big, text)) = data::big() else { return };
    for (name, package) in [("french", "wfrench"), ("ngerman", "wngerman")] {
        let Some((path, own_text)) = data::system_list(name, package) else { continue };
        checked_sortkey(&path, &own_text);
        for command in ["sortkey -o", "anagroup"] {
            let [own, ascii] =
                medians([&Job::new(command).arg(&path), &Job::new(command).arg(&big)]);
            let own = own * 1e9 / own_text.lines().count() as f64;
            let ascii = ascii * 1e9 / text.lines().count() as f64;
            let detail = format!("{own:.0} ns against {ascii:.0} ns a line");
            let name = format!("{command} {name} / the same on BIG");
            report.at_most(&name, own / ascii, "x", Some(3.0), &detail);
        }
    }

    let lower = text.lines().filter(is_lower_case);
    let latin = Job::new("sortkey -o").arg(&data.file("lower", lower.clone()));
    let cyrillic = Job::new("sortkey -o").arg(&data.file("cyrillic", lower.map(in_cyrillic)));
    assert!(cyrillic.output().lines().eq(latin.output().lines().map(in_cyrillic)), "wrong keys");
    report.ratio("sortkey -o in Cyrillic / in Latin", &cyrillic, &latin, Some(4.0));
}
