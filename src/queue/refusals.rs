//! When a review action is not allowed, and what the operator can do instead.

use super::{Batch, Edits, Review, gates, installs};
use crate::host::{self, Host};
use crate::propose::automation::Decision;
use crate::propose::model::{Kind, Proposal, Status};
use crate::{Error, Result};

impl Review<'_> {
    pub(super) fn require_revision(&self, proposal: &Proposal, found: u32) -> Result<()> {
        match self.revision {
            Some(shown) if shown != found => Err(Error::Refused(format!(
                "{} has changed since it was shown (revision {shown} then, {found} now), so \
                 nothing was done. Look at it again",
                proposal.short_id()
            ))),
            _ => Ok(()),
        }
    }

    /// Refuses unless an approval would be allowed as the proposal stands.
    pub(super) fn require_approvable(&self, proposal: &Proposal) -> Result<()> {
        require_own_kind(proposal)?;
        let id = proposal.short_id();
        if proposal.decision() == Some(Decision::Suppressed) {
            return Err(Error::Refused(format!(
                "{id} is suppressed: the rules see no task in it. `refrain explain {id}` says why, \
                 and `refrain edit {id}` can make one of it"
            )));
        }
        // A job is saved as it was shown, and switched off. The rest takes effect at once, and
        // may have been imported, so it must pass today's rules.
        if proposal.kind == Kind::Automation {
            return Ok(());
        }
        let mut judged = proposal.clone();
        self.queue.gates(self.pack)?.regate(&mut judged)?;
        match gates::objections(&judged.trace) {
            Some(why) => Err(Error::Refused(format!("{id} cannot be approved:\n{why}"))),
            None => Ok(()),
        }
    }

    /// A second approval is welcome only if it asks for what the first one did.
    pub(super) fn require_approved_so(
        &self,
        done: &Proposal,
        edits: &Edits,
        to: Option<Host>,
    ) -> Result<()> {
        let id = done.short_id();
        if let (Some(receipt), Some(to)) = (&done.receipt, to)
            && receipt.host != to.name()
        {
            return Err(Error::Refused(format!(
                "{id} is approved already, and saved in {}. To move it to {to}, roll it back, \
                 reopen it and approve it again",
                receipt.host
            )));
        }
        if self.trial(done, edits)?.changed_fields.is_empty() {
            return Ok(());
        }
        Err(Error::Refused(format!(
            "{id} is approved already; change it with `refrain edit {id}`"
        )))
    }
}

pub fn require(proposal: &Proposal, status: Status, done: &str) -> Result<()> {
    if proposal.status == status {
        return Ok(());
    }
    Err(wrong_status(proposal, done))
}

pub fn wrong_status(proposal: &Proposal, done: &str) -> Error {
    let id = proposal.short_id();
    let (status, way_on) = match proposal.status {
        Status::Pending => ("pending", format!("`refrain reject {id}` turns it down")),
        Status::Approved => (
            "approved",
            format!("`refrain rollback {id}` takes that back"),
        ),
        Status::Rejected => ("rejected", format!("`refrain reopen {id}` puts it back")),
        Status::RolledBack => ("rolled back", format!("`refrain reopen {id}` puts it back")),
    };
    Error::Refused(format!(
        "{id} is {status}, so it cannot be {done}; {way_on}"
    ))
}

pub fn require_own_kind(proposal: &Proposal) -> Result<()> {
    match &proposal.kind {
        Kind::Foreign(kind) => Err(Error::Refused(format!(
            "{} is a `{kind}`, which refrain keeps but does not know how to apply or change",
            proposal.short_id()
        ))),
        _ => Ok(()),
    }
}

/// Undoing the later fact would bring this one back, so it has to go first.
pub fn require_not_superseded(
    batch: &Batch<'_>,
    proposal: &Proposal,
    applied: &host::Receipt,
) -> Result<()> {
    if proposal.kind != Kind::Profile {
        return Ok(());
    }
    for (other, _) in installs::all(&batch.db)? {
        // A person who goes back to a fact makes each of two supersede the other.
        if other.supersedes(applied)
            && let Some(later) = batch.find(&other.proposal)?
            && later.reviewed_at_utc >= proposal.reviewed_at_utc
        {
            return Err(Error::Refused(format!(
                "{} has taken this fact's place in the profile; roll that back first",
                later.id
            )));
        }
    }
    Ok(())
}
