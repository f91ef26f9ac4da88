//! One reader for each format. A reader knows a log's structure; what its text means is for the pack.

mod chatgpt;
mod claude_code;
mod codex;
pub mod hermes;
mod openai_messages;
mod openclaw;
pub mod openclaw_net;
pub mod openclaw_sqlite;
mod turns;

use super::Format;
use super::collector::Collector;
use super::json::fields;
use super::problem::Fault;
pub use openclaw::SessionIndex;
pub use turns::not_a_turn;

/// Reads the records of one JSON log, in order.
pub trait Reader {
    fn read(&mut self, record: &str, log: &mut Collector<'_>) -> Result<(), Fault>;

    /// Hands on whatever was held back.
    fn finish(&mut self, _log: &mut Collector<'_>) {}
}

/// Most formats need no state beyond the collector's.
impl<F: Fn(&str, &mut Collector<'_>) -> Result<(), Fault>> Reader for F {
    fn read(&mut self, record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
        self(record, log)
    }
}

/// The reader for the JSON that `format` holds.
pub fn reader(format: Format) -> Box<dyn Reader> {
    match format {
        Format::Turns => Box::new(turns::Window::default()),
        Format::ClaudeCode => Box::new(claude_code::read),
        Format::Codex => Box::new(codex::Rollout::default()),
        Format::Openclaw | Format::OpenclawSqlite => Box::new(openclaw::read),
        Format::OpenclawNet | Format::OpenclawNetSqlite => Box::new(openclaw_net::read_session),
        Format::OpenclawNetEvents => Box::new(openclaw_net::read_event),
        Format::OpenaiMessages | Format::Hermes => Box::new(openai_messages::read),
        Format::Chatgpt => Box::new(chatgpt::read),
    }
}

fields! {
    /// The fields that tell the formats apart.
    struct Signs: Loose {
        kind: "type",
        id: "id",
        timestamp: "timestamp",
        role: "role",
        content: "content",
        text: "text",
        message: "message",
        payload: "payload",
        leaf: "leafUuid",
        session: "sessionId",
        record_type: "recordType",
        history: "history",
        channel: "channelId",
        component: "component",
        action: "action",
        messages: "messages",
        mapping: "mapping",
    }
}

/// The format that a record belongs to, if it shows one.
pub fn recognise(record: &str) -> Result<Option<Format>, Fault> {
    let it = Signs::parse(record)?;
    Ok(Some(match it.kind.word() {
        "user" | "assistant" if it.message.is_object() => Format::ClaudeCode,
        "summary" if it.leaf.exists() => Format::ClaudeCode,
        "file-history-snapshot" => Format::ClaudeCode,
        "permission-mode" | "queue-operation" if it.session.exists() => Format::ClaudeCode,
        "session_meta" | "response_item" | "event_msg" if it.payload.is_object() => Format::Codex,
        "session" if it.id.exists() => Format::Openclaw,
        "message" if it.message.is_object() => Format::Openclaw,
        _ if it.mapping.is_object() => Format::Chatgpt,
        _ if it.history.is_array() && it.channel.exists() => Format::OpenclawNet,
        _ if it.messages.raw().contains("\"role\"") => Format::OpenaiMessages,
        _ if it.role.exists() && it.content.or(it.text).or(it.message.string()).exists() => {
            Format::Turns
        }
        _ if it.component.exists() && it.action.exists() => Format::OpenclawNetEvents,
        // The oldest rollouts have a bare header, and bare items.
        "" if it.id.exists() && it.timestamp.exists() && record.contains("\"instructions\"") => {
            Format::Codex
        }
        "" if it.record_type.word() == "state" => Format::Codex,
        _ => return Ok(None),
    }))
}
