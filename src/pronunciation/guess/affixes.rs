//! English endings and prefixes, and what they do to a stem's sounds.

use std::sync::LazyLock;

use super::candidates::Affix;
use crate::pronunciation::{
    Phone,
    arpabet::{self, is_vowel},
};

/// A rule a line: `ENDING STEM-ENDING COST = PHONES-TAKEN-OFF > PHONES-PUT-ON`.
///
/// `-` is no letters. A stem ending of `~` is the usual spelling before a vowel: a silent e comes
/// off, and a consonant doubles. `@` takes off any vowel. `+S` and `+D` are the plural and the
/// past, which follow the voice of what they are put on. `<` moves the stress to the stem's last
/// vowel.
const ENDINGS: &str = include_str!("endings.txt");
/// A rule a line: `PREFIX COST = PHONES`.
const PREFIXES: &str = include_str!("prefixes.txt");

static INFLECTING: LazyLock<[Phone; 5]> =
    LazyLock::new(|| ["S", "Z", "T", "D", "IH0"].map(|name| arpabet::spelled(name)[0]));

pub struct Ending {
    pub letters: &'static str,
    /// What the stem has in their place. `None` for the usual spelling before a vowel.
    respelling: Option<Respelling>,
    pub cost: u32,
    /// `None` is any vowel.
    taken_off: Vec<Option<Phone>>,
    put_on: Vec<Phone>,
    inflection: Option<Inflection>,
    moves_stress: bool,
}

/// From what an ending leaves to a stem.
#[derive(Clone, Copy)]
pub struct Respelling {
    pub dropped: usize,
    pub added: &'static str,
    /// Beyond the ending's own.
    pub cost: u32,
}

#[derive(Clone, Copy)]
enum Inflection {
    Plural,
    Past,
}

pub struct Prefix {
    pub letters: &'static str,
    pub cost: u32,
    phones: Vec<Phone>,
}

/// Each line's words before the `=`, and its text after it.
fn rules(table: &'static str) -> impl Iterator<Item = (Vec<&'static str>, &'static str)> {
    let rules = table.lines().filter_map(|line| line.split_once('='));
    rules.map(|(head, phones)| (head.split_whitespace().collect(), phones))
}

pub fn endings() -> Vec<Ending> {
    let ending = |(head, phones): (Vec<&'static str>, &str)| {
        let (off, on) = phones.split_once('>').expect("each ending has a >");
        let inflections = [("+S", Inflection::Plural), ("+D", Inflection::Past)];
        Ending {
            letters: head[0].trim_matches('-'),
            respelling: (head[1] != "~").then(|| with(head[1].trim_matches('-'), 0)),
            cost: head[2].parse().expect("a cost"),
            taken_off: off.split_whitespace().map(|name| arpabet::parse(name.as_bytes())).collect(),
            put_on: arpabet::spelled(
                on.split('+').next().unwrap_or(on).trim_start_matches([' ', '<']),
            ),
            inflection: inflections.iter().find(|(mark, _)| on.contains(mark)).map(|pair| pair.1),
            moves_stress: on.contains('<'),
        }
    };
    rules(ENDINGS).map(ending).collect()
}

pub fn prefixes() -> Vec<Prefix> {
    let prefix = |(head, phones): (Vec<&'static str>, &str)| Prefix {
        letters: head[0],
        cost: head[1].parse().expect("a cost"),
        phones: arpabet::spelled(phones),
    };
    rules(PREFIXES).map(prefix).collect()
}

const fn with(added: &'static str, cost: u32) -> Respelling {
    Respelling { dropped: 0, added, cost }
}

impl Affix for Ending {
    fn outside_in(&self) -> Vec<u8> {
        self.letters.bytes().rev().collect()
    }

    fn cost(&self) -> u32 {
        self.cost
    }

    /// A known stem keeps no strange letter. A doubled one may come off with the ending's own.
    fn suits(&self, strange: usize, stem_must_be_known: bool) -> bool {
        strange <= self.letters.len() + usize::from(self.respelling.is_none())
            || !stem_must_be_known && !self.respelling.is_some_and(|own| self.lengthens(&own))
    }
}

impl Ending {
    /// Whether the stem is no shorter than the word, and is not just another way to write it, as
    /// -or is for -our.
    #[inline]
    pub fn lengthens(&self, respelling: &Respelling) -> bool {
        respelling.added.len() >= respelling.dropped + self.letters.len()
            && !(self.taken_off.is_empty() && self.put_on.is_empty() && self.inflection.is_none())
    }

    /// How the stem that left `base` may be spelled.
    #[inline]
    pub fn respellings(&self, base: &[u8]) -> &[Respelling] {
        const SINGLE: Respelling = Respelling { dropped: 1, added: "", cost: 0 };
        if self.letters == "s" && base.ends_with(b"s") {
            return &[];
        }
        if self.respelling.is_some() {
            return self.respelling.as_slice();
        }
        let is_vowel = |letter: &u8| is_vowel_letter(*letter);
        match base {
            [.., a, b @ (b'l' | b's' | b'f' | b'z')] if a == b => {
                const { &[with("", 0), SINGLE, with("e", 2)] }
            }
            [.., a, b] if a == b && !is_vowel(b) => const { &[SINGLE, with("", 0), with("e", 1)] },
            // "hoping" is from "hope": "hop" would have doubled.
            [.., a, b, c] if !is_vowel(a) && is_vowel(b) && !is_vowel(c) && !b"wx".contains(c) => {
                match base.iter().filter(|letter| is_vowel(letter)).count() {
                    1 => const { &[with("e", 0), with("", 8)] },
                    _ => const { &[with("e", 0), with("", 1)] },
                }
            }
            [.., b'c' | b'g' | b's' | b'u' | b'v' | b'z'] if !base.ends_with(b"ng") => {
                const { &[with("e", 0), with("", 1)] }
            }
            _ => const { &[with("", 0), with("e", 1)] },
        }
    }

    /// `None` if the stem does not end as the rule expects.
    pub fn attach(&self, phones: &mut Vec<Phone>) -> Option<()> {
        let kept = phones.len().checked_sub(self.taken_off.len()).filter(|&kept| kept > 0)?;
        let is_expected = |(&own, expected): (&Phone, &Option<Phone>)| match *expected {
            None => is_vowel(own),
            Some(expected) => {
                expected == own
                    || expected == arpabet::bare(own)
                    || arpabet::stress(own).is_none() && arpabet::bare(expected) == own
            }
        };
        if !phones[kept..].iter().zip(&self.taken_off).all(is_expected) {
            return None;
        }
        phones.truncate(kept);
        if self.moves_stress || self.put_on.iter().any(|&own| arpabet::stress(own) == Some(1)) {
            demote(phones);
        }
        if self.moves_stress {
            let last = phones.iter_mut().rfind(|phone| is_vowel(**phone))?;
            // A schwa does not tell what the vowel is at full strength.
            if arpabet::name(*last) == "AH" && arpabet::stress(*last) == Some(0) {
                return None;
            }
            *last = arpabet::with_stress(*last, 1);
        }
        // "fully" has one L.
        let is_doubled = phones.last() == self.put_on.first() && self.letters.starts_with("ly");
        phones.extend(&self.put_on[usize::from(is_doubled)..]);
        // "ambling" has a plain L, but in "amble" and "ambled" it is a syllable.
        if let [.., before, last] = phones[..]
            && arpabet::name(last) == "L"
            && !is_vowel(before)
            && arpabet::name(before) != "R"
        {
            phones.splice(phones.len() - 1.., arpabet::spelled("AH0 L"));
        }
        let last = *phones.last()?;
        let Some(inflection) = self.inflection else { return Some(()) };
        let [s, z, t, d, ih] = *INFLECTING;
        let put_on: &[Phone] = match (inflection, arpabet::name(last), arpabet::is_voiced(last)) {
            (Inflection::Plural, "S" | "Z" | "SH" | "ZH" | "CH" | "JH", _) => &[ih, z],
            (Inflection::Plural, _, true) => &[z],
            (Inflection::Plural, _, false) => &[s],
            (Inflection::Past, "T" | "D", _) => &[ih, d],
            (Inflection::Past, _, true) => &[d],
            (Inflection::Past, _, false) => &[t],
        };
        phones.extend(put_on);
        Some(())
    }
}

impl Affix for Prefix {
    fn outside_in(&self) -> Vec<u8> {
        self.letters.into()
    }

    fn cost(&self) -> u32 {
        self.cost
    }
}

impl Prefix {
    pub fn attach(&self, stem: &mut Vec<Phone>) {
        // "immoral" has one M, though "unnamed" has two Ns.
        let merges =
            ["im", "in", "dis"].contains(&self.letters) && self.phones.last() == stem.first();
        stem.splice(..usize::from(merges), self.phones.iter().copied());
    }
}

/// Puts secondary stress in place of primary.
pub fn demote(phones: &mut [Phone]) {
    for phone in phones.iter_mut().filter(|phone| arpabet::stress(**phone) == Some(1)) {
        *phone = arpabet::with_stress(*phone, 2);
    }
}

/// For one of a to z. A look at a bit takes no branch.
pub fn is_vowel_letter(letter: u8) -> bool {
    const fn bit(letter: u8) -> u32 {
        1 << (letter % 32)
    }
    bit(letter) & (bit(b'a') | bit(b'e') | bit(b'i') | bit(b'o') | bit(b'u') | bit(b'y')) != 0
}
