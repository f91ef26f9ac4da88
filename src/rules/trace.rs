//! The record of a decision: each rule that fired, what it matched and what it did.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Stage;
use crate::terms::terms;

/// The effect of a rule whose script failed.
pub(super) const SCRIPT_FAILED: &str = "block (script failed)";

/// One rule's part in a decision.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TraceEntry {
    /// The rule's id.
    pub rule: SmolStr,
    /// The stage that it ran in.
    pub stage: Stage,
    /// `file:line` within its pack.
    pub source: SmolStr,
    /// Whether that pack is an overlay on the built-in one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overlay: bool,
    /// The words or the fact that made it fire; empty for a rule that always fires.
    pub matched: SmolStr,
    /// What it did, in short: `block`, `safety = 20`, `effect = deletes`.
    pub effect: SmolStr,
    /// Its say in the decision.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Its part in the score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Points>,
    /// Why, in the request's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<SmolStr>,
    /// What would change its mind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remedy: Option<SmolStr>,
}

terms! {
    /// A rule's say in a decision, from the mildest to the strongest.
    Outcome {
        /// Records its message and changes nothing.
        Note = "note",
        /// Adds a warning.
        Warn = "warn",
        /// Adds a warning, and keeps a draft from being called ready.
        Review = "review",
        /// Keeps the candidate out of draft form, whatever its score.
        Block = "block",
        /// Says that there is no task at all.
        Suppress = "suppress",
    }
}

/// A rule's part in a dimension's score: the one `score`, plus every `adjust`, kept within 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Points {
    /// The dimension that it counts towards.
    pub dimension: Dimension,
    /// How it counts.
    pub kind: PointsKind,
    /// How much.
    pub value: i32,
    /// The dimension's weight in the overall score, given with its starting score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
}

/// How points count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PointsKind {
    /// The starting score. The first rule to give one wins.
    Score,
    /// Added to the starting score.
    Adjust,
}

terms! {
    /// What the gate scores. Higher is better in each, so 100 in a risk means none.
    Dimension {
        /// Is the purpose plain?
        IntentClarity = "intent_clarity",
        /// Does it look at the same kind of thing on every run?
        InputScope = "input_scope",
        /// Does it say what to output?
        OutputClarity = "output_clarity",
        /// Does the schedule suit the task?
        ScheduleMatch = "schedule_match",
        /// Is it free of side effects that nobody approves?
        Safety = "safety",
        /// Will its messages be worth reading?
        NoiseRisk = "noise_risk",
        /// Does it save the person work?
        UserValue = "user_value",
        /// Is it unlike the jobs that exist?
        DuplicateRisk = "duplicate_risk",
    }
}

impl TraceEntry {
    /// Whether the rule blocked or suppressed.
    pub fn blocks(&self) -> bool {
        self.outcome >= Some(Outcome::Block)
    }

    /// Whether the rule blocked because its script failed.
    pub fn is_script_failure(&self) -> bool {
        self.effect == SCRIPT_FAILED
    }

    /// The rule's message, or its id if it has none.
    pub fn reason(&self) -> &SmolStr {
        self.message.as_ref().unwrap_or(&self.rule)
    }
}
