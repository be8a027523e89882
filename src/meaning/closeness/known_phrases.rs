//! The names and phrases of `@all`, which fill blanks and lead from Wyatt to Earp.

use bstr::ByteSlice;

use super::{
    evidence::Evidence::*,
    marks::{Marks, Source},
    word_index::WordIndex,
    wording::Wording,
};
use crate::{
    letters::{Folding, phrase_words},
    meaning::function_words::is_function_word,
    table::{Bytes, Distinct, Lines, Stored, stored},
};

/// A blank stands for up to so many words.
const WIDEST_BLANK: usize = 3;
/// A word that is in more phrases goes with nearly anything.
const COMMONEST_WORD: usize = 2000;
/// The words around a blank end at one of these.
const BREAKS: &str = "()[]:;!?\"“”";

pub struct KnownPhrases {
    /// Folded, with spaces between the words, and the best known first.
    phrases: Lines,
    spellings: Lines,
    /// How often each is listed, up to three times.
    listings: Bytes,
    by_word: WordIndex,
}
stored!(KnownPhrases { phrases, spellings, listings, by_word });

impl KnownPhrases {
    pub fn builtin() -> KnownPhrases {
        KnownPhrases::load(image!("known-phrases"))
    }

    /// For the build script.
    pub fn compile<'a>(entries: impl Iterator<Item = &'a [u8]>) -> KnownPhrases {
        let (mut phrases, mut spellings, mut words) =
            (Distinct::default(), Lines::default(), Vec::new());
        let mut listings = Vec::new();
        for entry in entries {
            let mut own = folded_words(entry);
            if own.len() < 2 {
                continue;
            }
            let row = phrases.number(&own.join(&b' '));
            if row == spellings.len() {
                own.sort();
                own.dedup();
                words.extend(own.into_iter().map(|word| (word, row)));
                spellings.push(entry);
                listings.push(0);
            }
            listings[row] += u8::from(listings[row] < 3);
        }
        let (phrases, by_word) = (phrases.lines().clone(), WordIndex::new(words.into_iter()));
        KnownPhrases { phrases, spellings, listings: listings.into(), by_word }
    }

    pub(super) fn mark(
        &self,
        &Wording { text: clue, is_only_phrase, .. }: &Wording,
        marks: &mut Marks,
    ) {
        if let Some((before, after)) = clue.split_once_str("_") {
            let is_break = |character| BREAKS.contains(character);
            let start = before.char_indices().rfind(|own| is_break(own.2)).map_or(0, |own| own.1);
            let end = after
                .char_indices()
                .find(|own| is_break(own.2) || own.2 == ',')
                .map_or(after.len(), |own| own.0);
            self.mark_fillers(
                &folded_words(&before[start..]),
                &folded_words(&after[..end]),
                is_only_phrase,
                marks,
            );
        }
        self.mark_partners(clue, marks);
    }

    /// `is_all` if the clue has no words but those `before` and `after` its blank.
    fn mark_fillers(&self, before: &[Vec<u8>], after: &[Vec<u8>], is_all: bool, marks: &mut Marks) {
        let neighbours = before.last().into_iter().chain(after.first());
        let mut words = Vec::new();
        for row in neighbours.flat_map(|word| self.by_word.find(word)) {
            words.clear();
            words.extend(self.phrases.get(row).split_str(" "));
            let spans = (0..words.len())
                .flat_map(|start| (1..=WIDEST_BLANK).map(move |width| (start, start + width)));
            for (start, end) in spans.filter(|&(_, end)| end <= words.len()) {
                let pairs = words[..start]
                    .iter()
                    .rev()
                    .zip(before.iter().rev())
                    .chain(words[end..].iter().zip(after));
                let shared = pairs.clone().count();
                if shared == 0 || pairs.clone().any(|(own, other)| own != other) {
                    continue;
                }
                let is_whole = shared + end - start == words.len();
                if is_whole || shared > 1 {
                    let spelled = phrase_words(self.spellings.get(row)).take(end).skip(start);
                    let spelled = spelled.map(|word| word.trim_with(|c| !c.is_alphanumeric()));
                    marks.fillers.insert(&bstr::join(" ", spelled));
                }
                let amounts = [
                    (Blank, 1.0),
                    (BlankInWhole, f32::from(is_whole)),
                    (BlankWords, shared.min(3) as f32 - 1.0),
                    (BlankContext, pairs.map(|(word, _)| self.rarity(word)).sum::<f32>().min(2.0)),
                    (
                        Settled,
                        f32::from(is_all && is_whole && shared == before.len() + after.len()),
                    ),
                    (BlankFame, self.fame(row)),
                    (BlankLists, f32::from(self.listings[row] - 1)),
                ];
                marks.offer(&words[start..end].concat(), Source::Blank, &amounts);
            }
        }
    }

    /// A partner is the one word of a phrase that the clue lacks.
    fn mark_partners(&self, clue: &[u8], marks: &mut Marks) {
        let typed =
            Vec::from_iter(phrase_words(clue).map(|word| word.trim_with(|c| !c.is_alphanumeric())));
        let key = |word: &[u8]| {
            Folding::STANDARD.fold(
                word.strip_suffix(b"'s").or(word.strip_suffix("’s".as_bytes())).unwrap_or(word),
            )
        };
        let keys = Vec::from_iter(typed.iter().map(|word| key(word)));
        for (at, word) in keys.iter().enumerate().filter(|(_, word)| !is_function_word(word)) {
            let rows = self.by_word.find(word);
            let rarity = self.rarity(word);
            for row in rows.clone().filter(|_| rows.len() <= COMMONEST_WORD) {
                let mut others = self
                    .phrases
                    .get(row)
                    .split_str(" ")
                    .filter(|own| keys.iter().all(|key| key != own));
                let (Some(partner), None) = (others.next(), others.next()) else { continue };
                let is_name = self.spellings.get(row)[0].is_ascii_uppercase()
                    && typed[at].first().is_some_and(u8::is_ascii_uppercase);
                let amounts = [
                    (Partner, 1.0),
                    (if at == 0 { PartnerOfFirst } else { PartnerOfName }, f32::from(is_name)),
                    (PartnerRarity, rarity),
                    (PartnerFame, self.fame(row)),
                ];
                marks.offer(partner, Source::Partner, &amounts);
            }
        }
    }

    /// From 0 to 1, here and below.
    fn rarity(&self, word: &[u8]) -> f32 {
        1.0 - libm::logf(self.by_word.find(word).len() as f32 + 1.0)
            / libm::logf(self.phrases.len() as f32)
    }

    fn fame(&self, row: usize) -> f32 {
        1.0 - libm::sqrtf(row as f32 / self.phrases.len() as f32)
    }
}

fn folded_words(text: &[u8]) -> Vec<Vec<u8>> {
    phrase_words(text).map(|word| Folding::STANDARD.fold(word)).collect()
}
