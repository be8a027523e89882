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
    let around = capped(&scratch, "(echo ba; cat full; echo a; echo dc) | sortkey -o");
    assert_eq!(around.fails("line 2: the line is over 1 MiB"), "ab\ncd\n");
    for reader in ["sortkey", "wordlist", "wordfilter -d", "phonefilter -p", "qwshift --layout"] {
        capped(&scratch, &format!("{reader} bomb")).fails("1 MiB");
        capped(&scratch, &format!("{reader} <(yes | tr -d '\\n')")).fails("1 MiB");
    }
}

#[test]
fn a_word_of_ten_thousand_letters_is_answered_or_refused_as_each_mode_says() {
    let alphabet: String = ('a'..='z').collect();
    let long_words = [
        "a".repeat(10_000),
        alphabet.repeat(385),
        "я".repeat(10_000),
        "read the ".repeat(1430),
        "?".repeat(10_000),
    ];
    // For each word, a part of the refusal.
    let [ok, tiles, work, held] = ["", "1000 letters", "limit of work", "to hold"];
    let silent = "pronunciation";
    for (mode, refusals) in [
        ("sortkey --by pattern", [ok; 5]),
        ("anagroup --min-size 1", [ok; 5]),
        ("anagroup -j --drop '??'", [ok; 5]),
        ("anagroup -s --within --level 20", [tiles; 5]),
        ("anagroup -s --reuse --add '?' --level 20", [tiles; 5]),
        ("anagroup -s --words any", [tiles; 5]),
        ("anagroup -s --words any --best 1", [tiles; 5]),
        ("qwshift --hand each --shift all --all", [ok; 5]),
        ("qwshift --fix --hand left", [ok; 5]),
        ("phonefilter --unknown keep --match '.* T' --near-rhymes cat", [ok; 5]),
        ("phonefilter --unknown keep --label ipa", [ok, ok, ok, "4096 pronunciations", ok]),
        ("phonefilter --rhymes \"$(cat word)\"", [silent, silent, silent, ok, silent]),
        ("wordedit --move any --all", [work, held, work, held, ok]),
        ("wordedit --insert 'any=????'", [work, work, work, work, ok]),
        ("wordedit --split 2-", [tiles, tiles, tiles, tiles, ok]),
        ("wordfilter --kind food --distinct 1 --rank", [ok; 5]),
        ("wordfilter --best 1 --label zipf", [ok; 5]),
        ("wordfilter --find synonyms", [ok; 5]),
        ("wordedit --shuffle", [ok; 5]),
        ("wordmatch '*A*;A'", [ok; 5]),
        ("wordmatch '*a*a*a*a*a*0*'", [ok; 5]),
        ("wordlist --pos verb", [ok; 5]),
    ] {
        for (word, refusal) in long_words.iter().zip(refusals) {
            println!("{mode} on {}...", &word[..4]);
            let outcome =
                capped(&Scratch::new().file("word", word), &format!("{mode} word > /dev/null"));
            match refusal {
                "" => outcome.ok(),
                _ => outcome.fails(refusal),
            };
        }
    }
}

#[test]
fn threads_hold_little_of_an_endless_output() {
    let scratch = Scratch::new().file("word", "internationalization\n");
    let search =
        "WORDPIPE_SHORTCUTS=always WORDPIPE_THREADS=3 anagroup -s --words any word word word";
    assert_eq!(capped(&scratch, &format!("{search} | head -n 5000000 | wc -l")).ok(), "5000000\n");
}

#[test]
fn what_multiplies_is_refused() {
    let scratch = Scratch::new();
    capped(&scratch, &format!("wordedit {} -e puzzles", "--change any ".repeat(5)))
        .fails("to hold");
    capped(&scratch, &format!("wordedit --self --insert '1={}' -e a", "?".repeat(99_999)))
        .fails("1000 characters");
    capped(&scratch, "wordedit --insert '1=??????????????????' -e a").fails("limit of work");
    capped(&scratch, "wordedit --all --split 2- -e abcdefghijklmnopqrstuvwxyzabcdefghijklmn")
        .fails("limit");
    capped(&scratch, &format!("anagroup -s --words 2 -e {}", "a".repeat(1001)))
        .fails("1000 letters");
    capped(&scratch, "phonefilter --match '.{30} T .*' -e a").fails("too large");
    let slow_to_compile = "S [^K T]? (R| [^K T]? (R| )* D{646} )* D{142} #+............... .";
    capped(&scratch, &format!("phonefilter --match '{slow_to_compile}' -e a")).fails("too large");
    capped(&scratch, &format!("anagroup -s --reuse -e a --lengths 1{}", ",1".repeat(50_000)))
        .fails("1000");
    capped(&scratch, &format!("wordmatch ABCDEFGHIJKLAx -e bc{}x", "a".repeat(60)))
        .fails("limit of work");
    capped(&scratch, "wordmatch 'A;B;C;|C|=2-3' -e cat > /dev/null").fails("2 million");
    capped(&scratch, &format!("wordmatch {} -e a", ".".repeat(1001))).fails("1000 characters");
    capped(&scratch, "phonefilter --syllables 99999999 -e a").fails("too large");
    capped(&scratch, "wordfilter --match '((a{999}){999}){999}' -e a").fails("too large");
}

#[test]
fn a_long_search_stops_with_what_it_has_and_says_how_to_go_on() {
    let scratch = Scratch::new().file("text", "the ".repeat(30));
    let readings = capped(&scratch, "phonefilter --label stress text | wc -l").fails("--first");
    assert_eq!(readings, "100000\n");
    capped(&scratch, &format!("wordedit --split 1- -e {}", "thisisatestofthelongtext".repeat(9)))
        .fails("--best");
    let steps = "--change any --change any --change any";
    capped(&scratch, &format!("wordedit {steps} --ladder syzygies -e absolute"))
        .fails("--any-edit");
}

#[test]
fn a_search_that_is_cut_short_never_claims_that_there_is_no_match() {
    let scratch = Scratch::new();
    let fox = "the quick brown fox jumps over the lazy dog";
    let best = format!("anagroup -s -o --words any --best 1 -e '{fox}' | sortkey -o");
    assert_eq!(capped(&scratch, &best).ok(), scratch.run("sortkey -o", fox).ok());
    let zebras = "how vexingly quick daft zebras jump over sphinx of black quartz";
    let first = format!("anagroup -s -o --words any --limit 1 -e '{zebras}' | sortkey -o");
    assert_eq!(capped(&scratch, &first).ok(), scratch.run("sortkey -o", zebras).ok());
    let five = capped(&scratch, &format!("anagroup -j --words 5 -e '{zebras}'"));
    assert_eq!(five.fails("cut short"), format!("{zebras}: CUT SHORT\n"));
}

#[test]
fn pairs_hold_a_repeated_word_once() {
    let scratch = Scratch::new().file("words", "cart\ncat\ncar\n".repeat(1_000_000));
    let pairs = capped(&scratch, "wordedit --delete any --pairs words");
    assert_eq!(pairs.ok(), "cart\tcar\ncart\tcat\n");
}

#[test]
fn a_word_with_thousands_of_spellings_is_looked_up_in_little_memory() {
    let spelling = |number: usize| {
        format!("ab{}\n", format!("{number:b}").replace('0', ".").replace('1', "!"))
    };
    let list: String = (0..60_000).map(spelling).collect();
    let scratch = Scratch::new().file("list", &list);
    assert_eq!(capped(&scratch, "wordfilter -d list list").ok(), list);
}

#[test]
fn a_line_past_a_limit_costs_only_itself() {
    let long = "read ".repeat(300);
    for (mode, hard, easy, answer) in [
        ("wordedit -o --split 2 --level 20", &*long, "carpet", "car pet"),
        ("wordedit -o --reverse --level 10", "?????????a", "was", "saw"),
        ("wordedit -o --decipher", &long.repeat(9), "uif dbu jt po uif ubcmf", "the "),
        ("anagroup -j --words 2 --best 1", &long, "roomdirty", "roomdirty: dormitory"),
        ("phonefilter -o --find parts --first", &long, "brownie", "brow knee"),
        ("phonefilter -o --find neighbours --first", &long, "cat", "cut"),
        ("wordgrid -o", &format!("{}/", "x".repeat(70_000)), "ca/xt", "cat"),
        ("wordguess --play", &"a".repeat(50), "crane", "crane"),
        ("wordmeans --solve --best 1 -o", &long.repeat(2), "Striped African animal (5)", "zebra"),
    ] {
        let scratch = Scratch::new().file("lines", format!("{hard}\n{easy}\n"));
        let scratch = scratch.file("list", format!("{hard}\n{easy}\n"));
        let own = if mode.starts_with("wordguess") { "-d list" } else { "" };
        for threads in ["", "WORDPIPE_SHORTCUTS=always WORDPIPE_THREADS=2"] {
            let output =
                scratch.shell(&format!("{threads} {mode} {own} lines")).fails("lines: line 1: ");
            assert!(output.contains(answer), "{mode}: {output}");
        }
    }
}

#[test]
fn ordinary_lines_meet_no_limit() {
    let scratch = Scratch::new().file("list", "bold card wash\n");
    let answer = |script: &str| capped(&scratch, script).ok();
    assert_eq!(
        answer("wordedit --each-word --change any -o -d @words -d list -e 'cold hard cash'"),
        "bold card wash\n"
    );
    let sentence = "to be or not to be that is the question";
    assert_eq!(
        answer(&format!(
            "phonefilter --find homophones --words 1- --best 3 -e '{sentence}' | wc -l"
        )),
        "3\n"
    );
    assert_eq!(
        answer(&format!("phonefilter --find rhymes --best 1 -o -e '{}light'", "the ".repeat(40))),
        "right\n"
    );
    assert_eq!(answer("printf '7\\tseven\\n' | phonefilter --relation homophone"), "7\tseven\n");
    assert_eq!(answer("printf 'novel\\t1984\\n' | wordmeans --between"), "novel\t1984\n");
    // Each "every" has two syllables or three.
    let counts = "printf 'every %.0s' {1..50000} | phonefilter -o --label syllables | wc -l";
    assert_eq!(answer(counts), "50001\n");
}

#[test]
fn a_search_without_an_end_in_sight_ends() {
    let scratch = Scratch::new();
    assert_eq!(capped(&scratch, "wordmatch --list '*;*' -q").ok(), "");
    assert_eq!(capped(&scratch, "wordmatch '*;*;*' -q -e cat").ok(), "");
    let best = capped(&scratch, "wordmatch --list '*;*' --best 3 --level 20").fails("cut short");
    assert_eq!(best.lines().count(), 3);
}
