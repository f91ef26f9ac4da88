//! Reads logs on every core, while the calling thread stores what they hold.

use std::mem::take;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{io, panic};

use rayon::prelude::*;
use rusqlite::{OptionalExtension, params};

use super::forget::Marks;
use super::load::{Load, Packer};
use super::{LEARNER, Learner, Progress, Source, Summary, Terms};
use crate::observe::screen::Screen;
use crate::queue::rows;
use crate::rules::Stage;
use crate::transcript::{self, Cursor, Format, Item, Log, Problem, Turn, limits};
use crate::{Error, Result};

/// A reader hands over what it holds at this many bytes.
const LOAD_BYTES: usize = 16 << 20;
/// Turns wait to be screened until there are this many bytes of them.
const UNSCREENED_BYTES: usize = 4 << 20;
/// How many turns one core screens at a time.
const SHARE: usize = 2048;

enum Input<'a> {
    Log(Log, Option<Cursor>),
    Stream(String, Box<dyn io::Read + Send + 'a>),
}

/// How the reading of one input went.
struct Outcome {
    format: Result<Option<Format>, Problem>,
    problems: Vec<Problem>,
}

/// What the readers have done between them.
struct Meter<'a> {
    done: AtomicUsize,
    turns: AtomicUsize,
    logs: usize,
    watcher: &'a (dyn Fn(Progress) + Sync),
}

/// One thread's part.
struct Reader<'a, 'env> {
    threads: &'a Scope<'a, 'env>,
    packer: Packer<'a>,
    meter: &'a Meter<'a>,
    store: SyncSender<Result<Load>>,
    unscreened: Vec<Turn>,
    unscreened_bytes: usize,
    /// The turns before those, which are screened while reading goes on.
    screening: Option<ScopedJoinHandle<'a, Vec<Result<Load>>>>,
    load: Load,
    /// Whether the store has failed, so that reading on is of no use.
    is_cut_off: bool,
}

impl Learner<'_> {
    /// Stores what is new in `sources`.
    pub(super) fn take_in(&self, sources: Vec<Source<'_>>, terms: &Terms) -> Result<Summary> {
        if !self.pack.rules().any(|rule| rule.stage == Stage::Redact) {
            return Err(Error::Invalid(
                "these rules have no `redact` rule, so secrets would be stored as they were \
                 typed. Add `extends: builtin` to their pack.yaml, or `redact` rules of your own"
                    .into(),
            ));
        }
        let mut summary = Summary::default();
        let inputs = self.inputs(sources, terms, &mut summary)?;
        let forgotten = &Marks::read(&self.queue.db)?;
        let packer = Packer {
            screen: Screen::new(self.pack),
            terms,
            forgotten,
        };
        let meter = &Meter {
            done: 0.into(),
            turns: 0.into(),
            logs: inputs.len(),
            watcher: self.watcher,
        };
        let outcomes = Mutex::new(Vec::new());
        let inputs = Mutex::new(inputs.into_iter().enumerate());
        let next = || inputs.lock().unwrap_or_else(PoisonError::into_inner).next();
        thread::scope(|scope| {
            let (store, loads) = sync_channel(0);
            for _ in 0..rayon::current_num_threads().min(meter.logs) {
                let mut reader = Reader::new(scope, packer, meter, store.clone());
                let outcomes = &outcomes;
                scope.spawn(move || {
                    while let Some((number, input)) = next().filter(|_| !reader.is_cut_off) {
                        let outcome = reader.read(input);
                        (outcomes.lock().unwrap_or_else(PoisonError::into_inner))
                            .push((number, outcome));
                    }
                    reader.hand_over();
                });
            }
            drop(store);
            loads.into_iter().try_for_each(|load| {
                let batch = self.queue.batch(LEARNER)?;
                load?.store(&batch.db, &terms.screening, &mut summary)?;
                batch.commit()
            })
        })?;
        let mut outcomes = outcomes
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        outcomes.sort_by_key(|&(number, _)| number);
        for (_, outcome) in outcomes {
            summary.problems.extend(outcome.problems);
            match outcome.format {
                Ok(Some(format)) => *summary.logs.entry(format.name()).or_default() += 1,
                Ok(None) => {}
                Err(problem) => summary.unreadable.push(problem),
            }
        }
        Ok(summary)
    }

    /// The streams, and the logs that have changed.
    fn inputs<'s>(
        &self,
        sources: Vec<Source<'s>>,
        terms: &Terms,
        summary: &mut Summary,
    ) -> Result<Vec<Input<'s>>> {
        let (mut inputs, mut paths) = (Vec::new(), Vec::new());
        for source in sources {
            match source {
                Source::Path(path) => paths.push(path),
                Source::Stream(name, input) => inputs.push(Input::Stream(name, input)),
            }
        }
        let (logs, unreadable) = transcript::find(paths);
        summary.unreadable = unreadable;
        let snapshot = self.queue.db.unchecked_transaction()?;
        let mut query =
            snapshot.prepare("SELECT json FROM cursors WHERE path = ? AND screening = ?")?;
        for log in logs {
            let path = place(log.path());
            let key = params![
                path.as_os_str().as_encoded_bytes(),
                terms.screening.as_str()
            ];
            let cursor: Option<Cursor> = query
                .query_row(key, |row| rows::from_json(row, 0))
                .optional()?;
            match cursor {
                Some(cursor) if log.is_unchanged(&cursor) => {
                    summary.unchanged_logs += usize::from(cursor.format().is_some());
                }
                cursor => inputs.push(Input::Log(log, cursor)),
            }
        }
        Ok(inputs)
    }
}

/// What a log's cursor is kept under.
fn place(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl<'a, 'env> Reader<'a, 'env> {
    fn new(
        threads: &'a Scope<'a, 'env>,
        packer: Packer<'a>,
        meter: &'a Meter<'a>,
        store: SyncSender<Result<Load>>,
    ) -> Self {
        Self {
            threads,
            packer,
            meter,
            store,
            unscreened: Vec::new(),
            unscreened_bytes: 0,
            screening: None,
            load: Load::default(),
            is_cut_off: false,
        }
    }

    fn read(&mut self, input: Input<'_>) -> Outcome {
        let (mut problems, mut untold) = (Vec::new(), 0);
        let sink = &mut |item| match item {
            Item::Turn(turn) => self.add_turn(turn),
            Item::Event(event) => {
                if let Err(failure) = self.packer.add_event(&mut self.load, event) {
                    self.add_load(Err(failure));
                }
                self.hand_over_if_full();
            }
            Item::Problem(problem) if problems.len() < limits::PROBLEMS => problems.push(problem),
            Item::Problem(_) => untold += 1,
        };
        let format = match input {
            Input::Stream(name, input) => transcript::read_stream(&name, input, sink),
            Input::Log(log, cursor) => log.read(cursor.as_ref(), sink).map(|cursor| {
                let format = cursor.format();
                self.load.cursors.push((place(log.path()), cursor));
                format
            }),
        };
        if let Some(last) = problems.last().filter(|_| untold > 0) {
            let cause = format!("and {untold} more");
            problems.push(Problem {
                file: last.file.clone(),
                line: None,
                cause,
            });
        }
        self.start_screening();
        self.finish_screening();
        self.meter.advance(1, 0);
        self.hand_over_if_full();
        Outcome { format, problems }
    }

    fn add_turn(&mut self, turn: Turn) {
        let calls = turn
            .calls
            .iter()
            .map(|it| size_of_val(it) + it.arguments.len());
        self.unscreened_bytes += size_of_val(&turn) + turn.text.len() + calls.sum::<usize>();
        self.unscreened.push(turn);
        if self.unscreened_bytes >= UNSCREENED_BYTES {
            self.start_screening();
            self.hand_over_if_full();
        }
    }

    fn start_screening(&mut self) {
        self.finish_screening();
        let (turns, packer) = (take(&mut self.unscreened), self.packer);
        self.unscreened_bytes = 0;
        self.meter.advance(0, turns.len());
        match turns.len() {
            _ if self.is_cut_off => {}
            ..=SHARE => self.add_load(packer.pack(turns)),
            _ => {
                let shares = turns.into_par_iter().chunks(SHARE);
                let screen = move || shares.map(|share| packer.pack(share)).collect();
                self.screening = Some(self.threads.spawn(screen));
            }
        }
    }

    fn finish_screening(&mut self) {
        if let Some(thread) = self.screening.take() {
            let loads = thread.join().unwrap_or_else(|it| panic::resume_unwind(it));
            loads.into_iter().for_each(|load| self.add_load(load));
        }
    }

    fn add_load(&mut self, load: Result<Load>) {
        match load {
            Ok(load) => self.load.append(load),
            failure => self.is_cut_off |= self.store.send(failure).is_err(),
        }
    }

    fn hand_over_if_full(&mut self) {
        if self.load.size >= LOAD_BYTES {
            self.hand_over();
        }
    }

    fn hand_over(&mut self) {
        self.is_cut_off |= self.store.send(Ok(take(&mut self.load))).is_err();
    }
}

impl Meter<'_> {
    fn advance(&self, logs: usize, turns: usize) {
        (self.watcher)(Progress::Reading {
            done: self.done.fetch_add(logs, Relaxed) + logs,
            logs: self.logs,
            turns: self.turns.fetch_add(turns, Relaxed) + turns,
        });
    }
}
