//! What sounds like a piece, and what Spooner would make of two.

use std::sync::Arc;

use super::letters::Letters;
use crate::{
    letters::Folding,
    lexicon::Lexicon,
    pronunciation::{Guessing, Phone, PronouncedText, Pronouncer, SoundIndex},
};

pub struct Sounds {
    pronouncer: Pronouncer,
    index: SoundIndex,
}

impl Sounds {
    pub fn builtin() -> Sounds {
        let pronouncer = Pronouncer::new(None, Folding::STANDARD, false, Guessing::ByRule);
        let index = SoundIndex::new(Arc::new(Lexicon::builtin(Folding::STANDARD)), &pronouncer);
        Sounds { pronouncer, index }
    }

    /// The ways to say a word, without stress.
    pub fn of(&self, word: Letters) -> Vec<Vec<Phone>> {
        let mut said = PronouncedText::default();
        if !self.pronouncer.pronounce(&word.to_vec(), &mut said) {
            return Vec::new();
        }
        said.ways().map(|words| self.pronouncer.inventory().all_bare(&words.concat())).collect()
    }

    pub fn homophones(&self, word: Letters) -> Vec<Letters> {
        let all = self.of(word).into_iter().flat_map(|phones| self.words(&phones));
        all.filter(|&other| other != word).collect()
    }

    /// Each is two words run together.
    pub fn spoonerisms(&self, pair: [&[Phone]; 2]) -> Vec<Letters> {
        let Some([first, second]) = self.pronouncer.inventory().swap_onsets(pair) else {
            return Vec::new();
        };
        let seconds = self.words(&second);
        let with_each =
            |first: Letters| seconds.iter().filter_map(move |&second| first.then(second));
        self.words(&first).into_iter().flat_map(with_each).collect()
    }

    fn words(&self, phones: &[Phone]) -> Vec<Letters> {
        let mut words = Vec::new();
        self.index
            .sounding_like(phones, |id| words.extend(Letters::of(self.index.lexicon().key(id))));
        words
    }
}
