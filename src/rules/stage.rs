//! The points at which rules run.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Where a rule runs. Each stage has its own facts and labels.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// On each logged turn: is it machine text, and which parts are wrappers?
    Screen,
    /// On each logged text: which parts are secrets?
    Redact,
    /// On each action that a request names: what is its effect?
    Action,
    /// On a request as typed: is it a task, and what is unclear in it?
    Request,
    /// On a request as typed: what is it for?
    Intent,
    /// On a request: what does it need to become a job?
    Refine,
    /// On a candidate job: its scores and hard blocks.
    Gate,
    /// On an existing job: how serious is each finding?
    Audit,
    /// On each tool call of a workflow: what does it do?
    Step,
    /// On a candidate skill.
    Skill,
    /// On each sentence: does it state something lasting?
    Statement,
    /// On a candidate profile fact.
    Profile,
    /// On a candidate harness change.
    Harness,
}
