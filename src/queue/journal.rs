//! Keeps the store and the hosts' files in agreement, wherever a process is cut off.
//!
//! A review that touches a file is first committed to the journal. Whoever uses the store next,
//! as a rule the same process, does the file's part, which can be repeated, and records the
//! review in the transaction that strikes it from the journal. If the file's part fails, the
//! review is struck all the same, and the proposal stays as it was.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{Action, Batch, Event, Queue, installs, rows};
use crate::host::{self, Hosts, Undone};
use crate::propose::model::Proposal;
use crate::{Error, Result};

/// A review that has been decided.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The proposal afterwards.
    pub proposal: Proposal,
    /// Its new lines of history.
    pub events: Vec<Event>,
    pub effect: Option<Effect>,
    /// What to tell the operator of the effect.
    #[serde(skip)]
    pub notes: Vec<String>,
}

/// A review's part outside the store.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Apply(host::Receipt),
    Undo(host::Receipt),
}

impl Entry {
    pub fn new(proposal: Proposal) -> Self {
        Self {
            proposal,
            events: Vec::new(),
            effect: None,
            notes: Vec::new(),
        }
    }

    /// Makes `plan` its effect.
    pub fn follow(&mut self, plan: Option<host::Plan>) {
        if let Some(plan) = plan {
            (self.effect, self.notes) = (Some(Effect::Apply(plan.receipt)), plan.notes);
        }
    }

    /// Makes the proposal its next revision, with a line of history.
    pub fn log(&mut self, batch: &Batch<'_>, action: Action, note: &str) {
        (self.events).push(batch.stamp(&mut self.proposal, action, note));
    }

    pub fn record(&self, batch: &Batch<'_>) -> Result<()> {
        rows::write(&batch.db, &self.proposal)?;
        (self.events.iter()).try_for_each(|event| event.append(&batch.db, &self.proposal))
    }

    /// Whoever asked for the review may be gone, so history has to say what became of it.
    fn record_failure(&self, batch: &Batch<'_>, cause: &Error) -> Result<()> {
        let (Some(stored), Some(asked)) = (batch.find(&self.proposal.id)?, self.events.last())
        else {
            return Ok(());
        };
        let cause = cause.to_string();
        let note = format!(
            "not {}: {}",
            asked.action,
            cause.lines().next().unwrap_or_default()
        );
        let failure = Event {
            by: asked.by.clone(),
            ..batch.event(&stored, Action::Failed, &note)
        };
        failure.append(&batch.db, &stored)
    }

    /// Puts it in the journal, and gives its number there.
    pub fn postpone(&self, batch: &Batch<'_>) -> Result<i64> {
        let mut insert = batch.db.prepare("INSERT INTO journal (json) VALUES (?)")?;
        Ok(insert.insert([rows::to_json(self)?])?)
    }

    /// Does the file's part, and gives the receipt of what is in place afterwards.
    fn perform(&mut self, hosts: &Hosts) -> Result<Option<host::Receipt>> {
        let (kept, outcome) = match &self.effect {
            None => return Ok(None),
            Some(Effect::Apply(planned)) => {
                let applied = hosts.apply(planned)?;
                let outcome = format!("saved in {}", hosts.path(&applied).display());
                (Some(applied), outcome)
            }
            Some(Effect::Undo(applied)) => (None, describe(hosts.undo(applied)?, hosts, applied)),
        };
        installs::show(&mut self.proposal, hosts, kept.as_ref());
        if let Some(event) = self.events.last_mut() {
            event.note = match event.note.as_str() {
                "" => outcome,
                note => format!("{note}; {outcome}"),
            };
        }
        Ok(kept)
    }
}

fn describe(undone: Undone, hosts: &Hosts, applied: &host::Receipt) -> String {
    let path = hosts.path(applied);
    match undone {
        Undone::Removed => format!("removed from {}", path.display()),
        Undone::Restored(fact) => format!("put “{fact}” back in {}", path.display()),
        Undone::Archived(kept) => {
            format!("it had been edited, so it is kept in {}", kept.display())
        }
        Undone::Nothing => format!("nothing of refrain's is left in {}", path.display()),
    }
}

/// The oldest review that has not been finished, with its number.
pub fn unfinished(db: &Connection) -> Result<Option<(i64, Entry)>> {
    let mut query = db.prepare_cached("SELECT number, json FROM journal ORDER BY number")?;
    let mut entries = query.query_map([], |row| Ok((row.get(0)?, rows::from_json(row, 1)?)))?;
    Ok(entries.next().transpose()?)
}

impl Queue {
    /// Finishes what is in the journal, and gives a transaction in which it is empty.
    /// If the review numbered `ours` fails, that is the error. Any other failure goes into history.
    pub(super) fn settle(&self, by: &str, ours: Option<i64>) -> Result<Batch<'_>> {
        loop {
            let batch = Batch::begin(&self.db, by)?;
            let Some((number, mut entry)) = unfinished(&batch.db)? else {
                return Ok(batch);
            };
            let performed = entry.perform(&self.hosts()?);
            (batch.db).execute("DELETE FROM journal WHERE number = ?", [number])?;
            match performed {
                Ok(kept) => {
                    entry.record(&batch)?;
                    installs::keep(&batch.db, &entry.proposal.id, kept.as_ref())?;
                }
                Err(cause) if ours == Some(number) => return batch.commit().and(Err(cause)),
                Err(cause) => entry.record_failure(&batch, &cause)?,
            }
            batch.commit()?;
        }
    }
}
