//! The one loop that answers batches: on this thread at first, and on several once that pays.
//!
//! Each worker takes a batch from the feed and, while it still holds the feed, gets in line with
//! a channel for its findings. This thread empties the channels in that order. So the sink sees
//! what one thread would have shown it, and as soon; and since the line and the channels are
//! bounded, so is memory.

use std::{
    mem,
    sync::{
        Arc, Mutex, MutexGuard,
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
const HEAVY_BATCH: Duration = Duration::from_micros(120);
/// A worker sends its findings on once they have so many bytes, and may be so many parcels ahead.
const PARCEL_BYTES: usize = 128 << 10;
const PARCELS_AHEAD: usize = 4;
/// As much as the main thread usually has: searches recurse once for each word of a phrase.
const STACK_BYTES: usize = 8 << 20;

/// Answers all that `feed` has, and finishes `sink`.
pub fn answer<F: Feed>(
    feed: F,
    query: impl Query<Batch = F::Batch>,
    sink: &mut dyn Sink,
) -> Result {
    let query = Arc::new(query);
    answer_all(&Arc::new(Mutex::new(feed)), &query, sink)?;
    query.advise();
    sink.finish()
}

fn answer_all<F, Q>(feed: &Arc<Mutex<F>>, query: &Arc<Q>, sink: &mut dyn Sink) -> Result
where
    F: Feed,
    Q: Query<Batch = F::Batch>,
{
    let (mut batch, mut scratch) = Default::default();
    let (mut pace, mut may_spread) = (Pace::default(), Q::USES_THREADS);
    loop {
        if may_spread && tuning::shortcut_if(pace.repays_threads()) {
            may_spread = false;
            if let Some(line) = start_workers(feed, query) {
                drop((batch, scratch));
                return collect(line, sink);
            }
        }
        if !lock(feed).fill(&mut batch)? {
            return Ok(());
        }
        pace.time(|| query.answer(&batch, &mut scratch, sink))?;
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

/// One batch's place in the line.
struct Turn {
    /// What the feed had to say while it read the batch.
    messages: Vec<Message>,
    parcels: Receiver<Parcel>,
}

#[derive(Default)]
struct Parcel {
    findings: Findings,
    /// What `Sink::put_each` was given, after those.
    each: Option<(Option<Lines>, Lines)>,
    status: Option<String>,
    /// The batch's last parcel has what the query had to say, and its outcome.
    messages: Vec<Message>,
    outcome: Option<Result>,
}

/// `None` if this thread is to go on alone. Nobody waits for the workers to end, since one may be
/// waiting for input that an error has made pointless.
fn start_workers<F, Q>(feed: &Arc<Mutex<F>>, query: &Arc<Q>) -> Option<Receiver<Turn>>
where
    F: Feed,
    Q: Query<Batch = F::Batch>,
{
    let threads = Some(tuning::threads()).filter(|&threads| threads > 1)?;
    let (join_line, line) = sync_channel(2 * threads);
    let start = |_: &usize| {
        let (feed, query, line) = (feed.clone(), query.clone(), join_line.clone());
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        worker.spawn(move || work(&feed, &*query, &line)).is_ok()
    };
    ((0..threads).take_while(start).count() > 0).then_some(line)
}

/// Ends with the feed, or when nobody is collecting any more.
fn work<F: Feed>(
    feed: &Mutex<F>,
    query: &impl Query<Batch = F::Batch>,
    line: &SyncSender<Turn>,
) -> Option<()> {
    let (mut batch, mut scratch) = Default::default();
    loop {
        let (sender, parcels) = sync_channel(PARCELS_AHEAD);
        let mut feed = lock(feed);
        let (filled, messages) = messages::held_back(|| feed.fill(&mut batch));
        line.send(Turn { messages, parcels }).ok()?;
        drop(feed);

        let mut sink = WorkerSink { findings: Findings::default(), sender };
        let ((goes_on, outcome), messages) = messages::held_back(|| match filled {
            Ok(true) => (true, query.answer(&batch, &mut scratch, &mut sink)),
            end => (false, end.map(drop)),
        });
        let last = Parcel { messages, outcome: Some(outcome), ..Parcel::default() };
        sink.send(last).ok().filter(|()| goes_on)?;
    }
}

fn collect(line: Receiver<Turn>, sink: &mut dyn Sink) -> Result {
    for Turn { messages, parcels } in line {
        messages.into_iter().for_each(Message::give);
        loop {
            let Parcel { findings, each, status, messages, outcome } =
                parcels.recv().expect("no worker panics");
            findings.for_each(|finding| sink.put(finding))?;
            if let Some((labels, records)) = each {
                sink.put_each(labels.as_ref(), &records)?;
            }
            messages.into_iter().for_each(Message::give);
            let is_last = outcome.transpose()?.is_some();
            sink.pause(status.as_deref())?;
            if is_last {
                break;
            }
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
        self.sender.send(parcel).map_err(|_| abandoned())
    }
}

impl Sink for WorkerSink {
    fn put(&mut self, finding: Finding) -> Result {
        self.findings.put(finding)?;
        if self.findings.bytes() < PARCEL_BYTES { Ok(()) } else { self.send(Parcel::default()) }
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
            Err(TrySendError::Disconnected(_)) => return Err(abandoned()),
        }
        Ok(())
    }
}

/// It only ends the worker: the main thread has an error of its own.
fn abandoned() -> Error {
    Error::general("the findings are no longer wanted")
}

fn lock<F>(feed: &Mutex<F>) -> MutexGuard<'_, F> {
    feed.lock().expect("no worker panics")
}
