//! The phones of one pronouncing dictionary: ARPAbet's, or the IPA symbols that a file has.

use super::{Phone, arpabet, ipa};
use crate::{
    error::{Result, bail, quoted},
    table::Distinct,
};

/// A vowel is a phone for each stress that it can have.
pub struct Inventory {
    all: Vec<Phone>,
    facts: Box<[Facts; 256]>,
    has_stress: bool,
    /// `None` for ARPAbet.
    symbols: Option<Symbols>,
    rhyme_rules: Option<RhymeRules>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    is_vowel: bool,
    stress: Option<u8>,
    /// The one phone that stands for this one under any stress.
    bare: Phone,
    /// What rhymes take it for before R.
    before_r: Phone,
    /// Whether it can start a rhyme.
    is_stressed: bool,
}

/// The ARPAbet phones that the rules for rhymes name.
#[derive(Clone, Copy)]
struct RhymeRules {
    r: Phone,
    ng: Phone,
    ih: Phone,
    ah: Phone,
}

struct Symbols {
    /// By phone.
    names: Vec<String>,
    /// The runs of consonants that the file's words start with.
    onsets: Distinct,
}

/// What a name in a test stands for.
pub struct Named {
    pub phones: Vec<Phone>,
    pub has_stress: bool,
}

impl Inventory {
    pub fn arpabet(has_stress: bool) -> Inventory {
        let mut facts = Box::new([Facts::default(); 256]);
        for phone in arpabet::all() {
            let (name, bare) = (arpabet::name(phone), arpabet::bare(phone));
            let merged = arpabet::MERGED_BEFORE_R.iter().find(|pair| pair.0 == name);
            facts[usize::from(phone)] = Facts {
                is_vowel: arpabet::is_vowel(phone),
                stress: arpabet::stress(phone),
                bare,
                before_r: merged.map_or(bare, |pair| arpabet::spelled(pair.1)[0]),
                is_stressed: arpabet::is_stressed(phone) && arpabet::plain(phone) == phone,
            };
        }
        let [r, ng, ih, ah] = ["R", "NG", "IH", "AH"].map(|name| arpabet::spelled(name)[0]);
        let rhyme_rules = Some(RhymeRules { r, ng, ih, ah });
        Inventory { all: arpabet::all().collect(), facts, has_stress, symbols: None, rhyme_rules }
    }

    /// The bytes that can be phones, in a table of lines.
    pub(super) fn free_phones() -> impl Iterator<Item = Phone> {
        (1..=Phone::MAX).filter(|&byte| byte != b'\n')
    }

    /// `symbols` take the free phones in order, each with its stress.
    pub(super) fn of_ipa(symbols: &[(&str, ipa::Stress)]) -> Inventory {
        let (mut facts, mut names) = (Box::new([Facts::default(); 256]), vec![String::new(); 256]);
        let all: Vec<Phone> = Inventory::free_phones().take(symbols.len()).collect();
        for (&phone, &(name, stress)) in all.iter().zip(symbols) {
            let bare =
                all[symbols.iter().position(|other| other.0 == name).expect("it is among them")];
            facts[usize::from(phone)] = Facts {
                is_vowel: ipa::is_vowel(name),
                stress: stress.digit(),
                bare,
                before_r: bare,
                is_stressed: matches!(stress, ipa::Stress::Main | ipa::Stress::Secondary),
            };
            names[usize::from(phone)] = name.to_owned();
        }
        let has_stress = symbols.iter().any(|(_, stress)| stress.digit().is_some());
        Inventory {
            all,
            facts,
            has_stress,
            rhyme_rules: None,
            symbols: Some(Symbols { names, onsets: Distinct::default() }),
        }
    }

    /// Learns from one of the file's words what a syllable can start with.
    pub(super) fn note_onset(&mut self, word: &[Phone]) {
        let (onset, _) = self.split_onset(word);
        self.symbols.iter_mut().for_each(|symbols| _ = symbols.onsets.insert(onset));
    }

    pub fn is_arpabet(&self) -> bool {
        self.symbols.is_none()
    }

    pub fn require_arpabet(&self, feature: &str) -> Result {
        match self.is_arpabet() {
            true => Ok(()),
            false => bail!("{feature} needs ARPAbet, and the pronouncing dictionary is in IPA"),
        }
    }

    pub fn has_stress(&self) -> bool {
        self.has_stress
    }

    pub fn all(&self) -> impl Iterator<Item = Phone> + Clone {
        self.all.iter().copied()
    }

    /// Each phone that has no stress.
    pub fn bare_phones(&self) -> impl Iterator<Item = Phone> {
        self.all().filter(|&phone| self.bare(phone) == phone)
    }

    #[inline]
    pub fn is_vowel(&self, phone: Phone) -> bool {
        self.facts[usize::from(phone)].is_vowel
    }

    #[inline]
    pub fn stress(&self, phone: Phone) -> Option<u8> {
        self.facts[usize::from(phone)].stress
    }

    /// As it is printed.
    pub fn stress_digit(&self, vowel: Phone) -> u8 {
        self.stress(vowel).map_or(b'.', |stress| b'0' + stress)
    }

    /// As a rhyme hears it, which the -y of "thirty" is not.
    #[inline]
    pub fn is_stressed(&self, phone: Phone) -> bool {
        self.facts[usize::from(phone)].is_stressed
    }

    /// The same for a vowel under any stress.
    #[inline]
    pub fn bare(&self, phone: Phone) -> Phone {
        self.facts[usize::from(phone)].bare
    }

    pub fn all_bare(&self, phones: &[Phone]) -> Vec<Phone> {
        phones.iter().map(|&phone| self.bare(phone)).collect()
    }

    #[inline]
    pub fn vowels(&self, phones: &[Phone]) -> impl DoubleEndedIterator<Item = Phone> {
        phones.iter().copied().filter(|&phone| self.is_vowel(phone))
    }

    /// The consonants before the first vowel, and the rest.
    pub fn split_onset<'a>(&self, phones: &'a [Phone]) -> (&'a [Phone], &'a [Phone]) {
        phones
            .split_at(phones.iter().position(|&phone| self.is_vowel(phone)).unwrap_or(phones.len()))
    }

    /// As Spooner did. `None` if the two words start alike.
    pub fn swap_onsets(&self, words: [&[Phone]; 2]) -> Option<[Vec<Phone>; 2]> {
        let [(first, first_rest), (second, second_rest)] = words.map(|word| self.split_onset(word));
        (first != second).then(|| [[second, first_rest].concat(), [first, second_rest].concat()])
    }

    pub fn is_onset(&self, consonants: &[Phone]) -> bool {
        match &self.symbols {
            None => arpabet::is_onset(consonants),
            Some(symbols) => consonants.len() == 1 || symbols.onsets.contains(consonants),
        }
    }

    /// The last stressed vowel; failing that the last vowel, or else the first phone.
    #[inline]
    pub fn rhyme_start(&self, phones: &[Phone]) -> usize {
        let stressed = phones.iter().rposition(|&phone| self.is_stressed(phone));
        stressed.or_else(|| phones.iter().rposition(|&phone| self.is_vowel(phone))).unwrap_or(0)
    }

    /// The phones from there on, as [`Inventory::in_rhyme`] hears them.
    pub fn rhyme(&self, phones: &[Phone]) -> Vec<Phone> {
        let start = self.rhyme_start(phones);
        (start..phones.len())
            .map(|at| self.in_rhyme(phones[at], at == start, phones.get(at + 1)))
            .collect()
    }

    /// A phone without its stress, and merged with those that sound the same before the `next`.
    /// After a rhyme's first vowel, IH is the same weak vowel as AH, except in -ing.
    #[inline]
    pub fn in_rhyme(&self, phone: Phone, is_first: bool, next: Option<&Phone>) -> Phone {
        let own = self.facts[usize::from(phone)];
        let Some(RhymeRules { r, ng, ih, ah }) = self.rhyme_rules else { return own.bare };
        let heard = if next == Some(&r) { own.before_r } else { own.bare };
        if heard == ih && !is_first && next != Some(&ng) { ah } else { heard }
    }

    /// Without its stress.
    pub fn name(&self, phone: Phone) -> &str {
        self.symbols
            .as_ref()
            .map_or_else(|| arpabet::name(phone), |symbols| &symbols.names[usize::from(phone)])
    }

    pub fn ipa(&self, phone: Phone) -> &str {
        if self.is_arpabet() { arpabet::ipa(phone) } else { self.name(phone) }
    }

    /// The phones that a user's name stands for: one, or in IPA several that are not spaced.
    pub fn parse(&self, name: &str) -> Result<Vec<Named>> {
        let (stem, digit) = name.split_at(name.trim_end_matches(['0', '1', '2']).len());
        if self.is_arpabet() {
            let spelled = arpabet::vowel_named(stem).unwrap_or(stem).to_owned() + digit;
            let Some(own) = arpabet::parse(spelled.as_bytes()) else {
                bail!("{} is no phone; see the table of phones in `man phonefilter`", quoted(name));
            };
            return Ok(vec![self.named(own, arpabet::stress(own))]);
        }
        if arpabet::vowel_named(stem).is_some()
            || stem.bytes().any(|byte| byte.is_ascii_uppercase())
        {
            self.require_arpabet(&quoted(name))?;
        }
        let find = |(text, stress): &(String, Option<u8>)| {
            let own = self.all().find(|&phone| ipa::key(self.name(phone)) == ipa::key(text))?;
            Some(self.named(own, stress.or(digit.parse().ok()).filter(|_| self.is_vowel(own))))
        };
        let mut readings = [ipa::Cut::AtSpaces, ipa::Cut::Anywhere]
            .into_iter()
            .filter_map(|cut| ipa::Cutter::new(cut).written(stem));
        match readings.find_map(|symbols| symbols.iter().map(find).collect::<Option<Vec<Named>>>())
        {
            Some(phones) if !phones.is_empty() => Ok(phones),
            _ => bail!(
                "{} is no phone of the pronouncing dictionary; `--label phones` shows its own",
                quoted(name)
            ),
        }
    }

    fn named(&self, own: Phone, stress: Option<u8>) -> Named {
        let fits = |&phone: &Phone| {
            self.bare(phone) == self.bare(own) && (stress.is_none() || self.stress(phone) == stress)
        };
        Named { phones: self.all().filter(fits).collect(), has_stress: stress.is_some() }
    }
}
