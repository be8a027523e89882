//! Every mode of `anagroup --solve` against a search that tries everything.

mod common;

use std::collections::BTreeSet;

use common::{Scratch, seeded};
use proptest::{collection::vec, option, prelude::*};

/// A blank can only usefully be one of the dictionary's letters.
const ALPHABET: [char; 4] = ['a', 'b', 'c', 'я'];

#[derive(Debug)]
struct Query {
    add: String,
    drop: String,
    within: bool,
    reuse: bool,
    shape: Shape,
    with: Option<String>,
    without: Option<String>,
    min_length: usize,
}

#[derive(Clone, Debug)]
enum Shape {
    Words(usize),
    Lengths(Vec<usize>),
}

prop_compose! {
    fn queries()(
        add in "|||[abя?]{1,2}",
        drop in "|||[abя?]{1,2}",
        within in prop::bool::weighted(0.25),
        reuse in prop::bool::weighted(0.2),
        shape in prop_oneof![
            3 => (1..=4usize).prop_map(Shape::Words),
            1 => vec(1..=3usize, 1..=3).prop_map(Shape::Lengths),
        ],
        with in option::weighted(0.2, "[abc]{1,2}"),
        without in option::weighted(0.2, "[abc]{1,2}"),
        min_length in prop_oneof![3 => Just(1usize), 1 => Just(2)],
    ) -> Query {
        let mut shape = shape;
        if let (Shape::Lengths(lengths), Some(word)) = (&mut shape, &with) {
            lengths.insert(0, word.len());
        }
        Query { add, drop, within, reuse, shape, with, without, min_length }
    }
}

impl Query {
    fn flags(&self) -> String {
        let mut flags =
            format!("--add={} --drop={} --min-length {}", self.add, self.drop, self.min_length);
        flags += &match &self.shape {
            Shape::Words(most) => format!(" --words {most}"),
            Shape::Lengths(lengths) => format!(
                " --lengths {}",
                lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
            ),
        };
        flags.extend(self.within.then_some(" --within"));
        flags.extend(self.reuse.then_some(" --reuse"));
        flags.extend(self.with.iter().map(|word| format!(" --with {word}")));
        flags.extend(self.without.iter().map(|word| format!(" --without {word}")));
        flags
    }

    /// Every rack of plain letters that the word can become.
    fn racks(&self, word: &str) -> BTreeSet<Vec<char>> {
        let mut racks = BTreeSet::from([word.chars().collect::<Vec<char>>()]);
        let mut drops: Vec<char> = self.drop.chars().collect();
        drops.sort_by_key(|&drop| drop == '?');
        for drop in drops {
            let without = |rack: &Vec<char>| {
                let places = (0..rack.len()).filter(|&at| drop == '?' || rack[at] == drop);
                places.map(|at| [&rack[..at], &rack[at + 1..]].concat()).collect::<Vec<_>>()
            };
            racks = racks.iter().flat_map(without).collect();
        }
        let mut open: Vec<Vec<char>> =
            racks.into_iter().map(|rack| [rack, self.add.chars().collect()].concat()).collect();
        let mut filled = BTreeSet::new();
        while let Some(mut rack) = open.pop() {
            rack.sort_unstable();
            match rack.iter().position(|&tile| tile == '?') {
                Some(at) => open.extend(
                    ALPHABET.map(|letter| [&rack[..at], &[letter], &rack[at + 1..]].concat()),
                ),
                None => drop(filled.insert(rack)),
            }
        }
        filled
    }

    fn spells(&self, rack: &[char], phrase: &str) -> bool {
        ALPHABET.iter().all(|&letter| {
            let (mut held, mut used) = (
                rack.iter().filter(|&&tile| tile == letter).count(),
                phrase.matches(letter).count(),
            );
            if self.reuse {
                (held, used) = (held.min(1), used.min(1));
            }
            used == held || self.within && used < held
        })
    }

    /// The phrase as it is printed, if these words make one of the right shape.
    fn arranged<'a>(&'a self, words: &[&'a str]) -> Option<Vec<&'a str>> {
        let mut phrase: Vec<&str> = self.with.iter().map(String::as_str).collect();
        let mut left = words.to_vec();
        match &self.shape {
            Shape::Words(most) => {
                phrase.append(&mut left);
                (1..=*most).contains(&phrase.len()).then_some(phrase)
            }
            Shape::Lengths(lengths) => {
                for &length in &lengths[phrase.len()..] {
                    phrase.push(
                        left.remove(left.iter().position(|word| word.chars().count() == length)?),
                    );
                }
                left.is_empty().then_some(phrase)
            }
        }
    }

    fn answers(&self, word: &str, dictionary: &[&str]) -> BTreeSet<String> {
        let is_allowed = |word: &&str| {
            word.chars().count() >= self.min_length && self.without.as_deref() != Some(word)
        };
        let words: Vec<&str> = dictionary.iter().copied().filter(is_allowed).collect();
        let (racks, mut answers) = (self.racks(word), BTreeSet::new());
        let mut open = vec![(0, Vec::new())];
        while let Some((first, chosen)) = open.pop() {
            if let Some(phrase) = self.arranged(&chosen) {
                let most_words = |rack: &[char]| rack.len() + usize::from(self.with.is_some());
                let fits = |rack: &Vec<char>| {
                    self.spells(rack, &phrase.concat())
                        && (matches!(self.shape, Shape::Lengths(_))
                            || phrase.len() <= most_words(rack))
                };
                if racks.iter().any(fits) && phrase != [word.replace('?', "")] {
                    answers.insert(phrase.join(" "));
                }
            }
            if chosen.len() < 4 {
                open.extend(
                    (first..words.len()).map(|next| (next, [&chosen[..], &[words[next]]].concat())),
                );
            }
        }
        answers
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_mode_equals_brute_force(
        list in vec("[abcя]{1,2}|[abcя]{1,4}", 6..16),
        words in vec("[abcя]{1,6}|[abcя]{0,4}\\?{1,2}", 4),
        query in queries(),
    ) {
        let mut dictionary: Vec<&str> = Vec::new();
        for word in &list {
            dictionary.extend(Some(word.as_str()).filter(|word| !dictionary.contains(word)));
        }
        let input: String = words.iter().enumerate().map(|(at, word)| format!("{at}\t{word}\n")).collect();
        let scratch = Scratch::new().file("list", list.join("\n"));
        let output = scratch.run(&format!("anagroup -s -d list {}", query.flags()), input).ok();
        for (at, word) in words.iter().enumerate() {
            let prefix = format!("{at}\t{word}\t");
            let found: Vec<String> = output.lines().filter_map(|line| Some(line.strip_prefix(&prefix)?.replace('\t', " "))).collect();
            prop_assert!(found.is_sorted_by_key(|phrase| phrase.matches(' ').count()), "fewest words first");
            let single = found.iter().filter(|_| query.with.is_none()).filter_map(|one| dictionary.iter().position(|word| word == one));
            prop_assert!(single.is_sorted(), "one-word answers in dictionary order");
            let mut found = found;
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(query.answers(word, &dictionary)), "{}", word);
        }
    }
}
