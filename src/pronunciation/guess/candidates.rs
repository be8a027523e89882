//! Telling which affixes are worth trying on a word, by intersecting sets of them.
//!
//! Asking each affix in turn would take a branch that no CPU can foresee.

use std::{array, iter};

/// No affix has more letters.
pub const DEPTH: usize = 9;
/// Greater numbers than this all count alike.
const MANY: usize = DEPTH + 1;

pub trait Affix {
    /// Its letters, from the word's edge inward.
    fn outside_in(&self) -> Vec<u8>;

    fn cost(&self) -> u32;

    /// Whether it may leave a stem of a word whose last `strange` letters lead to no known word.
    fn suits(&self, _strange: usize, _stem_must_be_known: bool) -> bool {
        true
    }
}

/// What decides which affixes a word may have, beside its letters.
#[derive(Clone, Copy)]
pub struct Limits {
    pub length: usize,
    pub budget: u32,
    pub strange: usize,
    pub stem_must_be_known: bool,
}

/// The affixes at one end of a word.
pub struct Affixes<A> {
    all: Vec<A>,
    /// By the outermost letter.
    groups: Vec<Group>,
}

/// A bit for each member of a group.
type Set = u64;

struct Group {
    /// Their places among all.
    members: Vec<usize>,
    /// For each further depth and each letter: those that have it there, or stop short.
    allowing: [[Set; 32]; DEPTH - 1],
    no_longer_than: [Set; MANY + 1],
    no_dearer_than: [Set; MANY + 1],
    suiting: [[Set; MANY + 1]; 2],
}

impl<A: Affix> Affixes<A> {
    pub fn new(all: Vec<A>) -> Affixes<A> {
        let spelt = Vec::from_iter(all.iter().map(A::outside_in));
        let groups = (b'a'..=b'z').map(|letter| Group::new(letter, &all, &spelt)).collect();
        Affixes { all, groups }
    }

    /// Those that a word has, in order. Its letters, of a to z, are given by depth.
    #[inline]
    pub fn fitting(
        &self,
        letter: impl Fn(usize) -> u8,
        Limits { length, budget, strange, stem_must_be_known }: Limits,
    ) -> impl Iterator<Item = &A> {
        let group = &self.groups[usize::from(letter(0) - b'a')];
        let possible = group.no_longer_than[length.min(MANY)]
            & group.no_dearer_than[(budget as usize).min(MANY)]
            & group.suiting[usize::from(stem_must_be_known)][strange.min(MANY)];
        let allowing = |depth: usize| group.allowing[depth - 1][usize::from(letter(depth) % 32)];
        let mut set = (1..DEPTH).map(allowing).fold(possible, |set, own| set & own);
        iter::from_fn(move || {
            let member = *group.members.get(set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(&self.all[member])
        })
    }
}

impl Group {
    fn new(letter: u8, all: &[impl Affix], spelt: &[Vec<u8>]) -> Group {
        let is_member = |&at: &usize| spelt[at].first().is_none_or(|&own| own == letter);
        let members = Vec::from_iter((0..all.len()).filter(is_member));
        assert!(members.len() <= Set::BITS as usize);
        let by_number = |is_one: &dyn Fn(usize, usize) -> bool| {
            let add = |number, set: Set, &at: &usize| set << 1 | Set::from(is_one(at, number));
            array::from_fn(|number| members.iter().rfold(0, |set, at| add(number, set, at)))
        };
        let no_longer_than = by_number(&|at, most| spelt[at].len() <= most);
        let no_dearer_than = by_number(&|at, most| all[at].cost() as usize <= most);
        let suiting =
            [false, true].map(|known| by_number(&|at, strange| all[at].suits(strange, known)));
        let mut allowing = array::from_fn(|depth| [no_longer_than[depth + 1]; 32]);
        for (bit, &at) in members.iter().enumerate() {
            for (depth, &letter) in spelt[at].iter().enumerate().skip(1) {
                allowing[depth - 1][usize::from(letter % 32)] |= 1 << bit;
            }
        }
        Group { members, allowing, no_longer_than, no_dearer_than, suiting }
    }
}
