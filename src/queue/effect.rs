//! What approving a proposal would write, worked out without writing it.

use std::path::PathBuf;

use chrono::Utc;
use schemars::JsonSchema;
use serde::Serialize;
use similar::TextDiff;

use super::{Queue, Review, installs, rows};
use crate::host::{self, Fact, Host, Item, Owner, Plan, State};
use crate::propose::model::{Kind, Proposal, Status};
use crate::propose::profile::ProfileFact;
use crate::rules::Pack;
use crate::{Error, Result};

/// Exactly what approval would change.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// The host that it would go to.
    pub host: Host,
    /// The file. For a job that goes in by a command, the host's folder.
    pub path: PathBuf,
    /// Whether the file is yet to be made.
    pub is_new: bool,
    /// The hunks of a unified diff, without the lines that name files.
    pub diff: String,
    /// The command that would be run, quoted for a shell.
    pub command: Option<String>,
    /// What the operator should know first.
    pub notes: Vec<String>,
}

impl Review<'_> {
    /// What approving `proposal` into `to`, or else the configured host, would change. `None`
    /// if it would only record the decision. Fails as the approval would.
    pub fn preview(&self, proposal: &Proposal, to: Option<Host>) -> Result<Option<Change>> {
        self.require_approvable(proposal)?;
        Ok(plan(self.queue, self.pack, proposal, to)?.map(|plan| {
            let before = plan.before.as_deref().unwrap_or_default();
            let diff = TextDiff::from_lines(before, plan.after.as_str());
            Change {
                host: plan.receipt.host,
                is_new: plan.before.is_none(),
                diff: diff.unified_diff().missing_newline_hint(false).to_string(),
                path: plan.path,
                command: plan.command,
                notes: plan.notes,
            }
        }))
    }
}

impl Queue {
    /// What has become of the thing that approving `proposal` saved, if it saved anything.
    pub fn inspect(&self, proposal: &Proposal) -> Result<Option<State>> {
        let Some(applied) = installs::find(&self.db, &proposal.id)? else {
            return Ok(None);
        };
        Ok(Some(self.hosts()?.inspect(&applied)?.state))
    }
}

pub(super) fn plan(
    queue: &Queue,
    pack: &Pack,
    proposal: &Proposal,
    to: Option<Host>,
) -> Result<Option<Plan>> {
    let Some(item) = item(proposal)? else {
        return Ok(None);
    };
    let hosts = queue.hosts()?;
    let host = to.unwrap_or(match hosts.config().host {
        usual if matches!(item, Item::Job(_)) && !usual.takes_jobs() => Host::Home,
        usual => usual,
    });
    let mut plan = hosts.plan(pack, host, owner(proposal), &item)?;
    for earlier in replaced_by(queue, proposal)? {
        hosts.plan_eviction(&mut plan, earlier)?;
    }
    Ok(Some(plan))
}

/// The receipts of the person's approved facts that `proposal` replaces.
fn replaced_by(queue: &Queue, proposal: &Proposal) -> Result<Vec<host::Receipt>> {
    let Some(replaced) = proposal.facts().iter().find_map(|it| it.replaces.as_ref()) else {
        return Ok(Vec::new());
    };
    let shelf = Some((&Kind::Profile, Status::Approved));
    let approved = rows::of_actor(&queue.db, &proposal.actor_id, shelf)?;
    let keys: Vec<_> = proposal.facts().iter().map(|it| &it.key).collect();
    let is_replaced = |it: &ProfileFact| it.value == *replaced && keys.contains(&&it.key);
    (approved
        .iter()
        .filter(|it| it.facts().iter().any(is_replaced)))
    .filter_map(|it| installs::find(&queue.db, &it.id).transpose())
    .collect()
}

pub(super) fn plan_update(
    queue: &Queue,
    pack: &Pack,
    proposal: &Proposal,
    applied: &host::Receipt,
) -> Result<Option<Plan>> {
    let hosts = queue.hosts()?;
    let plan = |item| hosts.plan_update(pack, applied, owner(proposal), &item);
    item(proposal)?.map(plan).transpose()
}

fn owner(proposal: &Proposal) -> Owner<'_> {
    Owner {
        proposal: &proposal.id,
        actor: &proposal.actor_id,
        at: proposal.created_at_utc,
        now: Utc::now(),
    }
}

/// What a host would be given. Approving anything else only records the decision.
fn item(proposal: &Proposal) -> Result<Option<Item>> {
    Ok(match proposal.kind {
        Kind::Automation if proposal.decision().is_some_and(|it| !it.is_draft()) => None,
        Kind::Automation => proposal.automation_draft.clone().map(|mut draft| {
            draft.timezone = Some(draft.zone_name());
            Item::Job(draft)
        }),
        Kind::Skill => Some(Item::Skill {
            name: proposal.skill_name.to_string(),
            text: proposal.draft_content.clone(),
        }),
        Kind::Profile => Some(Item::Fact(fact(proposal)?)),
        Kind::Harness | Kind::Foreign(_) => None,
    })
}

fn fact(proposal: &Proposal) -> Result<Fact> {
    let [fact] = proposal.facts() else {
        return Err(Error::Refused(format!(
            "{} holds {} facts, and refrain approves one at a time",
            proposal.short_id(),
            proposal.facts().len(),
        )));
    };
    let subject = proposal.profile_update.as_ref().map(|it| &it.actor_id);
    if subject.is_some_and(|it| !it.is_empty() && *it != proposal.actor_id) {
        return Err(Error::Refused(format!(
            "{} comes from one person and would change the profile of another",
            proposal.short_id(),
        )));
    }
    Ok(Fact {
        actor: proposal.actor_id.to_string(),
        key: fact.key.to_string(),
        value: fact.value.to_string(),
        confidence: fact.confidence,
        sessions: fact
            .source_session_ids
            .iter()
            .map(ToString::to_string)
            .collect(),
        replaces: fact.replaces.as_ref().map(ToString::to_string),
    })
}
