//! The log formats that refrain knows.

use crate::terms::terms;

terms! {
    /// A kind of log.
    #[derive(Default)]
    Format {
        /// refrain's own neutral format, a turn a line.
        #[default]
        Turns = "turns",
        /// Claude Code transcripts.
        ClaudeCode = "claude-code",
        /// Codex CLI rollouts.
        Codex = "codex",
        /// OpenClaw's JSONL sessions.
        Openclaw = "openclaw",
        /// OpenClaw's agent database.
        OpenclawSqlite = "openclaw-sqlite",
        /// OpenClaw.NET's session files.
        OpenclawNet = "openclaw-net",
        /// OpenClaw.NET's database.
        OpenclawNetSqlite = "openclaw-net-sqlite",
        /// OpenClaw.NET's runtime events, which hold no turns.
        OpenclawNetEvents = "openclaw-net-events",
        /// Hermes Agent's database.
        Hermes = "hermes",
        /// Chat-completions conversations, one a line.
        OpenaiMessages = "openai-messages",
        /// ChatGPT's export.
        Chatgpt = "chatgpt",
    }
}

impl Format {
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
