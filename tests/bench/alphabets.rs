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
    let cyrillic =
        Job::new("sortkey -o").arg(&data.file("cyrillic", lower.clone().map(in_cyrillic)));
    assert!(cyrillic.output().lines().eq(latin.output().lines().map(in_cyrillic)), "wrong keys");
    report.ratio("sortkey -o in Cyrillic / in Latin", &cyrillic, &latin, Some(4.0));
    for (name, write) in
        [("Georgian", in_georgian as fn(&str) -> String), ("Devanagari", in_devanagari)]
    {
        let job = Job::new("sortkey -o").arg(&data.file(name, lower.clone().map(write)));
        assert!(job.output() == job.with("WORDPIPE_SHORTCUTS", "never").output(), "wrong keys");
        report.ratio(&format!("sortkey -o in {name} / in Latin"), &job, &latin, Some(14.0));
    }
}

fn in_georgian(word: &str) -> String {
    word.bytes().filter_map(|byte| ('ა'..='ჰ').nth(usize::from(byte - b'a'))).collect()
}

/// A vowel after a consonant is a mark on it, as in Hindi.
fn in_devanagari(word: &str) -> String {
    let vowel = |byte: u8| b"aeiou".iter().position(|&own| own == byte);
    let letter = |(before, byte): (u8, u8)| match (vowel(before), vowel(byte)) {
        (_, None) => ('क'..='ह').nth(usize::from(byte - b'a')),
        (None, Some(at)) => "\u{93e}\u{947}\u{93f}\u{94b}\u{941}".chars().nth(at),
        (Some(_), Some(at)) => "आएइओउ".chars().nth(at),
    };
    [b'a'].into_iter().chain(word.bytes()).zip(word.bytes()).filter_map(letter).collect()
}
