//! One proposal, with everything that its page shows.

use std::sync::Arc;

use chrono::Utc;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use smol_str::SmolStr;

use super::list::unless_blank;
use super::route::Call;
use crate::host::{Host, State};
use crate::propose::automation::Timing;
use crate::propose::model::{Kind, Proposal, Status};
use crate::propose::profile::{ProfileFact, ProfileUpdate};
use crate::queue::{Change, Event, Field};
use crate::text::Language;
use crate::{Error, Result};

/// The fields of a proposal that OpenClaw.NET repeats as its provenance.
const PROVENANCE: [&str; 13] = [
    "actorId",
    "sourceSessionIds",
    "sourceTurnIds",
    "toolNames",
    "toolSequence",
    "toolObservations",
    "repeatedCount",
    "proposalFingerprint",
    "createdReason",
    "confidence",
    "createdAtUtc",
    "updatedAtUtc",
    "reviewedAtUtc",
];

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    /// The host to preview the approval for, if not the configured one.
    #[serde(deserialize_with = "unless_blank")]
    to: Option<Host>,
    /// The language of the schedule's words, if not the request's.
    language: Option<Language>,
}

/// A proposal, with what it takes to review it.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    proposal: Proposal,
    /// For a profile fact, the facts that have been approved for that person.
    #[serde(skip_serializing_if = "Option::is_none")]
    current_profile: Option<ProfileUpdate>,
    /// What a profile fact adds or replaces.
    profile_diff: Vec<FactChange>,
    /// The proposal's fields that say where it came from.
    provenance: Map<String, Value>,
    /// Whether it has an approval to take back.
    can_rollback: bool,
    /// Who did what, oldest first.
    history: Vec<Event>,
    /// What an edit may change.
    fields: Vec<Field>,
    /// The hosts that take its kind.
    hosts: Vec<Host>,
    /// When its job would run, counted from now.
    #[serde(skip_serializing_if = "Option::is_none")]
    timing: Option<Arc<Timing>>,
    /// What approval would write. Absent if it would only record the decision.
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
    /// What has become of the thing that approval saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<State>,
    /// Why approval would be refused, or why what it saved cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<String>,
}

/// One fact, before and after.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct FactChange {
    /// `facts.` and the fact's key.
    path: String,
    /// `added` or `updated`.
    change_type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<SmolStr>,
    after: SmolStr,
}

pub fn show(call: &Call<'_>, view: View) -> Result<Detail> {
    let Call { queue, pack, .. } = call;
    let proposal = queue.get(call.id)?;
    let outlook = match proposal.status {
        Status::Pending => (call.review().preview(&proposal, view.to)).map(|it| (it, None)),
        _ => queue.inspect(&proposal).map(|it| (None, it)),
    };
    let ((change, saved), obstacle) = match outlook {
        Ok(outlook) => (outlook, None),
        Err(cause @ Error::Store(_)) => return Err(cause),
        Err(cause) => ((None, None), Some(cause.to_string())),
    };
    let language = view.language.unwrap_or(proposal.language());
    let takes_it = |host: &Host| proposal.kind != Kind::Automation || host.takes_jobs();
    let facts = proposal.profile_update.iter().flat_map(|it| &it.facts);
    Ok(Detail {
        current_profile: current_profile(call, &proposal)?,
        profile_diff: facts.map(FactChange::from).collect(),
        provenance: provenance(&proposal),
        can_rollback: proposal.status == Status::Approved && Kind::OWN.contains(&proposal.kind),
        history: queue.history(&proposal)?,
        fields: Field::all(&proposal),
        hosts: Host::ALL.into_iter().filter(takes_it).collect(),
        timing: (proposal.job()).and_then(|job| Timing::of(pack, &job, Utc::now(), language)),
        change,
        saved,
        obstacle,
        proposal,
    })
}

fn current_profile(call: &Call<'_>, proposal: &Proposal) -> Result<Option<ProfileUpdate>> {
    let Some(update) = &proposal.profile_update else {
        return Ok(None);
    };
    let facts = (call.queue.gates(call.pack)?).facts(&proposal.actor_id, None)?;
    Ok(facts.first().cloned().map(|newest| ProfileUpdate {
        summary: newest.value,
        facts,
        ..update.clone()
    }))
}

fn provenance(proposal: &Proposal) -> Map<String, Value> {
    let mut document = json!(proposal);
    let field = |name: &str| Some((name.to_owned(), document.get_mut(name)?.take()));
    PROVENANCE.into_iter().filter_map(field).collect()
}

impl From<&ProfileFact> for FactChange {
    fn from(fact: &ProfileFact) -> Self {
        Self {
            path: format!("facts.{}", fact.key),
            change_type: fact.replaces.as_ref().map_or("added", |_| "updated"),
            before: fact.replaces.clone(),
            after: fact.value.clone(),
        }
    }
}
