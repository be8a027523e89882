//! All that a few neighbouring words of a clue can give, whatever the answer is.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::{
    device::Device,
    evidence::{Amount, Evidence::*},
    letters::Letters,
    parts::{PartId, Parts, Role},
    shelf::Shelf,
    sounds::Sounds,
    stand_ins::{LONGEST_RUN, StandIns},
    surface::{Surface, Words},
};

/// A word may have so many letters more than the answer, since some may be taken away.
pub const MOST_TAKEN: usize = 4;
/// Of what one run of words gives, so many are tried for adding, taking away or exchanging.
const MOST_SMALL: usize = 8;
/// And so many for Spooner.
const MOST_SPOONED: usize = 30;

/// Parts by the words that they use.
type Groups = BTreeMap<Words, Vec<PartId>>;

/// A run of the clue's words as they stand, or without a closing 's.
pub struct Plain {
    /// It has no letters if they are too many.
    pub part: PartId,
    words: Vec<Letters>,
}

pub struct Pieces<'a, 'w> {
    pub parts: &'a mut Parts<'w>,
    /// That of the answer.
    pub length: usize,
    pub plain: Vec<Plain>,
    /// What words stand for with no indicator.
    atoms: Groups,
    /// Those, and all that is made of them.
    all: Vec<PartId>,
}

impl<'a, 'w> Pieces<'a, 'w> {
    /// The answer is on the `shelf`, and has `length` letters.
    pub fn new(
        (clue, stand_ins): (&Surface, &StandIns),
        (shelf, length): (&Shelf, usize),
        sounds: &Sounds,
        parts: &'a mut Parts<'w>,
    ) -> Pieces<'a, 'w> {
        let plain = plain_runs(clue, parts);
        let mut pieces = Pieces { parts, length, plain, atoms: Groups::new(), all: Vec::new() };
        pieces.add_literals();
        clue.runs(LONGEST_RUN).for_each(|run| pieces.add_meanings(run, clue, stand_ins));
        for at in 0..pieces.plain.len() {
            pieces.add_selections(at);
            pieces.add_hidden(at, shelf);
        }
        let small = pieces.small(MOST_TAKEN);
        for device in Device::CHANGES {
            pieces.add_changes(device, |word| device.results(word));
        }
        pieces.add_changes(Device::Homophone, |word| sounds.homophones(word));
        pieces.add_spoonerisms(sounds);
        pieces.add_deletions(&small);
        pieces.add_substitutions(&small);
        pieces
    }

    /// The best ways to get each run of letters.
    pub fn by_letters(&self, most: usize) -> HashMap<Letters, Vec<PartId>> {
        let mut all = HashMap::<_, Vec<_>>::new();
        for &id in self.all.iter().filter(|&&id| self.parts[id].letters.len() <= self.length) {
            all.entry(self.parts[id].letters).or_default().push(id);
        }
        all.values_mut().for_each(|ids| self.parts.prune(ids, most));
        all
    }

    /// The best pieces of up to so many letters.
    pub fn small(&self, longest: usize) -> Vec<PartId> {
        let mut groups = Groups::new();
        for &id in self.all.iter().filter(|&&id| self.parts[id].letters.len() <= longest) {
            groups.entry(self.parts[id].words).or_default().push(id);
        }
        groups.values().flat_map(|ids| self.best(ids, MOST_SMALL)).collect()
    }

    fn best(&self, ids: &[PartId], most: usize) -> Vec<PartId> {
        let mut ids = ids.to_vec();
        ids.sort_by(|&a, &b| self.parts[b].gain.total_cmp(&self.parts[a].gain));
        ids.truncate(most);
        ids
    }

    fn add_atom(
        &mut self,
        role: Role,
        letters: Letters,
        run: Words,
        amounts: impl Iterator<Item = Amount>,
    ) {
        if (1..=self.length + MOST_TAKEN).contains(&letters.len()) {
            let id = self.parts.leaf(role, letters, run, amounts);
            self.atoms.entry(run).or_default().push(id);
            self.all.push(id);
        }
    }

    fn add_literals(&mut self) {
        for at in 0..self.plain.len() {
            let (letters, words) =
                (self.parts[self.plain[at].part].letters, self.parts[self.plain[at].part].words);
            let amounts = [
                (Literal, words.count() as f32),
                (LiteralLetters, letters.len().saturating_sub(3) as f32),
            ];
            self.add_atom(Role::Literal, letters, words, amounts.into_iter());
        }
    }

    fn add_meanings(&mut self, run: Words, clue: &Surface, stand_ins: &StandIns) {
        let own = Letters::of(clue.stem(run).as_bytes()).unwrap_or_default();
        let s = Letters::of(b"s").filter(|_| clue.stem(run) != clue.text(run));
        for letters in stand_ins.pieces(run) {
            if letters == own || !stand_ins.is_polite(run, letters) {
                continue;
            }
            let amounts = || stand_ins.amounts(run, own, letters);
            self.add_atom(Role::Meaning, letters, run, amounts());
            if let Some(possessive) = s.and_then(|s| letters.then(s)) {
                self.add_atom(Role::Meaning, possessive, run, amounts().chain([(Possessive, 1.0)]));
            }
        }
    }

    /// Adds what `device` makes of one part, for each indicator beside that.
    fn add(
        &mut self,
        device: Device,
        letters: Option<Letters>,
        operand: PartId,
        amounts: &[Amount],
    ) {
        if let Some(letters) = letters.filter(|own| (1..=self.length).contains(&own.len())) {
            for by in self.parts.beside(device, self.parts[operand].words) {
                self.all.push(self.parts.made(by, letters, &[operand], amounts));
            }
        }
    }

    fn add_selections(&mut self, at: usize) {
        let (part, words) = (self.plain[at].part, self.plain[at].words.clone());
        for device in Device::SELECTIONS {
            let with = |all: Letters, &word| all.then(*device.results(word).first()?);
            let letters = words.iter().try_fold(Letters::default(), with);
            self.add(device, letters, part, &[(EachWord, words.len() as f32 - 1.0)]);
        }
        for skipped in 0..2 {
            let alternate = words.iter().flat_map(|word| word.iter()).skip(skipped).step_by(2);
            let letters = Letters::new(alternate).filter(|own| own.len() > 1);
            let length = letters.map_or(0, Letters::len);
            self.add(Device::Alternate, letters, part, &[(AlternateLetters, length as f32)]);
        }
    }

    /// Only a whole answer is hidden, perhaps backwards. It takes something of each word.
    fn add_hidden(&mut self, at: usize, shelf: &Shelf) {
        let Plain { part, ref words } = self.plain[at];
        let (first, last) = (words[0].len(), words[words.len() - 1].len());
        let text = Vec::from_iter(words.iter().flat_map(|word| word.iter()));
        for (before, run) in text.windows(self.length).take(first).enumerate() {
            let after = text.len() - before - run.len();
            let is_entry = |letters: Letters| shelf.find(letters).next().is_some();
            let letters = Letters::new(run.iter().copied()).filter(|&own| {
                after < last && before + after > 0 && (is_entry(own) || is_entry(own.reversed()))
            });
            let amounts = [
                (ShortHidden, 5usize.saturating_sub(run.len()) as f32),
                (HiddenAtEdge, f32::from(before == 0 || after == 0)),
            ];
            self.add(Device::Hidden, letters, part, &amounts);
        }
    }

    fn add_changes(&mut self, device: Device, results: impl Fn(Letters) -> Vec<Letters>) {
        for (&words, ids) in &self.atoms {
            for by in self.parts.beside(device, words) {
                for &id in ids {
                    let results = results(self.parts[id].letters).into_iter();
                    self.all
                        .extend(results.map(|letters| self.parts.made(by, letters, &[id], &[])));
                }
            }
        }
    }

    fn add_spoonerisms(&mut self, sounds: &Sounds) {
        if self.parts.indicators(Device::Spoonerism).is_empty() {
            return;
        }
        let mut said = Vec::new();
        for id in self.atoms.values().flat_map(|ids| self.best(ids, MOST_SPOONED)) {
            said.extend(sounds.of(self.parts[id].letters).into_iter().map(|phones| (id, phones)));
        }
        for ((first, early), (second, late)) in
            said.iter().flat_map(|a| said.iter().map(move |b| (a, b)))
        {
            let (earlier, later) = (self.parts[*first].words, self.parts[*second].words);
            if earlier.gap_to(later).is_none_or(|gap| gap > 1) {
                continue;
            }
            for by in self.parts.beside(Device::Spoonerism, earlier | later) {
                let results = sounds.spoonerisms([early, late]).into_iter();
                self.all.extend(
                    results.map(|letters| self.parts.made(by, letters, &[*first, *second], &[])),
                );
            }
        }
    }

    fn add_deletions(&mut self, small: &[PartId]) {
        for (&words, ids) in &self.atoms {
            for &taken in small {
                let run = self.parts[taken].letters;
                for by in self.parts.taking(self.parts[taken].words, words) {
                    for &id in ids {
                        let whole = self.parts[id].letters;
                        let rests = whole
                            .find(run)
                            .map(|place| whole.without(place))
                            .filter(|rest| rest.len() > 1);
                        self.all
                            .extend(rests.map(|rest| self.parts.made(by, rest, &[id, taken], &[])));
                    }
                }
            }
        }
    }

    fn add_substitutions(&mut self, small: &[PartId]) {
        for (exchange, old) in self.exchanges(small) {
            let (new, words) = (self.parts[exchange].letters, self.parts[exchange].words);
            let near =
                self.atoms.iter().filter(|(run, _)| run.gap(words).is_some_and(|gap| gap <= 2));
            for &id in near.flat_map(|(_, ids)| ids) {
                let whole = self.parts[id].letters;
                for place in whole.find(old).filter(|place| whole.len() > place.len() + 1) {
                    let letters = whole
                        .head(place.start)
                        .then(new)
                        .and_then(|own| own.then(whole.tail(place.end)));
                    let made = |letters| {
                        self.parts.branch(Role::Substitution, letters, None, &[id, exchange], [])
                    };
                    self.all.extend(letters.map(made));
                }
            }
        }
    }

    /// Each has the new letters, and comes with the old.
    fn exchanges(&mut self, small: &[PartId]) -> Vec<(PartId, Letters)> {
        let is_tiny = |&id: &PartId| self.parts[id].letters.len() <= 2 && self.parts[id].gain > 0.0;
        let (tiny, mut all) = (Vec::from_iter(small.iter().copied().filter(is_tiny)), Vec::new());
        for (&new, &old) in tiny.iter().flat_map(|a| tiny.iter().map(move |b| (a, b))) {
            let [(put, own), (taken, other)] =
                [new, old].map(|id| (self.parts[id].letters, self.parts[id].words));
            let mut placed = self.parts.between(Device::Instead, own, other);
            placed.extend(self.parts.between(Device::Becomes, other, own));
            for by in placed.into_iter().filter(|by| put != taken && by.is_plain()) {
                all.push((self.parts.made(by, put, &[new, old], &[]), taken));
            }
        }
        all
    }
}

fn plain_runs(clue: &Surface, parts: &mut Parts) -> Vec<Plain> {
    let mut all = Vec::new();
    for run in clue.runs(clue.words.len()) {
        let spelled = |key: &Vec<u8>| Letters::of(key).filter(|own| own.len() > 0);
        let Some(mut words) =
            Option::<Vec<_>>::from_iter(clue.each(run).map(|word| spelled(&word.key)))
        else {
            continue;
        };
        let joined = |words: &[Letters]| {
            words.iter().try_fold(Letters::default(), |all, &word| all.then(word))
        };
        let mut add = |words: &[Letters]| {
            let part = parts.leaf(Role::Literal, joined(words).unwrap_or_default(), run, []);
            all.push(Plain { part, words: words.to_vec() });
        };
        add(&words);
        let last = &clue.words[run.end() - 1];
        if let Some(stem) =
            spelled(&last.stem).filter(|_| last.stem != last.key && joined(&words).is_some())
        {
            words[run.count() - 1] = stem;
            add(&words);
        }
    }
    all
}
