//! The log formats that refrain knows.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of log.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// refrain's own neutral format, a turn a line.
    #[default]
    Turns,
    /// Claude Code transcripts.
    ClaudeCode,
    /// Codex CLI rollouts.
    Codex,
    /// OpenClaw's JSONL sessions.
    Openclaw,
    /// OpenClaw's agent database.
    OpenclawSqlite,
    /// OpenClaw.NET's session files.
    OpenclawNet,
    /// OpenClaw.NET's database.
    OpenclawNetSqlite,
    /// OpenClaw.NET's runtime events, which hold no turns.
    OpenclawNetEvents,
    /// Hermes Agent's database.
    Hermes,
    /// Chat-completions conversations, one a line.
    OpenaiMessages,
    /// ChatGPT's export.
    Chatgpt,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 11] = [
        Self::Turns,
        Self::ClaudeCode,
        Self::Codex,
        Self::Openclaw,
        Self::OpenclawSqlite,
        Self::OpenclawNet,
        Self::OpenclawNetSqlite,
        Self::OpenclawNetEvents,
        Self::Hermes,
        Self::OpenaiMessages,
        Self::Chatgpt,
    ];

    /// Its name in output and in rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::ClaudeCode => "claude-code",
            Self::Codex => "codex",
            Self::Openclaw => "openclaw",
            Self::OpenclawSqlite => "openclaw-sqlite",
            Self::OpenclawNet => "openclaw-net",
            Self::OpenclawNetSqlite => "openclaw-net-sqlite",
            Self::OpenclawNetEvents => "openclaw-net-events",
            Self::Hermes => "hermes",
            Self::OpenaiMessages => "openai-messages",
            Self::Chatgpt => "chatgpt",
        }
    }

    /// The agent that writes it, for the formats that belong to one.
    pub fn agent(self) -> Option<&'static str> {
        match self {
            Self::Turns | Self::OpenaiMessages => None,
            Self::OpenclawSqlite => Some(Self::Openclaw.name()),
            Self::OpenclawNetSqlite | Self::OpenclawNetEvents => Some(Self::OpenclawNet.name()),
            _ => Some(self.name()),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
