//! Filing and detecting harness changes.

use std::num::NonZeroU16;

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::route::Call;
use crate::propose::harness::{self, HarnessChange};
use crate::propose::model::Proposal;
use crate::rules::Tweaks;
use crate::{Error, Result};

/// The fields of a change, which the queue reads as leniently as it does a file's.
#[derive(Deserialize, JsonSchema)]
pub struct Written(#[schemars(with = "HarnessChange")] Value);

/// What is left out is as the pack sets it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Search {
    /// How far back to look, from the newest thing stored.
    lookback_hours: Option<NonZeroU16>,
    /// How many events, or conversations, make a failure worth a proposal.
    threshold: Option<NonZeroU16>,
    /// The most proposals to file: those of the commonest failures.
    limit: Option<usize>,
}

/// What a search for repeated failures found.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Detected {
    /// Each as the queue has it now. One that was reviewed before stays so.
    proposals: Vec<Proposal>,
    /// How many different failures there were.
    groups_evaluated: usize,
    /// How many of them the rules blame on the harness.
    groups_meeting_threshold: usize,
}

pub fn detect(call: &Call<'_>, search: Search) -> Result<Detected> {
    const DAYS: &str = "harness.look_back_days";
    let [hours, threshold] =
        [search.lookback_hours, search.threshold].map(|it| it.map(|it| f64::from(it.get())));
    let settings = [
        (DAYS, hours.map(|hours| hours / 24.0)),
        ("harness.least_events", threshold),
        ("harness.least_sessions", threshold),
    ];
    let given = |(name, value): (&str, Option<f64>)| Some((name.into(), value?));
    let pack = call.pack.source().compile(&Tweaks {
        settings: settings.into_iter().filter_map(given).collect(),
        ..Tweaks::default()
    })?;
    let window = TimeDelta::try_hours((pack.setting(DAYS) * 24.0).round() as i64);
    let (events, asks) =
        (call.queue.learner(call.pack)).recent_failures(window.unwrap_or(TimeDelta::MAX))?;
    let groups = harness::examine(&pack, &events, &asks);
    let groups_evaluated = groups.len();
    let mut found: Vec<_> = groups.into_iter().flatten().collect();
    found.sort_by_key(|it| std::cmp::Reverse(it.repeated_count));
    let file = |proposal| Ok(call.queue.file(proposal, call.by)?.0);
    Ok(Detected {
        groups_evaluated,
        groups_meeting_threshold: found.len(),
        proposals: (found.into_iter().take(search.limit.unwrap_or(usize::MAX)))
            .map(file)
            .collect::<Result<_>>()?,
    })
}

pub fn propose(call: &Call<'_>, Written(change): Written) -> Result<Proposal> {
    match call.review().propose(change) {
        Ok((proposal, _)) => Ok(proposal),
        // The fault is in the body, and not in the state of the queue.
        Err(Error::Refused(why)) => Err(Error::Invalid(why)),
        Err(error) => Err(error),
    }
}
