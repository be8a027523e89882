//! The words that say what to do, and those that may say nothing.

use hashbrown::HashMap;

use super::{
    device::Device,
    evidence::{Amount, Evidence, Evidence::*, log},
    surface::{Surface, Word, Words},
};
use crate::{
    letters::Folding,
    meaning::{Meanings, Thesaurus, is_function_word, listed},
};

const LONGEST: usize = 5;
/// The lists that come after those of the devices.
const FILLERS: [(&str, Evidence); 3] =
    [("example", HedgeWord), ("join", JoinWord), ("link", LinkWord)];
/// Setters find new words for these all the time.
const OPEN_ENDED: [(Device, Evidence); 5] = [
    (Device::Anagram, UnlistedAnagram),
    (Device::Hidden, UnlistedHidden),
    (Device::Around, UnlistedContainer),
    (Device::Inside, UnlistedContainer),
    (Device::Reversal, UnlistedReversal),
];

pub struct Indicators {
    /// By folded words, a bit for each list that has them.
    lists: HashMap<Vec<u8>, Lists>,
    synonyms: Thesaurus,
}

#[derive(Clone, Copy, Default)]
struct Lists(u32);

impl Lists {
    fn has(self, device: Device) -> bool {
        self.0 >> device as usize & 1 == 1
    }

    fn filler(self) -> Option<Evidence> {
        let own = (self.0 >> Device::ALL.len()).trailing_zeros() as usize;
        FILLERS.get(own).map(|&(_, evidence)| evidence)
    }
}

pub struct Indicator {
    pub device: Device,
    pub words: Words,
    pub is_listed: bool,
    pub amounts: Vec<Amount>,
}

impl Indicators {
    pub fn builtin() -> Indicators {
        let mut lists = HashMap::<_, Lists>::new();
        for (name, items) in listed(include_str!("../data/written/cryptic/indicators.txt")) {
            let mut names =
                Device::ALL.map(Device::name).into_iter().chain(FILLERS.map(|own| own.0));
            let list = names.position(|own| own == name).expect("the name of a list");
            for item in items {
                lists.entry(Folding::STANDARD.fold(item.as_bytes())).or_default().0 |= 1 << list;
            }
        }
        Indicators { lists, synonyms: Thesaurus::synonyms() }
    }

    fn lists_of(&self, key: &[u8]) -> Lists {
        self.lists.get(key).copied().unwrap_or_default()
    }

    /// What each word of a clue counts as if it has no job.
    pub fn fillers(&self, clue: &Surface) -> Vec<Evidence> {
        let is_slight = |key: &[u8]| is_function_word(key) || key.iter().all(u8::is_ascii_digit);
        let mut fillers = Vec::from_iter(
            clue.words
                .iter()
                .map(|word| if is_slight(&word.stem) { FunctionWord } else { UnusedWord }),
        );
        for run in clue.runs(LONGEST) {
            let key = Vec::from_iter(clue.each(run).flat_map(|word| &word.key).copied());
            if let Some(filler) = self.lists_of(&key).filler() {
                run.iter().for_each(|at| fillers[at] = filler);
            }
        }
        fillers
    }

    /// All that may be indicators in a clue.
    pub fn find(&self, clue: &Surface, fillers: &[Evidence]) -> Vec<Indicator> {
        let (forms, mut all) = (Vec::from_iter(clue.words.iter().map(forms_of)), Vec::new());
        for words in clue.runs(LONGEST) {
            let lists = self.lists_of_any(&forms[words.start()..words.end()]);
            let devices = Device::ALL.into_iter().filter(|&device| lists.has(device));
            let is_weak = words.iter().all(|at| fillers[at] != UnusedWord);
            let mut add = |device: Device, words: Words| {
                let amounts = vec![
                    (device.evidence(), 1.0),
                    (WeakIndicator, f32::from(is_weak)),
                    (IndicatorWords, words.count() as f32 - 1.0),
                    (IndicatorUses, log(devices.clone().count() - 1)),
                ];
                all.push(Indicator { device, words, is_listed: true, amounts });
            };
            for device in devices.clone() {
                add(device, words);
                if let Some(opposite) = passive(device, clue, words).filter(|_| !is_weak) {
                    add(opposite, words | Words::one(words.end()));
                }
            }
            if words.count() == 1 && !is_weak {
                all.extend(self.unlisted(words, lists, &forms[words.start()]));
            }
        }
        let compounds = Vec::from_iter(
            all.iter().flat_map(|verb| all.iter().filter_map(|part| compound(verb, part))),
        );
        all.extend(compounds);
        all
    }

    /// The lists that have some words, each in any of its forms.
    fn lists_of_any(&self, words: &[Vec<Vec<u8>>]) -> Lists {
        let keys = words.iter().fold(vec![Vec::new()], |keys, forms| {
            keys.iter()
                .flat_map(|key| forms.iter().map(move |form| [&key[..], form].concat()))
                .collect()
        });
        Lists(keys.iter().fold(0, |all, key| all | self.lists_of(key).0))
    }

    fn unlisted(
        &self,
        words: Words,
        own: Lists,
        forms: &[Vec<u8>],
    ) -> impl Iterator<Item = Indicator> {
        let terms = forms.iter().filter_map(|form| self.synonyms.find(form));
        let of_synonyms = Vec::from_iter(
            (terms.flat_map(|term| self.synonyms.neighbours(term)))
                .map(|term| self.lists_of(&Folding::STANDARD.fold(self.synonyms.spelling(term)))),
        );
        OPEN_ENDED.into_iter().filter(move |&(device, _)| !own.has(device)).map(
            move |(device, price)| {
                let listed = of_synonyms.iter().filter(|lists| lists.has(device)).count();
                let share = listed as f32 / (of_synonyms.len() + 2) as f32;
                let amounts = vec![(device.evidence(), 1.0), (price, 1.0), (LikeListed, share)];
                Indicator { device, words, is_listed: false, amounts }
            },
        )
    }
}

/// Folded: as it stands, and its bases.
fn forms_of(word: &Word) -> Vec<Vec<u8>> {
    let inflections = Meanings::builtin().wordnet().inflections(&word.stem);
    let mut forms = vec![word.key.clone(), word.stem.clone()];
    forms.extend(inflections.iter().map(|own| Folding::STANDARD.fold(own.base)));
    forms.dedup();
    forms
}

/// A word for taking away, beside one for a part of a word: "scratching bottom", "top removed".
fn compound(verb: &Indicator, part: &Indicator) -> Option<Indicator> {
    let gap = match verb.device {
        Device::Without => verb.words.gap_to(part.words),
        Device::Gone => part.words.gap_to(verb.words),
        _ => None,
    };
    let device = match part.device {
        Device::First => Device::Beheaded,
        Device::Last => Device::Curtailed,
        Device::Outer => Device::Stripped,
        Device::Middle => Device::Heartless,
        _ => return None,
    };
    let amounts = vec![(device.evidence(), 1.0), (CompoundIndicator, 1.0)];
    (gap? <= 1).then(|| Indicator {
        device,
        words: verb.words | part.words,
        is_listed: true,
        amounts,
    })
}

/// The next word may turn it round, as in "held by" and "filled with".
fn passive(device: Device, clue: &Surface, words: Words) -> Option<Device> {
    let next = &clue.words.get(words.end())?.key[..];
    match (device, next) {
        (Device::Around, b"by" | b"in") => Some(Device::Inside),
        (Device::Inside, b"by" | b"with") => Some(Device::Around),
        (Device::Without, b"by" | b"from") => Some(Device::Gone),
        (Device::Instead, b"by" | b"with") => Some(Device::Becomes),
        _ => None,
    }
}
