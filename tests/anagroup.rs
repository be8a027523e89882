mod common;

use std::collections::HashMap;

use common::{Scratch, run, shell, with_words};

#[test]
fn classes_come_in_order_of_first_appearance() {
    let words = "stop\ndog\ncats\npots\ncat's\nGod\ntops\nstop\n---\n+++\n";
    assert_eq!(run("anagroup", words).ok(), "stop\tpots\ttops\ndog\tGod\n");
    assert_eq!(run("anagroup --min-size 3", words).ok(), "stop\tpots\ttops\n");
    assert_eq!(
        run("anagroup --min-size 1", words).ok(),
        "stop\tpots\ttops\ndog\tGod\ncats\tcat's\n"
    );
}

#[test]
fn a_large_class_follows_the_same_rules() {
    let words = "abc\nABC\nabc\na-bc\n".repeat(10);
    assert_eq!(run("anagroup", &words).ok(), "");
    assert_eq!(run("anagroup", words + "cab").ok(), "abc\tABC\ta-bc\tcab\n");
}

#[test]
fn a_list_long_enough_for_two_threads_keeps_the_order() {
    let words = run("wordlist --level 50 --exact --match [a-z]+", "").ok();
    let (mut classes, mut places) = (Vec::<Vec<&str>>::new(), HashMap::new());
    for word in words.lines() {
        let mut key = word.as_bytes().to_vec();
        key.sort_unstable();
        let place = *places.entry(key).or_insert(classes.len());
        classes.resize(classes.len().max(place + 1), Vec::new());
        if !classes[place].contains(&word) {
            classes[place].push(word);
        }
    }
    let expected = classes.iter().filter(|class| class.len() > 1).map(|class| class.join("\t"));
    assert!(classes.len() > 50_000 && run("anagroup", &words).ok().lines().eq(expected));
}

#[test]
fn sorted_input_may_have_any_key_but_must_be_sorted() {
    assert_eq!(run("anagroup --sorted", "k\t12\nk\t34\nl\tx\ty\nl\tz\t5\n").ok(), "12\t34\ny\tz\n");
    run("anagroup --sorted", "dgo\tdog\n\nact\tcat\n").fails("line 3: the input is not sorted");
    run("anagroup --sorted", "cat\n").fails("sortkey");
}

#[test]
fn a_jumble_counts_itself_and_a_solution_does_not() {
    assert_eq!(
        with_words("wean anew Wane wean", "anagroup -j", " wane \nxx").ok(),
        "wane: wean anew Wane\nxx: NO MATCHES\n"
    );
    assert_eq!(
        with_words("wean anew Wane", "anagroup -s", "1\twane").ok(),
        "1\twane\twean\n1\twane\tanew\n"
    );
    assert_eq!(with_words("wean a_new", "anagroup -j -o", "nwae").ok(), "wean, a new\n");
    assert_eq!(with_words("cat", "anagroup -j -q", "dog").status, 1);
}

#[test]
fn a_list_that_was_sifted_for_the_first_words_serves_later_ones_too() {
    let scratch = Scratch::new().file("list", "cat\ndog\neel;5\n").file("more", "odg\nta?\n");
    let answers = scratch.run("anagroup -j -d list -e tac more", "").warns("line 3 is read whole");
    assert_eq!(answers, "tac: cat\nodg: dog\nta?: cat\n");
}

#[test]
fn any_alphabet_and_any_number_of_one_letter() {
    assert_eq!(with_words("мой мои том", "anagroup -j", "йо?").ok(), "йо?: мой\n");
    assert_eq!(with_words("Maße Masse", "anagroup -j", "sames").ok(), "sames: Maße Masse\n");
    assert_eq!(with_words("año ano", "anagroup -j --keep-accents", "oña").ok(), "oña: año\n");
    let a = |count: usize| "a".repeat(count);
    let words = format!("{} {} {} b", a(300), a(44), a(256));
    assert_eq!(with_words(&words, "anagroup -j -o", &(a(299) + "?")).ok(), a(300) + "\n");
    let phrases = with_words(&words, "anagroup -s -o --words 3", &(a(300) + "b")).ok();
    assert_eq!(phrases, format!("{} b\n{} {} b\n", a(300), a(44), a(256)));
}

#[test]
fn a_phrase_with_too_many_letters_for_one_machine_word() {
    let words: Vec<String> = ['一', '丽', '亀'].map(|first| (first..).take(15).collect()).into();
    let answer = with_words(&words.join(" "), "anagroup -s -o --words any", &words.concat()).ok();
    assert_eq!(answer, words.join(" ") + "\n");
}

#[test]
fn other_spacing_is_a_new_phrase_but_the_same_words_are_not() {
    let phrases = |input| with_words("car pet carpet", "anagroup -s -o --words 2", input).ok();
    assert_eq!(phrases("carpet"), "car pet\n");
    assert_eq!(phrases("Car pet"), "");
}

#[test]
fn one_word_answers_keep_dictionary_order_among_phrases() {
    assert_eq!(with_words("a zz ab", "anagroup -j -o --words 2", "??").ok(), "zz, ab, a a\n");
}

#[test]
fn required_words_come_first_and_need_not_be_in_the_dictionary() {
    assert_eq!(
        with_words("moon mono", "anagroup -s -o --with Rarest --without mono", "astronomer").ok(),
        "Rarest moon\n"
    );
    assert_eq!(
        with_words("moon", "anagroup -s -o --with starer --lengths 4,6", "astronomer").ok(),
        "starer moon\n"
    );
    run("anagroup -s --with starer --lengths 4", "").fails("--lengths must count");
    run("anagroup -s --with a --with b --words 1", "").fails("--words counts");
}

#[test]
fn an_endless_search_streams_and_can_be_cut_short() {
    let search =
        "anagroup -s -o --words any -e 'the quick brown fox jumps over the lazy dogs again'";
    assert_eq!(shell(&format!("{search} --level 35 | head -3 | wc -l")).ok().trim(), "3");
    assert_eq!(shell(&format!("{search} --level 35 --limit 5")).ok().lines().count(), 5);
    assert_eq!(shell(&format!("{search} --level 35 -q")).ok(), "");
}

#[test]
fn mistakes_say_what_to_do() {
    run("anagroup listen", "").fails("`anagroup -j -e listen`");
    run("anagroup --within", "").fails("--jumble");
    run("anagroup --level 35", "").fails("--jumble");
    run("anagroup -j --words 0", "").fails("'0'");
    run("anagroup -s -v", "").fails("'-v'");
}

#[test]
fn one_word_of_a_phrase() {
    let words = "I_dare_you I_dye_a_our I_dread_you you_dare_I";
    assert_eq!(
        with_words(words, "anagroup -s -o --word 2", "I read you\nread").ok(),
        "I dare you\n"
    );
    assert_eq!(
        with_words(words, "anagroup -s -o --word -2 --add ?", "I read you").ok(),
        "I dread you\n"
    );
    assert_eq!(with_words(words, "anagroup -s -o --word 2 --drop y", "I read you").ok(), "");
}

#[test]
fn a_rack_can_have_hundreds_of_different_letters() {
    let many = String::from_iter(('一'..).take(300));
    let words = format!("a{many}ab b{many}ab ba {many}");
    let found = with_words(&words, "anagroup -s -o --add a", &format!("{many}ab"));
    assert_eq!(found.ok(), format!("a{many}ab\n"));
    let best = with_words(&words, "anagroup -s -o --words 2 --best 9", &format!("{many}ab"));
    assert_eq!(best.stdout.replace(&many, "").trim(), "ba");
}

#[test]
fn no_tile_of_a_large_rack_is_played_twice() {
    let letters = Vec::from_iter(('一'..).take(140).map(String::from));
    let found =
        with_words(&letters.join(" "), "anagroup -s -o --words 2 --within", &letters.concat());
    assert_eq!(found.ok().lines().count(), 140 + 140 * 139 / 2);
}
