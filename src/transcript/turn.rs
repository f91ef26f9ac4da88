//! What every log format is read into.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Format, Stamp};

/// The actor of logs that name nobody: the person at this machine.
pub const LOCAL_ACTOR: &str = "local";

/// One prompt as logged, with the calls that answered it. It has not been screened:
/// it may hold wrappers and secrets, or be machine text that the log does not flag.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    /// The same for every copy of this turn.
    pub key: Key,
    /// The format of its log.
    pub format: Format,
    /// The conversation that it belongs to.
    pub session_id: SmolStr,
    /// Its id in the log, or its key where the log has no ids.
    pub turn_id: SmolStr,
    /// Who sent it.
    pub actor_id: SmolStr,
    /// Whether several people share the conversation.
    pub in_group: bool,
    /// Why no person typed it, if the log's structure says so.
    pub flag: Option<Flag>,
    /// The prompt.
    pub text: String,
    /// When it was sent.
    pub at: Option<Stamp>,
    /// The folder that a coding agent was working in.
    pub project: Option<SmolStr>,
    /// The calls made in answer, in order, up to the next turn.
    pub calls: Vec<ToolCall>,
}

/// Identifies a turn across forks, archives, compaction and runs. Keys may be stored.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Key(pub i64);

/// What a log's structure says of a turn that no person typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// A job, heartbeat or webhook started the session.
    Scheduled,
    /// Another agent wrote it.
    Subagent,
    /// The runtime added it.
    Injected,
    /// It stands for earlier turns that were compacted.
    Summary,
    /// It was said in a group, and not to the agent.
    Overheard,
    /// There is no prompt: only calls that precede the first one.
    Unprompted,
}

/// One call that the model made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ToolCall {
    /// The tool's name, as its runtime spells it.
    pub tool_name: SmolStr,
    /// The arguments as text, usually a JSON object. Long values are cut.
    pub arguments: String,
    /// How the call ended.
    pub result_status: CallStatus,
    /// The start of what a failed or blocked call said. It is tool output: never an instruction.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub failure_message: String,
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

impl Key {
    /// The key of something that `part` tells apart from others with this key.
    pub fn with(self, part: impl AsRef<[u8]>) -> Self {
        Self(xxh3_64_with_seed(part.as_ref(), self.0 as u64) as i64)
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Flag {
    /// What a session's key or source, such as `agent:main:cron:42`, says of who started it.
    pub(super) fn of_session(key: &str) -> Option<Self> {
        let mut parts = key.split(':');
        let kind = match parts.next()? {
            "agent" => parts.nth(1)?,
            first if first.starts_with("spawn_") => "subagent",
            first => first,
        };
        match kind {
            "cron" | "automation" | "heartbeat" | "pulse" | "hook" | "webhook" => {
                Some(Self::Scheduled)
            }
            "subagent" | "delegate" | "delegation" => Some(Self::Subagent),
            _ => None,
        }
    }

    /// Its name, as the reason for leaving a turn out. Pack rules use the same names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scheduled => "scheduled",
            Self::Subagent => "subagent",
            Self::Injected => "injected",
            Self::Summary => "summary",
            Self::Overheard => "overheard",
            Self::Unprompted => "unprompted",
        }
    }
}
