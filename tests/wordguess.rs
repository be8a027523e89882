mod common;

use std::collections::{BTreeSet, HashMap};

use common::{Scratch, run, seeded, with_words};
use proptest::{collection::btree_set, prelude::*};

/// Each letter by counting, where the program takes copies from a pool.
fn marks(guess: &str, answer: &str) -> String {
    let pairs = Vec::from_iter(guess.chars().zip(answer.chars()));
    let mark = |(at, &(letter, own)): (usize, &(char, char))| {
        let spare = pairs.iter().filter(|(a, b)| a != b && *b == letter).count();
        let earlier = pairs[..at].iter().filter(|(a, b)| a != b && *a == letter).count();
        if letter == own {
            'g'
        } else if earlier < spare {
            'y'
        } else {
            '.'
        }
    };
    pairs.iter().enumerate().map(mark).collect()
}

/// The entropy of the marks, plus two bits for the chance of a hit.
fn worth(guess: &str, answers: &[&String]) -> f64 {
    let mut shares: HashMap<String, f64> = HashMap::new();
    for answer in answers {
        *shares.entry(marks(guess, answer)).or_default() += 1.0 / answers.len() as f64;
    }
    let hit = shares.get(&marks(guess, guess)).unwrap_or(&0.0);
    2.0 * hit - shares.values().map(|share| share * share.log2()).sum::<f64>()
}

fn is_hard(next: &str, guess: &str, answer: &str) -> bool {
    let places = Vec::from_iter(guess.chars().zip(marks(guess, answer).into_bytes()));
    places.iter().zip(next.chars()).all(|(&(letter, mark), own)| {
        let shown = places.iter().filter(|place| place.0 == letter && place.1 != b'.').count();
        (mark != b'g' || own == letter) && next.matches(letter).count() >= shown
    })
}

fn lines<'a>(words: impl IntoIterator<Item = &'a String>) -> String {
    words.into_iter().map(|word| format!("{word}\n")).collect()
}

fn lists() -> impl Strategy<Value = BTreeSet<String>> {
    prop_oneof![
        btree_set("[abcя]{3}", 2..40),
        btree_set("[abя]{6}", 2..60),
        btree_set("[ab]{12}", 2..30)
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn marks_and_candidates_equal_brute_force(words in lists(), picks: [prop::sample::Index; 2]) {
        let all = Vec::from_iter(&words);
        let [guess, answer] = picks.map(|pick| *pick.get(&all));
        let marked = String::from_iter(words.iter().map(|own| marks(own, answer) + "\n"));
        prop_assert_eq!(run(&format!("wordguess -o --marks {answer}"), lines(&words)).ok(), marked);
        let given = marks(guess, answer);
        let fitting = lines(words.iter().filter(|own| marks(guess, own) == given));
        prop_assert_eq!(run(&format!("wordguess -g {guess}={given}"), lines(&words)).ok(), fitting);
    }

    #[test]
    fn marks_are_refused_just_if_no_word_gets_them(guess in "[abc]{4}", given in "[gy.]{4}") {
        let word = |number: usize| String::from_iter((0..4).map(|at| b"abcd"[number >> (2 * at) & 3] as char));
        let is_possible = (0..256).any(|number| marks(&guess, &word(number)) == given);
        let status = run(&format!("wordguess -g {guess}={given}"), "").status;
        prop_assert_eq!(status, if is_possible { 0 } else { 2 });
    }

    #[test]
    fn the_next_guesses_equal_brute_force(words in lists(), picks: [prop::sample::Index; 2], hard: bool) {
        let all = Vec::from_iter(&words);
        let [guess, answer] = picks.map(|pick| *pick.get(&all));
        let given = marks(guess, answer);
        let left = Vec::from_iter(words.iter().filter(|own| marks(guess, own) == given));
        let allowed = Vec::from_iter(words.iter().filter(|own| !hard || is_hard(own, guess, answer)));
        let scratch = Scratch::new().file("d", lines(&words));
        let flags = format!("-g {guess}={given} {}", if hard { "--hard" } else { "" });
        for (flags, left, allowed) in [(&flags[..], &left, &allowed), ("", &all, &all)] {
            let mut best = Vec::from_iter(allowed.iter().map(|own| worth(own, left)));
            best.sort_by(|a, b| b.total_cmp(a));
            let output = scratch.run(&format!("wordguess --next 3 -d d d {flags}"), "").ok();
            prop_assert_eq!(output.lines().count(), best.len().min(3));
            for (own, best) in output.lines().zip(best) {
                prop_assert!(allowed.iter().any(|word| *word == own) && (worth(own, left) - best).abs() < 1e-4);
            }
        }
    }

    #[test]
    fn every_game_ends_in_its_answer_and_hard_ones_heed_the_marks(words in lists()) {
        let output = Scratch::new().file("d", lines(&words)).run("wordguess --play --hard -d d d", "").ok();
        prop_assert_eq!(output.lines().count(), words.len());
        for line in output.lines() {
            let fields = Vec::from_iter(line.split('\t'));
            let (answer, guesses) = (fields[0], &fields[1..]);
            prop_assert_eq!(guesses.iter().position(|own| *own == answer), Some(guesses.len() - 1));
            for (turn, next) in guesses.iter().enumerate() {
                prop_assert!(guesses[..turn].iter().all(|guess| is_hard(next, guess, answer)));
            }
        }
    }
}

#[test]
fn marks_may_be_written_in_several_ways() {
    let chat = ":black_large_square::white_large_square::large_yellow_square:\
                :black_large_square::large_green_square:";
    for marks in ["..y.g", "--Y-G", "BxybG", "⬛⬜\u{fe0f}🟨⬛🟩", "⬛⬛🟦⬛🟧", chat]
    {
        let flags = format!("wordguess -g CRANE={marks}");
        assert_eq!(run(&flags, "Table\nstale\nmaple\nable").ok(), "Table\nmaple\n", "{marks}");
    }
}

#[test]
fn inverted_it_prints_the_rest() {
    assert_eq!(run("wordguess -v -g geese=...gg", "those\nthese\ncat").ok(), "these\ncat\n");
}

#[test]
fn a_word_of_any_length_can_be_marked() {
    let (guess, answer) = ("ab".repeat(50), "ba".repeat(50));
    assert_eq!(
        run(&format!("wordguess -g {guess}={}", "y".repeat(100)), &answer).ok().trim(),
        answer
    );
    run("wordguess --next 1", guess).fails("the limit is 40 letters");
}

#[test]
fn the_list_comes_likeliest_first() {
    let scratch = Scratch::new().file("d", "rare;1\nable;5\nAble;9\ncat;99\nbest;50\n");
    assert_eq!(scratch.run("wordguess --list --length 4 -d d", "").ok(), "best\nAble\nrare\n");
    assert_eq!(with_words("zebra cat apple", "wordguess --list", "").ok(), "zebra\napple\n");
    let built_in = run("wordguess --list", "").ok();
    let place = |word| built_in.lines().position(|own| own == word).unwrap();
    for (likelier, other) in [("about", "abbey"), ("abbey", "years"), ("focus", "asked")] {
        assert!(place(likelier) < place(other), "{likelier} {other}");
    }
}

#[test]
fn a_likely_answer_is_worth_guessing() {
    let next = |list: &str| {
        let scratch = Scratch::new().file("d", list);
        scratch.run("wordguess --next 1 -d d", "batch\ncatch\nhatch\nmatch").ok()
    };
    assert_eq!(next("batch;1\ncatch;1\nhatch;1\nmatch;1\nclimb;1\n"), "climb\n");
    assert_eq!(next("batch;1\ncatch;1\nhatch;90\nmatch;1\nclimb;1\n"), "hatch\n");
}

#[test]
fn a_telling_guess_is_found_among_too_many_to_rate() {
    let all_of = |letters: [char; 2]| {
        let word = |bits: usize| (0..12).map(move |at| letters[bits >> at & 1]).chain(['\n']);
        String::from_iter((0..1 << 12).flat_map(word))
    };
    let answers = all_of(['a', 'b']);
    let scratch = Scratch::new().file("d", all_of(['c', 'd']) + &answers);
    let guess = scratch.run("wordguess --next 1 -d d", &answers).ok();
    assert!(answers.lines().any(|answer| answer == guess.trim_end()), "{guess}");
}

#[test]
fn the_dictionary_is_a_test_of_records_only_if_it_is_named() {
    assert_eq!(run("wordguess -g cat=gg.", "caq\ncab").ok(), "caq\ncab\n");
    assert_eq!(run("wordguess -g cat=gg. --level 35", "caq\ncab").ok(), "cab\n");
    assert_eq!(with_words("cab", "wordguess -g cat=gg.", "car\ncab").ok(), "cab\n");
}

#[test]
fn a_game_goes_on_from_the_guesses_given_and_needs_a_known_answer() {
    let played = with_words("cat cab dog", "wordguess --play -g cat=gg.", "dog\ncab");
    assert_eq!(played.ok(), "cab\tcab\n");
    let played = with_words("cat dog", "wordguess --play -o", "emu\ndog\nyak");
    assert_eq!(played.warns("'emu' is not in the dictionary"), "cat dog\n");
}

#[test]
fn mistakes_name_the_guess() {
    for (flags, cause) in [
        ("-g crane", "'crane': expected a word and its marks"),
        ("-g crane=gy", "'crane=gy': each letter needs one mark"),
        ("-g crane=gyz..", "'z' is no mark"),
        ("-g =", "no letters"),
        ("-g crane=ggggy", "'crane=ggggy': no word gets these marks"),
        ("-g geese=..y..", "a yellow e cannot follow a grey one"),
        ("-g crane=..... -g cat=...", "'cat=...': the word has 3 letters"),
        ("--length 4 --marks those", "'those'"),
        ("--hard", "--next"),
    ] {
        run(&format!("wordguess {flags}"), "").fails(cause);
    }
    run("wordguess --next 1", "cat\nmouse").fails("choose one with --length");
}

#[test]
fn the_length_is_a_range_that_a_guess_narrows() {
    let words = "at cat bird horse";
    assert_eq!(with_words(words, "wordguess -l --length 3-4", "").ok(), "cat\nbird\n");
    assert_eq!(with_words(words, "wordguess -l --length 3- -g zzzz=....", "").ok(), "bird\n");
    with_words(words, "wordguess -l --length 3-4 -g zz=..", "").fails("have 3 to 4");
}
