mod common;

use common::run;

#[test]
fn every_kind_of_key() {
    for (kind, keys) in [
        ("letters", "deerssst\n01ht\nøежк\n"),
        ("set", "derst\n01ht\nøежк\n"),
        ("pattern", "abcdaade\nabcd\nabcd\n"),
        ("reverse", "desserts\nht01\nøкже\n"),
        ("keypad", "78737733\n1084\nежкø\n"),
        ("length", "8\n4\n4\n"),
        ("sum", "109\n28\n0\n"),
    ] {
        assert_eq!(run(&format!("sortkey -o --by {kind}"), "Stressed!\n10th\nЕжкØ").ok(), keys);
    }
}

#[test]
fn letters_fold_as_documented() {
    let folded = |flags: &str, word: &str| {
        let reversed = run(&format!("sortkey -o --by reverse {flags}"), word).ok();
        run("sortkey -o --by reverse --exact", reversed).ok().trim_end().to_owned()
    };
    for (word, standard, with_accents) in [
        ("Café!", "cafe", "café"),
        ("Cafe\u{301}", "cafe", "café"),
        ("STRAẞE", "strasse", "strasse"),
        ("Øæłœ", "øaełoe", "øæłœ"),
        ("Ὀδυσσεύς", "οδυσσευσ", "ὀδυσσεύσ"),
        ("Йод и\u{306}", "йодй", "йодй"),
        ("ıİ", "ıi", "ıi\u{307}"),
        ("ﬁn ☕\u{fe0f}", "fin", "fin"),
        ("किताब", "किताब", "किताब"),
        ("\u{1112}\u{1161}\u{11ab}", "한", "한"),
    ] {
        assert_eq!(
            (&*folded("", word), &*folded("--keep-accents", word)),
            (standard, with_accents)
        );
    }
}

#[test]
fn a_letter_is_never_cut_from_its_marks() {
    assert_eq!(run("sortkey -o", "ताकि").ok(), "किता\n");
    assert_eq!(run("sortkey -o --by length", "किताब").ok(), "3\n");
}

#[test]
fn a_pattern_has_room_for_any_number_of_letters() {
    let word: String = ('一'..).take(60).chain(['一']).collect();
    let key: Vec<char> = run("sortkey -o --by pattern", word).ok().trim_end().chars().collect();
    assert_eq!((key.len(), key[26], key[60]), (61, 'A', 'a'));
    assert_eq!(key.iter().collect::<std::collections::HashSet<_>>().len(), 60);
}

#[test]
fn control_characters_and_letterless_lines_stay_text() {
    assert_eq!(run("sortkey", "b\x07a.*\n---\n").ok(), "ab\tb\x07a.*\n\t---\n");
}

#[test]
fn tile_values() {
    assert_eq!(
        run("sortkey -o --by scrabble", "Quiz\ncafé 4\nabcdefghijklmnopqrstuvwxyz").ok(),
        "22\n9\n87\n"
    );
}

#[test]
fn numbers_are_the_places_in_the_alphabet() {
    assert_eq!(run("sortkey -o --by numbers", "Zebra\ná я").ok(), "26-5-2-18-1\n1-я\n");
}
