//! English endings and prefixes, and what they do to a stem's sounds.

use std::sync::LazyLock;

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

#[derive(Clone)]
pub struct Ending {
    pub letters: &'static str,
    /// What the stem has in their place.
    respelling: Respelling,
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
            respelling: Respelling { dropped: 0, added: head[1].trim_matches('-'), cost: 0 },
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

impl Ending {
    /// Whether it is only another way to write the stem, as -our is for -or.
    pub fn is_respelling(&self) -> bool {
        self.taken_off.is_empty() && self.put_on.is_empty() && self.inflection.is_none()
    }

    pub fn has_stems_of(&self, other: &Ending) -> bool {
        (self.letters, self.respelling.added) == (other.letters, other.respelling.added)
    }

    /// What is left of `word` without its letters.
    #[inline]
    pub fn base<'a>(&self, word: &'a [u8]) -> Option<&'a [u8]> {
        // Few enough to compare in less time than a call would take.
        let (base, end) = word.split_at(word.len().checked_sub(self.letters.len())?);
        let fits = self.letters.bytes().zip(end).all(|(own, &letter)| own == letter);
        (fits && !(self.letters == "s" && base.ends_with(b"s"))).then_some(base)
    }

    /// How the stem that left `base` may be spelled.
    #[inline]
    pub fn respellings(&self, base: &[u8]) -> &[Respelling] {
        const fn with(added: &'static str, cost: u32) -> Respelling {
            Respelling { dropped: 0, added, cost }
        }
        const SINGLE: Respelling = Respelling { dropped: 1, added: "", cost: 0 };
        if self.respelling.added != "~" {
            return std::slice::from_ref(&self.respelling);
        }
        let is_vowel = |letter: &u8| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u' | b'y');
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
    pub fn attach(&self, stem: &[Phone]) -> Option<Vec<Phone>> {
        let (kept, off) = stem.split_at(stem.len().checked_sub(self.taken_off.len())?);
        let is_expected = |(&own, expected): (&Phone, &Option<Phone>)| match *expected {
            None => is_vowel(own),
            Some(expected) => {
                expected == own
                    || expected == arpabet::bare(own)
                    || arpabet::stress(own).is_none() && arpabet::bare(expected) == own
            }
        };
        if !off.iter().zip(&self.taken_off).all(is_expected) || kept.is_empty() {
            return None;
        }
        let takes_stress =
            self.moves_stress || self.put_on.iter().any(|&p| arpabet::stress(p) == Some(1));
        let mut phones = Vec::with_capacity(kept.len() + self.put_on.len() + 2);
        phones.extend(kept.iter().map(|&own| if takes_stress { demote(own) } else { own }));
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
        let Some(inflection) = self.inflection else { return Some(phones) };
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
        Some(phones)
    }
}

impl Prefix {
    /// What is left of `word` without its letters.
    #[inline]
    pub fn rest<'a>(&self, word: &'a [u8]) -> Option<&'a [u8]> {
        let (start, rest) = word.split_at_checked(self.letters.len())?;
        self.letters.bytes().zip(start).all(|(own, &letter)| own == letter).then_some(rest)
    }

    pub fn attach(&self, stem: &[Phone]) -> Vec<Phone> {
        // "immoral" has one M, though "unnamed" has two Ns.
        let merges =
            ["im", "in", "dis"].contains(&self.letters) && self.phones.last() == stem.first();
        [&self.phones, &stem[usize::from(merges)..]].concat()
    }
}

/// With secondary stress in place of primary.
pub fn demoted(phones: &[Phone]) -> Vec<Phone> {
    phones.iter().copied().map(demote).collect()
}

fn demote(phone: Phone) -> Phone {
    if arpabet::stress(phone) == Some(1) { arpabet::with_stress(phone, 2) } else { phone }
}
