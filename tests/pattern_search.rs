//! `wordmatch`'s planner against a search that tries every value of every variable.

mod common;

use std::collections::BTreeSet;

use common::{Scratch, finish, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

const ITEMS: &[&str] = &[
    "A", "A", "A", "B", "B", "C", "~A", "~B", "a", "я", "b", ".", "*", "*", "@", "[!a]", "[a-b]",
    " ",
];
const SCRAMBLED: &[&str] = &["A", "A", "B", "C", "a", "я", ".", "*"];

type Values<'a> = [&'a [char]; 3];
type Test = fn(&Values) -> bool;

/// Each constraint, and what it means.
const CONSTRAINTS: &[(&str, Test)] = &[
    ("|A|=1", |[a, ..]| a.len() == 1),
    ("|A|>1", |[a, ..]| a.len() > 1),
    ("|B|<=2", |[_, b, _]| b.len() <= 2),
    ("|AB|=3", |[a, b, _]| a.len() + b.len() == 3),
    ("|AAB|=4-", |[a, b, _]| 2 * a.len() + b.len() >= 4),
    ("|ABC|<5", |[a, b, c]| a.len() + b.len() + c.len() < 5),
    ("!=AB", |[a, b, _]| a != b),
    ("!=ABC", |[a, b, c]| a != b && b != c && a != c),
    ("A=(a*)", |[a, ..]| a[0] == 'a'),
    ("B=(1-2:/я*)", |[_, b, _]| b.len() <= 2 && b.contains(&'я')),
];

#[derive(Clone, Debug)]
struct Term {
    longest: Option<usize>,
    start: Vec<&'static str>,
    scrambled: Vec<&'static str>,
}

fn terms() -> impl Strategy<Value = Term> {
    let scrambled = prop_oneof![3 => Just(Vec::new()), 1 => vec(select(SCRAMBLED), 1..3)];
    (prop::option::weighted(0.1, 2..4usize), vec(select(ITEMS), 0..4), scrambled).prop_map(
        |(longest, mut start, scrambled)| {
            start.dedup_by(|a, b| *a == " " && *b == " ");
            start.pop_if(|item| *item == " ");
            start.drain(..usize::from(start.first() == Some(&" ")));
            if start.is_empty() && scrambled.is_empty() {
                start.push("A");
            }
            Term { longest, start, scrambled }
        },
    )
}

fn value(item: &str, values: &Values) -> Option<Vec<char>> {
    let value = values["ABC".find(item.trim_start_matches('~'))?];
    Some(if item.starts_with('~') { value.iter().rev().copied().collect() } else { value.to_vec() })
}

impl Term {
    fn text(&self) -> String {
        let front = self.longest.map(|longest| format!("1-{longest}:")).unwrap_or_default();
        front
            + &self.start.concat()
            + if self.scrambled.is_empty() { "" } else { "/" }
            + &self.scrambled.concat()
    }

    /// In a lone term, capitals may be letters.
    fn is_clear_alone(&self) -> bool {
        let text = self.text();
        text.contains('~') || !text.contains(['B', 'C']) && text.matches('A').count() != 1
    }

    fn matches(&self, word: &str, values: &Values) -> bool {
        let letters =
            Vec::from_iter(word.chars().filter(|&c| c != ' ' || self.start.contains(&" ")));
        self.longest.is_none_or(|longest| word.replace(' ', "").chars().count() <= longest)
            && self.matches_from(&self.start, &letters, values)
    }

    fn matches_from(&self, items: &[&str], word: &[char], values: &Values) -> bool {
        let Some((&item, later)) = items.split_first() else {
            return self.is_scramble(word, values);
        };
        (0..=word.len()).any(|length| {
            let (run, rest) = word.split_at(length);
            let fits = match (item, run) {
                (" ", _) => run == [' '],
                _ if run.contains(&' ') => false,
                ("*", _)
                | (".", [_])
                | ("@", ['a'])
                | ("[!a]", ['b' | 'я'])
                | ("[a-b]", ['a' | 'b']) => true,
                _ => value(item, values).unwrap_or_else(|| item.chars().collect()) == run,
            };
            fits && self.matches_from(later, rest, values)
        })
    }

    fn is_scramble(&self, word: &[char], values: &Values) -> bool {
        let mut left =
            Vec::from_iter(word.iter().copied().filter(|&c| c != ' ' || self.scrambled.is_empty()));
        let known = self.scrambled.iter().filter(|item| ![".", "*"].contains(item));
        for letter in
            known.flat_map(|item| value(item, values).unwrap_or_else(|| item.chars().collect()))
        {
            let Some(at) = left.iter().position(|&other| other == letter) else { return false };
            left.remove(at);
        }
        let blanks = self.scrambled.iter().filter(|&&item| item == ".").count();
        left.len() == blanks || left.len() > blanks && self.scrambled.contains(&"*")
    }
}

/// Each row has an entry of the list for each term.
fn brute_force(
    terms: &[Term],
    tests: &[Test],
    list: &[&str],
    given: [bool; 3],
) -> BTreeSet<Vec<usize>> {
    let mut runs = BTreeSet::new();
    for word in list.iter().map(|word| Vec::from_iter(word.replace(' ', "").chars())) {
        for run in (1..=word.len()).flat_map(|length| word.windows(length)) {
            runs.extend([run.to_vec(), run.iter().rev().copied().collect()]);
        }
    }
    let choices = |variable: usize| runs.iter().take(if given[variable] { usize::MAX } else { 1 });
    let mut rows = BTreeSet::new();
    for (a, b) in choices(0).flat_map(|a| choices(1).map(move |b| (a, b))) {
        for values in choices(2)
            .map(|c| [&a[..], b, c])
            .filter(|values| tests.iter().all(|test| test(values)))
        {
            let mut partial = vec![Vec::new()];
            for term in terms {
                let entries = Vec::from_iter(
                    (0..list.len())
                        .filter(|&at| !partial.is_empty() && term.matches(list[at], &values)),
                );
                partial = partial
                    .iter()
                    .flat_map(|row| entries.iter().map(|&at| [&row[..], &[at]].concat()))
                    .collect();
            }
            rows.extend(partial);
        }
    }
    rows
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_plan_equals_brute_force(
        words in vec("[abя]{1,2}|[abя]{1,4}|[abя]{1,2} [abя]{1,2}", 5..12),
        mut terms in vec(terms(), 1..5),
        constraints in vec(select(CONSTRAINTS), 0..3),
        limit in prop_oneof![3 => Just(1_000_000), 1 => 1..5usize],
        shortcuts in "|never|always",
    ) {
        let mut list: Vec<&str> = Vec::new();
        for word in &words {
            list.extend(Some(word.as_str()).filter(|word| !list.contains(word)));
        }
        // What no term gives cannot be scrambled or constrained.
        let starts: String = terms.iter().map(|term| term.start.concat()).collect();
        let is_given = |text: &str| text.chars().all(|c| !c.is_ascii_uppercase() || starts.contains(c));
        terms.iter_mut().flat_map(|term| &mut term.scrambled).filter(|item| !is_given(item)).for_each(|item| *item = ".");
        let (texts, tests): (Vec<&str>, Vec<Test>) = constraints.into_iter().filter(|(text, _)| is_given(text)).unzip();
        prop_assume!(terms.len() > 1 || !texts.is_empty() || terms[0].is_clear_alone());
        let pattern = Vec::from_iter(terms.iter().map(Term::text).chain(texts.into_iter().map(String::from))).join(";");

        let rows = Vec::from_iter(brute_force(&terms, &tests, &list, ["A", "B", "C"].map(is_given)));
        let limited = rows.chunk_by(|a, b| a[0] == b[0]).flat_map(|same| same.iter().take(limit));
        let expected: String = limited.map(|row| Vec::from_iter(row.iter().map(|&at| list[at])).join("\t") + "\n").collect();
        let scratch = Scratch::new().file("list", list.join("\n"));
        let mut command = scratch.command("wordmatch");
        command.args(["-l", "-d", "list", "--limit", &limit.to_string(), &pattern]).env("WORDPIPE_SHORTCUTS", shortcuts);
        prop_assert_eq!(finish(&mut command, b"").ok(), expected, "{}", pattern);
    }
}

/// Each run of one to three entries, with its cost in a list whose scores are logarithms.
fn runs(list: &[(String, u32)]) -> Vec<(String, usize, u32)> {
    let mut all = Vec::from_iter(list.iter().map(|(word, cost)| (word.clone(), 1, *cost)));
    for count in 1..3 {
        for (run, _, cost) in Vec::from_iter(all.iter().filter(|run| run.1 == count).cloned()) {
            all.extend(
                list.iter().map(|(word, own)| (format!("{run} {word}"), count + 1, cost + own)),
            );
        }
    }
    all
}

/// `run` with each choice of its breaks left out.
fn with_some_breaks(run: &str) -> Vec<String> {
    let join = |starts: Vec<String>, word: &str| {
        starts
            .iter()
            .flat_map(|start| [format!("{start} {word}"), format!("{start}{word}")])
            .collect()
    };
    let mut words = run.split(' ');
    let first = vec![words.next().unwrap().to_owned()];
    words.fold(first, join)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_likeliest_runs_equal_brute_force(
        list in prop::collection::btree_map("[abя]{1,2}|[abя]{3}|[abя] [abя]", 1..30u32, 2..5),
        mut term in terms(),
        constraints in vec(select(CONSTRAINTS), 0..2),
        (min, max) in select(&[(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (1, 3)][..]),
        best in 1..12usize,
    ) {
        term.start.iter_mut().filter(|item| **item == "C").for_each(|item| *item = "*");
        let start = term.start.concat();
        let is_given = |text: &str| text.chars().all(|c| !c.is_ascii_uppercase() || start.contains(c));
        term.scrambled.iter_mut().filter(|item| !is_given(item)).for_each(|item| *item = ".");
        let (texts, tests): (Vec<&str>, Vec<Test>) = constraints.into_iter().filter(|(text, _)| is_given(text)).unzip();
        prop_assume!(!texts.is_empty() || term.is_clear_alone());
        let pattern = [vec![&term.text()[..]], texts].concat().join(";");
        let matches = |run: &str| {
            let ways = with_some_breaks(run);
            let ways = Vec::from_iter(ways.iter().map(String::as_str));
            !brute_force(std::slice::from_ref(&term), &tests, &ways, ["A", "B", "C"].map(is_given)).is_empty()
        };
        let list = Vec::from_iter(list);
        let mut expected = runs(&list);
        expected.retain(|(run, count, _)| (min..=max).contains(count) && matches(run));
        expected.sort_by_key(|&(.., cost)| cost);
        let mut seen = BTreeSet::new();
        expected.retain(|(run, ..)| seen.insert(run.clone()));

        let file = String::from_iter(list.iter().map(|(word, cost)| format!("{word}\t-{cost}.0\n")));
        let scratch = Scratch::new().file("list", file);
        let mut command = scratch.command("wordmatch");
        command.args(["-l", "-d", "list", &format!("--words={min}-{max}"), &format!("--best={best}"), &pattern]);
        let output = finish(&mut command, b"").ok();
        // Runs that tie may come in any order.
        let cost_of = |line| expected.iter().find(|(run, ..)| run == line).map(|run| run.2);
        let costs = Vec::from_iter(expected.iter().take(best).map(|run| Some(run.2)));
        prop_assert_eq!(Vec::from_iter(output.lines().map(cost_of)), costs, "{}: {}", pattern, output);
        prop_assert_eq!(BTreeSet::from_iter(output.lines()).len(), output.lines().count());
    }
}
