//! From text to the ways to say it.

use std::{borrow::Cow, sync::OnceLock};

use bstr::ByteSlice;

use super::{
    Guessing, Headword, Inventory, Phone, PronouncedText, PronouncingDictionary, Speller, arpabet,
    guess::{Guesser, Sounds, elision, final_e, initials},
    light_ending::lighten,
    numerals,
    saved::SavedSounds,
};
use crate::{
    letters::{Folding, phrase_words},
    table::{Lines, Stored, Trie},
};

pub struct Pronouncer {
    dictionary: PronouncingDictionary,
    inventory: Inventory,
    /// `None` for a pronouncing file.
    saved: Option<SavedSounds>,
    folding: Folding,
    /// How many of a word's pronunciations count.
    most: usize,
    guessing: Guessing,
    guesser: OnceLock<Guesser>,
    speller: OnceLock<Speller>,
}

impl Pronouncer {
    /// Without a `file` it has CMUdict.
    pub fn new(
        file: Option<(PronouncingDictionary, Inventory)>,
        folding: Folding,
        first_only: bool,
        guessing: Guessing,
    ) -> Pronouncer {
        let saved = file.is_none().then(SavedSounds::builtin);
        let most = if first_only { 1 } else { usize::MAX };
        let (dictionary, inventory) = file
            .unwrap_or_else(|| (Stored::load(image!("pronunciations")), Inventory::arpabet(true)));
        let (guesser, speller) = Default::default();
        Pronouncer { dictionary, inventory, saved, folding, most, guessing, guesser, speller }
    }

    pub fn dictionary(&self) -> &PronouncingDictionary {
        &self.dictionary
    }

    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    pub fn speller(&self) -> &Speller {
        self.speller.get_or_init(|| match self.is_builtin() {
            true => Speller::load(image!("speller")),
            false => Speller::learn(&self.dictionary, &self.inventory),
        })
    }

    fn guesser(&self) -> &Guesser {
        self.guesser.get_or_init(|| match self.is_builtin() {
            true => Guesser::new(Trie::load(image!("stems"))),
            false => Guesser::new(Trie::new(self.dictionary.lower_case_words().iter())),
        })
    }

    pub(super) fn is_builtin(&self) -> bool {
        self.saved.is_some()
    }

    pub fn guessing(&self) -> Guessing {
        self.guessing
    }

    /// In an IPA file that marks stress, the pronunciations of several syllables that have none.
    pub fn count_unmarked(&self) -> usize {
        let Pronouncer { dictionary, inventory, .. } = self;
        if inventory.is_arpabet() || !inventory.has_stress() {
            return 0;
        }
        let is_unmarked = |phones: &&[Phone]| {
            inventory.vowels(phones).count() > 1
                && !phones.iter().any(|&own| inventory.is_stressed(own))
        };
        (0..dictionary.words().len()).flat_map(|word| self.sounds(word)).filter(is_unmarked).count()
    }

    pub fn is_first_only(&self) -> bool {
        self.most == 1
    }

    #[inline]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> {
        self.dictionary.sounds(word).take(self.most)
    }

    /// Brings what many `words` will look up into the cache. Together, their misses overlap.
    pub fn warm(&self, words: &Lines) {
        let mut buffer = Lines::default();
        let keys = Folding::STANDARD.folded(words, &mut buffer);
        self.saved.iter().for_each(|saved| saved.warm(keys));
        self.dictionary.warm(keys);
    }

    /// Replaces `pronounced`, and says whether all of `text` has a pronunciation.
    #[inline]
    pub fn pronounce(&self, text: &[u8], pronounced: &mut PronouncedText) -> bool {
        self.pronounce_somehow(text, pronounced).is_some()
    }

    /// The same, but says how much guessing it took.
    pub fn pronounce_somehow(
        &self,
        text: &[u8],
        pronounced: &mut PronouncedText,
    ) -> Option<Guessing> {
        pronounced.clear();
        if let Some(way) = self.add_saved(text, self.guessing, pronounced) {
            return Some(way).filter(|&way| way <= self.guessing);
        }
        let may_have_entry = self.dictionary.may_have_letters(text, &mut pronounced.key);
        if may_have_entry && self.add_spelling(text, pronounced) {
            return Some(Guessing::None);
        }
        let mut allowed = Guessing::ALL.into_iter().filter(|&way| way <= self.guessing);
        if is_bare_word(text) {
            let mut allowed = allowed.skip(usize::from(!may_have_entry));
            return allowed.find(|&way| self.add_unsaved(text, way, pronounced));
        }
        allowed.find(|&way| {
            pronounced.clear();
            self.add_text(text, way, pronounced)
        })
    }

    /// For a built-in word, gives the guessing that it takes, and adds it unless that is over `most`.
    #[inline]
    fn add_saved(
        &self,
        word: &[u8],
        most: Guessing,
        pronounced: &mut PronouncedText,
    ) -> Option<Guessing> {
        let saved =
            self.saved.as_ref().filter(|_| self.folding == Folding::STANDARD || word.is_ascii())?;
        let (way, sounds) = saved.find(word, &mut pronounced.key)?;
        if way <= most {
            pronounced.push_word(sounds.take(self.most));
        }
        Some(way)
    }

    fn add_text(&self, text: &[u8], guessing: Guessing, pronounced: &mut PronouncedText) -> bool {
        if text.fields().nth(1).is_none() && !text.contains(&b'&') {
            return self.add_unspelled(text, guessing, pronounced);
        }
        if self.add_tokens(text, guessing, pronounced) && pronounced.word_count() > 0 {
            return true;
        }
        pronounced.clear();
        self.add_word(text, Guessing::None, pronounced)
    }

    fn add_tokens(&self, text: &[u8], guessing: Guessing, pronounced: &mut PronouncedText) -> bool {
        let is_said = |token: &&[u8]| token.chars().any(|c| c.is_alphanumeric() || c == '&');
        text.fields().filter(is_said).all(|token| {
            self.add_spelling(token, pronounced) || self.add_unspelled(token, guessing, pronounced)
        })
    }

    #[inline]
    fn add_spelling(&self, text: &[u8], pronounced: &mut PronouncedText) -> bool {
        let word = self.dictionary.find_spelling(text, &mut pronounced.key);
        word.map(|word| pronounced.push_word(self.sounds(word))).is_some()
    }

    /// Adds text without spaces that the dictionary does not have as it is spelled.
    fn add_unspelled(
        &self,
        token: &[u8],
        guessing: Guessing,
        pronounced: &mut PronouncedText,
    ) -> bool {
        // The comma after "were," must not send it to "we're".
        let core = token.trim_with(is_punctuation);
        let is_proclitic = self.inventory.is_arpabet()
            && token.len() <= 5
            && elision::is_proclitic(&with_plain_apostrophes(token));
        if core.len() < token.len()
            && !is_proclitic
            && !token.starts_with(b"&")
            && self.add_spelling(core, pronounced)
        {
            return true;
        }
        if token.contains(&b'&') {
            return token.split_str("&").enumerate().all(|(at, part)| {
                // A dictionary of another language has no word for it.
                let _ = at > 0 && self.add_spelling(b"and", pronounced);
                self.add_tokens(part, guessing, pronounced)
            });
        }
        if !is_proclitic && self.add_word(token, Guessing::None, pronounced) {
            return true;
        }
        if phrase_words(core).nth(1).is_some() {
            return phrase_words(token).all(|part| self.add_tokens(part, guessing, pronounced));
        }
        if guessing > Guessing::None && core.iter().any(u8::is_ascii_digit) {
            let is_english = self.inventory.is_arpabet()
                || self.dictionary.find_spelling(b"twelve", &mut pronounced.key).is_some();
            return is_english
                && self.add_tokens(
                    numerals::in_words(&token.to_str_lossy()).as_bytes(),
                    guessing,
                    pronounced,
                );
        }
        let mut guesses = Guessing::ALL[1..].iter().filter(|&&way| way <= guessing);
        guesses.any(|&way| self.add_word(token, way, pronounced))
    }

    /// Adds `token` as one word, in just this way: by the entry that has its letters, or by a guess.
    fn add_word(&self, token: &[u8], way: Guessing, pronounced: &mut PronouncedText) -> bool {
        match self.add_saved(without_punctuation(token), way, pronounced) {
            Some(needed) => needed <= way,
            None => self.add_unsaved(token, way, pronounced),
        }
    }

    fn add_unsaved(&self, token: &[u8], way: Guessing, pronounced: &mut PronouncedText) -> bool {
        let is_plain = token.iter().all(u8::is_ascii_alphabetic);
        let as_initials = (way == Guessing::ByRule && self.inventory.is_arpabet())
            .then(|| initials::say(without_punctuation(token)));
        let sounds = match (as_initials.flatten(), is_plain) {
            (Some(phones), _) => Some(vec![phones]),
            (None, true) => self.say_letters(token, way),
            (None, false) => self.say_marked(token, way),
        };
        let Some(sounds) = sounds else { return false };
        let is_first = |&at: &usize| !sounds[..at].contains(&sounds[at]);
        pronounced.push_word(
            (0..sounds.len()).filter(is_first).map(|at| &sounds[at][..]).take(self.most),
        );
        true
    }

    /// For a word whose apostrophes and accents may say more than its letters do.
    fn say_marked(&self, token: &[u8], way: Guessing) -> Option<Sounds> {
        let token = Folding::CASE_ONLY.fold(&with_plain_apostrophes(token));
        let (core, is_arpabet) = (token.trim_with(is_punctuation), self.inventory.is_arpabet());
        if let Some((stem, ending)) =
            final_e::split(core).filter(|_| is_arpabet || way == Guessing::None)
        {
            return self
                .say_letters(stem, way)
                .filter(|_| is_arpabet)
                .map(|sounds| final_e::sounded(stem, sounds, ending));
        }
        let hides_a_letter = elision::hides_a_letter(core);
        if way == Guessing::None && hides_a_letter {
            let entry = self.dictionary.find_letters(&self.folding.fold(core))?;
            return self
                .dictionary
                .words()
                .get(entry)
                .contains(&b'\'')
                .then(|| self.sounds_of(entry));
        }
        if way == Guessing::None || !is_arpabet {
            return self.say_letters(core, way);
        }
        // Those at both ends are quotes.
        let clipped = without_punctuation(&token);
        let is_clipped = clipped.starts_with(b"'") != clipped.ends_with(b"'");
        let known = |word: &[u8]| self.say_letters(word, Guessing::None);
        let guessed = |word: &[u8]| known(word).or_else(|| self.say_letters(word, way));
        let from_rules =
            |word: &[u8]| elision::guess(word, &known).or_else(|| elision::guess(word, &guessed));
        let at_edge = || {
            if clipped.ends_with(b"'") || hides_a_letter {
                from_rules(clipped)
            } else {
                elision::guess(clipped, &known)
            }
        };
        (is_clipped && way == Guessing::ByRule)
            .then(at_edge)
            .flatten()
            .or_else(|| hides_a_letter.then(|| from_rules(core)).flatten())
            .or_else(|| {
                self.say_letters(core, way)
                    .filter(|_| !hides_a_letter || way == Guessing::BySpelling)
            })
    }

    fn say_letters(&self, word: &[u8], way: Guessing) -> Option<Sounds> {
        match way {
            Guessing::None => {
                let entry = self.dictionary.find_spelling(word, &mut Vec::new());
                let by_letters = || self.dictionary.find_letters(&self.folding.fold(word));
                Some(self.sounds_of(entry.or_else(by_letters)?))
            }
            Guessing::ByRule if !self.inventory.is_arpabet() => None,
            Guessing::ByRule => self.guesser().guess(word, self.folding, &self.dictionary),
            Guessing::BySpelling => {
                let mut phones = self.speller().say(word)?;
                if self.inventory.is_arpabet() {
                    arpabet::add_schwas(&mut phones);
                    lighten(word, &mut phones);
                }
                Some(vec![phones])
            }
        }
    }

    fn sounds_of(&self, word: Headword) -> Sounds {
        self.dictionary.sounds(word).map(<[Phone]>::to_vec).collect()
    }
}

/// Whether it has only the letters of ASCII, and apostrophes between them.
fn is_bare_word(text: &[u8]) -> bool {
    text.split(|&byte| byte == b'\'')
        .all(|part| !part.is_empty() && part.iter().all(u8::is_ascii_alphabetic))
}

/// An apostrophe stays, since it may stand for a letter.
fn without_punctuation(token: &[u8]) -> &[u8] {
    token.trim_with(|c| c != '\'' && is_punctuation(c))
}

fn is_punctuation(character: char) -> bool {
    character.is_ascii_punctuation() || matches!(character, '‘' | '’' | '“' | '”' | '«' | '»' | '…')
}

fn with_plain_apostrophes(token: &[u8]) -> Cow<'_, [u8]> {
    if token.is_ascii() {
        token.into()
    } else {
        token.replace("’", "'").replace("‘", "'").into()
    }
}
