mod common;

use common::{Scratch, run, with_words};

fn all(flags: &str, word: &str) -> String {
    run(&format!("wordedit --all -o {flags}"), word).ok().trim_end().replace('\n', ",")
}

#[test]
fn each_edit_and_its_order_of_results() {
    for (flags, word, results) in [
        ("--swap 1,-1", "Stop", "ptos"),
        ("--swap any", "abc", "bac,cba,acb"),
        ("--swap 2,any", "abc", "bac,acb"),
        ("--delete 1,2,-1", "pyromaniac", "romania"),
        ("--delete any:2", "abcd", "cd,ad,ab"),
        ("--delete any,any", "abc", "c,b,a"),
        ("--delete 2..-2", "abcd", "ad"),
        ("--pick 5,6,1..4", "monokini", "kimono"),
        ("--insert any=x", "ab", "xab,axb,abx"),
        ("--insert -2=XY", "ab", "axyb"),
        ("--change -1=é", "cat", "cae"),
        ("--move -1,1", "tops", "stop"),
        ("--move 1,any", "abc", "bac,bca"),
        ("--replace ana=", "banana", "bna,ban"),
        ("--replace a?=.x", "abac", "xac,abx"),
        ("--rot -1", "ab9", "za9"),
        ("--rot any=1", "ab", "bb,ac"),
        ("--mirror", "girl", "trio"),
        ("--reverse --delete 1 --reverse", "abc", "ab"),
        ("--delete 1 --reverse --delete 1", "abcd", "cb"),
        ("--each-word --pick 1", "Jean-Paul Sartre", "jps"),
        ("--split 2-3", "abc", "a bc,ab c,a b c"),
        ("--reverse --same", "Never odd or even\ncat", "neveroddoreven"),
    ] {
        assert_eq!(all(flags, word), results, "{flags}");
    }
    assert_eq!(all("--rot any", "a").split(',').count(), 25);
}

#[test]
fn a_word_too_short_has_no_result() {
    for flags in [
        "--swap 3,4",
        "--delete 1,2,-1",
        "--delete 1..2",
        "--pick any:3",
        "--insert 4=x",
        "--rot 3=1",
        "--split 3",
    ] {
        assert_eq!(all(flags, "at"), "", "{flags}");
    }
}

#[test]
fn edits_work_on_letters_in_any_script() {
    assert_eq!(all("--reverse", "किताब"), "बताकि");
    assert_eq!(all("--rot 1", "яеΩ"), "аёΑ");
    assert_eq!(with_words("кот кит кет", "wordedit -o --change 2", "кот").ok(), "кет\nкит\n");
}

#[test]
fn results_are_new_words_in_every_spelling() {
    assert_eq!(
        with_words("Polish polish sop", "wordedit -o --change 1", "xolish\nsop").ok(),
        "Polish\npolish\n"
    );
    assert_eq!(with_words("noon", "wordedit --reverse", "noon").ok(), "");
    assert_eq!(
        with_words("no_where", "wordedit -f 2,1", "here\tnow").ok(),
        "here\tnow\tno where\n"
    );
    assert_eq!(
        with_words("car pet carpet", "wordedit -o --split 1-", "carpet").ok(),
        "carpet\ncar pet\n"
    );
}

#[test]
fn the_index_of_neighbours_for_long_inputs_loses_nothing() {
    let letters: Vec<char> = ('a'..='z').chain('а'..='я').collect();
    let word = |number: usize| {
        [number % 7, number / 7 % 58, number % 5 * 11]
            .map(|at| letters[at])
            .iter()
            .collect::<String>()
    };
    let words: Vec<String> =
        (0..300).map(word).chain(["q".repeat(200), "q".repeat(199) + "z"]).collect();
    let mut expected = Vec::new();
    for (from, to) in words.iter().flat_map(|from| words.iter().map(move |to| (from, to))) {
        let differences = from.chars().zip(to.chars()).filter(|(a, b)| a != b).count();
        expected.extend(
            (differences == 1 && from.chars().count() == to.chars().count())
                .then(|| format!("{from}\t{to}")),
        );
    }
    let output = run("wordedit --change any --self", words.join("\n")).ok();
    let mut found: Vec<&str> = output.lines().collect();
    found.sort_unstable();
    expected.sort_unstable();
    assert!(found.len() > 1000 && found == expected);
}

#[test]
fn ladders_are_shortest() {
    let words = "bold bolt boat cord card ward warm worm word";
    assert_eq!(
        with_words(words, "wordedit -o --ladder WARM", "cold\nwarm\nzzzz\nworm").ok(),
        "cord card ward warm\nwarm\n"
    );
    assert_eq!(
        with_words("sat at a", "wordedit -o --delete any --ladder a", "seat").ok(),
        "sat at a\n"
    );
}

#[test]
fn a_word_that_almost_splits_does_not_take_forever() {
    assert_eq!(with_words("a aa aaa", "wordedit --split 2-", &("a".repeat(150) + "b")).ok(), "");
}

#[test]
fn bad_values_are_named() {
    for (flags, named) in [
        ("--swap x,2", "'x' is no position"),
        ("--swap 2,2", "differ"),
        ("--delete 0", "'0'"),
        ("--delete 1..3,2", "twice"),
        ("--pick 4..2", "'4..2'"),
        ("--pick any:0", "'any:0'"),
        ("--insert s", "POS=LETTERS"),
        ("--change 1=ab", "'ab'"),
        ("--replace =x", "no letter"),
        ("--rot x", "'x'"),
        ("--split 0", "at least one"),
        ("--self --level 35", "--level"),
    ] {
        Scratch::new().run(&format!("wordedit {flags}"), "").fails(named);
    }
}

#[test]
fn odd_even_and_middle_at_any_length() {
    for (edit, words, results) in [
        ("--pick odd", "a schooled", "a shoe"),
        ("--pick even,1", "a schooled", "colds"),
        ("--delete middle", "a at cat planet", "ct plet"),
        ("--delete odd,1", "cat", ""),
        ("--insert middle=x", "cats", "caxts"),
        ("--change middle=x", "cat cats", "cxt cxts caxs"),
        ("--swap odd,odd", "abcd", "cbad"),
    ] {
        let output = run(&format!("wordedit -a -o {edit}"), words.replace(' ', "\n")).ok();
        assert_eq!(output.trim_end().replace('\n', " "), results, "{edit}");
    }
}

#[test]
fn one_word_of_a_phrase() {
    assert_eq!(
        with_words("Santa_Elf", "wordedit -o --word -1 --reverse", "Santa Fle\nFle").ok(),
        "Santa Elf\n"
    );
    assert_eq!(
        run("wordedit -a -o --word 2 --reverse -f 1,2", "a big\tcat\nsolo\t!").ok(),
        "agibcat\n"
    );
    run("wordedit --word 0", "").fails("count from 1");
}

#[test]
fn a_shuffle_is_no_word_and_a_seed_fixes_it_for_good() {
    assert_eq!(
        run("wordedit --shuffle --seed 1 -o", "planet\ncat\nplanet").ok(),
        "pnealt\natc\npnealt\n"
    );
    assert_eq!(
        with_words("abc acb bac bca cba", "wordedit --shuffle -o", "abc\naa\n!").ok(),
        "cab\n"
    );
    assert_eq!(with_words("on no", "wordedit --shuffle", "on").ok(), "");
    run("wordedit --shuffle --reverse", "").fails("cannot be used");
}

#[test]
fn a_step_of_a_ladder_may_be_any_one_of_the_edits() {
    let edits = "--any-edit --change any --insert any=? --delete any";
    let ladder =
        with_words("cat cart card bard bar", &format!("wordedit -o {edits} --ladder bard"), "cat");
    assert_eq!(ladder.ok(), "cart card bard\n");
}

#[test]
fn a_blank_is_moved_like_a_letter() {
    assert_eq!(run("wordedit --reverse -a -o", "c?t").ok(), "t?c\n");
}

#[test]
fn any_word_of_a_phrase_may_change() {
    let edit = |flags: &str, phrase| {
        with_words("crash crow cart", &format!("wordedit --any-word -o {flags}"), phrase).ok()
    };
    assert_eq!(edit("--insert any=r", "cash cow\nhot dog"), "crash cow\ncash crow\n");
    assert_eq!(
        edit("--insert any=r", "\"Cash\", CAT-nap!"),
        "\"Crash\", CAT-nap!\n\"Cash\", CART-nap!\n"
    );
    assert_eq!(edit("--reverse -a", "ab cd"), "ba cd\nab dc\n");
}
