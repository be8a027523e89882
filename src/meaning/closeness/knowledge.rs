//! What we know for sure that bears on a clue: phrases, abbreviations and kinds.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{
    evidence::Evidence::*,
    known_phrases::KnownPhrases,
    marks::{Marks, Source},
    wording::Wording,
};
use crate::{
    letters::{Folding, phrase_words},
    meaning::{Fact, Facts, Kinds, kinds::KindId},
};

/// A name within a clue has up to so many words.
const LONGEST_NAME: usize = 3;
/// In a longer clue, a kind is seldom that of the answer.
const LONGEST_CLUE: usize = 12;
/// Within a clue, a kind counts by so many of its most typical members.
const MEMBERS_WITHIN: usize = 400;

pub struct Knowledge {
    phrases: KnownPhrases,
    abbreviations: Facts,
    kinds: Kinds,
}

impl Knowledge {
    pub fn builtin() -> Knowledge {
        Knowledge {
            phrases: KnownPhrases::builtin(),
            abbreviations: Fact::Abbreviations.load(),
            kinds: Kinds::builtin(),
        }
    }

    pub fn mark(&self, clue: &Wording, marks: &mut Marks) {
        self.phrases.mark(clue, marks);
        let words = Vec::from_iter(phrase_words(clue.subject).take(LONGEST_CLUE));
        let stretches = Vec::from_iter(
            (1..=LONGEST_NAME).flat_map(|count| words.windows(count)).map(|own| own.join(&b' ')),
        );
        let amounts =
            [(Abbreviation, 1.0), (AbbreviationAskedFor, f32::from(clue.asks_for_initials))];
        for short in stretches.iter().flat_map(|stretch| self.abbreviations.about(stretch)) {
            marks.offer(&Folding::STANDARD.fold(short), Source::Abbreviation, &amounts);
            if clue.asks_for_initials {
                marks.fillers.insert(short);
            }
        }
        let named = |text: &[u8]| self.kinds.written_named(&text.to_str_lossy());
        match named(clue.subject).filter(|_| !clue.text.contains(&b'_')) {
            Some(kind) => self.mark_members(kind, true, marks),
            None => stretches
                .iter()
                .filter_map(|own| named(own))
                .for_each(|kind| self.mark_members(kind, false, marks)),
        }
        self.mark_names_of_kinds(&stretches, marks);
    }

    fn mark_members(&self, kind: KindId, is_whole_clue: bool, marks: &mut Marks) {
        let ([of_kind, typical], most) = match is_whole_clue {
            true => ([OfKind, TypicalOfKind], usize::MAX),
            false => ([OfKindWithin, TypicalWithin], MEMBERS_WITHIN),
        };
        for (place, member) in self.kinds.written.spellings(kind).take(most).enumerate() {
            let amounts = [(of_kind, 1.0), (typical, 1.0 / (1.0 + place as f32 / 20.0))];
            let key = Folding::STANDARD.fold(member);
            marks.offer(&key, Source::Kind, &amounts);
            if member[0].is_ascii_lowercase() {
                marks.offer(&[&key[..], b"s"].concat(), Source::Kind, &amounts);
            } else if let Some((first, last)) = member.split_once_str(" ") {
                for word in [first, last] {
                    marks.offer(&Folding::STANDARD.fold(word), Source::Kind, &[(NameOfKind, 1.0)]);
                }
            }
        }
    }

    fn mark_names_of_kinds(&self, stretches: &[Vec<u8>], marks: &mut Marks) {
        let mut counts = HashMap::<KindId, u8>::new();
        for (kind, _) in stretches.iter().flat_map(|own| self.kinds.written_kinds_of(own)) {
            *counts.entry(kind).or_default() += 1;
        }
        for (kind, count) in counts {
            for key in
                self.kinds.written.names(kind).map(|name| Folding::STANDARD.fold(name.as_bytes()))
            {
                for form in [[&key[..], b"s"].concat(), key] {
                    marks.offer(&form, Source::KindOfWords, &[(KindOfWords, count.min(3).into())]);
                }
            }
        }
    }
}
