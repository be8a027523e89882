//! An answer should agree with its clue: "young dogs" asks for a plural, and "made haste" for a past.

use std::array;

use super::evidence::{Amount, Evidence};
use crate::{
    letters::{Folding, phrase_words},
    meaning::{
        PartOfSpeech::{self, Adjective, Noun, Verb},
        WordNet,
        function_words::is_function_word,
        readings::Reading,
    },
};

/// A sense that the tagged texts lack counts as used so often.
const UNSEEN_USES: f32 = 0.3;

#[derive(Clone, Copy)]
pub enum Ending {
    None,
    S,
    Past,
    Ing,
    Compared,
}

const ENDINGS: usize = 5;
pub const FORMS: usize = ENDINGS * PartOfSpeech::IN_WORDNET.len();

/// A number for each form, which is a part of speech with an ending.
type ByForm = [f32; FORMS];

pub fn form(part: PartOfSpeech, ending: Ending) -> usize {
    part as usize * ENDINGS + ending as usize
}

pub fn form_of(text: &[u8], reading: &Reading) -> usize {
    let verb = || Folding::STANDARD.fold(phrase_words(text).next().unwrap_or_default());
    let ending = match reading.part {
        _ if !reading.is_inflected => Ending::None,
        Noun => Ending::S,
        Verb => match &verb()[..] {
            b"was" => Ending::Past,
            b"am" | b"are" => Ending::None,
            [.., b's'] => Ending::S,
            [.., b'i', b'n', b'g'] => Ending::Ing,
            _ => Ending::Past,
        },
        _ => Ending::Compared,
    };
    form(reading.part, ending)
}

/// By its last letters alone.
pub fn ending_of(key: &[u8]) -> Ending {
    match key {
        [.., b'i', b'n', b'g'] => Ending::Ing,
        [.., b'e', b'd'] => Ending::Past,
        [.., before, b's'] if !b"siu".contains(before) => Ending::S,
        _ => Ending::None,
    }
}

/// How well each form suits a clue, from 0 to 1.
pub struct Agreement(ByForm);

impl Agreement {
    pub fn with(clue: &[u8], wordnet: &WordNet) -> Agreement {
        let wanted = wanted(clue, wordnet);
        let most = wanted.into_iter().fold(0.0, f32::max);
        // Half as likely as the likeliest form is likely enough.
        Agreement(array::from_fn(|form| (2.0 * wanted[form] / most).min(1.0)))
    }

    pub fn of_form(&self, form: usize) -> [Amount; 2] {
        [
            (Evidence::WrongPart, 1.0 - self.0[form]),
            (Evidence::WrongEnding, 1.0 - self.of_ending(form % ENDINGS)),
        ]
    }

    pub fn of_ending(&self, ending: usize) -> f32 {
        self.0[ending..].iter().step_by(ENDINGS).copied().fold(0.0, f32::max)
    }
}

/// It goes by the words before the first function word. As a noun phrase their last word tells, and
/// as a verb phrase their first.
fn wanted(clue: &[u8], wordnet: &WordNet) -> ByForm {
    let is_among = |word: &[u8], list: &str| {
        list.split(' ').any(|each| each.as_bytes() == Folding::STANDARD.fold(word))
    };
    let (mut wanted, words) = ([0.0; FORMS], Vec::from_iter(phrase_words(clue)));
    let opens_with = |list| words.len() > 1 && is_among(words[0], list);
    if opens_with("to") {
        wanted[form(Verb, Ending::None)] = 1.0;
        return wanted;
    }
    let is_noun = opens_with("a an the one something someone somebody");
    let start = words.iter().take_while(|word| is_among(word, "a an the not very")).count();
    let opening = &words[start..];
    let length =
        opening.iter().skip(1).take_while(|word| !is_function_word(&Folding::STANDARD.fold(word)));
    let as_entry = shares(&opening.join(&b' '), wordnet);
    match &opening[..opening.len().min(1 + length.count())] {
        _ if as_entry != [0.0; FORMS] => wanted = as_entry,
        [first, ..] if is_among(first, "in at") => {}
        [only] => wanted = shares(only, wordnet),
        [first, .., last] => {
            wanted = as_head_of_phrase(shares(last, wordnet));
            if !is_noun && !first.contains(&b'\'') {
                add_verb(shares(first, wordnet), &mut wanted);
            }
        }
        [] => {}
    }
    if wanted == [0.0; FORMS] {
        (0..FORMS).step_by(ENDINGS).for_each(|form| wanted[form] = 1.0);
    }
    wanted[form(Noun, Ending::None)] += f32::from(is_noun && wanted[form(Noun, Ending::S)] < 0.5);
    // A participle is often an adjective.
    wanted[form(Adjective, Ending::None)] +=
        (wanted[form(Verb, Ending::Past)] + wanted[form(Verb, Ending::Ing)]) / 2.0;
    wanted
}

/// After other words, what could be a verb is nearly always a noun.
fn as_head_of_phrase(mut shares: ByForm) -> ByForm {
    for (own, as_noun) in [
        (Ending::None, Ending::None),
        (Ending::S, Ending::S),
        (Ending::Past, Ending::None),
        (Ending::Ing, Ending::None),
    ] {
        shares[form(Noun, as_noun)] += std::mem::take(&mut shares[form(Verb, own)]);
    }
    shares
}

fn add_verb(mut first: ByForm, wanted: &mut ByForm) {
    first[form(Verb, Ending::S)] += first[form(Noun, Ending::S)] / 2.0;
    // As in "sailing ship", it mostly describes the next word.
    first[form(Verb, Ending::Ing)] /= 3.0;
    for form in form(Verb, Ending::None)..=form(Verb, Ending::Ing) {
        wanted[form] += 1.5 * first[form];
    }
}

/// How a word's uses divide among the forms.
fn shares(word: &[u8], wordnet: &WordNet) -> ByForm {
    let mut uses = [0.0; FORMS];
    for reading in wordnet.readings(word, &PartOfSpeech::IN_WORDNET) {
        uses[form_of(word, &reading)] +=
            wordnet.uses(wordnet.sense_of(&reading)) as f32 + UNSEEN_USES;
    }
    let all = uses.iter().sum::<f32>().max(UNSEEN_USES);
    uses.map(|own| own / all)
}
