//! The letters that an anagram may be made of. They stand in the clue, but for a few.

use hashbrown::HashMap;

use super::{
    device::Device,
    evidence::{Amount, Evidence::*},
    parts::PartId,
    pieces::{MOST_TAKEN, Pieces},
};

const SHORTEST: usize = 3;
/// An anagram with fewer letters is often chance.
const TELLING: usize = 5;
const MOST_ADDED: usize = 3;

/// By their bags. Each has its letters as the clue orders them.
pub fn anagrams(pieces: &mut Pieces) -> HashMap<u64, Vec<PartId>> {
    let (length, mut all) = (pieces.length, HashMap::<_, Vec<_>>::new());
    let plain = pieces.plain.iter().map(|run| run.part);
    let lengths = 1..=length + MOST_TAKEN;
    let mut fodder =
        Vec::from_iter(plain.filter(|&id| lengths.contains(&pieces.parts[id].letters.len())));
    let worked = [extended(&fodder, pieces), reduced(&fodder, pieces)].concat();
    fodder.extend(worked);

    let parts = &mut *pieces.parts;
    for id in fodder {
        let letters = parts[id].letters;
        let amounts = [
            (AnagramLetters, letters.len() as f32 - TELLING as f32),
            (ShortAnagram, TELLING.saturating_sub(letters.len()) as f32),
            (PartAnagram, f32::from(letters.len() < length)),
        ];
        if (SHORTEST..=length).contains(&letters.len()) {
            let placed = parts.among(Device::Anagram, parts[id].words);
            let made = placed.into_iter().map(|by| parts.made(by, letters, &[id], &amounts));
            all.entry(letters.bag()).or_default().extend(made);
        }
    }
    all
}

/// A whole answer's letters: of two runs, or of one and a small piece.
fn extended(plain: &[PartId], pieces: &mut Pieces) -> Vec<PartId> {
    let (small, parts, mut all) = (pieces.small(MOST_ADDED), &mut *pieces.parts, Vec::new());
    let mut join = |pair: [PartId; 2], least_gap: usize, amount: Amount| {
        let [first, second] = pair.map(|id| &parts[id]);
        if first.letters.len() + second.letters.len() == pieces.length
            && first.words.gap_to(second.words).is_some_and(|gap| (least_gap..=2).contains(&gap))
            && let Some(letters) = first.letters.then(second.letters)
        {
            all.push(parts.charade(letters, pair, &[amount]));
        }
    };
    for &run in plain {
        plain.iter().for_each(|&later| join([run, later], 1, (SplitFodder, 1.0)));
        for &added in &small {
            join([run, added], 0, (AddedFodder, 1.0));
            join([added, run], 0, (AddedFodder, 1.0));
        }
    }
    all
}

/// The letters of a run less one of its ends, or a whole answer's when a small piece is taken away.
fn reduced(plain: &[PartId], pieces: &mut Pieces) -> Vec<PartId> {
    let (small, parts, mut all) = (pieces.small(MOST_TAKEN), &mut *pieces.parts, Vec::new());
    let (length, amounts) = (pieces.length, [(ReducedFodder, 1.0)]);
    for &run in plain {
        let (whole, words) = (parts[run].letters, parts[run].words);
        for &taken in &small {
            let fits = whole.len() == length + parts[taken].letters.len();
            if let Some(rest) = fits.then(|| whole.less(parts[taken].letters)).flatten() {
                let placed = parts.taking(parts[taken].words, words);
                all.extend(
                    placed.into_iter().map(|by| parts.made(by, rest, &[run, taken], &amounts)),
                );
            }
        }
        for device in [Device::Curtailed, Device::Beheaded, Device::Stripped, Device::Heartless] {
            for rest in device.results(whole).into_iter().filter(|rest| rest.len() >= SHORTEST) {
                let placed = parts.beside(device, words);
                all.extend(placed.into_iter().map(|by| parts.made(by, rest, &[run], &amounts)));
            }
        }
    }
    all
}
