//! The many ways to name one kind: "Parts of the body", "a body part", "type of body_part".

use crate::{
    letters::{Folding, phrase_words},
    meaning::{PartOfSpeech, WordNet},
};

/// They say nothing of the kind.
const FILLERS: &str = "a an the your some any";
/// Before "of", these only ask for a member.
const SORTS: &str = "type kind sort variety species form style name item piece article example";
const THINGS: &str = "something anything item object";
/// "Things that you might find at the beach" are things at the beach.
const PADDING: &str =
    "that which you youd people is are can might would find found see seen live used";
const PLACES: &str = "in at on";

/// Its keys, from the most exact. Two names that share one are the same name.
pub fn keys(name: &str, wordnet: &WordNet) -> Vec<Vec<u8>> {
    let mut words =
        Vec::from_iter(phrase_words(name.as_bytes()).map(|word| Folding::STANDARD.fold(word)));
    let mut keys = vec![words.concat()];
    words.retain(|word| !is_in(FILLERS, word));
    keys.push(words.concat());
    words = words.into_iter().map(|word| singular(word, wordnet)).collect();
    keys.push(words.concat());
    while let [sort, of, _, ..] = &words[..]
        && is_in(SORTS, sort)
        && of == b"of"
    {
        words.drain(..2);
        keys.push(words.concat());
    }
    if let [head, rest @ ..] = &words[..]
        && !rest.is_empty()
    {
        let head = if is_in(THINGS, head) { b"thing" } else { &head[..] };
        let rest = rest.iter().filter(|word| !is_in(PADDING, word));
        let rest = rest.map(|word| if is_in(PLACES, word) { b"in" } else { &word[..] });
        let words = Vec::from_iter([head].into_iter().chain(rest));
        keys.push(words.concat());
        // A breed of dog is a dog breed, and an animal in the zoo a zoo animal.
        if let Some(at) = words.iter().position(|&word| word == b"of" || word == b"in") {
            keys.push([&words[at + 1..], &words[..at]].concat().concat());
        }
    }
    keys.dedup();
    keys
}

/// The noun itself, as WordNet would have it.
pub fn bare(mut name: &str) -> &str {
    while let Some((first, rest)) = name.split_once([' ', '_']) {
        let first = first.to_lowercase();
        name = match rest.split_once([' ', '_']) {
            _ if is_in(FILLERS, first.as_bytes()) => rest,
            Some(("of", rest)) if is_in(SORTS, first.trim_end_matches('s').as_bytes()) => rest,
            _ => break,
        };
    }
    name
}

/// The two kinds of "herbs and spices".
pub fn halves(name: &str) -> Option<(&str, &str)> {
    [" and ", " or ", " & "].iter().find_map(|word| name.split_once(word))
}

fn is_in(list: &str, word: &[u8]) -> bool {
    list.split(' ').any(|own| own.as_bytes() == word)
}

fn singular(word: Vec<u8>, wordnet: &WordNet) -> Vec<u8> {
    let mut bases = Vec::new();
    wordnet.bases_of(
        &word,
        PartOfSpeech::Noun,
        |base| wordnet.lemmas(base).next().is_some(),
        &mut bases,
    );
    match (bases.into_iter().next(), word.strip_suffix(b"s")) {
        (Some(base), _) if word != b"species" && base.len() > 2 => base,
        (None, Some(stem)) if stem.len() > 2 && wordnet.lemmas(&word).next().is_none() => {
            stem.to_vec()
        }
        _ => word,
    }
}
