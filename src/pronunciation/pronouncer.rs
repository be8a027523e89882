//! From text to the ways to say it.

use bstr::ByteSlice;

use super::{
    PronouncedText, PronouncingDictionary, dictionary::Headword, guess::Guesser, phone::Phone,
};
use crate::{
    letters::{Folding, phrase_words},
    lexicon::Saved,
    table::Stored,
};

/// The built-in words by their sounds in the built-in dictionary.
static BY_SOUND: Saved = Saved { folding: Folding::STANDARD, image: image!("by-sound") };

pub struct Pronouncer {
    dictionary: PronouncingDictionary,
    folding: Folding,
    /// How many of a word's pronunciations count.
    most: usize,
    guesser: Option<Guesser>,
    saved_index: Option<&'static Saved>,
}

impl Pronouncer {
    /// Without a `dictionary` it has CMUdict.
    pub fn new(
        dictionary: Option<PronouncingDictionary>,
        folding: Folding,
        first_only: bool,
        guesses: bool,
    ) -> Pronouncer {
        let most = if first_only { 1 } else { usize::MAX };
        Pronouncer {
            saved_index: (dictionary.is_none() && !guesses).then_some(&BY_SOUND),
            dictionary: dictionary.unwrap_or_else(|| Stored::load(image!("pronunciations"))),
            folding,
            most,
            guesser: guesses.then(Guesser::new),
        }
    }

    pub fn dictionary(&self) -> &PronouncingDictionary {
        &self.dictionary
    }

    /// The index that was made with these pronunciations, if there is one.
    pub(super) fn saved_index(&self) -> Option<&'static Saved> {
        self.saved_index
    }

    pub fn is_first_only(&self) -> bool {
        self.most == 1
    }

    #[inline]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> {
        self.dictionary.sounds(word).take(self.most)
    }

    /// Replaces `pronounced`, and says whether all of `text` has a pronunciation.
    #[inline]
    pub fn pronounce(&self, text: &[u8], pronounced: &mut PronouncedText) -> bool {
        pronounced.clear();
        if self.add_spelling(text, pronounced) {
            return true;
        }
        if text.fields().nth(1).is_none() {
            return self.add_unspelled(text, pronounced);
        }
        let is_word = |token: &&[u8]| token.chars().any(char::is_alphanumeric);
        let add =
            |token| self.add_spelling(token, pronounced) || self.add_unspelled(token, pronounced);
        if text.fields().filter(is_word).all(add) && pronounced.word_count() > 0 {
            return true;
        }
        pronounced.clear();
        self.add_letters(text, pronounced)
    }

    #[inline]
    fn add_spelling(&self, text: &[u8], pronounced: &mut PronouncedText) -> bool {
        let word = self.dictionary.find_spelling(text, &mut pronounced.key);
        word.map(|word| pronounced.push_word(self.sounds(word))).is_some()
    }

    fn add_letters(&self, text: &[u8], pronounced: &mut PronouncedText) -> bool {
        let word = self.dictionary.find_letters(self.folding.fold_in(text, &mut pronounced.key));
        word.map(|word| pronounced.push_word(self.sounds(word))).is_some()
    }

    /// Adds text without spaces that the dictionary does not have as it is spelled.
    fn add_unspelled(&self, token: &[u8], pronounced: &mut PronouncedText) -> bool {
        // The comma after "were," must not send it to "we're".
        let core = token.trim_with(|c| c.is_ascii_punctuation() || "‘’“”«»…".contains(c));
        if core.len() < token.len() && self.add_spelling(core, pronounced) {
            return true;
        }
        if self.add_letters(token, pronounced) {
            return true;
        }
        if !core.iter().all(u8::is_ascii_alphabetic) && phrase_words(core).nth(1).is_some() {
            let add =
                |part| self.add_spelling(part, pronounced) || self.add_unspelled(part, pronounced);
            return phrase_words(core).all(add);
        }
        let Some(guesser) = &self.guesser else { return false };
        let guesses =
            guesser.guess(self.folding.fold_in(core, &mut pronounced.key), &self.dictionary);
        guesses
            .map(|all| pronounced.push_word(all.iter().map(Vec::as_slice).take(self.most)))
            .is_some()
    }
}
