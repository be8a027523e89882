//! The one loop that answers batches: on this thread at first, and on several once that pays.
//!
//! Each worker takes a batch from the feed and, before any other can, gets in line with
//! a channel for its findings. This thread empties the channels in that order. So the sink sees
//! what one thread would have shown it, and as soon; and since the line and the channels are
//! bounded, so is memory.

use std::{
    mem,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, SyncSender, TrySendError, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    error::{Error, Result},
    query::{Finding, Findings, Query, Sink},
    stream::{
        Feed, Output,
        messages::{self, Message},
    },
    table::Lines,
    tuning,
};

/// The work after which the input has proved long.
const LONG_INPUT: Duration = Duration::from_millis(2);
/// The work in a batch that repays handing its findings from one thread to another.
const HEAVY_BATCH: Duration = Duration::from_micros(75);
/// A worker sends its findings on once they have so many bytes, and may be so many parcels ahead.
const PARCEL_BYTES: usize = 128 << 10;
const PARCELS_AHEAD: usize = 4;
/// As much as the main thread usually has: searches recurse once for each word of a phrase.
const STACK_BYTES: usize = 8 << 20;

/// Once a run's input has proved long, its later jobs need not prove that again.
static HAS_SPREAD: AtomicBool = AtomicBool::new(false);

/// Emptied buffers. New ones would each fault their pages in.
static SPARE_FINDINGS: Mutex<Vec<Findings>> = Mutex::new(Vec::new());

/// Answers all that `feed` has, and finishes `sink`.
pub fn answer<F: Feed, Q: Query<Batch = F::Batch>>(
    feed: F,
    query: Q,
    sink: &mut dyn Sink,
) -> Result {
    let job = Arc::new((Mutex::new(feed), query));
    answer_all(job.clone(), Q::USES_THREADS, sink)?;
    job.1.advise();
    sink.finish()
}

/// A feed and a query, without their types, so that a program has the code below only once.
trait Job: Send + Sync {
    fn share(&self) -> Box<dyn Share + '_>;
}

/// One thread's part in a job.
trait Share {
    /// Takes the next batch, and says whether there was one.
    fn fill(&mut self) -> Result<bool>;
    fn answer(&mut self, sink: &mut dyn Sink) -> Result;
}

impl<F: Feed, Q: Query<Batch = F::Batch>> Job for (Mutex<F>, Q) {
    fn share(&self) -> Box<dyn Share + '_> {
        let (batch, scratch) = Default::default();
        Box::new(Buffers { feed: &self.0, query: &self.1, batch, scratch })
    }
}

struct Buffers<'a, F, Q: Query> {
    feed: &'a Mutex<F>,
    query: &'a Q,
    batch: Q::Batch,
    scratch: Q::Scratch,
}

impl<F: Feed, Q: Query<Batch = F::Batch>> Share for Buffers<'_, F, Q> {
    fn fill(&mut self) -> Result<bool> {
        lock(self.feed).fill(&mut self.batch)
    }

    fn answer(&mut self, sink: &mut dyn Sink) -> Result {
        self.query.answer(&self.batch, &mut self.scratch, sink)
    }
}

fn answer_all(job: Arc<dyn Job>, mut may_spread: bool, sink: &mut dyn Sink) -> Result {
    let (mut share, mut pace) = (job.share(), Pace::default());
    loop {
        if may_spread && tuning::shortcut_if(HAS_SPREAD.load(Relaxed) || pace.repays_threads()) {
            may_spread = false;
            HAS_SPREAD.store(true, Relaxed);
            if let Some(line) = start_workers(&job) {
                drop(share);
                return collect(line, sink);
            }
        }
        if !share.fill()? {
            return Ok(());
        }
        pace.time(|| share.answer(sink))?;
        sink.pause(None)?;
    }
}

/// What the batches so far have cost.
#[derive(Default)]
struct Pace {
    total: Duration,
    /// One slow batch may only have built an index, or lost the CPU.
    last: [Duration; 3],
}

impl Pace {
    fn time(&mut self, work: impl FnOnce() -> Result) -> Result {
        let (started, writing) = (Instant::now(), Output::time_writing());
        work()?;
        self.last.rotate_right(1);
        self.last[0] = started.elapsed().saturating_sub(Output::time_writing() - writing);
        self.total += self.last[0];
        Ok(())
    }

    fn repays_threads(&self) -> bool {
        let stays_heavy =
            self.total > LONG_INPUT && self.last.iter().all(|&time| time > HEAVY_BATCH);
        stays_heavy || self.last[0] > 10 * LONG_INPUT
    }
}

#[derive(Default)]
struct Parcel {
    findings: Findings,
    /// What `Sink::put_each` was given, after those.
    each: Option<(Option<Lines>, Lines)>,
    status: Option<String>,
    /// What the feed or the query had to say.
    messages: Vec<Message>,
    /// A parcel in the line holds a batch's place, and that batch's own parcels follow here.
    turn: Option<Receiver<Parcel>>,
    /// In a batch's last parcel.
    outcome: Option<Result>,
}

/// `None` if this thread is to go on alone. Nobody waits for the workers to end, since one may be
/// waiting for input that an error has made pointless.
fn start_workers(job: &Arc<dyn Job>) -> Option<Receiver<Parcel>> {
    let threads = Some(tuning::threads()).filter(|&threads| threads > 1)?;
    let (join_line, line) = sync_channel(2 * threads);
    let join_line = Arc::new(Mutex::new(join_line));
    let start = |_: &usize| {
        let (job, line) = (job.clone(), join_line.clone());
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        worker.spawn(move || work(&mut *job.share(), &line)).is_ok()
    };
    ((0..threads).take_while(start).count() > 0).then_some(line)
}

/// Ends with the feed, or when nobody is collecting any more.
fn work(share: &mut dyn Share, line: &Mutex<SyncSender<Parcel>>) -> Option<()> {
    loop {
        let (sender, parcels) = sync_channel(PARCELS_AHEAD);
        let line = lock(line);
        let (filled, messages) = messages::held_back(|| share.fill());
        line.send(Parcel { messages, turn: Some(parcels), ..Parcel::default() }).ok()?;
        drop(line);

        let mut sink = WorkerSink { findings: Findings::default(), sender };
        let ((goes_on, outcome), messages) = messages::held_back(|| match filled {
            Ok(true) => (true, share.answer(&mut sink)),
            end => (false, end.map(drop)),
        });
        let last = Parcel { messages, outcome: Some(outcome), ..Parcel::default() };
        sink.send(last).ok().filter(|()| goes_on)?;
    }
}

/// Empties the line, or one batch's channel.
fn collect(parcels: Receiver<Parcel>, sink: &mut dyn Sink) -> Result {
    for Parcel { mut findings, each, status, messages, turn, outcome } in parcels {
        if !findings.is_empty() {
            sink.put_all(&findings, None)?;
            findings.truncate(0);
            lock(&SPARE_FINDINGS).push(findings);
        }
        if let Some((labels, records)) = each {
            sink.put_each(labels.as_ref(), &records)?;
        }
        messages.into_iter().for_each(Message::give);
        match (turn, outcome) {
            (Some(own), _) => collect(own, sink)?,
            (_, Some(outcome)) => return outcome.and_then(|()| sink.pause(None)),
            _ => sink.pause(status.as_deref())?,
        }
    }
    Ok(())
}

/// A worker's sink.
struct WorkerSink {
    findings: Findings,
    sender: SyncSender<Parcel>,
}

impl WorkerSink {
    /// Sends the findings so far, and the `rest` of a parcel.
    fn send(&mut self, rest: Parcel) -> Result {
        let parcel = Parcel { findings: mem::take(&mut self.findings), ..rest };
        self.sender.send(parcel).map_err(|_| Error::UNWANTED)
    }
}

impl Sink for WorkerSink {
    fn put(&mut self, finding: Finding) -> Result {
        if self.findings.is_empty() {
            self.findings = lock(&SPARE_FINDINGS).pop().unwrap_or_default();
        }
        self.findings.put(finding)?;
        if self.findings.text().len() < PARCEL_BYTES {
            Ok(())
        } else {
            self.send(Parcel::default())
        }
    }

    fn put_each(&mut self, labels: Option<&Lines>, records: &Lines) -> Result {
        self.send(Parcel { each: Some((labels.cloned(), records.clone())), ..Parcel::default() })
    }

    /// A worker whose turn has not come searches on.
    fn pause(&mut self, status: Option<&str>) -> Result {
        let (findings, status) = (mem::take(&mut self.findings), status.map(str::to_owned));
        match self.sender.try_send(Parcel { findings, status, ..Parcel::default() }) {
            Ok(()) => {}
            Err(TrySendError::Full(parcel)) => self.findings = parcel.findings,
            Err(TrySendError::Disconnected(_)) => return Err(Error::UNWANTED),
        }
        Ok(())
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no worker panics")
}
