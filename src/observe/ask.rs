//! The unit of evidence: one thing that a person typed, and how the agent answered.

use chrono::{DateTime, FixedOffset};
use smol_str::SmolStr;

use crate::transcript::ToolCall;

/// A typed turn, screened and redacted.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ask {
    /// The turn's id in its log.
    pub turn_id: SmolStr,
    /// The conversation that it belongs to.
    pub session_id: SmolStr,
    /// Who typed it.
    pub actor_id: SmolStr,
    /// The words, without wrappers or secrets.
    pub text: String,
    /// When. A non-zero offset gives the person's local time.
    pub at: Option<DateTime<FixedOffset>>,
    /// The folder that a coding agent was working in.
    pub project: Option<SmolStr>,
    /// The calls made in answer, in order, up to the next turn.
    pub calls: Vec<ToolCall>,
}

impl Ask {
    /// Sorts asks oldest first, however they were read. Without times, `turn:9` precedes `turn:10`.
    pub fn order(&self) -> impl Ord + '_ {
        (self.at, &self.session_id, self.turn_id.len(), &self.turn_id)
    }
}
