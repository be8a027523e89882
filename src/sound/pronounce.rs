//! From text to the ways to say it.

use bstr::ByteSlice;

use super::{Pronunciations, Utterance, dictionary::Headword, guess::Guesser, phone::Phone};
use crate::letters::{Folding, phrase_words};

pub struct Pronouncer {
    dictionary: Pronunciations,
    folding: Folding,
    /// How many of a word's pronunciations count.
    most: usize,
    guesser: Option<Guesser>,
    key: Vec<u8>,
}

impl Pronouncer {
    pub fn new(
        dictionary: Pronunciations,
        folding: Folding,
        first_only: bool,
        guesses: bool,
    ) -> Pronouncer {
        let most = if first_only { 1 } else { usize::MAX };
        Pronouncer {
            dictionary,
            folding,
            most,
            guesser: guesses.then(Guesser::new),
            key: Vec::new(),
        }
    }

    pub fn dictionary(&self) -> &Pronunciations {
        &self.dictionary
    }

    pub fn is_first_only(&self) -> bool {
        self.most == 1
    }

    #[inline]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> {
        self.dictionary.sounds(word).take(self.most)
    }

    /// Replaces `utterance`, and says whether all of `text` has a pronunciation.
    #[inline]
    pub fn pronounce(&mut self, text: &[u8], utterance: &mut Utterance) -> bool {
        utterance.clear();
        if self.add_spelling(text, utterance) {
            return true;
        }
        if text.fields().nth(1).is_none() {
            return self.add_unspelled(text, utterance);
        }
        let is_word = |token: &&[u8]| token.chars().any(char::is_alphanumeric);
        let mut add =
            |token| self.add_spelling(token, utterance) || self.add_unspelled(token, utterance);
        if text.fields().filter(is_word).all(&mut add) && utterance.word_count() > 0 {
            return true;
        }
        utterance.clear();
        self.add_letters(text, utterance)
    }

    #[inline]
    fn add_spelling(&mut self, text: &[u8], utterance: &mut Utterance) -> bool {
        let word = self.dictionary.find_spelling(text, &mut self.key);
        word.map(|word| utterance.push_word(self.sounds(word))).is_some()
    }

    fn add_letters(&mut self, text: &[u8], utterance: &mut Utterance) -> bool {
        let word = self.dictionary.find_letters(self.folding.fold_in(text, &mut self.key));
        word.map(|word| utterance.push_word(self.sounds(word))).is_some()
    }

    /// Adds text without spaces that the dictionary does not have as it is spelled.
    fn add_unspelled(&mut self, token: &[u8], utterance: &mut Utterance) -> bool {
        // The comma after "were," must not send it to "we're".
        let core = token.trim_with(|c| c.is_ascii_punctuation() || "‘’“”«»…".contains(c));
        if core.len() < token.len() && self.add_spelling(core, utterance) {
            return true;
        }
        if self.add_letters(token, utterance) {
            return true;
        }
        if !core.iter().all(u8::is_ascii_alphabetic) && phrase_words(core).nth(1).is_some() {
            let add =
                |part| self.add_spelling(part, utterance) || self.add_unspelled(part, utterance);
            return phrase_words(core).all(add);
        }
        let Some(guesser) = &self.guesser else { return false };
        let guesses = guesser.guess(self.folding.fold_in(core, &mut self.key), &self.dictionary);
        guesses
            .map(|all| utterance.push_word(all.iter().map(Vec::as_slice).take(self.most)))
            .is_some()
    }
}
