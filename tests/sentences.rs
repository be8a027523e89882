//! From patterns, run-together letters and ciphers to whole phrases.

mod common;

use common::{Scratch, run, shell, with_words};

#[test]
fn runs_are_ranked_as_wordfilter_ranks_them() {
    // Enough words for the pairs to be searched by class, with some that have no pairs.
    let script = "wordlist --match '[a-t].' --level 50 > two; \
        awk '{ w[NR] = $0 } END { for (a in w) for (b in w) print w[a], w[b] }' two | \
        wordfilter --best 40 | sort > all; \
        wordmatch --list -d two --words 2 --best 30 '....' | sort | comm -12 - all | wc -l";
    assert_eq!(shell(script).ok().trim(), "30");
}

#[test]
fn triples_count_alike_in_a_search_and_in_a_ranking() {
    let script = "printf '%s\\n' it is as to be we do in of so a i > d; \
        awk '{ w[NR] = $0 } END { for (a in w) for (b in w) for (c in w) for (d in w) \
        print w[a], w[b], w[c], w[d] }' d | wordfilter --best 220 | sort > all; \
        wordmatch --list -d d --words 4 --best 200 '*' | sort | comm -12 - all | wc -l";
    assert_eq!(shell(script).ok().trim(), "200");
}

#[test]
fn runs_have_names_and_phrases_in_one_spelling() {
    let runs = |flags: &str| shell(&format!("wordmatch --list {flags}")).ok();
    assert_eq!(runs("--words 1- --best 1 'a?aba?a'"), "Alabama\n");
    assert_eq!(runs("--words 1- --best 1 'sw..t.nth.k.tt.'"), "sweeten the kitty\n");
    assert_eq!(runs("--words 2 --best all 'has been'"), "has been\n");
    // A phrase counts as its words.
    assert_eq!(runs("--words 2 --best 1 b.r.ck.b.m."), "Barack Obama\n");
    assert_eq!(runs("--words 1 --best 1 barackobama"), "");
    assert_eq!(runs("--words 1 --level 80 alabama"), "");
}

#[test]
fn a_split_may_only_add_spaces() {
    for text in [
        "He said, \"don't go there.\" Then he left (quickly) for New York!",
        "It costs $3.50 at 9:30 a.m. in the U.S.A.",
        "A well-known fact about the dogs' bones",
        "THE 3RD OF MAY",
        "...",
    ] {
        let split = run("wordedit --split 1- --keep-layout -o", text.replace(' ', "")).ok();
        assert_eq!(split.trim_end(), text);
    }
    let split = |flags: &str, text| run(&format!("wordedit --keep-layout -o {flags}"), text).ok();
    assert_eq!(split("--split 1-", "now  hereitis\nNowHere"), "now  here it is\nNow Here\n");
    assert_eq!(split("--split 1- --rot any", "Khoor,pbzruog!"), "Hello, my world!\n");
}

#[test]
fn a_space_is_a_break_that_must_be_there() {
    let runs = |flags: &str| {
        let scratch = Scratch::new().file("d", "a\nat\ntea\nate\nNew York\ncity\n");
        scratch.shell(&format!("wordmatch --list -d d {flags} | sort")).ok()
    };
    assert_eq!(runs("--words 2 atea"), "a tea\nate a\n");
    assert_eq!(runs("--words 1- 'a tea'"), "a tea\n");
    assert_eq!(runs("--words 1- 'a teaa'"), "a tea a\n");
    assert_eq!(runs("--words 1- --regex 'a.. a'"), "a a a a\na at a\nat a a\nate a\n");
    assert_eq!(runs("--words 2 'new yorkc...'"), "New York city\n");
    assert_eq!(runs("--words 2 'ne wyorkcity'"), "");
    assert_eq!(runs("--words 2 'a A;A;A=(t*)'"), "a tea\ttea\n");
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let some = run(&format!("wordmatch --list --words 1- --best 3 {}", ".".repeat(30)), "")
        .fails("cut short");
    assert_eq!(some.lines().count(), 3);
    run("wordmatch --list --words 4000000000 *", "").fails("cut short");
    run("wordmatch --words 2 cat", "").fails("only with --list");
}

#[test]
fn a_regular_expression_selects() {
    assert_eq!(run("wordmatch --regex (ab)+a?", "aba\nAb-ab\nabba\n").ok(), "aba\nAb-ab\n");
    assert_eq!(shell("wordmatch --regex 'ice c.+' -e 'Ice cream' -e icecap").ok(), "Ice cream\n");
    run("wordmatch --regex (ab", "").fails("--regex '(ab': unclosed group");
}

#[test]
fn best_ranks_any_search() {
    assert_eq!(run("wordmatch --list --best 1 t.e", "").ok(), "the\n");
    assert_eq!(run("wordmatch --best all t.e", "toe\ncat\nthe\n").ok(), "the\ntoe\n");
    let words = "tare\nthen\nbarn\nbest\n";
    assert_eq!(
        with_words(words, "wordmatch --best 1 A*;A*;|A|=1 -o", "t\nb\n").ok(),
        "then\nbest\n"
    );
}

#[test]
fn any_text_gets_a_split() {
    for (text, split) in [
        ("clickmeforstep4", "click me for step 4"),
        ("#MyPatreonPage", "my patreon page"),
        ("idontknow", "i don't know"),
        ("wewerethere", "we were there"),
        ("visitbeijing2008", "visit beijing 2008"),
        ("кот", "кот"),
        ("meetat9:30fora3.50lunch", "meet at 9:30 for a 3.50 lunch"),
        ("the3rdand21stofthe1990s", "the 3rd and 21st of the 1990s"),
        ("top10things", "top 10 things"),
        ("welcometoxqzvkcity", "welcome to xqzvk city"),
    ] {
        assert_eq!(run("wordedit --split 1- --keep-unknown -o", text).ok().trim_end(), split);
    }
    assert_eq!(run("wordedit --split 2 --keep-unknown -o", "qxzqthe").ok(), "qxzq the\n");
}

#[test]
fn a_cryptogram_keeps_its_layout_and_survives_a_name() {
    let plain =
        "\"Don't ask Zorblat for 2 more of the dog's biscuits,\" said his mother. People laughed!";
    let key = "tr a-zA-Z qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM";
    let scratch = Scratch::new().file("plain", plain);
    let output = scratch.shell(&format!("{key} < plain | wordedit --decipher --known m=z -o")).ok();
    assert_eq!(output.trim_end(), plain);
}

#[test]
fn known_letters_steer_the_cipher() {
    let words = "noon\ndeed\nпооп\n";
    assert_eq!(with_words(words, "wordedit --decipher --known x=d -o", "Xyyx").ok(), "Deed\n");
    assert_eq!(with_words(words, "wordedit --decipher --known y=о -o", "Xyyx").ok(), "Пооп\n");
    let two = with_words(words, "wordedit --decipher --best 2 -o", "xyyx").ok();
    assert_eq!(two.lines().count(), 2);
    run("wordedit --decipher --known x=e,q=e", "").fails("clashes");
    run("wordedit --decipher --known x", "").fails("CIPHER=PLAIN");
    run("wordedit --decipher", "ab ".repeat(4000)).fails("10000 characters");
}

#[test]
fn caesar_keeps_the_layout() {
    assert_eq!(
        run("wordedit --rot 3 --keep-layout -a -o", "Hello, 2 worlds?").ok(),
        "Khoor, 2 zruogv?\n"
    );
    assert_eq!(run("wordedit --rot any --keep-layout -o", "Khoor? Zruog").ok(), "Hello? World\n");
    assert_eq!(run("wordedit --mirror --keep-layout -a -o", "Аб-в").ok(), "Яю-э\n");
    run("wordedit --reverse --keep-layout", "").fails("only with --rot and --mirror");
}

#[test]
fn a_repeated_variable_needs_no_length() {
    let words = shell("wordlist --level 10").ok();
    let runs = shell("wordmatch --list --level 10 --words 2 --best all AA").ok();
    let runs = std::collections::HashSet::<&str>::from_iter(runs.lines());
    assert!(words.lines().all(|word| runs.contains(&*format!("{word} {word}"))));
    let palindromes = shell("wordmatch --list --level 20 --words 2 --best all 'A~A'").ok();
    // The middle may fall between the words, or within either.
    for run in ["no on", "pull up", "still its"] {
        assert!(palindromes.lines().any(|own| own == run), "{run}");
    }
    let spaced = shell("wordmatch --list --level 20 --words 2 --best all 'A ~A;|A|>2'").ok();
    assert!(
        spaced.contains("saw was\n") && !spaced.contains("no on") && !spaced.contains("pull up")
    );
}
