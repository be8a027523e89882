//! The first thing that a person types gives what they meant.

mod common;

use common::{Scratch, run, shell, with_words};

/// The output's lines, with spaces between them.
#[track_caller]
fn flat(line: &str, stdin: &str) -> String {
    Vec::from_iter(run(line, stdin).ok().lines()).join(" ")
}

#[test]
fn what_chooses_leaves_out_the_offensive_and_what_lists_does_not() {
    for (chooser, lister, input, word) in [
        ("anagroup -s -o --best 9", "anagroup -s -o", "this", "shit"),
        ("phonefilter -o --find rhymes --best 99", "phonefilter -o --find rhymes", "duck", "fuck"),
        ("wordlist --match s.it --best 9", "wordlist --match s.it", "", "shit"),
        ("wordlist --match s.it --random 99", "wordlist --match s.it --best all", "", "shit"),
        ("wordmatch --list s.it --best 9", "wordmatch --list s.it", "", "shit"),
        ("wordgrid -o --best 99", "wordgrid -o", "sh/it", "shit"),
    ] {
        let has_it = |line| run(line, input).ok().lines().any(|own| own == word);
        assert!(!has_it(chooser) && has_it(lister), "{chooser}");
    }
    assert!(!flat("wordmeans --list --best 99 excrement", "").contains("shit"));
}

#[test]
fn nothing_of_the_users_is_censored() {
    let scratch = Scratch::new().file("list", "shit\n");
    for line in ["wordlist --best 1 list", "wordfilter --best 1 list", "wordmeans dung list"] {
        assert_eq!(scratch.run(line, "").ok(), "shit\n", "{line}");
    }
    assert_eq!(flat("wordedit --split 1- --best 1 -o", "ohshit"), "oh shit");
}

#[test]
fn an_offensive_sense_is_no_meaning() {
    assert_eq!(flat("wordfilter --kind person", "spade\nteacher"), "teacher");
}

#[test]
fn a_scramble_is_no_excluded_word_and_hides_no_obscenity() {
    let scrambles = |flags: &str, word: &str| {
        flat(&format!("wordedit --shuffle -o --seed 1 {flags}"), &format!("{word}\n").repeat(300))
    };
    assert!(!scrambles("", "hoist").contains("shit"));
    assert!(!scrambles("--level 10", "stop").contains("opts"));
}

#[test]
fn every_word_has_a_sound() {
    assert_eq!(shell("wordlist | phonefilter --unknown only").ok(), "");
    assert_eq!(
        flat("phonefilter --first -o --label phones", "emoji\nGPU"),
        "IH0 M OW1 JH IY0 JH IY2 P IY2 Y UW1"
    );
    assert_eq!(run("phonefilter --no-guess", "cat\nzabbit").warns("pronunciation: 1"), "cat\n");
    assert_eq!(flat("phonefilter --no-guess --guess-all", "zabbit"), "zabbit");
}

#[test]
fn tests_narrow_what_is_found() {
    assert_eq!(
        with_words("hat combat", "phonefilter -o --find rhymes --syllables 2", "cat").ok(),
        "combat\n"
    );
    assert_eq!(flat("wordfilter -o --find synonyms --length 5", "sofa"), "couch");
}

#[test]
fn rhymes_come_commonest_first() {
    assert_eq!(
        with_words("gnat hat that", "phonefilter -o --find rhymes", "cat").ok(),
        "that\nhat\ngnat\n"
    );
}

#[test]
fn a_dictionary_tests_and_counts_only_rank() {
    let scratch = Scratch::new().file("list", "yak 9\ncat 2\n");
    let ranked = |flag| scratch.run(&format!("wordfilter --rank {flag} list"), "the\ncat\nyak");
    assert_eq!(ranked("-d").ok(), "yak\ncat\n");
    assert_eq!(ranked("--counts").ok(), "yak\ncat\nthe\n");
}

#[test]
fn ordering_by_meaning_loses_no_record() {
    assert_eq!(shell("wordlist --best 50 | wordmeans cat | wc -l").ok().trim(), "50");
}

#[test]
fn an_expression_matches_a_word_as_it_is_typed() {
    for word in ["café", "don't", "x-ray", "ice cream"] {
        assert_eq!(shell(&format!(r#"wordfilter --match "{word}" -e "{word}""#)).ok().trim(), word);
    }
}

#[test]
fn blanks_and_capitals_are_read_as_puzzles_write_them() {
    for term in ["C?T", "C_T", "c_t"] {
        assert_eq!(flat(&format!("wordmatch {term}"), "cat\ndog\ncart"), "cat");
    }
    assert_eq!(flat("wordmatch T_T", "tot\nmom"), "tot");
    assert_eq!(flat("wordmatch ABA", "tot\ncat"), "tot");
    assert_eq!(run("wordmatch T?T", "mom").warns("variables"), "mom\n");
    assert_eq!(with_words("cat", "anagroup -s -o", "ca_\nc*t").ok(), "cat\ncat\n");
}

#[test]
fn text_keeps_its_layout_and_its_numbers() {
    assert_eq!(flat("wordedit --rot 13 -o", "Uryyb, jbeyq!"), "Hello, world!");
    assert_eq!(flat("wordedit --split 1- --best 1 -o", "room12,34isfree"), "room 12 34 is free");
}

#[test]
fn a_board_may_come_as_it_was_pasted() {
    for board in [
        "cat\nxxx\nxxx",
        "catxxxxxx",
        "catquxxxxx",
        "3 3\nc a t\nx x x\nx x x",
        "c,a,t\nx,,x\nx,x,x",
    ] {
        assert_eq!(with_words("cat", "wordgrid -o", board).ok(), "cat\n", "{board}");
    }
    assert_eq!(with_words("can't cant", "wordgrid -o", "ca/nt").ok(), "cant\n");
    assert_eq!(with_words("won't", "wordgrid -o", "wo/nt").ok(), "");
}

#[test]
fn a_repair_leaves_the_words_that_are_right() {
    let words = "привет мир";
    assert_eq!(with_words(words, "qwshift --fix --to ru", "ghbdtn мир").ok(), "привет мир\n");
    assert_eq!(run("qwshift --fix --layout ara --to us", "لاشي").ok(), "bad\n");
}

#[test]
fn plain_facts() {
    let words = "intro\nmorph\nadmin\napp\nbio\npodcast\n";
    assert_eq!(run("wordfilter --level 50", words).ok(), words);
    assert_eq!(flat("wordfilter -o --find pasts", "say\nsend\nput"), "said sent put");
    assert_eq!(flat("wordfilter -o --find plurals", "sheep"), "sheep");
    assert_eq!(flat("wordfilter --pos adjective", "trigger\nbigger"), "bigger");
    assert_eq!(flat("wordfilter --pos verb", "layered"), "layered");
    assert_eq!(flat("sortkey -o --by scrabble --language fr", "kiwi"), "22");
    assert_eq!(flat("wordfilter -o --find capital", "Kazakhstan\nThe Bahamas"), "Astana Nassau");
}
