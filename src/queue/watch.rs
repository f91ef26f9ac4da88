//! Notices what people have done, in the hosts, to the things that they approved.

use smol_str::SmolStr;

use super::{Action, Batch, Review, installs};
use crate::host::{Host, State};
use crate::propose::model::{Feedback, FeedbackAction, Proposal, digest};
use crate::{Error, Result};

/// What a look at the hosts found that had not been recorded yet.
#[derive(Debug, Default)]
pub struct Noticed {
    /// The ids of proposals whose job has been switched on.
    pub enabled: Vec<SmolStr>,
    /// The ids of proposals whose job or skill has been changed.
    pub edited: Vec<SmolStr>,
    /// The places that could not be read.
    pub problems: Vec<Error>,
}

impl Review<'_> {
    /// Looks at everything that approvals saved. Records, once each, a job that has been
    /// switched on, and `edited_after_approval` for a job or skill that has been changed.
    pub(crate) fn notice_changes(&self, batch: &Batch<'_>) -> Result<Noticed> {
        let (hosts, gates) = (self.queue.hosts()?, self.queue.gates(self.pack)?);
        let mut noticed = Noticed::default();
        for (applied, seen) in installs::all(&batch.db)? {
            let found = match hosts.inspect(&applied) {
                Ok(found) if matches!(found.state, State::Edited | State::Enabled) => found,
                Ok(_) => continue,
                Err(problem) => {
                    noticed.problems.push(problem);
                    continue;
                }
            };
            let Some(mut proposal) = batch.find(&applied.proposal)? else {
                continue;
            };
            let change = digest(&super::rows::to_json(&(&found.changed, &found.job))?);
            if !found.changed.is_empty() && change != seen {
                let verdict = (found.job.as_ref()).map(|job| gates.gate_job(&proposal, job));
                let score = verdict.transpose()?.map(|it| it.automation_quality.score);
                self.record_edit(batch, &mut proposal, applied.host, &found.changed, score)?;
                installs::mark_seen(&batch.db, &proposal.id, &change)?;
                noticed.edited.push(proposal.id.clone());
            }
            if found.state == State::Enabled
                && let Some(receipt) = &mut proposal.receipt
                && receipt.enabled_at_utc.is_none()
            {
                receipt.enabled_at_utc = Some(batch.now);
                batch.save(
                    &mut proposal,
                    Action::Enabled,
                    &format!("in {}", applied.host),
                )?;
                noticed.enabled.push(proposal.id);
            }
        }
        Ok(noticed)
    }

    fn record_edit(
        &self,
        batch: &Batch<'_>,
        proposal: &mut Proposal,
        host: Host,
        changed: &[&str],
        score: Option<u8>,
    ) -> Result<()> {
        let fields = changed.join(", ");
        let summary = self.pack.message(
            "review.edited_in_host",
            proposal.language(),
            &[("host", &host), ("fields", &fields)],
        );
        proposal.feedback_events.push(Feedback {
            action: FeedbackAction::EditedAfterApproval,
            changed_fields: changed.iter().copied().map(Into::into).collect(),
            before_quality_score: proposal.score(),
            after_quality_score: score,
            summary,
            created_at_utc: batch.now,
        });
        batch.save(proposal, Action::Edited, &format!("{fields}, in {host}"))
    }
}
