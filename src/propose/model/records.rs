//! What a proposal records besides its content.

use chrono::{DateTime, FixedOffset, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{FeedbackAction, RetirementCause};

/// What was observed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Evidence {
    /// The ways in which it was put, the clearest first.
    pub wordings: Vec<Wording>,
    /// When it was asked, oldest first, in the person's local time.
    pub asked_at: Vec<DateTime<FixedOffset>>,
    /// On how many days, or in how many conversations if the log has no times.
    pub days: u32,
    /// Why these wordings count as one request.
    pub grouped_because: Vec<SmolStr>,
    /// The folder that a coding agent was working in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<SmolStr>,
}

/// One way in which a request was put.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Wording {
    /// The words, without secrets.
    pub text: SmolStr,
    /// How many times.
    pub count: u32,
}

/// One thing that an operator did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    /// What.
    pub action: FeedbackAction,
    /// The fields that were changed.
    #[serde(default)]
    pub changed_fields: Vec<SmolStr>,
    /// The gate's score before the change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_quality_score: Option<u8>,
    /// The gate's score after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after_quality_score: Option<u8>,
    /// The operator's reason, or a sentence about the action.
    #[serde(default)]
    pub summary: SmolStr,
    /// When.
    #[serde(default)]
    pub created_at_utc: DateTime<Utc>,
}

/// Why a pending proposal has left the default list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Retirement {
    /// The kind of reason.
    pub cause: RetirementCause,
    /// The reason, in a sentence.
    pub reason: SmolStr,
}

/// What approval wrote.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Receipt {
    /// The host that holds it.
    pub host: SmolStr,
    /// Where, for people to read. refrain never writes to a path that it finds here.
    pub location: SmolStr,
    /// How to switch a saved job on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub how_to_enable: Option<SmolStr>,
    /// When a saved job was first seen switched on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enabled_at_utc: Option<DateTime<Utc>>,
}
