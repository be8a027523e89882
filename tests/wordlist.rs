mod common;

use common::{Scratch, run};

fn listed(flags: &str) -> Vec<String> {
    run(&format!("wordlist {flags}"), "").ok().lines().map(String::from).collect()
}

#[test]
fn the_built_in_list_goes_by_level_and_then_by_bytes() {
    let (all, ten, twenty) = (listed(""), listed("--level 10"), listed("--level 20"));
    assert!((250_000..300_000).contains(&all.len()));
    assert!(all.starts_with(&twenty) && twenty.starts_with(&ten));
    assert!(ten.is_sorted() && twenty[ten.len()..].is_sorted());
    assert!(!all.iter().any(|word| word.contains('\'')));
    assert_eq!(listed("--length 1"), ["a", "i", "o"]);
}

#[test]
fn names_and_phrases_have_levels_too() {
    assert!(listed("--match aristotle|icecream").iter().all(|word| word == "icecream"));
    assert_eq!(listed("--names --match aristotle"), ["Aristotle"]);
    assert_eq!(
        listed("--phrases --level 35 --match hotdog|sandbank|bananasplit"),
        ["hot dog", "banana split"]
    );
    assert_eq!(listed("--phrases --level 10 --match hotdog|bananasplit"), ["hot dog"]);
}

#[test]
fn a_kind_is_a_source_unless_a_file_is() {
    let capitals = listed("--kind state_capital");
    assert!(["Salem", "Baton Rouge"].iter().all(|name| capitals.iter().any(|each| each == name)));
    assert_eq!(listed("--kind animal --kind food --match g..se"), ["goose"]);
    assert_eq!(run("wordlist --kind animal -", "geese\nsofa").ok(), "geese\n");
}

#[test]
fn files_take_tests_scores_and_exclusions() {
    let scratch = Scratch::new().file("scored", "CWM;20\nCAT;50\nQXZ;60\n").file("no", "cat\n");
    for (flags, words) in [
        ("--min-score 40", "CAT\nQXZ\n"),
        ("--rank", "QXZ\nCAT\nCWM\n"),
        ("--level 35", "CAT\n"),
        ("-d no", "CAT\n"),
        ("--exclude no", "CWM\nQXZ\n"),
    ] {
        assert_eq!(scratch.run(&format!("wordlist {flags} scored"), "").ok(), words, "{flags}");
    }
    assert_eq!(run("wordlist --rank -", "levanter\nthe").ok(), "the\nlevanter\n");
    scratch.run("wordlist --min-score 1 no", "").fails("no: --min-score needs");
}

#[test]
fn notices_in_either_spelling() {
    let notices = run("wordlist --licences", "").ok();
    for holder in [
        "Kevin Atkinson",
        "Carnegie Mellon",
        "Princeton University",
        "xkeyboard-config",
        "ExplosionAI",
        "Alpha Cephei",
    ] {
        assert!(notices.contains(holder), "{holder}");
    }
}

#[test]
fn kinds_give_the_same_words_in_any_order() {
    let both = run("wordlist --kind food --kind animal", "").ok();
    assert_eq!(both, run("wordlist --kind animal --kind food", "").ok());
    assert_eq!(run("wordfilter --kind food --kind animal", &both).ok(), both);
    assert!(both.lines().count() >= 212 && both.contains("\nturkey\n"));
}
