//! `make bench`: speed, memory, scale and accuracy. docs/performance.md explains the method.
//!
//! Arguments name the sections to run; the default is all. A wrong output stops the run. A
//! missed target is marked, and makes the exit status 1.

mod affixes;
mod alphabets;
mod best;
mod cryptic;
mod data;
mod games;
mod job;
mod kinds;
mod meanings;
mod modes;
mod patterns;
mod phrases;
mod recipes;
mod reference;
mod repair;
mod report;
mod scale;
mod sentences;
mod sounds;
mod speed;
mod spine;

use std::{env, process::ExitCode};

use crate::{data::Data, report::Report};

type Section = fn(&Data, &mut Report);

const SECTIONS: &[(&str, Section)] = &[
    ("lists", speed::lists),
    ("startup", speed::startup),
    ("phrases", phrases::run),
    ("best", best::run),
    ("sentences", sentences::run),
    ("patterns", patterns::run),
    ("meanings", meanings::run),
    ("cryptic", cryptic::run),
    ("kinds", kinds::run),
    ("games", games::run),
    ("edits", speed::edits),
    ("alphabets", alphabets::run),
    ("modes", modes::run),
    ("threads", spine::threads),
    ("shortcuts", spine::shortcuts),
    ("sizes", spine::sizes),
    ("scale", scale::streams),
    ("parallel", recipes::gnu_parallel),
    ("spark", recipes::spark),
    ("affixes", affixes::run),
    ("guess", sounds::guess),
    ("ipa", sounds::ipa_file),
    ("rhymes", sounds::slant_rhymes),
    ("sonnets", sounds::sonnets),
    ("fix", repair::run),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, file] = &wanted[..]
        && flag == reference::PLAIN_CHANGE_FLAG
    {
        reference::change_any_plainly(file);
        return ExitCode::SUCCESS;
    }
    if let Some(unknown) = wanted.iter().find(|name| SECTIONS.iter().all(|each| each.0 != *name)) {
        let names: Vec<&str> = SECTIONS.iter().map(|each| each.0).collect();
        eprintln!("no section {unknown}; there are {names:?}");
        return ExitCode::from(2);
    }
    let (data, mut report) = (Data::new(), Report::default());
    for &(name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|each| each == name) {
            println!("\n== {name}");
            section(&data, &mut report);
        }
    }
    report.finish()
}
