//! A compact way to write a log in a golden case.

use chrono::NaiveDateTime;
use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::{SmolStr, format_smolstr};

use crate::rules::written::TextOr;
use crate::transcript::{CallStatus, Format, Item, Key, LOCAL_ACTOR, Stamp, ToolCall, Turn};

/// A turn: `2026-03-02 08:05 what was typed`, or a map that says more.
pub type Entry = TextOr<Detailed>;

/// A turn with more to it than its time and words.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Detailed {
    /// `2026-03-02 08:05 what was typed`.
    turn: String,
    /// Who typed it.
    actor: Option<SmolStr>,
    /// Its conversation. Without this, a person has one each day.
    session: Option<SmolStr>,
    /// The tools called in answer, in order. `$ cargo test` is a shell command.
    #[serde(default)]
    calls: Vec<String>,
    /// The calls that came after those, and failed.
    #[serde(default)]
    failed: Vec<String>,
}

/// The turn's line, time and all.
pub fn line(entry: &Entry) -> &str {
    match entry {
        TextOr::Text(line) | TextOr::Long(Detailed { turn: line, .. }) => line,
    }
}

/// The turns as a log would give them, or what is wrong with one.
pub fn items(entries: &[Entry]) -> Result<Vec<Item>, String> {
    (1..)
        .zip(entries)
        .map(|(number, entry)| item(number, entry))
        .collect()
}

fn item(number: i64, entry: &Entry) -> Result<Item, String> {
    let line = line(entry);
    let (at, text) = NaiveDateTime::parse_and_remainder(line, "%Y-%m-%d %H:%M")
        .map_err(|_| format!("“{line}” does not start with a time such as 2026-03-02 08:05"))?;
    let details = match entry {
        TextOr::Long(details) => details,
        TextOr::Text(_) => &Detailed::default(),
    };
    let actor = details.actor.clone().unwrap_or(LOCAL_ACTOR.into());
    let calls = details
        .calls
        .iter()
        .map(|it| call(it, CallStatus::Completed));
    let failed = details.failed.iter().map(|it| call(it, CallStatus::Failed));
    Ok(Item::Turn(Turn {
        key: Key(number),
        format: Format::Turns,
        session_id: (details.session.clone()).unwrap_or(format_smolstr!("{actor}/{}", at.date())),
        turn_id: format_smolstr!("{number}"),
        actor_id: actor,
        in_group: false,
        flag: None,
        text: text.trim().to_owned(),
        at: Some(Stamp::Local(at)),
        project: None,
        calls: calls.chain(failed).collect(),
    }))
}

fn call(written: &str, result_status: CallStatus) -> ToolCall {
    let (tool, arguments) = match written.strip_prefix("$ ") {
        Some(command) => ("bash", serde_json::json!({ "command": command })),
        None => (written, serde_json::json!({})),
    };
    ToolCall {
        tool_name: tool.into(),
        arguments: arguments.to_string(),
        result_status,
        ..ToolCall::default()
    }
}
