//! Who did what to a proposal, and when. Nothing is ever taken out of it.

use chrono::{DateTime, Utc};
use rusqlite::{Connection, Row, params};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Queue;
use crate::Result;
use crate::propose::model::Proposal;
use crate::terms::terms;

terms! {
    /// A step in a proposal's life.
    Action {
        /// It entered the queue.
        Filed = "filed",
        /// It came from a file.
        Imported = "imported",
        /// New evidence or new rules changed it.
        Updated = "updated",
        /// It left the default list.
        Retired = "retired",
        /// Its content was changed.
        Edited = "edited",
        /// It was approved.
        Approved = "approved",
        /// Its job was first seen switched on.
        Enabled = "enabled",
        /// It was rejected.
        Rejected = "rejected",
        /// Its approval was taken back.
        RolledBack = "rolled_back",
        /// It was put back in the queue.
        Reopened = "reopened",
        /// A review that was cut off could not be finished, and so does not count.
        Failed = "failed",
    }
}

/// One line of a proposal's history.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    /// When.
    pub at: DateTime<Utc>,
    /// Who.
    pub by: String,
    /// What.
    pub action: Action,
    /// The proposal's revision afterwards.
    pub revision: u32,
    /// The reason, the changed fields or the place written to. It may be empty.
    pub note: String,
}

impl Event {
    pub(super) fn append(&self, db: &Connection, proposal: &Proposal) -> Result<()> {
        let mut insert = db.prepare_cached(
            "INSERT INTO history (proposal, at, who, action, revision, note)
             VALUES (?, ?, ?, ?, ?, ?)",
        )?;
        insert.execute(params![
            proposal.id.as_str(),
            self.at.to_rfc3339(),
            self.by,
            self.action.name(),
            self.revision,
            self.note,
        ])?;
        Ok(())
    }

    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            at: parse(row, 0)?,
            by: row.get(1)?,
            action: parse(row, 2)?,
            revision: row.get(3)?,
            note: row.get(4)?,
        })
    }
}

fn parse<T: std::str::FromStr>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    let parsed = row.get_ref(column)?.as_str()?.parse();
    parsed.map_err(|_| rusqlite::types::FromSqlError::InvalidType.into())
}

impl Queue {
    /// Everything that has happened to a proposal, oldest first.
    pub fn history(&self, proposal: &Proposal) -> Result<Vec<Event>> {
        let mut query = self.db.prepare_cached(
            "SELECT at, who, action, revision, note FROM history
             WHERE proposal = ? ORDER BY number",
        )?;
        let events = query.query_map([proposal.id.as_str()], Event::read)?;
        Ok(events.collect::<Result<_, _>>()?)
    }
}
