//! Profile updates: something lasting that a person said, and the gate that it must pass.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Assessment;
use crate::rules::{Pack, facts};
use crate::text::fold;

/// The facts to merge into one person's profile, in the wire format's shape of a profile.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ProfileUpdate {
    /// Whose profile.
    pub actor_id: SmolStr,
    /// The actor's id up to its first colon.
    pub channel_id: SmolStr,
    /// The rest of it.
    pub sender_id: SmolStr,
    /// What the person said.
    pub summary: SmolStr,
    /// The facts. refrain proposes one at a time.
    pub facts: Vec<ProfileFact>,
}

/// One lasting thing about a person.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ProfileFact {
    /// What it is about. A profile has one value for each key.
    pub key: SmolStr,
    /// What it says.
    pub value: SmolStr,
    /// From 0 to 1.
    pub confidence: f64,
    /// The conversations in which it was said.
    pub source_session_ids: Vec<SmolStr>,
    /// When it was last said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_at_utc: Option<DateTime<Utc>>,
    /// The value that the person gave this key before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<SmolStr>,
}

/// Judges each fact of `update` beside the facts that the profile has now.
/// When judging an approved update again, leave its own facts out of `current`.
pub fn gate(pack: &Pack, update: &ProfileUpdate, current: &[ProfileFact]) -> Assessment {
    let mut each = update.facts.iter().map(|it| gate_fact(pack, it, current));
    let first = (each.next()).unwrap_or_else(|| gate_fact(pack, &ProfileFact::default(), current));
    each.fold(first, |mut all, next| {
        all.validation = all.validation.max(next.validation);
        all.risk = all.risk.max(next.risk);
        all.confidence = all.confidence.min(next.confidence);
        all.warnings.extend(next.warnings);
        all.errors.extend(next.errors);
        all.trace.extend(next.trace);
        all
    })
}

fn gate_fact(pack: &Pack, fact: &ProfileFact, current: &[ProfileFact]) -> Assessment {
    let (key, value) = (fact.key.trim(), fact.value.trim());
    let held = current
        .iter()
        .filter(|it| it.key == key)
        .map(|it| &it.value);
    let (same, other): (Vec<_>, Vec<_>) = held.partition(|it| fold(it.trim()) == fold(value));
    let replaces = other.first().copied().or(fact.replaces.as_ref());
    let facts = facts::profile::Profile {
        key,
        topic: key.split('.').next().unwrap_or(key),
        value,
        length: value.chars().count(),
        lines: value.lines().count(),
        replaces: replaces.map_or("", SmolStr::as_str),
        is_known: !same.is_empty(),
    };
    let mut trace = Vec::new();
    let ruling = pack.evaluate(&pack.lexicon().read(value), &facts, &mut trace);
    let sightings = ("confidence.profile", fact.source_session_ids.len());
    Assessment::new(pack, &ruling, trace, sightings)
}
