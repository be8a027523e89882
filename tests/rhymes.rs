//! What rhymes, and what `phonefilter` finds by the distance between sounds.

mod common;

use common::{Scratch, run, shell, with_words};

fn rhyming(pairs: &str) -> String {
    let lines = pairs.replace(", ", "\n").replace('/', "\t");
    run("phonefilter --relation rhyme", lines)
        .ok()
        .trim_end()
        .replace('\n', ", ")
        .replace('\t', "/")
}

#[test]
fn a_light_ending_carries_no_rhyme_unless_it_ends_a_compound() {
    let rhymes = "thirty/dirty, ability/agility, willow/pillow, willows/pillows, rainbow/scarecrow";
    assert_eq!(rhyming(rhymes), rhymes);
    assert_eq!(rhyming("thirty/tea, willow/ago, abilities/tease"), "");
    assert_eq!(run("phonefilter -o --label rhyme", "willow").ok(), "IH L OW\n");
    assert_eq!(run("phonefilter -o --label phones", "willow").ok(), "W IH1 L OW2\n");
    assert_eq!(run("phonefilter -o --label stress", "willow").ok(), "12\n");
    assert_eq!(with_words("tea dirty", "phonefilter -o --find rhymes", "thirty").ok(), "dirty\n");
    assert_eq!(run("phonefilter --rhymes thirty", "tea\ndirty").ok(), "dirty\n");
}

#[test]
fn the_two_weak_vowels_are_one_but_not_in_ing() {
    let rhymes = "visit/exquisite, minute/in it, merit/ferret";
    assert_eq!(rhyming(rhymes), rhymes);
    assert_eq!(rhyming("singing/sing in, bit/but"), "");
}

#[test]
fn a_users_file_gets_the_rules_and_no_corrections() {
    let rhymes = "faux/go, saw/raw, doer/newer, inductee/tea, validate/late";
    assert_eq!(rhyming(rhymes), rhymes);
    let file = "faux F AO1 K S\ngo G OW1\nthirty TH ER1 T IY2\ndirty D ER1 T IY0\n";
    let pairs = "faux\tgo\nthirty\tdirty\n";
    let outcome = Scratch::new().file("p", file).run("phonefilter -p p --relation rhyme", pairs);
    assert_eq!(outcome.ok(), "thirty\tdirty\n");
}

#[test]
fn corrections_reach_what_is_found_and_guessed() {
    let finds = |flags: &str, word: &str, wanted: &str| {
        let found = run(&format!("phonefilter -o --find rhymes {flags}"), word).ok();
        found.lines().any(|line| line == wanted)
    };
    for flags in ["", "--exact", "--first", "-d @all"] {
        assert!(finds(flags, "go", "faux"), "{flags}");
        assert!(!finds(flags, "box", "faux"), "{flags}");
    }
    assert!(finds("--guess", "jaws", "southpaws"));
    assert!(finds("-d @all", "saw", "in the raw"));
    assert!(finds("-d @all", "saw", "hee-haw"));
}

#[test]
fn corrections_hold_for_every_label() {
    assert_eq!(run("phonefilter -o --label rhyme", "faux").ok(), "OW\n");
    assert_eq!(run("phonefilter -o --label phones", "faux").ok(), "F OW1\n");
    assert_eq!(run("phonefilter -o --label stress", "inductee").ok(), "201\n");
}

#[test]
fn a_diphthong_is_one_syllable_in_ipa() {
    let file = "huis\t/ˈɦœys/\naire\t/ˈaiɾe/\npão\t/ˈpɐ̃w̃/\nmão\t/ˈmɐ̃ʊ̃/\npaís\t/paˈis/\n";
    let scratch = Scratch::new().file("p", file);
    assert_eq!(
        scratch.run("phonefilter -p p --list -o --label syllables", "").ok(),
        "1\n2\n1\n1\n2\n"
    );
}

#[test]
fn entries_without_stress_among_others_get_a_warning() {
    let scratch = Scratch::new().file("p", "casa\t/kasa/\nmesa\t/mesa/\nperro\t/ˈpero/\n");
    let found = scratch.run("phonefilter -p p --rhymes casa", "mesa\nperro");
    assert_eq!(found.warns("each is taken to rhyme from its last vowel"), "mesa\n");
    assert_eq!(scratch.run("phonefilter -p p --syllables 2", "mesa").ok(), "mesa\n");
}

#[test]
fn slant_rhymes_come_closest_first_and_are_no_full_rhymes() {
    let found = |words, input| with_words(words, "phonefilter -o --find slant-rhymes", input).ok();
    assert_eq!(found("elephant type dime mine", "time"), "mine\ntype\n");
    assert_eq!(found("glove move cat", "love"), "move\n");
    assert_eq!(found("banana storage", "orange"), "storage\n");
    assert_eq!(found("sea dog", "agony").lines().next(), Some("sea"));
}

#[test]
fn soundalikes_are_close_as_a_whole() {
    let words = "giraffe element elephant";
    let found = with_words(words, "phonefilter -o --guess-all --find soundalikes", "elefint");
    assert_eq!(found.ok(), "elephant\nelement\n");
}

#[test]
fn the_best_are_counted_for_each_record_and_ties_go_to_the_common() {
    let found =
        with_words("bight right night fog dog", "phonefilter --find rhymes --best 1", "light\nlog");
    assert_eq!(found.ok(), "light\tright\nlog\tdog\n");
    let scratch = Scratch::new().file("d", "right;1\nbight;90\n");
    assert_eq!(
        scratch.run("phonefilter -o -d d --find rhymes --best all", "light").ok(),
        "bight\nright\n"
    );
}

#[test]
fn runs_of_words_have_the_sound_between_them() {
    let found = |flags: &str, input| {
        let words = "I eye scream screen ice cream in it win spinet";
        with_words(words, &format!("phonefilter --find {flags}"), input).ok()
    };
    assert_eq!(found("homophones --words 2 -o", "ice cream"), "I scream\neye scream\n");
    assert_eq!(found("homophones --words 2 --best 1", "ice cream"), "ice cream\tI\tscream\n");
    assert!(found("soundalikes --words 2 -o", "ice cream").contains("I screen\n"));
    assert!(found("rhymes --words 2 -o", "minute").contains("win it\n"));
}

#[test]
fn a_phrase_has_neighbours_however_many_ways_it_can_be_said() {
    let [cat, cut, cute] = ["cat", "cut", "cute"].map(|last| "the ".repeat(40) + last + "\n");
    let scratch = Scratch::new().file("list", format!("{cat}{cut}{cute}"));
    assert_eq!(scratch.run("phonefilter -o --find neighbours --plain -d list", &cat).ok(), cut);
}

#[test]
fn mistakes_and_limits_are_named() {
    run("phonefilter --best 3", "").fails("--find");
    run("phonefilter --find parts --words 2", "").fails("--words finds only");
    shell("phonefilter --first --find soundalikes -e \"$(printf 'strength %.0s' {1..400})\"")
        .fails("256 phones");
}
