//! Writes to the store: any number of changes that happen together or not at all.

use chrono::{DateTime, SubsecRound, Utc};
use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{Action, Event, Queue, rows};
use crate::Result;
use crate::propose::model::{Proposal, Status};

/// A transaction on the queue. Other writers wait for it; dropping it undoes it.
#[derive(Debug)]
pub struct Batch<'q> {
    pub(super) db: Transaction<'q>,
    pub(super) by: String,
    pub(super) now: DateTime<Utc>,
}

/// What filing a proposal did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filed {
    /// It is new to the queue.
    New,
    /// It changed the pending proposal with its id.
    Updated,
    /// The pending proposal with its id says the same already.
    Unchanged,
    /// The proposal with its id has been reviewed, and was left alone.
    Reviewed,
}

impl Queue {
    /// Starts a transaction, whose changes history credits to `by`.
    #[doc(hidden)]
    pub fn batch(&self, by: &str) -> Result<Batch<'_>> {
        self.settle(by, None)
    }

    /// Adds a proposal, or brings the pending one with its id up to date, and gives it as stored.
    pub fn file(&self, proposal: Proposal, by: &str) -> Result<(Proposal, Filed)> {
        let batch = self.batch(by)?;
        let filed = batch.file(proposal)?;
        batch.commit()?;
        Ok(filed)
    }
}

impl<'q> Batch<'q> {
    pub(super) fn begin(db: &'q Connection, by: &str) -> Result<Self> {
        Ok(Self {
            db: Transaction::new_unchecked(db, TransactionBehavior::Immediate)?,
            by: by.to_owned(),
            now: Utc::now().trunc_subsecs(3),
        })
    }

    /// The proposal with exactly this id.
    pub(crate) fn find(&self, id: &str) -> Result<Option<Proposal>> {
        rows::find(&self.db, id)
    }

    /// Every proposal that came from one person, oldest first.
    pub(crate) fn of_actor(&self, actor: &str) -> Result<Vec<Proposal>> {
        rows::of_actor(&self.db, actor, None)
    }

    /// Adds a proposal, or brings the pending one with its id up to date, and gives it as it
    /// is stored. `fresh` holds all the evidence there is, old and new. A proposal that an
    /// operator has edited takes only the evidence.
    pub fn file(&self, fresh: Proposal) -> Result<(Proposal, Filed)> {
        self.file_over(self.find(&fresh.id)?, fresh)
    }

    /// The same, for a caller that has read the proposal with that id in this transaction.
    pub(super) fn file_over(
        &self,
        stored: Option<Proposal>,
        mut fresh: Proposal,
    ) -> Result<(Proposal, Filed)> {
        let Some(stored) = stored else {
            fresh.created_at_utc = self.now;
            self.save(&mut fresh, Action::Filed, "")?;
            return Ok((fresh, Filed::New));
        };
        if stored.status != Status::Pending {
            return Ok((stored, Filed::Reviewed));
        }
        let mut merged = merge(&stored, fresh);
        if merged == stored {
            return Ok((stored, Filed::Unchanged));
        }
        let (action, note) = match (&stored.retirement, &merged.retirement) {
            (None, Some(retirement)) => (Action::Retired, retirement.reason.clone()),
            _ => (Action::Updated, Default::default()),
        };
        self.save(&mut merged, action, &note)?;
        Ok((merged, Filed::Updated))
    }

    /// Stores a proposal as its next revision, with a line of history.
    pub(super) fn save(&self, proposal: &mut Proposal, action: Action, note: &str) -> Result<()> {
        let event = self.stamp(proposal, action, note);
        self.record(proposal, &event)
    }

    /// Makes a proposal its next revision, and gives the line of history for that.
    pub(super) fn stamp(&self, proposal: &mut Proposal, action: Action, note: &str) -> Event {
        proposal.revision = proposal.revision.saturating_add(1);
        proposal.updated_at_utc = self.now;
        self.event(proposal, action, note)
    }

    pub(super) fn event(&self, proposal: &Proposal, action: Action, note: &str) -> Event {
        Event {
            at: self.now,
            by: self.by.clone(),
            action,
            revision: proposal.revision,
            note: note.to_owned(),
        }
    }

    pub(super) fn record(&self, proposal: &Proposal, event: &Event) -> Result<()> {
        rows::write(&self.db, proposal)?;
        event.append(&self.db, proposal)
    }

    /// Erases a proposal and its history. What its approval wrote stays where it is.
    pub fn erase(&self, id: &str) -> Result<()> {
        (self
            .db
            .prepare_cached("DELETE FROM proposals WHERE id = ?")?)
        .execute([id])?;
        Ok(())
    }

    /// Makes the changes durable.
    pub fn commit(self) -> Result<()> {
        Ok(self.db.commit()?)
    }
}

/// What `stored` becomes when the same thing is observed again as `fresh`.
fn merge(stored: &Proposal, fresh: Proposal) -> Proposal {
    if !stored.edited_fields.is_empty() {
        return Proposal {
            source_session_ids: fresh.source_session_ids,
            source_turn_ids: fresh.source_turn_ids,
            repeated_count: fresh.repeated_count,
            created_reason: fresh.created_reason,
            evidence: fresh.evidence,
            retirement: fresh.retirement,
            ..stored.clone()
        };
    }
    let mut merged = Proposal {
        status: Status::Pending,
        revision: stored.revision,
        created_at_utc: stored.created_at_utc,
        updated_at_utc: stored.updated_at_utc,
        feedback_events: stored.feedback_events.clone(),
        metadata: stored.metadata.clone(),
        original: stored.original.clone(),
        ..fresh
    };
    // The next runs move with the clock, which is no change to the proposal.
    if merged.job() == stored.job()
        && merged.rules_digest == stored.rules_digest
        && let Some(preview) = &mut merged.automation_suggestion_preview
        && let Some(before) = &stored.automation_suggestion_preview
    {
        preview.timing.clone_from(&before.timing);
    }
    merged
}
