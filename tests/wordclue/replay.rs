//! Reads an explanation as `wordclue(1)` describes them, and checks that it spells its answer.

use std::collections::VecDeque;

use crate::common::run;

enum Step {
    /// Words in capitals, and the step that gives them, if there is one.
    Letters(Vec<String>, Option<Box<Step>>),
    Hidden(String),
    Charade(Vec<Step>),
    Device(String, Vec<Step>),
}

#[track_caller]
pub fn check(clue: &str, explanation: &str, answer: &str) {
    let pieces = Vec::from_iter(explanation.split('"'));
    let quoted = Vec::from_iter(pieces.iter().skip(1).step_by(2));
    assert!(quoted.iter().all(|words| clue.contains(**words)), "{clue}: {explanation}");

    let bare = String::from_iter(pieces.into_iter().step_by(2));
    let play = bare.strip_prefix(" = ").unwrap().split("; unused").next().unwrap();
    if play == "second definition ()" || play == "one definition, with no wordplay" {
        return;
    }
    let play = play.replace("(perhaps )", "()").replace("(unexplained: )", "()");
    let play = play.replace('[', "[ ").replace(']', " ]");
    let mut tokens = VecDeque::from_iter(play.split(' '));
    let step = expression(&mut tokens, &capitals(clue));
    assert!(tokens.is_empty() && step.spells(&capitals(answer)), "{explanation} is not {answer}");
}

fn capitals(text: &str) -> String {
    let folded = text.to_uppercase().replace('É', "E").replace('&', "AND");
    folded.replace(|c: char| !c.is_ascii_alphabetic(), "")
}

fn is_capitals(token: &&str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn take(tokens: &mut VecDeque<&str>, wanted: &str) -> bool {
    tokens.front() == Some(&wanted) && tokens.pop_front().is_some()
}

/// The name of a device, and its indicator.
fn device(tokens: &mut VecDeque<&str>) -> String {
    let length = tokens.iter().position(|&token| token == "()").unwrap();
    let name = Vec::from_iter(tokens.drain(..length)).join(" ");
    tokens.pop_front();
    name
}

fn expression(tokens: &mut VecDeque<&str>, clue: &str) -> Step {
    if !is_capitals(&tokens[0]) {
        let name = device(tokens);
        if take(tokens, "in") {
            let length = tokens.iter().position(|&token| token == "]").unwrap_or(tokens.len());
            let text = String::from_iter(tokens.drain(..length));
            assert!(name == "hidden" && clue.contains(&capitals(&text)), "{text}");
            return Step::Hidden(text);
        }
        assert!(take(tokens, "of"));
        let mut operands = vec![operand(tokens, clue)];
        operands.extend(take(tokens, "and").then(|| operand(tokens, clue)));
        return Step::Device(name, operands);
    }
    let mut operands = vec![operand(tokens, clue)];
    while take(tokens, "+") {
        operands.push(operand(tokens, clue));
    }
    if tokens.front().is_none_or(|&token| token == "]") {
        return Step::Charade(operands);
    }
    operands.extend(take(tokens, "with").then(|| operand(tokens, clue)));
    let name = device(tokens);
    operands.push(operand(tokens, clue));
    Step::Device(name, operands)
}

fn operand(tokens: &mut VecDeque<&str>, clue: &str) -> Step {
    let length = tokens.iter().position(|token| !is_capitals(token)).unwrap_or(tokens.len());
    let words = Vec::from_iter(tokens.drain(..length).map(String::from));
    if take(tokens, "[") {
        let step = expression(tokens, clue);
        assert!(take(tokens, "]"));
        return Step::Letters(words, Some(Box::new(step)));
    }
    assert!(take(tokens, "()") || clue.contains(&words.concat()), "{words:?} are not in the clue");
    Step::Letters(words, None)
}

impl Step {
    /// Those of an operand, which must be what its brackets give.
    fn words(&self) -> &[String] {
        let Step::Letters(words, step) = self else { panic!("an operand starts with its letters") };
        assert!(step.as_ref().is_none_or(|step| step.spells(&words.concat())), "{words:?}");
        words
    }

    fn spells(&self, letters: &str) -> bool {
        let each = |steps: &[Step]| Vec::from_iter(steps.iter().map(|step| step.words().concat()));
        match self {
            Step::Letters(..) => self.words().concat() == letters,
            Step::Hidden(text) => text.trim_matches(|c: char| c.is_ascii_lowercase()) == letters,
            Step::Charade(pieces) => each(pieces).concat() == letters,
            Step::Device(name, operands) => match &each(operands)[..] {
                [_] => gives(name, operands[0].words(), letters),
                [first, second] => both_give(name, first, second, letters),
                [whole, new, old] => whole.match_indices(old).any(|(at, _)| {
                    [&whole[..at], new, &whole[at + old.len()..]].concat() == letters
                }),
                _ => false,
            },
        }
    }
}

fn sorted(letters: &str) -> Vec<char> {
    let mut all = Vec::from_iter(letters.chars());
    all.sort_unstable();
    all
}

fn gives(device: &str, words: &[String], letters: &str) -> bool {
    let (all, end) = (words.concat(), words.concat().len());
    let of_each = |part: fn(&str, usize) -> String| {
        String::from_iter(words.iter().map(|word| part(word, word.len()))) == letters
    };
    match device {
        "anagram" => sorted(&all) == sorted(letters) && all != letters,
        "reversal" => all.chars().rev().eq(letters.chars()),
        "first letter" | "first letters" => of_each(|word, _| word[..1].into()),
        "last letter" | "last letters" => of_each(|word, end| word[end - 1..].into()),
        "outer letters" => of_each(|word, end| [&word[..1], &word[end - 1..]].concat()),
        "middle" => of_each(|word, end| word[(end - 1) / 2..=end / 2].into()),
        "alternate letters" => {
            (0..2).any(|start| all[start..].chars().step_by(2).eq(letters.chars()))
        }
        "half" => end == 2 * letters.len() && (all.starts_with(letters) || all.ends_with(letters)),
        "all but the end" => all[..end - 1] == *letters,
        "all but the start" => all[1..] == *letters,
        "all but the H" => all.strip_prefix('H') == Some(letters),
        "all but both ends" => all[1..end - 1] == *letters,
        "all but the middle" => [&all[..(end - 1) / 2], &all[end / 2 + 1..]].concat() == letters,
        "rotation" => end == letters.len() && all.repeat(2).contains(letters),
        "two copies" => all.repeat(2) == letters,
        "homophone" => is_found("homophones", &all, letters),
        _ => panic!("no device is called {device}"),
    }
}

fn both_give(device: &str, first: &str, second: &str, letters: &str) -> bool {
    let around = |outer: &str, inner: &str| {
        (1..outer.len()).any(|at| [&outer[..at], inner, &outer[at..]].concat() == letters)
    };
    match device {
        "around" => around(first, second),
        "inside" => around(second, first),
        "before" => [first, second].concat() == letters,
        "after" => [second, first].concat() == letters,
        "without" => {
            let mut rest = first.chars();
            sorted(first) == sorted(&[letters, second].concat())
                && letters.chars().all(|letter| rest.any(|own| own == letter))
        }
        "spoonerism" => is_found("spoonerisms", &format!("{first} {second}"), letters),
        _ => panic!("no device is called {device}"),
    }
}

fn is_found(kind: &str, text: &str, letters: &str) -> bool {
    let found = run(&format!("phonefilter -o --find {kind}"), text.to_lowercase()).ok();
    found.lines().any(|line| capitals(line) == letters)
}
