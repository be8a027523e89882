//! The parts that readings are built of, and how one may stand to another in the clue.
//!
//! A part's *gain* is its score less that of leaving its words without a job. Gains simply add up,
//! so nothing need be done about the words between two parts.

use std::ops::{Index, Range};

use super::{
    device::Device,
    evidence::{Amount, Evidence, Evidence::*, Weights},
    indicators::Indicator,
    letters::Letters,
    surface::Words,
};

/// The most words between an indicator and what it works on; and between two pieces.
const WIDEST_GAP: usize = 2;
const WIDEST_JOIN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartId(u32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Indicator {
        is_listed: bool,
    },
    /// Words that stand for their own letters, or for other letters, or that we cannot explain.
    Literal,
    Meaning,
    Unexplained,
    /// Two parts, one after the other.
    Charade,
    /// A part, and the exchange of letters that is made in it.
    Substitution,
    Made(Device),
}

#[derive(Clone)]
pub struct Part {
    pub role: Role,
    pub letters: Letters,
    /// All that it uses.
    pub words: Words,
    pub gain: f32,
    pub indicator: Option<PartId>,
    /// What it is made of, in the order in which an explanation names them.
    pub operands: [Option<PartId>; 2],
    /// Its own, without those of what it is made of.
    amounts: Range<u32>,
}

/// An indicator where it stands, with the evidence of that place.
#[derive(Clone, Copy)]
pub struct Placed {
    indicator: PartId,
    device: Device,
    amounts: [Amount; 2],
}

impl Placed {
    /// Whether it stands right between its two things.
    pub fn is_plain(&self) -> bool {
        self.amounts.iter().all(|amount| amount.1 == 0.0)
    }
}

pub struct Parts<'a> {
    pub weights: &'a Weights,
    /// What each word of the clue counts as if it has no job.
    pub fillers: Vec<Evidence>,
    all: Vec<Part>,
    amounts: Vec<Amount>,
    indicators: [Vec<PartId>; Device::ALL.len()],
}

impl<'a> Parts<'a> {
    pub fn new(fillers: Vec<Evidence>, found: Vec<Indicator>, weights: &'a Weights) -> Parts<'a> {
        let (all, amounts, indicators) = Default::default();
        let mut parts = Parts { weights, fillers, all, amounts, indicators };
        for Indicator { device, words, is_listed, amounts } in found {
            let id = parts.leaf(Role::Indicator { is_listed }, Letters::default(), words, amounts);
            parts.indicators[device as usize].push(id);
        }
        parts
    }

    /// Those of `words` that no reading should leave out.
    pub fn telling(&self, words: Words) -> Words {
        let telling = words.iter().filter(|&at| self.fillers[at] == UnusedWord);
        telling.fold(Words::default(), |all, at| all | Words::one(at))
    }

    /// What a leaf with these `amounts` would gain.
    pub fn gain(&self, words: Words, amounts: impl IntoIterator<Item = Amount>) -> f32 {
        let idle = words.iter().map(|at| (self.fillers[at], -1.0));
        self.weights.sum(amounts.into_iter().chain(idle))
    }

    pub fn leaf(
        &mut self,
        role: Role,
        letters: Letters,
        words: Words,
        amounts: impl IntoIterator<Item = Amount>,
    ) -> PartId {
        let (gain, operands) = (self.gain(words, []), [None; 2]);
        self.push(
            Part { role, letters, words, gain, indicator: None, operands, amounts: 0..0 },
            amounts,
        )
    }

    pub fn charade(&mut self, letters: Letters, pieces: [PartId; 2], amounts: &[Amount]) -> PartId {
        self.branch(Role::Charade, letters, None, &pieces, amounts.iter().copied())
    }

    /// What the device of an indicator makes of its `operands`.
    pub fn made(
        &mut self,
        by: Placed,
        letters: Letters,
        operands: &[PartId],
        amounts: &[Amount],
    ) -> PartId {
        let amounts = by.amounts.iter().chain(amounts).copied();
        self.branch(Role::Made(by.device), letters, Some(by.indicator), operands, amounts)
    }

    pub fn branch(
        &mut self,
        role: Role,
        letters: Letters,
        indicator: Option<PartId>,
        operands: &[PartId],
        amounts: impl IntoIterator<Item = Amount>,
    ) -> PartId {
        let within = operands.iter().chain(&indicator).map(|&id| &self[id]);
        let words = within.clone().fold(Words::default(), |all, part| all | part.words);
        let gain = within.map(|part| part.gain).sum();
        let operands = [0, 1].map(|at| operands.get(at).copied());
        self.push(Part { role, letters, words, gain, indicator, operands, amounts: 0..0 }, amounts)
    }

    /// The same part with other letters, such as an anagram has.
    pub fn respelled(&mut self, id: PartId, letters: Letters) -> PartId {
        self.all.push(Part { letters, ..self[id].clone() });
        PartId(self.all.len() as u32 - 1)
    }

    fn push(&mut self, mut part: Part, amounts: impl IntoIterator<Item = Amount>) -> PartId {
        let start = self.amounts.len();
        self.amounts.extend(amounts);
        part.gain += self.weights.sum(&self.amounts[start..]);
        part.amounts = start as u32..self.amounts.len() as u32;
        self.all.push(part);
        PartId(self.all.len() as u32 - 1)
    }

    /// Appends all that makes a part's score.
    pub fn add_evidence(&self, id: PartId, all: &mut Vec<Amount>) {
        let Part { amounts, indicator, operands, .. } = &self[id];
        all.extend(&self.amounts[amounts.start as usize..amounts.end as usize]);
        operands.iter().chain([indicator]).flatten().for_each(|&id| self.add_evidence(id, all));
    }

    pub fn indicators(&self, device: Device) -> &[PartId] {
        &self.indicators[device as usize]
    }

    /// The indicators that can work on some `words`.
    pub fn beside(&self, device: Device, words: Words) -> Vec<Placed> {
        self.placed(device, |own| Some(unary(own, words, own.gap(words)?)))
    }

    /// The same with those that stand among them, as one for an anagram may.
    pub fn among(&self, device: Device, words: Words) -> Vec<Placed> {
        self.placed(device, |own| {
            (!own.meets(words)).then(|| unary(own, words, own.gap(words).unwrap_or(0)))
        })
    }

    /// The indicators that can be the verb of these two: "A holds B", "B, A holds" or "holding B, A".
    pub fn between(&self, device: Device, subject: Words, object: Words) -> Vec<Placed> {
        let gaps = |[first, second, third]: [Words; 3]| {
            Some(first.gap_to(second)? + second.gap_to(third)?)
        };
        self.placed(device, |verb| {
            let odd = || gaps([object, subject, verb]).or(gaps([verb, object, subject]));
            gaps([subject, verb, object])
                .map(|gap| (gap, (OddOrder, 0.0)))
                .or_else(|| Some((odd()?, (OddOrder, 1.0))))
        })
    }

    /// The indicators that can take what some words give out of what the `whole` gives.
    pub fn taking(&self, taken: Words, whole: Words) -> Vec<Placed> {
        let mut all = self.between(Device::Without, whole, taken);
        all.extend(self.between(Device::Gone, taken, whole));
        all
    }

    /// `stands` gives an indicator's gap, and the evidence of its order.
    fn placed(
        &self,
        device: Device,
        stands: impl Fn(Words) -> Option<(usize, Amount)>,
    ) -> Vec<Placed> {
        let place = |&indicator: &PartId| {
            let (gap, order) = stands(self[indicator].words).filter(|own| own.0 <= WIDEST_GAP)?;
            Some(Placed { indicator, device, amounts: [(Gap, gap as f32), order] })
        };
        self.indicators(device).iter().filter_map(place).collect()
    }

    /// Adds each way for `first` and then `second` to make `letters`.
    pub fn join(&mut self, letters: Letters, [first, second]: [PartId; 2], all: &mut Vec<PartId>) {
        let (earlier, later) = (self[first].words, self[second].words);
        if let Some(gap) = earlier.gap_to(later).filter(|&gap| gap <= WIDEST_JOIN) {
            all.push(self.charade(letters, [first, second], &[(Charade, 1.0), (Gap, gap as f32)]));
        } else if later.gap_to(earlier).is_some() {
            let after = self.between(Device::After, later, earlier);
            all.extend(after.into_iter().map(|by| self.made(by, letters, &[second, first], &[])));
            let front = self.between(Device::Front, earlier, later);
            all.extend(front.into_iter().map(|by| self.made(by, letters, &[first, second], &[])));
        }
    }

    /// The same for `outer` around `inner`.
    pub fn wrap(&mut self, letters: Letters, [outer, inner]: [PartId; 2], all: &mut Vec<PartId>) {
        if self[outer].words.gap(self[inner].words).is_none() {
            return;
        }
        for (device, operands) in
            [(Device::Around, [outer, inner]), (Device::Inside, [inner, outer])]
        {
            let placed = self.between(device, self[operands[0]].words, self[operands[1]].words);
            all.extend(placed.into_iter().map(|by| self.made(by, letters, &operands, &[])));
        }
    }

    /// Leaves the best few, and none that takes more of the clue than a better one.
    pub fn prune(&self, ids: &mut Vec<PartId>, most: usize) {
        ids.sort_unstable_by(|&a, &b| self[b].gain.total_cmp(&self[a].gain).then(a.cmp(&b)));
        let mut kept = 0;
        for at in 0..ids.len() {
            let is_inside = |&better: &PartId| self[better].words.is_within(self[ids[at]].words);
            if kept < most && !ids[..kept].iter().any(is_inside) {
                ids[kept] = ids[at];
                kept += 1;
            }
        }
        ids.truncate(kept);
    }
}

fn unary(indicator: Words, operand: Words, gap: usize) -> (usize, Amount) {
    (gap, (GapBeforeIndicator, if operand.start() < indicator.start() { gap as f32 } else { 0.0 }))
}

impl Index<PartId> for Parts<'_> {
    type Output = Part;

    fn index(&self, PartId(id): PartId) -> &Part {
        &self.all[id as usize]
    }
}
