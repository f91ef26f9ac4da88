//! What approvals have written to the hosts.

use foldhash::HashSet;
use rusqlite::{Connection, OptionalExtension};

use super::rows;
use crate::Result;
use crate::host::{self, Hosts, State};
use crate::propose::model::{Kind, Proposal, Receipt};

/// The host's receipt for a proposal, if this store's approval of it wrote something.
pub fn find(db: &Connection, id: &str) -> Result<Option<host::Receipt>> {
    let mut query = db.prepare_cached("SELECT receipt FROM installs WHERE proposal = ?")?;
    Ok((query.query_row([id], |row| rows::from_json(row, 0))).optional()?)
}

/// Every receipt, with the last change in the host that was recorded for it.
pub fn all(db: &Connection) -> Result<Vec<(host::Receipt, String)>> {
    let mut query = db.prepare_cached("SELECT receipt, seen FROM installs ORDER BY proposal")?;
    let rows = query.query_map([], |row| Ok((rows::from_json(row, 0)?, row.get(1)?)))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// The proposals whose facts a later one has taken out.
pub fn replaced(db: &Connection, hosts: &Hosts) -> Result<HashSet<String>> {
    let all = all(db)?;
    let is_gone = |earlier: &&host::Receipt| {
        all.iter().any(|(later, _)| later.supersedes(earlier))
            && (hosts.inspect(earlier)).is_ok_and(|it| it.state == State::Absent)
    };
    let gone = all.iter().map(|(receipt, _)| receipt).filter(is_gone);
    Ok(gone.map(|it| it.proposal.clone()).collect())
}

/// Keeps a proposal's receipt, or drops it.
pub fn keep(db: &Connection, id: &str, receipt: Option<&host::Receipt>) -> Result<()> {
    match receipt {
        Some(receipt) => db.execute(
            "INSERT OR REPLACE INTO installs (proposal, receipt) VALUES (?, ?)",
            [id, &rows::to_json(receipt)?],
        ),
        None => db.execute("DELETE FROM installs WHERE proposal = ?", [id]),
    }?;
    Ok(())
}

pub fn mark_seen(db: &Connection, id: &str, change: &str) -> Result<()> {
    db.execute(
        "UPDATE installs SET seen = ? WHERE proposal = ?",
        [change, id],
    )?;
    Ok(())
}

/// Says in the proposal itself what is in place.
pub fn show(proposal: &mut Proposal, hosts: &Hosts, applied: Option<&host::Receipt>) {
    let enabled_at_utc = (proposal.receipt.as_ref()).and_then(|it| it.enabled_at_utc);
    proposal.receipt = applied.map(|applied| Receipt {
        host: applied.host.name().into(),
        location: hosts.path(applied).display().to_string().into(),
        how_to_enable: hosts.how_to_enable(applied).map(Into::into),
        enabled_at_utc,
    });
    proposal.applied_automation_id = applied.and_then(|it| it.job_id()).map(Into::into);
    let skill = (proposal.receipt.as_ref()).filter(|_| proposal.kind == Kind::Skill);
    proposal.managed_skill_path = skill.map(|receipt| receipt.location.clone());
}
