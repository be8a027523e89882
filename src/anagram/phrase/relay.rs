//! One search on several threads, in the order of one.
//!
//! The threads take the branches in rotation, and send what they find through bounded channels. The
//! caller empties the channels a branch at a time.

use std::{
    mem,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
};

use super::words::{Flow, Sets, Stop, WORK_BETWEEN_SIGNS};

/// A parcel is sent once it has so many classes.
const PARCEL: usize = 1024;
/// For all threads together. Most parcels are far from full, and a thread that waits is slow to wake.
const PARCELS_AHEAD: usize = 512;
/// A search recurses once for each word.
const STACK_BYTES: usize = 8 << 20;

/// A thread's end of its channel.
pub struct Relay {
    classes: Vec<usize>,
    work: usize,
    sender: SyncSender<Parcel>,
}

struct Parcel {
    /// Sets of equal size, in a row.
    classes: Vec<usize>,
    work: usize,
    ends_branch: bool,
}

/// Has `threads` run `branch` for each number below `branches`, and gives `sets` what they find,
/// which has `words` classes each time. `None` if there are no threads to be had.
pub fn run(
    threads: usize,
    branches: usize,
    words: usize,
    branch: impl Fn(usize, &mut Relay) -> Flow + Sync,
    sets: &mut impl Sets,
) -> Option<Flow> {
    let branch = &branch;
    thread::scope(|scope| {
        let start = |first: usize| {
            let (sender, parcels) = sync_channel(PARCELS_AHEAD / threads);
            let mut relay = Relay { classes: Vec::new(), work: 0, sender };
            let work = move || {
                let mut own = (first..branches).step_by(threads);
                let _ =
                    own.try_for_each(|at| branch(at, &mut relay).and_then(|()| relay.send(true)));
            };
            let helper = thread::Builder::new().stack_size(STACK_BYTES);
            helper.spawn_scoped(scope, work).ok().map(|_| parcels)
        };
        // Dropping these ends the threads, at their next parcel.
        let channels: Vec<Receiver<Parcel>> = (0..threads).map(start).collect::<Option<_>>()?;
        Some(channels.iter().cycle().take(branches).try_for_each(|own| collect(own, words, sets)))
    })
}

/// Passes on one branch.
fn collect(parcels: &Receiver<Parcel>, words: usize, sets: &mut impl Sets) -> Flow {
    loop {
        let Parcel { classes, work, ends_branch } = parcels.recv().expect("no thread panics");
        classes.chunks(words).try_for_each(|set| sets.found(set))?;
        sets.worked(work)?;
        if ends_branch {
            return Ok(());
        }
    }
}

impl Relay {
    fn send(&mut self, ends_branch: bool) -> Flow {
        let (classes, work) = (mem::take(&mut self.classes), mem::take(&mut self.work));
        self.sender.send(Parcel { classes, work, ends_branch }).map_err(|_| Stop::Enough)
    }
}

impl Sets for Relay {
    fn found(&mut self, classes: &[usize]) -> Flow {
        self.classes.extend_from_slice(classes);
        if self.classes.len() < PARCEL { Ok(()) } else { self.send(false) }
    }

    #[inline]
    fn worked(&mut self, candidates: usize) -> Flow {
        self.work += candidates + 1;
        if self.work < WORK_BETWEEN_SIGNS { Ok(()) } else { self.send(false) }
    }
}
