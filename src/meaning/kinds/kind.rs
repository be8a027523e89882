//! What one `--kind` or `--part-of` names.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use hashbrown::HashMap;

use super::{
    Kinds, names,
    written::{EntryId, KindId},
};
use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
    meaning::{
        PartOfSpeech,
        spelling::Ending,
        wordnet::{Pointer, Synset},
    },
    suggest::suggestions,
    table::{Index, hash},
    tuning,
};

/// After so many words, listing a kind's forms repays.
const MANY_WORDS: usize = 4000;

#[derive(Default)]
pub struct Kind {
    written: Vec<KindId>,
    /// WordNet's senses, with all that lies below them.
    tops: Vec<Synset>,
    /// Each written member's place in the order of how typical they are.
    places: OnceLock<HashMap<EntryId, usize>>,
    asked: AtomicUsize,
    /// The hashes of all that its members and their plurals fold to.
    forms: OnceLock<Index>,
}

impl Kind {
    pub fn is_written(&self) -> bool {
        !self.written.is_empty()
    }

    pub fn sense_count(&self) -> usize {
        self.tops.len()
    }
}

impl Kinds {
    /// Reads names such as `farm animals,food#2`.
    pub fn kind(&self, names: &str) -> Result<Kind> {
        self.named(names, "")
    }

    /// The same for the things that are asked for their parts.
    pub fn whole(&self, names: &str) -> Result<Kind> {
        self.named(names, "part of ")
    }

    /// The written kinds are those whose names have the `prefix`.
    fn named(&self, names: &str, prefix: &str) -> Result<Kind> {
        let mut kind = Kind::default();
        for name in names.split(',').map(str::trim) {
            let mut add = |name| self.add(name, prefix, &mut kind);
            if name.contains('#') {
                kind.tops
                    .extend(self.wordnet.numbered_senses(name)?.into_iter().map(|(_, top)| top));
            } else if !add(name) && !names::halves(name).is_some_and(|(a, b)| add(a) && add(b)) {
                bail!(
                    "no kind is named {}{}; `wordlist --kinds` lists many",
                    quoted(name),
                    self.nearest(name)
                );
            }
        }
        kind.written.sort_unstable();
        Ok(kind)
    }

    /// Says whether either source has the name.
    fn add(&self, name: &str, prefix: &str, kind: &mut Kind) -> bool {
        let Kinds { wordnet, written } = self;
        let own = written.named(&format!("{prefix}{name}"), wordnet);
        let main_name = own.filter(|_| prefix.is_empty()).map(|own| written.name(own));
        let mut senses = wordnet.noun_senses(name);
        if senses.is_empty() {
            senses = wordnet.noun_senses(main_name.unwrap_or(names::bare(name)));
        }
        kind.written.extend(own);
        kind.tops.extend(&senses);
        own.is_some() || !senses.is_empty()
    }

    fn nearest(&self, name: &str) -> String {
        let names = (0..self.written.count()).flat_map(|kind| self.written.names(kind));
        match suggestions(&names::bare(name).replace('_', " "), names) {
            none if none.is_empty() => self.wordnet.nearest_nouns(name),
            some => some,
        }
    }

    /// `key` is a buffer, here and below.
    #[inline]
    pub fn has(&self, kind: &Kind, word: &[u8], key: &mut Vec<u8>) -> bool {
        let repays = kind.forms.get().is_some() || kind.asked.fetch_add(1, Relaxed) >= MANY_WORDS;
        let key = Folding::STANDARD.fold_in(word, key);
        // A phrase may be inflected in its middle.
        let is_one_word = word.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'\'');
        if is_one_word && tuning::shortcut_if(repays) {
            let forms = kind.forms.get_or_init(|| self.forms_of(kind));
            if forms.candidates(hash(key)).next().is_none() {
                return false;
            }
        }
        let is_in_wordnet = || {
            let readings = self.wordnet.readings(word, &[PartOfSpeech::Noun]);
            readings.iter().any(|reading| self.wordnet.is_under(reading.synset, &kind.tops))
        };
        self.is_written_in(kind, key) || !kind.tops.is_empty() && is_in_wordnet()
    }

    pub fn is_part(&self, whole: &Kind, word: &[u8], key: &mut Vec<u8>) -> bool {
        self.is_written_in(whole, Folding::STANDARD.fold_in(word, key))
            || self.wordnet.is_part_of(word, &whole.tops)
    }

    fn is_written_in(&self, kind: &Kind, key: &[u8]) -> bool {
        let mut kinds = self.written.entries_for(key).flat_map(|id| self.written.kinds_of(id));
        kinds.any(|(own, _)| kind.written.contains(&own))
    }

    /// How many written members are more typical than `word`, if it is one.
    pub fn place_in(&self, kind: &Kind, word: &[u8], key: &mut Vec<u8>) -> Option<usize> {
        let (places, key) = (self.places(kind), Folding::STANDARD.fold_in(word, key));
        self.written.entries_for(key).filter_map(|id| places.get(&id).copied()).min()
    }

    fn places<'k>(&self, kind: &'k Kind) -> &'k HashMap<EntryId, usize> {
        kind.places.get_or_init(|| {
            let mut places = HashMap::new();
            for (id, _) in self.typical_first(kind) {
                _ = places.try_insert(id, places.len());
            }
            places
        })
    }

    /// The members of several kinds take turns.
    fn typical_first(&self, kind: &Kind) -> impl Iterator<Item = (EntryId, u8)> {
        let mut all = Vec::from_iter(
            kind.written.iter().flat_map(|&own| self.written.members(own).zip(0usize..)),
        );
        all.sort_by_key(|&((_, level), place)| (level, place));
        all.into_iter().map(|(member, _)| member)
    }

    /// Its written members with their levels, the most typical first. They may repeat.
    pub fn written_entries(&self, kind: &Kind) -> impl Iterator<Item = (&[u8], u8)> {
        self.typical_first(kind).map(|(id, level)| (self.written.entry(id), level))
    }

    /// Its words, names and phrases in WordNet. They may repeat.
    pub fn wordnet_entries(&self, kind: &Kind) -> impl Iterator<Item = &[u8]> {
        let synsets = self.wordnet.reach(&kind.tops, Pointer::Hyponym, usize::MAX);
        synsets.into_iter().flat_map(|synset| self.wordnet.polite_words(synset))
    }

    /// The share of a word's uses in which it means one of `kinds`, by WordNet. In English it is
    /// `frequency` of all words.
    pub fn share_of_uses(&self, word: &[u8], kinds: &[Kind], frequency: f64) -> f64 {
        let tops = Vec::from_iter(kinds.iter().flat_map(|kind| &kind.tops).copied());
        self.wordnet.share_of_uses(word, &tops, frequency)
    }

    fn forms_of(&self, kind: &Kind) -> Index {
        let (Kinds { wordnet, written }, places) = (self, self.places(kind));
        let own = written.forms().filter(|(_, id)| places.contains_key(id));
        let mut hashes = Vec::from_iter(own.map(|(form, _)| hash(form)));
        for base in self.wordnet_entries(kind).map(|word| Folding::STANDARD.fold(word)) {
            hashes.push(hash(&base));
            hashes.extend(Ending::Plural.added_to(&base).iter().map(|form| hash(form)));
            hashes.extend(wordnet.exceptions.forms(&base, b'n').map(hash));
        }
        Index::from_hashes(hashes.into_iter())
    }
}
