//! Filing and detecting harness changes.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::route::Call;
use crate::propose::harness::HarnessChange;
use crate::propose::model::Proposal;
use crate::{Error, Result};

/// The fields of a change, which the queue reads as leniently as it does a file's.
#[derive(Deserialize, JsonSchema)]
pub struct Written(#[schemars(with = "HarnessChange")] Value);

pub fn propose(call: &Call<'_>, Written(change): Written) -> Result<Proposal> {
    match call.review().propose(change) {
        Ok((proposal, _)) => Ok(proposal),
        // The fault is in the body, and not in the state of the queue.
        Err(Error::Refused(why)) => Err(Error::Invalid(why)),
        Err(error) => Err(error),
    }
}
