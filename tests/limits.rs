//! Past a limit comes a clear refusal, within 256 MiB. No time is measured here: the ceiling on
//! CPU seconds only turns a runaway into a failure.
#![cfg(target_os = "linux")]

mod common;

use common::{Outcome, Scratch, gzip};

fn capped(scratch: &Scratch, script: &str) -> Outcome {
    scratch.shell(&format!("ulimit -v {} -t 60; {script}", 256 << 10))
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let line = vec![b'a'; 1 << 20];
    let scratch = Scratch::new().file("full", &line).file("bomb", gzip(&line).repeat(2000));
    assert_eq!(capped(&scratch, "sortkey -o --by length full").ok(), "1048576\n");
    capped(&scratch, "(echo a; cat full; echo a) | sortkey")
        .fails("line 2: the line is over 1 MiB");
    for reader in ["sortkey", "wordlist", "wordfilter -d", "phonefilter -p", "qwshift --layout"] {
        capped(&scratch, &format!("{reader} bomb")).fails("1 MiB");
        capped(&scratch, &format!("{reader} <(yes | tr -d '\\n')")).fails("1 MiB");
    }
}

#[test]
fn a_word_of_ten_thousand_letters_is_answered_or_refused_in_every_mode() {
    let alphabet: String = ('a'..='z').collect();
    let long_words = [
        "a".repeat(10_000),
        alphabet.repeat(385),
        "я".repeat(10_000),
        "read the ".repeat(1430),
        "?".repeat(10_000),
    ];
    for word in long_words {
        let scratch = Scratch::new().file("word", &word);
        for mode in [
            "sortkey --by pattern",
            "anagroup --min-size 1",
            "anagroup -j --drop '??'",
            "anagroup -s --within --level 20",
            "anagroup -s --reuse --add '?' --level 20",
            "anagroup -s --words any",
            "qwshift --hand each --shift all --all",
            "qwshift --fix --hand left",
            "phonefilter --guess --match '.* T' --near-rhymes cat",
            "phonefilter --label ipa",
            "phonefilter --find neighbours --first",
            "phonefilter --rhymes \"$(cat word)\"",
            "wordedit --swap any",
            "wordedit --move any --all",
            "wordedit --change any --pairs",
            "wordedit --delete any,any --each-word",
            "wordedit --insert 'any=??'",
            "wordedit --split 2-",
            "wordedit --ladder cat",
            "wordfilter --kind food --distinct 1 --rank",
            "wordfilter --find synonyms",
            "wordlist --pos verb",
        ] {
            let outcome = capped(&scratch, &format!("{mode} word > /dev/null"));
            let is_refusal = outcome.status == 2 && outcome.stderr.lines().count() == 1;
            assert!(outcome.status == 0 || is_refusal, "{mode}: {outcome:?}");
        }
    }
}

#[test]
fn what_multiplies_is_refused() {
    let scratch = Scratch::new();
    for all in ["", "--all"] {
        capped(&scratch, &format!("wordedit {all} {} -e puzzles", "--change any ".repeat(5)))
            .fails("limit");
    }
    capped(&scratch, &format!("wordedit --self --insert '1={}' -e a", "?".repeat(99_999)))
        .fails("1000 characters");
    capped(&scratch, "wordedit --insert '1=??????????????????' -e a").fails("10 million");
    capped(&scratch, "wordedit --delete any,any,any,any,any,any,any,any,any -e abcdefghijklmnop")
        .fails("10 million");
    capped(&scratch, "wordedit --all --split 2- -e abcdefghijklmnopqrstuvwxyzabcdefghijklmn")
        .fails("limit");
    capped(&scratch, &format!("anagroup -s --words 2 -e {}", "a".repeat(1001)))
        .fails("1000 letters");
    capped(&scratch, "phonefilter --match '.{30} T .*' -e a").fails("too large");
    let slow_to_compile = "S [^K T]? (R| [^K T]? (R| )* D{646} )* D{142} #+............... .";
    capped(&scratch, &format!("phonefilter --match '{slow_to_compile}' -e a")).fails("too large");
    capped(&scratch, &format!("anagroup -s --reuse -e a --lengths 1{}", ",1".repeat(50_000)))
        .fails("1000");
    capped(&scratch, "phonefilter --syllables 99999999 -e a").fails("too large");
    capped(&scratch, "wordfilter --match '((a{999}){999}){999}' -e a").fails("too large");
}
