//! `--best` in every program, and the figures behind it.

mod common;

use std::{collections::HashSet, sync::Arc};

use common::{Scratch, run, seeded, shell, with_words};
use proptest::{collection::vec, prelude::*, sample};
use wordpipe::{
    english::Likelihood,
    letters::Folding,
    lexicon::{DictionarySpec, Lexicon, ListName},
};

const WORDS: &[&str] = &[
    "a", "i", "an", "as", "at", "in", "is", "it", "no", "on", "so", "to", "ant", "not", "sat",
    "sit", "son", "tan", "tin", "ton", "its", "into", "ions", "anti", "saint", "stain", "satin",
    "onto", "soon", "toast", "nation", "station", "ta", "Ann", "it's", "is not", "tsnt",
];

/// Some of those words: as a plain list, for English, or with few different counts, for ties.
fn lists() -> impl Strategy<Value = String> {
    let words = sample::subsequence(WORDS, 12..WORDS.len()).prop_shuffle();
    (words, vec(1..4, WORDS.len()), any::<bool>()).prop_map(|(words, counts, is_scored)| {
        let row = |(word, count): (&&str, i32)| match is_scored {
            true => format!("{word}\t{}\n", count * count),
            false => format!("{word}\n"),
        };
        words.iter().zip(counts).map(row).collect()
    })
}

fn texts() -> impl Strategy<Value = String> {
    vec(sample::select(&WORDS[..30]), 1..4).prop_map(|words| words.join(" "))
}

fn letters(word: &str) -> String {
    word.to_lowercase().replace([' ', '\''], "")
}

/// Every order of `words`, the given one first.
fn orders<'a>(words: &[&'a str]) -> Vec<Vec<&'a str>> {
    let starting_with = |at: usize| {
        let rest = orders(&[&words[..at], &words[at + 1..]].concat());
        rest.into_iter().map(move |order| [&[words[at]][..], &order].concat())
    };
    if words.is_empty() {
        vec![Vec::new()]
    } else {
        (0..words.len()).flat_map(starting_with).collect()
    }
}

/// Sorts `phrases` by the measure of anagrams, which no other program offers.
fn rank_as_anagrams<T>(lexicon: Lexicon, phrases: &mut [(T, Vec<&str>)]) {
    let likelihood = Likelihood::for_anagrams(Arc::new(lexicon));
    let piece = |word: &&str| likelihood.text(word.as_bytes(), &mut Vec::new());
    phrases.sort_by_cached_key(|(_, words)| likelihood.rank(words.iter().map(piece)));
}

/// Each record's results, without the record.
fn results(scratch: &Scratch, line: &str, text: &str) -> Vec<String> {
    let output = scratch.run(&format!("{line} -d list"), text).ok();
    output.lines().map(|line| line.split_once('\t').unwrap().1.to_owned()).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_best_anagrams_are_those_that_scoring_them_all_gives(
        list in lists(),
        text in texts(),
        shape in "--words [1-4]|--words 4|--words 3 --with to|--lengths 2,3|--lengths 2,2,2 --with so",
        rules in "|||--add \\?|--drop \\?|--within|--add t --drop n|--min-length 2|--reuse --min-length 3",
        count in 1..30usize,
    ) {
        let (scratch, line) = (Scratch::new().file("list", list), format!("anagroup -s {shape} {rules}"));
        let all = results(&scratch, &line, &text);
        prop_assume!(all.len() <= 10_000);
        let lengths = shape.strip_prefix("--lengths ").map(|list| list.split(' ').next().unwrap());
        let mut rows = Vec::new();
        for (number, answer) in all.iter().enumerate() {
            let orders = orders(&Vec::from_iter(answer.split('\t')));
            if orders.iter().any(|order| order.iter().map(|word| letters(word)).eq(text.split(' '))) {
                continue;
            }
            for order in orders {
                let own = Vec::from_iter(order.iter().map(|word| letters(word).len().to_string()));
                if lengths.is_none_or(|lengths| lengths == own.join(",")) {
                    rows.push((number, order));
                }
            }
        }
        let lists = ListName::all(&[scratch.path().join("list")]).unwrap();
        let spec = DictionarySpec::new(lists, None, Vec::new(), Default::default(), Folding::STANDARD);
        rank_as_anagrams(spec.load().unwrap(), &mut rows);
        let mut seen = HashSet::new();
        let firsts = rows.iter().filter(|row| seen.insert(row.0));
        let expected = Vec::from_iter(firsts.map(|row| row.1.join("\t")).take(count));
        prop_assert_eq!(results(&scratch, &format!("{line} --best {count}"), &text), expected);
    }

    #[test]
    fn the_best_splits_are_those_that_scoring_them_all_gives(
        list in lists(),
        text in (texts(), texts()).prop_map(|(head, tail)| head + &tail),
        edits in "--split ([2-4]-|[2-5]|[1-3]-[3-6])( --delete any| --swap any)?",
        count in 1..12usize,
    ) {
        let (scratch, line) = (Scratch::new().file("list", list), format!("wordedit {edits}"));
        let all = results(&scratch, &line, &text).join("\n");
        let expected = scratch.run(&format!("wordfilter --counts list --best {count}"), all).ok();
        prop_assert_eq!(results(&scratch, &format!("{line} --best {count}"), &text), Vec::from_iter(expected.lines()));
    }
}

#[test]
fn thousands_of_answers_are_all_scored() {
    let all = "anagroup -s -o --words 2 --add '?' --exclude @offensive -e planets";
    let (output, mut seen) = (shell(all).ok(), HashSet::new());
    assert!((3500..10_000).contains(&output.lines().count()));
    let orders_of = |(line, number)| {
        let orders = orders(&Vec::from_iter(str::split(line, ' ')));
        orders.into_iter().map(move |order| (number, order))
    };
    let mut rows: Vec<(u32, _)> = output.lines().zip(0..).flat_map(orders_of).collect();
    rank_as_anagrams(Lexicon::builtin(Folding::STANDARD), &mut rows);
    let firsts = rows.iter().filter(|row| seen.insert(row.0));
    let expected = Vec::from_iter(firsts.map(|row| row.1.join(" ")));
    for count in [1, 5, 10_000] {
        let best = shell(&format!("{all} --best {count}")).ok();
        assert!(best.lines().eq(expected.iter().take(count)), "{count}");
    }
}

#[test]
fn a_phrase_comes_in_the_order_that_reads_best_unless_lengths_fix_it() {
    assert_eq!(
        run("anagroup -s -o --words 2 --best 1", "dormitory\ndebit card").ok(),
        "dirty room\nbad credit\n"
    );
    assert_eq!(
        with_words("room dirty", "anagroup -j --lengths 4,5 --best 1", "dormitory").ok(),
        "dormitory: room dirty\n"
    );
    assert_eq!(
        with_words("dirty", "anagroup -s -o --with room --best 1", "dormitory").ok(),
        "dirty room\n"
    );
}

#[test]
fn a_phrase_is_no_answer_in_another_order() {
    assert_eq!(
        with_words("age stone", "anagroup -s --words 2 --best 5", "age stone\nstone age").ok(),
        ""
    );
    assert_eq!(
        with_words("age stone", "anagroup -j -o --words 2 --best 5", "age stone\nstone age").ok(),
        "age stone\nstone age\n"
    );
}

#[test]
fn a_jumble_goes_by_frequency_or_by_counts_within_any_limit() {
    assert_eq!(run("anagroup -j --best 3 --limit 2", "aelst").ok(), "aelst: least steal\n");
    let scratch = Scratch::new().file("list", "кот 5\nток 9\nкто 700\n");
    assert_eq!(scratch.run("anagroup -j -d list --best 2", "окт").ok(), "окт: кто ток\n");
}

#[test]
fn forty_letters_get_their_answers() {
    let phrase = "the quick brown fox jumps over the lazy old cats";
    let best = run("anagroup -s -o --words any --best 10", phrase).ok();
    assert_eq!(run("sortkey -o", best).ok(), run("sortkey -o", phrase).ok().repeat(10));
}

#[test]
fn spaces_come_back_up_to_the_limit() {
    let sentence = "there is no place like home ".repeat(45);
    assert_eq!(run("wordedit --split 1- --best 1 -o", &sentence).ok().trim(), sentence.trim());
    run("wordedit --split 1- --best 1", "a".repeat(1001)).fails("1000 letters");
    run("wordedit --best 1", "").fails("only with <--split");
}

#[test]
fn records_go_by_likelihood_and_unknown_words_last() {
    let best = |flags: &str, records: &str| {
        run(&format!("wordfilter {flags}"), records.replace(',', "\n"))
            .ok()
            .trim_end()
            .replace('\n', ",")
    };
    assert_eq!(
        best("--best all", "zzzq,the qxz,levanter,Paris,don't,the"),
        "the,don't,Paris,levanter,zzzq,the qxz"
    );
    assert_eq!(best("--best 1", "cream ice,Ice cream!,ice cream"), "Ice cream!");
    assert_eq!(best("--best 1 -f 2", "the\totter,otter\tthe"), "otter\tthe");
    assert_eq!(best("--best 2 --length 5", "otter,the,house,zebra"), "house,zebra");
    run("wordfilter --best 0", "").fails("or all");
    assert_eq!(best("--best 1 --rank", "otter,the"), "the,otter");
}

#[test]
fn any_kind_of_score_is_a_measure() {
    for scores in [
        ["1000001", "1000000", "0"],
        ["0.5", "1e-9", "0"],
        ["-1.5", "-3", "-4000"],
        ["7", "0", "-7"],
    ] {
        let list = format!("the\t{}\nzebra\t{}\nyak\t{}\n", scores[2], scores[0], scores[1]);
        let scratch = Scratch::new().file("list", list);
        assert_eq!(
            scratch.run("wordfilter --counts list --best all", "a\nthe\nyak\nzebra").ok(),
            "zebra\nyak\nthe\na\n"
        );
        assert_eq!(scratch.run("wordlist --best 2 list", "").ok(), "zebra\nyak\n");
    }
}

#[test]
fn figures_go_in_front() {
    let zipfs = run("wordlist --best 5000 --label zipf", "").ok();
    assert!(
        zipfs.starts_with("7.6\tthe\n") && zipfs.lines().rev().is_sorted_by_key(|line| &line[..3])
    );
    assert_eq!(
        run("wordfilter -o --label zipf", "levanter\nqxz\nthe levanter").ok(),
        "0.0\n?\n0.0\n"
    );
    assert_eq!(
        run("wordfilter --label level", "the\nthe otter\nqxz").ok(),
        "10\tthe\n35\tthe otter\n?\tqxz\n"
    );
    assert_eq!(run("wordlist --names --label level --match aristotle", "").ok(), "50\tAristotle\n");
    let scratch = Scratch::new().file("list", "CAT;50\nCWM;0.25\n");
    assert_eq!(scratch.run("wordlist --label score list", "").ok(), "50\tCAT\n0.25\tCWM\n");
    assert_eq!(
        scratch.run("wordfilter --label score --counts list --best 9", "dog\ncat").ok(),
        "50\tcat\n?\tdog\n"
    );
    assert_eq!(run("wordfilter --label score", "cat").ok(), "?\tcat\n");
}

#[test]
fn a_cut_by_frequency_agrees_with_the_label() {
    let labelled = shell("wordlist --label zipf | awk '$1 >= 4.5' | cut -f 2").ok();
    assert!(labelled.contains("\nhouse\n") && run("wordlist --min-zipf 4.5", "").ok() == labelled);
    assert_eq!(run("wordfilter --min-zipf 0", "levanter\nqxz").ok(), "levanter\n");
    assert_eq!(run("wordfilter -o --find synonyms --min-zipf 4.2", "sofa").ok(), "couch\n");
}
