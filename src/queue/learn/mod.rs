//! Turns logs into proposals.
//!
//! A run has two halves. Logs are read, screened and stored (`intake`); then each person with
//! news is learned from afresh, from all of their stored turns (`refresh`). Proposals therefore
//! depend on what is stored, and not on how it arrived. Both halves commit as they go, so a run
//! that is cut off loses nothing, and a review never waits long.
//!
//! ```
//! use refrain::{Pack, Query, Queue, Source};
//!
//! let log = r#"{"role": "user", "content": "From now on, always answer in metric units."}"#;
//! let (home, pack) = (tempfile::tempdir()?, Pack::builtin()?);
//! let queue = Queue::open(home.path())?;
//! queue.learner(&pack).learn(vec![Source::stream("example", log.as_bytes())])?;
//! assert_eq!(queue.list(&Query::waiting())?.total, 1);
//! # Ok::<(), refrain::Error>(())
//! ```

mod failures;
mod forget;
mod intake;
mod load;
mod memory;
mod parcel;
mod recall;
mod refresh;
mod rehearse;
mod summary;
mod timeline;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use smol_str::SmolStr;

use super::{Query, Queue, store};
use crate::Result;
pub use crate::propose::find::Sighting;
use crate::propose::model::digest;
use crate::rules::Pack;
use crate::schedule::Zone;
#[doc(inline)]
pub use crate::transcript::Problem;
pub(super) use forget::Marks;
pub use forget::{Forgotten, Remnant, Subject};
#[doc(hidden)]
pub use rehearse::rehearse;
pub use summary::{LeftOut, Progress, Proposals, Summary, Turns};

/// Who history credits with what learning does.
const LEARNER: &str = "refrain";
const DAY: i64 = 24 * 60 * 60;

/// Something to learn from.
pub enum Source<'a> {
    /// A file, or a folder to search. Only what is new in it is read.
    Path(PathBuf),
    /// A log in any format, and what to call it in problems.
    Stream(String, Box<dyn Read + Send + 'a>),
}

/// Learns into one queue, under one pack's rules.
#[derive(Clone, Copy)]
pub struct Learner<'a> {
    queue: &'a Queue,
    pack: &'a Pack,
    watcher: &'a (dyn Fn(Progress) + Sync),
}

/// The settings that decide which turns are stored, and how.
#[derive(Debug)]
struct Terms {
    zone: Zone,
    /// In seconds.
    retention: i64,
    /// Identifies them and the pack. When it changes, logs are read again.
    screening: SmolStr,
    /// Whether the pack is the built-in one.
    is_builtin: bool,
}

impl<'a> Source<'a> {
    /// A log from standard input, a request's body or the like.
    pub fn stream(name: &str, input: impl Read + Send + 'a) -> Self {
        Self::Stream(name.to_owned(), Box::new(input))
    }
}

impl Queue {
    /// Starts learning under `pack`'s rules.
    pub fn learner<'a>(&'a self, pack: &'a Pack) -> Learner<'a> {
        Learner {
            queue: self,
            pack,
            watcher: &|_| {},
        }
    }
}

impl<'a> Learner<'a> {
    /// Tells `watcher` how far the work has come, from any thread.
    pub fn watched_by(self, watcher: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { watcher, ..self }
    }

    /// Stores what is new in `sources`, and brings the queue up to date with all that is stored.
    /// What cannot be read is named in the summary, and is no error.
    pub fn learn(&self, sources: Vec<Source<'_>>) -> Result<Summary> {
        let _turn = self.wait_for_turn()?;
        let terms = self.terms()?;
        let mut summary = self.take_in(sources, &terms)?;
        self.notice_changes(&mut summary)?;
        self.refresh(&terms, &mut summary)?;
        summary.proposals.waiting = self.queue.counts(&Query::waiting())?.total;
        self.describe_store(&mut summary)?;
        Ok(summary)
    }

    /// Only stores what is new in `sources`, which is quick. The next [`Self::learn`] drops the
    /// copies and the expired turns among it, and learns from the rest.
    pub fn store(&self, sources: Vec<Source<'_>>) -> Result<Summary> {
        let (_turn, terms, db) = (self.wait_for_turn()?, self.terms()?, &self.queue.db);
        let last = "SELECT ifnull(max(number), 0) FROM parcels";
        let last: i64 = db.query_row(last, [], |row| row.get(0))?;
        let mut summary = self.take_in(sources, &terms)?;
        let cutoff = refresh::present(db)? - terms.retention;
        parcel::Stored::each(db, "number > ?", [last], |parcel| {
            let turns = parcel.turns()?;
            summary.left_out.expired += turns.iter().filter(|it| it.is_before(cutoff)).count();
            Ok(())
        })?;
        Ok(summary)
    }

    /// Whether any turns were stored and not learned from, as when a run was cut off.
    pub fn is_behind(&self) -> Result<bool> {
        let mut query = (self.queue.db).prepare(
            "SELECT 1 FROM actors JOIN parcels ON actor = name AND number > last_parcel",
        )?;
        Ok(query.exists([])?)
    }

    /// Whether any turn is stored.
    pub fn has_turns(&self) -> Result<bool> {
        Ok(self.queue.db.prepare("SELECT 1 FROM parcels")?.exists([])?)
    }

    /// Only one process at a time changes the stored turns.
    fn wait_for_turn(&self) -> Result<File> {
        store::lock(self.queue.home(), "learn.lock")
    }

    fn terms(&self) -> Result<Terms> {
        let hosts = self.queue.hosts()?;
        let config = hosts.config();
        let (zone, days) = (config.zone(), config.retention_days);
        let (version, rules) = (env!("CARGO_PKG_VERSION"), self.pack.digest());
        Ok(Terms {
            screening: digest(&format!("{version} {rules} {} {days}", zone.name()))[..16].into(),
            retention: i64::from(days) * DAY,
            is_builtin: self.pack.source().folder().is_none(),
            zone,
        })
    }

    fn notice_changes(&self, summary: &mut Summary) -> Result<()> {
        let batch = self.queue.batch(LEARNER)?;
        let noticed = (self.queue.review(self.pack, LEARNER)).notice_changes(&batch)?;
        summary.proposals.enabled = noticed.enabled;
        summary.proposals.edited_after_approval = noticed.edited;
        (summary.warnings).extend(noticed.problems.iter().map(ToString::to_string));
        batch.commit()
    }
}

impl fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => path.fmt(f),
            Self::Stream(name, _) => name.fmt(f),
        }
    }
}

impl fmt::Debug for Learner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Learner").field("queue", self.queue)).finish_non_exhaustive()
    }
}
