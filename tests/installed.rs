//! What `make install` leaves: small programs, and one file of data that they share.
#![cfg(target_os = "linux")]

mod common;

use std::fs;

use common::{Scratch, programs, repository};

/// Between them they read every table.
const QUESTIONS: &str = "
    anagroup -s --words 2 --best 3 -e dormitory; anagroup -j -d @all -e nwae
    phonefilter --guess-all --find rhymes -d @people -e zorbling -e nation
    qwshift -e escort $(printf -- '-e qqqq %.0s' {1..1000}); qwshift --fix -e 'jr;;p ept;f'
    wordedit --decode keypad -e 43556; sortkey -e listen; wordedit --split 1- --best 2 -e thereisnoplace
    wordfilter --kind food --match '\\pL+' -e taco; wordmatch 'AB;BA' -e takeover
    wordmeans --list ship; wordmeans --define -e ship; wordclue -e 'Bloom, we hear, is meal (5)'
    wordguess --play -e drink; wordgrid --best 3 -e perslatgsineters
    wordlist --senses bank; wordlist --names --level 35; wordlist --licenses";

#[test]
#[ignore = "needs make, and builds the programs again"]
fn the_installed_programs_answer_alike_wherever_the_tree_is() {
    let scratch = Scratch::new();
    let install = format!("make -s -C '{}' install PREFIX=\"$PWD/first\"", repository().display());
    let made = scratch.shell(&format!("{install} && mv first tree && ln -s tree/bin linked"));
    assert_eq!(made.status, 0, "{}", made.stderr);
    let installed = |script: &str| scratch.shell(&format!("PATH=$PWD/linked:$PATH; {script}"));
    assert_eq!(installed(QUESTIONS).ok(), scratch.shell(QUESTIONS).ok());

    let bytes: usize = scratch.shell("du -sb tree | cut -f 1").ok().trim().parse().unwrap();
    assert!(bytes < 175_000_000, "{bytes}");
    for program in programs() {
        let size = fs::metadata(scratch.path().join("tree/bin").join(&program)).unwrap().len();
        let most = if program == "sortkey" { 1_750_000 } else { 3_750_000 };
        assert!(size < most, "{program} has {size} bytes");
    }

    for (harm, fault) in [
        ("printf 0 | dd of=$T bs=1 seek=1 conv=notrunc status=none", "is from another build"),
        (
            "printf o | dd of=$T bs=1 seek=1 conv=notrunc status=none; truncate -s -1 $T",
            "is cut short",
        ),
        ("rm $T", "is missing"),
    ] {
        scratch.shell(&format!("T=tree/lib/wordpipe/tables; {harm}")).ok();
        installed("wordfilter -e cat").fails(fault);
        assert_eq!(installed("sortkey -o -e cat").ok(), "act\n");
    }
}
