//! Lines of verse: every word is said, and syllables, rhymes and metre come out right.

mod common;

use common::{run, shell};

fn phones(flags: &str, words: &str) -> String {
    let command = format!("phonefilter {flags} --first -o --label phones --unknown keep");
    run(&command, words.replace(',', "\n")).ok().trim_end().replace('\n', ",")
}

#[test]
fn spelling_says_what_rules_cannot() {
    assert_eq!(phones("--guess", "zabbit,blorft"), "?,?");
    assert_eq!(phones("--guess-all", "zabbit,blorft"), "Z AE1 B IH0 T,B L AO1 R F T");
    assert_eq!(phones("--guess-all", "snorfle"), "S N AO1 R F AH0 L");
    assert_eq!(phones("--guess-all", "cat,unblinking"), phones("--guess", "cat,unblinking"));
    assert_eq!(shell("wordlist --level 70 | phonefilter --guess-all --unknown only").ok(), "");
}

#[test]
fn signs_and_numerals_are_said() {
    assert_eq!(phones("", "salt & pepper,R&B"), phones("", "salt and pepper,R and B"));
    assert_eq!(phones("--no-guess", "7 mice"), "?");
    for (written, said) in [
        ("7 mice", "seven mice"),
        ("in 1984", "in nineteen eighty four"),
        ("1905", "nineteen oh five"),
        ("the 21st", "the twenty first"),
        ("the 1960s", "the nineteen sixties"),
        ("365", "three hundred sixty five"),
        ("3.5", "three point five"),
        ("$5", "five dollars"),
    ] {
        assert_eq!(phones("--guess", written), phones("", said), "{written}");
    }
}

#[test]
fn an_apostrophe_stands_for_a_letter() {
    assert_eq!(phones("--no-guess", "car'd"), "?");
    assert_eq!(
        phones("--guess", "car'd,call’d,kiss'd,o'er,know'st,flow'r"),
        "K EH1 R D,K AO1 L D,K IH1 S T,OW1 R,N OW1 S T,F L AW1 R"
    );
}

#[test]
fn a_final_accented_e_is_sounded() {
    let words = "rosé\nrose\nlamé\nblasé\nnée\ntouché\ncafé\nexposé\nexpose\n";
    assert_eq!(run("phonefilter --rhymes nose", words).ok(), "rose\nexpose\n");
    assert_eq!(run("phonefilter --rhymes day", words).ok().lines().count(), 7);
    assert_eq!(phones("", "née,rosés"), "N EY1,R OW0 Z EY1 Z");
}

#[test]
fn vowels_merge_before_r_in_rhymes_alone() {
    assert_eq!(run("phonefilter --rhymes here", "near\nyear\nhair").ok(), "near\nyear\n");
    assert_eq!(run("phonefilter --relation rhyme", "here\tnear").ok(), "here\tnear\n");
    assert_eq!(run("phonefilter -o --label rhyme", "here\nnear").ok(), "IH R\nIH R\n");
    assert!(run("phonefilter -o --find rhymes --level 10", "here").ok().contains("near\n"));
    assert_eq!(run("phonefilter --vowels-like here", "near").ok(), "");
}

#[test]
fn each_label_comes_once_however_long_the_sentence() {
    let labels = |kind: &str, text: &str| run(&format!("phonefilter -o --label {kind}"), text).ok();
    assert_eq!(labels("syllables", "read\nthe cat and the dog\nfire"), "1\n5\n2\n1\n");
    assert_eq!(labels("syllables", &"to be and to have ".repeat(400)), "2000\n");
    assert_eq!(labels("stress", &"read ".repeat(60)), "1".repeat(60) + "\n");
}

#[test]
fn metre_is_matched_on_the_whole_line() {
    let scans = |metre: &str, line: &str| {
        !run(&format!("phonefilter --metre {metre}"), line).ok().is_empty()
    };
    assert!(scans("(01){5}0?", "The curfew tolls the knell of parting day,"));
    assert!(!scans("(01){5}0?", "Happy little children running over"));
    assert!(!scans("(01){4}", "The curfew tolls the knell of parting day"));
    assert!(scans("0", "cat") && scans("1", "cat"));
    // Its first stress is secondary, and its last primary.
    assert!(
        scans("101", "understand") && scans("001", "understand") && !scans("100", "understand")
    );
    assert_eq!(run("phonefilter --meter 10", "happy\nabove").ok(), "happy\n");
    run("phonefilter --metre (01", "").fails("unclosed group");
    run("phonefilter --metre 0x", "").fails("'x'");
}
