//! The senses that WordNet links to a whole clue, or to what it denies.

use super::{
    Meanings,
    evidence::{Amount, Evidence::*},
    tokens::Vector,
    wording::Wording,
};
use crate::{
    letters::Folding,
    meaning::{Link, wordnet::Pointer},
};

/// How much a negation's own words count beside the opposites of what it denies.
const NEGATION_WEIGHT: f32 = 0.7;

/// Also gives the clue's vector, which a negation turns toward the opposites.
pub fn linked_senses(clue: &Wording, meanings: &Meanings) -> (Vector, Vec<(usize, Amount)>) {
    let (Meanings { wordnet, vectors, .. }, mut vector, mut linked) =
        (meanings, meanings.vector(clue.text), Vec::new());
    let readings = meanings.readings(clue.subject);
    linked.extend(wordnet.near(Link::Synonyms, &readings).map(|synset| (synset, (Synonym, 1.0))));
    linked.extend(
        wordnet
            .near(Link::Similar, &readings)
            .skip(readings.len())
            .map(|synset| (synset, (Related, 1.0))),
    );
    let denied = clue.denied.map(|denied| meanings.readings(denied)).unwrap_or_default();

    let mut opposites =
        Vec::from_iter(wordnet.antonyms(&denied).iter().map(|antonym| antonym.synset));
    opposites.dedup();
    if !opposites.is_empty() {
        let mut sum = Vector::ZERO;
        opposites.iter().for_each(|&synset| sum.add(&vectors.of_sense(synset), 1.0));
        sum = sum.unit();
        sum.add(&vector, NEGATION_WEIGHT);
        vector = sum.unit();
    }
    let with_satellites =
        |synset| [synset].into_iter().chain(wordnet.follow(synset, Pointer::Satellite));
    linked.extend(
        opposites.into_iter().flat_map(with_satellites).map(|synset| (synset, (Opposite, 1.0))),
    );
    for synset in wordnet.near(Link::Similar, &denied) {
        linked.push((synset, (Denied, 1.0)));
        let described = wordnet
            .words(synset)
            .flat_map(|word| vectors.senses.descriptions_of(&Folding::STANDARD.fold(word)));
        linked.extend(described.map(|(sense, _)| (sense, (Denied, 1.0))));
    }
    linked.sort_by_key(|&(sense, (piece, _))| (sense, piece as usize));
    linked.dedup();
    (vector, linked)
}
