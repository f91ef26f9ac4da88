//! What every log format is read into.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// One call that the model made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ToolCall {
    /// The tool's name, as its runtime spells it.
    pub tool_name: SmolStr,
    /// The arguments as text, usually a JSON object.
    pub arguments: String,
    /// How the call ended.
    pub result_status: CallStatus,
}

/// How a tool call ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallStatus {
    /// It ran, and the log shows no failure.
    #[default]
    Completed,
    /// It ran and failed.
    Failed,
    /// A person or a policy refused it.
    Blocked,
}
