//! A word's inflected forms and its bases, from WordNet's exceptions and English spelling.

use super::{
    PartOfSpeech, WordNet,
    function_words::is_function_word,
    readings::Reading,
    spelling::{Ending, is_abbreviation},
};
use crate::letters::{Folding, phrase_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forms {
    Plurals,
    /// Past participles too.
    Pasts,
    All,
    Bases,
}

/// How a word or a phrase comes from its base.
pub struct Inflection<'a> {
    pub base: &'a [u8],
    pub part: PartOfSpeech,
    ending: Ending,
    wordnet: &'a WordNet,
}

impl Inflection<'_> {
    /// The folded forms of `phrase` that have the same ending. A verb takes it on its first word.
    pub fn applied_to(&self, phrase: &[u8]) -> Vec<Vec<u8>> {
        let words = Vec::from_iter(phrase_words(phrase).map(|word| Folding::STANDARD.fold(word)));
        let Some(last) = words.len().checked_sub(1) else { return Vec::new() };
        let at = if self.part == PartOfSpeech::Verb { 0 } else { last };
        let (before, after) = (words[..at].concat(), words[at + 1..].concat());
        let forms = self.wordnet.inflect(&words[at], self.part, self.ending);
        forms.iter().map(|form| [&before[..], form, &after].concat()).collect()
    }
}

impl WordNet {
    /// The ways in which `text` is a form of something else.
    pub fn inflections(&self, text: &[u8]) -> Vec<Inflection<'_>> {
        let (own, mut readings) =
            (Folding::STANDARD.fold(text), self.readings(text, &PartOfSpeech::IN_WORDNET));
        readings.retain(|reading| reading.is_inflected);
        readings.dedup_by_key(|reading| (reading.lemma, reading.part));
        let inflection = |&Reading { lemma, part, .. }: &Reading| {
            let base = self.spellings.get(lemma);
            let mut all = Ending::all_of(part).iter().map(|&ending| Inflection {
                base,
                part,
                ending,
                wordnet: self,
            });
            all.find(|like| like.applied_to(base).contains(&own))
        };
        readings.iter().filter_map(inflection).collect()
    }

    /// The folded forms of `word` as one of `parts`. They may repeat, and need not exist.
    pub fn forms(&self, wanted: Forms, word: &[u8], parts: &[PartOfSpeech]) -> Vec<Vec<u8>> {
        let (own, mut forms) = (Folding::STANDARD.fold(word), Vec::new());
        let is_unknown = self.all_readings(word, &PartOfSpeech::IN_WORDNET).is_empty()
            && !is_function_word(&own);
        let is_capitalised = word.first().is_some_and(u8::is_ascii_uppercase);
        for &part in PartOfSpeech::IN_WORDNET.iter().filter(|part| parts.contains(part)) {
            let mut bases = Vec::new();
            for reading in self.all_readings(word, &[part]) {
                let spelling = self.spelling(self.sense_of(&reading));
                // Teach was a pirate, but "teaches" is no plural.
                if !is_abbreviation(spelling)
                    && (is_capitalised || !spelling[0].is_ascii_uppercase())
                {
                    bases.push(Folding::STANDARD.fold(spelling));
                }
            }
            bases.dedup();
            // For a word that WordNet lacks, spelling is all that there is to go by.
            match wanted {
                Forms::Bases if is_unknown => {
                    self.bases_of(&own, part, |base| base.len() > 2, &mut bases)
                }
                _ if is_unknown && own.len() > 2 => bases.push(own.clone()),
                Forms::Bases | Forms::All => {}
                _ if bases.contains(&own) => bases = vec![own.clone()],
                _ => {}
            }
            for base in bases {
                match (wanted, part) {
                    (Forms::Plurals, PartOfSpeech::Noun) => {
                        forms.extend(self.inflect(&base, part, Ending::Plural))
                    }
                    (Forms::Pasts, PartOfSpeech::Verb) => {
                        forms.extend(self.inflect(&base, part, Ending::Past))
                    }
                    (Forms::All, _) => {
                        forms.push(base.clone());
                        forms.extend(
                            Ending::all_of(part)
                                .iter()
                                .flat_map(|&ending| self.inflect(&base, part, ending)),
                        );
                        forms
                            .extend(self.exceptions.forms(&base, part.class()).map(<[u8]>::to_vec));
                    }
                    (Forms::Bases, _) => forms.push(base),
                    _ => {}
                }
            }
        }
        // Sheep is its own plural, but mice is not.
        let is_own_form = |part: PartOfSpeech| {
            self.exceptions.written_forms(&own, part.class()).any(|form| form == own)
        };
        let keeps_own = wanted == Forms::Plurals && is_own_form(PartOfSpeech::Noun)
            || wanted == Forms::Pasts && is_own_form(PartOfSpeech::Verb);
        forms.retain(|form| keeps_own || *form != own);
        forms
    }

    /// Whether `word` is an entry itself, as one of `parts`. A form that is only also a name or an
    /// abbreviation, such as "banks" or "aids", is not, and neither is a plural such as "eyes".
    pub fn is_base(&self, word: &[u8], parts: &[PartOfSpeech]) -> bool {
        let all = self.all_readings(word, &PartOfSpeech::IN_WORDNET);
        let is_form = all.iter().any(|reading| reading.is_inflected);
        if parts.contains(&PartOfSpeech::Noun) && is_plural(word, &all) {
            return false;
        }
        let mut own =
            all.iter().filter(|reading| !reading.is_inflected && parts.contains(&reading.part));
        own.any(|reading| !is_form || self.spelling(self.sense_of(reading))[0].is_ascii_lowercase())
            || !is_form
                && parts.contains(&PartOfSpeech::Function)
                && is_function_word(&Folding::STANDARD.fold(word))
    }

    /// Appends what folded `form` may be inflected from, among the bases that `may_exist`. As in
    /// WordNet's own programs, a form on the exception list is exempt from the rules.
    #[inline]
    pub(super) fn bases_of(
        &self,
        form: &[u8],
        part: PartOfSpeech,
        may_exist: impl Fn(&[u8]) -> bool,
        bases: &mut Vec<Vec<u8>>,
    ) {
        let mut listed = self.exceptions.bases(form, part.class()).peekable();
        if listed.peek().is_some() {
            for base in listed.filter(|&base| base != form) {
                bases.extend((!bases.iter().any(|known| known == base)).then(|| base.to_vec()));
            }
            return;
        }
        for &ending in Ending::all_of(part) {
            ending.taken_from(form, |base| {
                if may_exist(base)
                    && self.regular_forms(base, part, ending).iter().any(|each| each == form)
                {
                    bases.push(base.to_vec());
                }
            });
        }
    }

    /// The irregular forms with this ending, and then the regular ones.
    pub(super) fn inflect(&self, base: &[u8], part: PartOfSpeech, ending: Ending) -> Vec<Vec<u8>> {
        let written = Vec::from_iter(self.written_forms(base, part, ending).map(<[u8]>::to_vec));
        if !written.is_empty() {
            return written;
        }
        let irregular = self.irregular_forms(base, part, ending).map(<[u8]>::to_vec);
        let mut forms: Vec<Vec<u8>> = irregular.collect();
        let regular = self.regular_forms(base, part, ending);
        // An old plural has no regular one beside it, as one from Latin has: "gooses" is a verb.
        let is_native = |plural: &Vec<u8>| {
            let has_both =
                [&b"rf"[..], b"oof", b"ief", b"ff"].iter().any(|end| base.ends_with(end));
            let endings = [&b"ves"[..], b"ice", b"eet", b"eeth", b"eese", b"dren", b"xen", b"men"];
            !has_both && endings.iter().any(|end| plural.ends_with(end))
        };
        if ending != Ending::Plural || !forms.iter().any(is_native) {
            forms.extend(regular);
        }
        forms
    }

    fn written_forms(
        &self,
        base: &[u8],
        part: PartOfSpeech,
        ending: Ending,
    ) -> impl Iterator<Item = &[u8]> {
        let is_covered = matches!(ending, Ending::Plural | Ending::Past);
        self.exceptions.written_forms(base, part.class()).filter(move |_| is_covered)
    }

    /// The lists do not say which form is which, but its letters do.
    fn irregular_forms(
        &self,
        base: &[u8],
        part: PartOfSpeech,
        ending: Ending,
    ) -> impl Iterator<Item = &[u8]> {
        self.exceptions.forms(base, part.class()).filter(move |&form| {
            let own = match (part, form) {
                (PartOfSpeech::Verb, b"was") => Ending::Past,
                (PartOfSpeech::Verb, b"am" | b"are" | [.., b's']) => Ending::ThirdPerson,
                (PartOfSpeech::Verb, [.., b'i', b'n', b'g']) => Ending::Participle,
                (PartOfSpeech::Verb, _) => Ending::Past,
                (PartOfSpeech::Noun, _) => Ending::Plural,
                (_, [.., b's', b't']) => Ending::Superlative,
                _ => Ending::Comparative,
            };
            own == ending
        })
    }

    fn regular_forms(&self, base: &[u8], part: PartOfSpeech, ending: Ending) -> Vec<Vec<u8>> {
        if self.written_forms(base, part, ending).next().is_some() {
            return Vec::new();
        }
        let mut forms = ending.added_to(base);
        forms.retain(|form| self.exceptions.bases(form, part.class()).next().is_none());
        // "Matted" may belong to a verb that has the second t already.
        if ending == Ending::Past {
            let is_verb =
                |lemma| self.senses.numbers(lemma).any(|synset| self.class(synset) == b'v');
            let is_other = |stem: &[u8]| stem != base && self.lemmas(stem).any(is_verb);
            forms.retain(|form| form.len() != base.len() + 3 || !is_other(&form[..form.len() - 2]));
        }
        forms
    }
}

/// Whether a word with these `readings` is above all the plural of a noun: its singular has at least
/// as many senses. So species is not of specie, nor means of mean.
fn is_plural(word: &[u8], readings: &[Reading]) -> bool {
    let nouns = readings.iter().filter(|reading| reading.part == PartOfSpeech::Noun);
    let (singulars, own): (Vec<&Reading>, Vec<_>) = nouns.partition(|reading| reading.is_inflected);
    // A Latin plural is often another word by chance, as cola is.
    let is_synonym =
        |own: &&Reading| singulars.iter().any(|singular| singular.synset == own.synset);
    let is_chance = word.last().is_some_and(|last| last.eq_ignore_ascii_case(&b'a'))
        && !own.iter().any(is_synonym);
    !own.is_empty() && singulars.len() >= own.len() && !is_chance
}
