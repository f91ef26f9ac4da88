//! The lifecycle: approve, edit, reject, roll back and reopen.
//!
//! Each action happens once however many processes ask for it, and asking again is no error.

use smol_str::SmolStr;

use super::journal::{Effect, Entry};
use super::refusals::{require, require_not_superseded, require_own_kind, wrong_status};
use super::{Action, Batch, Edits, Event, Queue, effect, installs, rows};
use crate::host::Host;
use crate::propose::model::{Feedback, FeedbackAction, Proposal, Status};
use crate::rules::Pack;
use crate::{Error, Result};

/// An operator at work on a queue.
#[derive(Debug, Clone, Copy)]
pub struct Review<'a> {
    pub(super) queue: &'a Queue,
    pub(super) pack: &'a Pack,
    pub(super) by: &'a str,
    pub(super) revision: Option<u32>,
}

/// What came of an action.
#[derive(Debug, Clone)]
pub struct Reviewed {
    /// The proposal as it is now.
    pub proposal: Proposal,
    /// What was added to its history. Empty if it was as asked already.
    pub events: Vec<Event>,
    /// What the operator should know of what was saved, as its preview gave it.
    pub notes: Vec<String>,
}

impl Queue {
    /// Starts reviewing under `pack`'s rules. History credits each action to `by`.
    pub fn review<'a>(&'a self, pack: &'a Pack, by: &'a str) -> Review<'a> {
        Review {
            queue: self,
            pack,
            by,
            revision: None,
        }
    }
}

impl Review<'_> {
    /// Refuses to act on a proposal that is no longer at the `revision` that was shown.
    pub fn expecting(self, revision: Option<u32>) -> Self {
        Self { revision, ..self }
    }

    /// Makes any `edits`, approves, and saves the job, skill or fact in `to`, or else in the
    /// configured host. A job is saved switched off.
    pub fn approve(&self, id: &str, edits: &Edits, to: Option<Host>) -> Result<Reviewed> {
        self.act(id, |batch, entry| {
            if entry.proposal.status == Status::Approved {
                return self.require_approved_so(&entry.proposal, edits, to);
            }
            require(&entry.proposal, Status::Pending, "approved")?;
            self.revise(batch, entry, edits)?;
            self.require_approvable(&entry.proposal)?;
            let plan = effect::plan(self.queue, self.pack, &entry.proposal, to)?;
            entry.follow(plan);
            self.close(batch, &mut entry.proposal, Status::Approved, "");
            entry.log(batch, Action::Approved, "");
            Ok(())
        })
    }

    /// Changes a pending or approved proposal, if its gate lets the result through. What its
    /// approval saved is changed to match.
    pub fn edit(&self, id: &str, edits: &Edits) -> Result<Reviewed> {
        self.act(id, |batch, entry| match entry.proposal.status {
            Status::Approved => self.edit_approved(batch, entry, edits),
            _ => {
                require(&entry.proposal, Status::Pending, "edited")?;
                self.revise(batch, entry, edits).map(drop)
            }
        })
    }

    /// Turns a pending proposal down. `reason` may be empty.
    pub fn reject(&self, id: &str, reason: &str) -> Result<Reviewed> {
        let reason = self.without_secrets(reason);
        self.act(id, |batch, entry| {
            if entry.proposal.status != Status::Rejected {
                require(&entry.proposal, Status::Pending, "rejected")?;
                self.close(batch, &mut entry.proposal, Status::Rejected, &reason);
                entry.log(batch, Action::Rejected, &reason);
            }
            Ok(())
        })
    }

    /// Takes an approval back, and with it what was saved. Later edits by hand are archived.
    pub fn rollback(&self, id: &str, reason: &str) -> Result<Reviewed> {
        let reason = self.without_secrets(reason);
        self.act(id, |batch, entry| {
            let proposal = &mut entry.proposal;
            if proposal.status == Status::RolledBack {
                return Ok(());
            }
            require(proposal, Status::Approved, "rolled back")?;
            require_own_kind(proposal)?;
            if let Some(applied) = installs::find(&batch.db, &proposal.id)? {
                require_not_superseded(batch, proposal, &applied)?;
                entry.effect = Some(Effect::Undo(applied));
            }
            proposal.status = Status::RolledBack;
            proposal.receipt = None;
            proposal.rolled_back = true;
            proposal.rolled_back_at_utc = Some(batch.now);
            proposal.rollback_reason = unless_empty(&reason);
            entry.log(batch, Action::RolledBack, &reason);
            Ok(())
        })
    }

    /// Puts a rejected, rolled back or retired proposal back in the queue.
    pub fn reopen(&self, id: &str) -> Result<Reviewed> {
        self.act(id, |batch, entry| {
            let proposal = &entry.proposal;
            match proposal.status {
                Status::Approved => return Err(wrong_status(proposal, "reopened")),
                Status::Pending if proposal.retirement.is_none() => {}
                _ => reopen(batch, entry, ""),
            }
            Ok(())
        })
    }

    /// Runs `step` on the proposal while no other writer can, and makes its result durable.
    /// A step that logs nothing has changed nothing.
    fn act(
        &self,
        id: &str,
        step: impl Fn(&Batch<'_>, &mut Entry) -> Result<()>,
    ) -> Result<Reviewed> {
        loop {
            let batch = self.queue.batch(self.by)?;
            let mut entry = Entry::new(rows::resolve(&batch.db, id)?);
            let found = entry.proposal.revision;
            step(&batch, &mut entry)?;
            if !entry.events.is_empty() {
                self.require_revision(&entry.proposal, found)?;
                if entry.effect.is_some() {
                    match self.carry_out(batch, &entry)? {
                        Some(reviewed) => return Ok(reviewed),
                        None => continue,
                    }
                }
                entry.record(&batch)?;
                batch.commit()?;
            }
            return Ok(Reviewed {
                proposal: entry.proposal,
                events: entry.events,
                notes: entry.notes,
            });
        }
    }

    /// Sees a review through the journal. `None` if another process took it up and failed:
    /// only trying again can tell why.
    fn carry_out(&self, batch: Batch<'_>, entry: &Entry) -> Result<Option<Reviewed>> {
        let earlier = self.queue.history(&entry.proposal)?.len();
        let ours = entry.postpone(&batch)?;
        batch.commit()?;
        let batch = self.queue.settle(self.by, Some(ours))?;
        let later = self
            .queue
            .history(&entry.proposal)?
            .into_iter()
            .skip(earlier);
        let events: Vec<_> = later.take(entry.events.len()).collect();
        let step = |event: &Event| (event.at, event.action);
        let is_recorded = events.iter().map(step).eq(entry.events.iter().map(step));
        let proposal = rows::resolve(&batch.db, &entry.proposal.id)?;
        Ok(is_recorded.then_some(Reviewed {
            proposal,
            events,
            notes: entry.notes.clone(),
        }))
    }

    /// Makes the edits, and gives the fields that they changed.
    fn revise(&self, batch: &Batch<'_>, entry: &mut Entry, edits: &Edits) -> Result<Vec<SmolStr>> {
        let trial = self.trial(&entry.proposal, edits)?;
        if let Some(refusal) = trial.refusal {
            return Err(Error::Refused(refusal));
        }
        if !trial.changed_fields.is_empty() {
            entry.proposal = trial.proposal;
            entry.log(batch, Action::Edited, &trial.changed_fields.join(", "));
        }
        Ok(trial.changed_fields)
    }

    fn edit_approved(&self, batch: &Batch<'_>, entry: &mut Entry, edits: &Edits) -> Result<()> {
        let before = entry.proposal.clone();
        let changed_fields = self.revise(batch, entry, edits)?;
        if changed_fields.is_empty() {
            return Ok(());
        }
        let proposal = &mut entry.proposal;
        proposal.feedback_events.push(Feedback {
            action: FeedbackAction::EditedAfterApproval,
            before_quality_score: before.score(),
            after_quality_score: proposal.score(),
            summary: self.summary("review.edited", proposal, &changed_fields),
            created_at_utc: batch.now,
            changed_fields,
        });
        if let Some(applied) = installs::find(&batch.db, &proposal.id)? {
            require_not_superseded(batch, proposal, &applied)?;
            let plan = effect::plan_update(self.queue, self.pack, proposal, &applied)?;
            entry.follow(plan);
        } else if before.automation_draft.is_none() && proposal.automation_draft.is_some() {
            reopen(batch, entry, "it is a job now, which nobody has approved");
        }
        Ok(())
    }

    /// Ends a pending proposal's review, with its feedback.
    fn close(&self, batch: &Batch<'_>, proposal: &mut Proposal, status: Status, reason: &str) {
        let changed_fields = proposal.edited_fields.clone();
        let (action, message) = match (status, changed_fields.is_empty()) {
            (Status::Rejected, _) => (FeedbackAction::Rejected, "review.rejected"),
            (_, true) => (FeedbackAction::AcceptedWithoutEdits, "review.accepted"),
            (_, false) => (
                FeedbackAction::EditedThenAccepted,
                "review.accepted_with_edits",
            ),
        };
        let summary = unless_empty(reason);
        proposal.feedback_events.push(Feedback {
            action,
            before_quality_score: proposal.score_before_edits.or(proposal.score()),
            after_quality_score: proposal.score(),
            summary: summary.unwrap_or_else(|| self.summary(message, proposal, &changed_fields)),
            created_at_utc: batch.now,
            changed_fields,
        });
        proposal.status = status;
        proposal.retirement = None;
        proposal.reviewed_at_utc = Some(batch.now);
        proposal.review_notes = unless_empty(reason);
    }

    fn summary(&self, message: &str, proposal: &Proposal, fields: &[SmolStr]) -> SmolStr {
        (self.pack).message(
            message,
            proposal.language(),
            &[("fields", &fields.join(", "))],
        )
    }
}

fn reopen(batch: &Batch<'_>, entry: &mut Entry, note: &str) {
    entry.proposal = Proposal {
        status: Status::Pending,
        retirement: None,
        reviewed_at_utc: None,
        review_notes: None,
        rolled_back: false,
        rolled_back_at_utc: None,
        rollback_reason: None,
        ..std::mem::take(&mut entry.proposal)
    };
    entry.log(batch, Action::Reopened, note);
}

fn unless_empty(text: &str) -> Option<SmolStr> {
    (!text.is_empty()).then(|| text.into())
}
