//! The review actions. A misspelt field is refused, since ignoring it could approve the wrong thing.

use schemars::JsonSchema;
use serde::Deserialize;

use super::route::Call;
use crate::Result;
use crate::host::Host;
use crate::propose::model::Proposal;
use crate::queue::{Edits, Trial};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Approval {
    /// Refuse if the proposal is no longer at this revision.
    revision: Option<u32>,
    /// Changes to make first.
    #[serde(default)]
    edits: Edits,
    /// Where to save it, if not in the configured host.
    to: Option<Host>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// Refuse if the proposal is no longer at this revision.
    revision: Option<u32>,
    edits: Edits,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reasoned {
    /// Refuse if the proposal is no longer at this revision.
    revision: Option<u32>,
    /// Why, for the record.
    reason: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reopening {
    /// Refuse if the proposal is no longer at this revision.
    revision: Option<u32>,
}

pub fn approve(call: &Call<'_>, body: Approval) -> Result<Proposal> {
    let review = call.review().expecting(body.revision);
    Ok(review.approve(call.id, &body.edits, body.to)?.proposal)
}

pub fn edit(call: &Call<'_>, body: Edit) -> Result<Proposal> {
    let review = call.review().expecting(body.revision);
    Ok(review.edit(call.id, &body.edits)?.proposal)
}

pub fn try_edit(call: &Call<'_>, body: Edit) -> Result<Trial> {
    let review = call.review().expecting(body.revision);
    review.try_edit(&call.queue.get(call.id)?, &body.edits)
}

pub fn reject(call: &Call<'_>, body: Reasoned) -> Result<Proposal> {
    let review = call.review().expecting(body.revision);
    let reason = body.reason.unwrap_or_default();
    Ok(review.reject(call.id, &reason)?.proposal)
}

pub fn rollback(call: &Call<'_>, body: Reasoned) -> Result<Proposal> {
    let review = call.review().expecting(body.revision);
    let reason = body.reason.unwrap_or_default();
    Ok(review.rollback(call.id, &reason)?.proposal)
}

pub fn reopen(call: &Call<'_>, body: Reopening) -> Result<Proposal> {
    let review = call.review().expecting(body.revision);
    Ok(review.reopen(call.id)?.proposal)
}
