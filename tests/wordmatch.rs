mod common;

use common::{Scratch, finish, run, shell, with_words};

/// The records, of those separated by commas, that match.
fn matching(pattern: &str, records: &str) -> String {
    let outcome = finish(
        Scratch::new().command("wordmatch").arg(pattern),
        records.replace(',', "\n").as_bytes(),
    );
    outcome.ok().trim_end().replace('\n', ",")
}

#[test]
fn one_term_selects() {
    for (pattern, records, expected) in [
        ("c?f.", "Café!,cafes,cuff", "Café!,cuff"),
        ("straße", "STRASSE,strase", "STRASSE"),
        ("#@#", "gym,cat,eat,c4t,кот", "gym,cat"),
        ("[^A-Cя]*", "cat,dog,яма,юла", "dog,юла"),
        ("[а-к]от", "кот,рот", "кот"),
        ("4-:r2*", "R2-D2,r2d", "R2-D2"),
        ("3:", "cat,cats", "cat"),
        ("A~A", "noon,level,шаллаш", "noon,шаллаш"),
        ("t/ar.", "tram,trap,part,tar", "tram,trap"),
        ("A/A", "murmur,reappear,intestines,tester", "murmur,reappear,intestines"),
        ("..", "सीता,सीताराम", "सीता"),
        ("don't", "Don’t,done", "Don’t"),
        (" AB ; |A| >= 3 ; B=(2) ; ", "cats,crate", "crate"),
    ] {
        assert_eq!(matching(pattern, records), expected, "{pattern}");
    }
    assert_eq!(run("wordmatch -v -f 1,2 c*", "cat\tcow\ncat\tdog").ok(), "cat\tdog\n");
    assert_eq!(run("wordmatch --keep-accents a.o", "año").ok(), "año\n");
    assert_eq!(run("wordmatch --keep-accents ano", "año").ok(), "");
}

#[test]
fn breaks_count_only_in_a_term_that_has_one() {
    let records = "ice cream,ice-cream,icecream,i cec ream,ice cre am";
    assert_eq!(matching("icecream", records), records);
    assert_eq!(matching("... *", records), "ice cream,ice-cream");
    assert_eq!(matching("* * *", records), "i cec ream,ice cre am");
}

#[test]
fn further_terms_append_entries() {
    assert_eq!(with_words("sly awale", "wordmatch AkB;AlB", "x\tSky\ncat").ok(), "x\tSky\tsly\n");
    assert_eq!(with_words("chin arm", "wordmatch -o ABC;AC;B", "Charmin").ok(), "chin arm\n");
    assert_eq!(
        run("wordmatch --self A;~A", "stop\npots\ncat\nbob").ok(),
        "stop\tpots\npots\tstop\nbob\tbob\n"
    );
    assert_eq!(
        with_words("room dirty dormitory", "wordmatch -o /AB;A;B", "dormitory").ok(),
        "room dirty\ndirty room\n"
    );
    assert_eq!(
        run("wordmatch -o --limit 2 A;B;C", "cat\ndog").ok(),
        "a a\na abilities\n".repeat(2)
    );
}

#[test]
fn a_term_can_have_a_list_of_its_own() {
    let script =
        "wordmatch -l --term 1=<(echo Israel) --term 2=@countries --term 3=@people 'A;B;/AB'";
    assert!(shell(script).ok().contains("Israel\tPeru\tPaul Reiser\n"));
    let one_pipe = "printf 'ab\\ncd\\n' | wordmatch --term 2=- --term 3=- 'AB;A;B' -e cdab";
    assert_eq!(shell(one_pipe).ok(), "cdab\tcd\tab\n");
    assert_eq!(with_words("lax lax lox cat", "wordmatch -l l.x --exclude -", "LOX").ok(), "lax\n");
}

#[test]
fn a_hidden_word_is_found_in_a_text_of_any_length() {
    let text = "qz ".repeat(100_000) + "a ven ue";
    assert_eq!(with_words("venue venus", "wordmatch -o *A*;A", &text).ok(), "venue\n");
}

#[test]
fn a_search_ends_with_its_reader() {
    assert_eq!(shell("wordmatch -l 'A;B;C' | sed 2q").ok(), "a\ta\ta\na\ta\tabilities\n");
    assert_eq!(shell("wordmatch 'AB;C;D' -e cat | sed 1q").ok(), "cat\ta\ta\n");
    // This one finds nothing, and its input has no end.
    assert_eq!(shell("ulimit -t 60; { yes cat || true; } | wordmatch 'A;qxA' | true").ok(), "");
}

#[test]
fn a_fault_has_its_place_and_its_cause() {
    for (pattern, message) in [
        ("c[at", "character 2: this [ has no ]"),
        ("я[z-a]", "character 5: the range ends before"),
        ("A;|B|=2", "character 4: no term gives B"),
        ("A;/AB", "character 5: no term gives B"),
        ("a;;b", "character 3: expected a term"),
        ("A;|A|", "character 6: expected =, <"),
        ("A;|A|<2-3", "only = takes a range"),
        ("A;!=AA", "different variables"),
        ("A;A=g*", "in brackets"),
        ("A;A=(A.)", "no variable"),
        ("/[ab]", "character 2: after a /"),
        ("~a", "needs a variable"),
        ("cat$", "character 4: '$' has no meaning"),
    ] {
        run(&format!("wordmatch {pattern}"), "").fails(message);
    }
    run("wordmatch -o A", "").fails("several terms");
    run("wordmatch -v A;A", "").fails("one term");
    run("wordmatch --term 3=x A;A", "").fails("no term 3");
    run("wordmatch --term 1=x A;A", "").fails("--list");
    run("wordmatch --term 2=- A;A", "").fails("only once");
}

#[test]
fn chosen_fields_are_also_tried_as_one_phrase() {
    assert_eq!(run("wordmatch -f 1,2 icec*", "ice\tcream\nice\tage").ok(), "ice\tcream\n");
}
