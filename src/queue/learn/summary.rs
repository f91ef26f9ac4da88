//! What learning reports.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use smol_str::SmolStr;

use super::{Learner, Sighting};
use crate::Result;
use crate::queue::rows;
use crate::transcript::Problem;

/// How many near misses a summary names.
const CLOSEST: u32 = 3;

/// What one run did.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// How many logs were read, by format.
    pub logs: BTreeMap<&'static str, usize>,
    /// How many were as an earlier run had left them.
    pub unchanged_logs: usize,
    /// What they held.
    pub turns: Turns,
    /// What in them is no evidence.
    pub left_out: LeftOut,
    /// What became of the queue.
    pub proposals: Proposals,
    /// If nothing waits for review, the requests that came nearest to being habits.
    pub closest: Vec<Sighting>,
    /// The lines that were skipped.
    pub problems: Vec<Problem>,
    /// The paths and streams that could not be read, or not to their end.
    pub unreadable: Vec<Problem>,
    /// The hosts' files that could not be read, and so were not compared with.
    pub warnings: Vec<String>,
}

/// Counts of evidence.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Turns {
    /// Typed turns that this run read, copies included.
    pub read: usize,
    /// Those of them that were not stored yet.
    pub new: usize,
    /// Typed turns in the store now.
    pub stored: usize,
    /// The people who typed those.
    pub actors: usize,
    /// Runtime events that this run added.
    pub events: usize,
}

/// Counts of the turns that are no evidence.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct LeftOut {
    /// Those that no person typed, by reason.
    pub machine: BTreeMap<SmolStr, usize>,
    /// Those that had been read already, in this run or an earlier one.
    pub copies: usize,
    /// Those of a forgotten actor or session.
    pub forgotten: usize,
    /// Those older than the retention period.
    pub expired: usize,
}

/// What became of the queue.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Proposals {
    /// How many were added, hidden ones too.
    pub new: usize,
    /// How many pending ones changed.
    pub updated: usize,
    /// How many of those left the default list.
    pub retired: usize,
    /// How many that nobody had touched were taken back, as the evidence is gone.
    pub withdrawn: usize,
    /// How many wait for review now.
    pub waiting: usize,
    /// The ids of approved jobs that were found switched on.
    pub enabled: Vec<SmolStr>,
    /// The ids of approved jobs and skills that were found changed in their host.
    pub edited_after_approval: Vec<SmolStr>,
}

/// How far a run has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// It is reading logs.
    Reading {
        /// How many it has finished.
        done: usize,
        /// How many there are.
        logs: usize,
        /// The turns in them so far.
        turns: usize,
    },
    /// It is looking for habits.
    Learning {
        /// For how many people it has finished.
        done: usize,
        /// How many have news.
        actors: usize,
    },
}

impl LeftOut {
    pub(super) fn add(&mut self, other: Self) {
        for (reason, count) in other.machine {
            *self.machine.entry(reason).or_default() += count;
        }
        self.copies += other.copies;
        self.forgotten += other.forgotten;
        self.expired += other.expired;
    }
}

impl Learner<'_> {
    /// Adds what is true of the whole store, and not only of this run.
    pub(super) fn describe_store(&self, summary: &mut Summary) -> Result<()> {
        let db = &self.queue.db;
        let (actors, turns): (u32, u32) = db.query_row(
            "SELECT count(*), ifnull(sum(turns), 0) FROM actors WHERE turns > 0",
            [],
            |row| row.try_into(),
        )?;
        (summary.turns.actors, summary.turns.stored) = (actors as usize, turns as usize);
        if summary.proposals.waiting == 0 {
            let mut query = db.prepare(
                "SELECT closest FROM actors WHERE closest IS NOT NULL
                 ORDER BY closest ->> 'days' DESC, closest ->> 'count' DESC, name LIMIT ?",
            )?;
            let closest = query.query_map([CLOSEST], |row| rows::from_json(row, 0))?;
            summary.closest = closest.collect::<Result<_, _>>()?;
        }
        Ok(())
    }
}
