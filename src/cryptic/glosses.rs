//! What some words of a clue are known to stand for.

use hashbrown::HashMap;

use super::{
    evidence::{Amount, Evidence, Evidence::*, log},
    letters::Letters,
};
use crate::{
    letters::{Folding, phrase_words},
    lexicon::Offensive,
    meaning::{
        Fact, Facts, Inflection, Kinds, Link, PartOfSpeech, Term, Thesaurus, is_function_word,
    },
};

/// A kind's later members are too many to tell anything.
const MOST_MEMBERS: usize = 400;

type Ties = [Evidence; 12];
pub const OF_PIECE: &Ties = &[
    Stock,
    StockPlace,
    Written,
    WrittenPlace,
    WrittenBack,
    SharedSynonyms,
    Abbreviation,
    Similar,
    Member,
    MemberPlace,
    Inflected,
    Rivals,
];
pub const OF_DEFINITION: &Ties = &[
    DefinedStock,
    DefinedStockPlace,
    DefinedWritten,
    DefinedWrittenPlace,
    DefinedWrittenBack,
    DefinedSharedSynonyms,
    DefinedAbbreviation,
    DefinedSimilar,
    DefinedMember,
    DefinedMemberPlace,
    DefinedInflected,
    DefinedRivals,
];

pub struct Glossary {
    stock: Thesaurus,
    synonyms: Thesaurus,
    abbreviations: Facts,
    kinds: Kinds,
    offensive: Option<Offensive>,
}

/// What ties some words to some letters. Each list that has the pair gives its place there.
#[derive(Clone, Copy, Default)]
pub struct Gloss {
    stock: Option<u16>,
    written: Option<u16>,
    member: Option<u16>,
    is_written_back: bool,
    shared_synonyms: u8,
    is_abbreviation: bool,
    is_similar: bool,
    is_inflected: bool,
}

#[derive(Default)]
pub struct Glosses {
    all: HashMap<Letters, Gloss>,
    /// The logarithm of the number that are direct.
    rivals: f32,
}

impl Glossary {
    pub fn builtin() -> Glossary {
        Glossary {
            stock: Thesaurus::stock(),
            synonyms: Thesaurus::synonyms(),
            abbreviations: Fact::Abbreviations.load(),
            kinds: Kinds::builtin(),
            offensive: Offensive::under(Folding::STANDARD),
        }
    }

    /// `stem` is `text` without any 's, which only the stock makes use of.
    pub fn of(&self, text: &str, stem: &str) -> Glosses {
        let mut glosses = Glosses::default();
        for text in [text, stem] {
            let term = self.stock.find(&Folding::STANDARD.fold(text.as_bytes()));
            for (letters, place) in term.into_iter().flat_map(|term| self.stock.answers_to(term)) {
                glosses
                    .note(self.stock.spelling(letters), None, |own| own.stock = Some(place as u16));
            }
        }
        for short in self.abbreviations.about(stem.as_bytes()) {
            glosses.note(short, None, |own| own.is_abbreviation = true);
        }
        self.add_meanings(stem.as_bytes(), None, &mut glosses);
        for inflection in &self.kinds.wordnet.inflections(stem.as_bytes()) {
            self.add_meanings(inflection.base, Some(inflection), &mut glosses);
        }
        glosses.rivals = log(glosses.all.values().filter(|own| own.is_direct()).count());
        glosses
    }

    /// Whether the setters' synonyms have a folded word.
    pub fn is_familiar(&self, key: &[u8]) -> bool {
        self.synonyms.find(key).is_some()
    }

    /// Whether some letters are no offensive word.
    pub fn is_polite(&self, letters: Letters) -> bool {
        self.offensive.as_ref().is_none_or(|all| !all.has(&letters.to_vec(), &mut Vec::new()))
    }

    /// Adds those of `text`, each with any `inflection`.
    fn add_meanings(&self, text: &[u8], inflection: Option<&Inflection>, glosses: &mut Glosses) {
        let Glossary { synonyms, kinds, .. } = self;
        if let Some(term) = synonyms.find(&Folding::STANDARD.fold(text)) {
            for (answer, place) in synonyms.answers_to(term) {
                glosses.note(synonyms.spelling(answer), inflection, |own| {
                    own.written = Some(place as u16)
                });
            }
            for clue in synonyms.clues_for(term) {
                glosses.note(synonyms.spelling(clue), inflection, |own| own.is_written_back = true);
            }
            for (other, count) in self.at_two_steps(term) {
                glosses.note(synonyms.spelling(other), inflection, |own| {
                    own.shared_synonyms = own.shared_synonyms.max(count)
                });
            }
        }

        let parts = inflection.map_or(PartOfSpeech::IN_WORDNET.to_vec(), |own| vec![own.part]);
        if kinds.wordnet.is_base(text, &parts) {
            for word in kinds.wordnet.linked(Link::Similar, text, &parts) {
                glosses.note(word, inflection, |own| own.is_similar = true);
            }
        }

        // The names of kinds are matched so loosely that "currency of" would be one.
        let is_cut_short = phrase_words(text).last().is_some_and(is_function_word);
        let may_name_kind = parts.contains(&PartOfSpeech::Noun) && !is_cut_short;
        let kind = kinds.written_named(&String::from_utf8_lossy(text)).filter(|_| may_name_kind);
        let members = kind.into_iter().flat_map(|kind| kinds.written.spellings(kind));
        for (member, place) in members.take(MOST_MEMBERS).zip(0..) {
            // People go by their surnames.
            let surname = phrase_words(member).last().filter(|last| last[0].is_ascii_uppercase());
            for name in [member].into_iter().chain(surname) {
                glosses.note(name, inflection, |own| _ = own.member.get_or_insert(place));
            }
        }
    }

    /// The synonyms of its synonyms, each with the number that lead to it.
    fn at_two_steps(&self, term: Term) -> HashMap<Term, u8> {
        let distinct = |term| {
            let mut all = Vec::from_iter(self.synonyms.neighbours(term));
            all.sort_unstable();
            all.dedup();
            all
        };
        let mut counts = HashMap::<_, u8>::new();
        for other in distinct(term).into_iter().flat_map(distinct).filter(|&other| other != term) {
            let count = counts.entry(other).or_default();
            *count = count.saturating_add(1);
        }
        counts.retain(|_, &mut count| count > 1);
        counts
    }
}

impl Glosses {
    fn note(&mut self, spelling: &[u8], inflection: Option<&Inflection>, tie: impl Fn(&mut Gloss)) {
        let mut note = |spelling: &[u8]| {
            if let Some(letters) = Letters::of(spelling) {
                let new = Gloss { is_inflected: inflection.is_some(), ..Gloss::default() };
                tie(self.all.entry(letters).or_insert(new));
            }
        };
        match inflection {
            Some(like) => like.applied_to(spelling).iter().for_each(|form| note(form)),
            None => note(spelling),
        }
    }

    pub fn get(&self, letters: Letters) -> Gloss {
        self.all.get(&letters).copied().unwrap_or_default()
    }

    /// In no order.
    pub fn letters(&self) -> impl Iterator<Item = Letters> {
        self.all.keys().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The evidence for `letters`, under the names that it has for a piece or for a definition.
    pub fn amounts(
        &self,
        letters: Letters,
        names: &'static Ties,
    ) -> impl Iterator<Item = Amount> + use<> {
        let amounts = |own: &Gloss| {
            let (flag, place) =
                (f32::from, |place: Option<u16>| place.map_or(0.0, |own| log(own.into())));
            names.iter().copied().zip([
                flag(own.stock.is_some()),
                place(own.stock),
                flag(own.written.is_some()),
                place(own.written),
                flag(own.is_written_back),
                log(own.shared_synonyms.into()),
                flag(own.is_abbreviation),
                flag(own.is_similar),
                flag(own.member.is_some()),
                place(own.member),
                flag(own.is_inflected),
                self.rivals * flag(own.is_direct()),
            ])
        };
        self.all.get(&letters).map(amounts).into_iter().flatten().filter(|amount| amount.1 != 0.0)
    }
}

impl Gloss {
    /// Whether the letters head a line of the setters' own lists, which has the words.
    pub fn is_head(self) -> bool {
        self.stock.is_some() || self.written.is_some()
    }

    /// Whether those lists have the two either way round.
    pub fn is_written(self) -> bool {
        self.is_head() || self.is_written_back
    }

    pub fn is_direct(self) -> bool {
        self.is_written() || self.member.is_some() || self.is_abbreviation || self.is_similar
    }
}
