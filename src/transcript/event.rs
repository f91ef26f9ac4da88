//! What a runtime records about itself, apart from conversations.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Key;

/// One line of OpenClaw.NET's `runtime-events.jsonl`. Its summary has not been redacted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RuntimeEvent {
    /// The same for every copy of this event.
    #[serde(skip)]
    pub key: Key,
    /// Its id in the log.
    pub id: SmolStr,
    /// When it happened.
    #[serde(rename = "timestampUtc")]
    pub at: Option<chrono::DateTime<chrono::Utc>>,
    /// The part of the runtime that reported it, such as `llm`.
    pub component: SmolStr,
    /// What happened, such as `request_failed`.
    pub action: SmolStr,
    /// `info`, `warning` or `error`, in lower case.
    pub severity: SmolStr,
    /// The runtime's own sentence.
    pub summary: String,
    /// The conversation that it concerns, or nothing.
    pub session_id: SmolStr,
}
