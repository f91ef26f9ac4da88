//! OpenClaw's events: the lines of its session files, and the rows of its database.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use serde_json::value::RawValue;
use smol_str::SmolStr;

use crate::transcript::call::{LongSuccess, content_text};
use crate::transcript::collector::{Collector, Session};
use crate::transcript::json::fields;
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, Format, ToolCall, limits};

static LONG_SUCCESS: LazyLock<LongSuccess> = LazyLock::new(|| {
    LongSuccess::new(
        r#""message": ?\{"role": ?"toolResult""#,
        r#"isError": ?true|exitCode": ?[^0 ]|"status": ?"(?:[^c]|c[^o])"#,
    )
});

fields! {
    struct Event: Exact {
        kind: "type",
        id: "id",
        timestamp: "timestamp",
        role: "message"/"role",
        content: "message"/"content",
        sent: "message"/"timestamp",
        display: "message"/"display",
        provenance: "message"/"provenance"/"kind",
        source_tool: "message"/"provenance"/"sourceTool",
        sender: "message"/"__openclaw"/"senderId",
        sender_name: "message"/"__openclaw"/"senderName",
        call_id: "message"/"toolCallId",
        is_error: "message"/"isError",
        exit_code: "message"/"details"/"exitCode",
        status: "message"/"details"/"status",
    }
}

fields! {
    struct Block: Exact {
        kind: "type",
        id: "id",
        name: "name",
        arguments: "arguments",
    }
}

fields! {
    /// The arguments of `tool_call`, which only passes a call on.
    struct Relayed: Exact {
        name: "id",
        arguments: "args",
    }
}

fields! {
    struct IndexEntry: Exact {
        session: "sessionId",
    }
}

/// A folder's `sessions.json`, whose keys say who started each session. It is read on first use.
#[derive(Debug)]
pub struct SessionIndex {
    folder: PathBuf,
    flags: OnceLock<HashMap<SmolStr, Flag>>,
}

impl SessionIndex {
    pub fn of(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            flags: OnceLock::new(),
        }
    }

    fn flag(&self, session: &str) -> Option<Flag> {
        let flags = self.flags.get_or_init(|| self.load().unwrap_or_default());
        flags.get(session).copied()
    }

    /// A session is still worth reading without its index, so failures are quiet.
    fn load(&self) -> Option<HashMap<SmolStr, Flag>> {
        let path = self.folder.join("sessions.json");
        let is_usable = |it: std::fs::Metadata| it.is_file() && it.len() <= limits::RECORD as u64;
        let json = path
            .metadata()
            .is_ok_and(is_usable)
            .then(|| std::fs::read(path))?
            .ok()?;
        let entries: BTreeMap<String, &RawValue> = serde_json::from_slice(&json).ok()?;
        let flagged = entries.into_iter().filter_map(|(key, entry)| {
            let flag = Flag::of_session(&key)?;
            Some((IndexEntry::of(entry.into()).session.id()?, flag))
        });
        Some(flagged.collect())
    }
}

pub fn read(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    if LONG_SUCCESS.is(record) {
        return Ok(());
    }
    let event = Event::parse(record)?;
    match (event.kind.word(), event.role.word()) {
        // The database knows more of a session than its header does.
        ("session", _) if log.format == Format::Openclaw => log.begin(Session {
            id: event.id.id(),
            flag: log.index.and_then(|index| index.flag(event.id.word())),
            ..Session::default()
        }),
        ("message", "user") => prompt(&event, log),
        ("message", "assistant") => event
            .content
            .items()
            .for_each(|it| call(&Block::of(it), log)),
        ("message", "toolResult") => {
            // A command that exits with an error is no error to OpenClaw.
            let failed = event.is_error.is_true() || event.exit_code.is_nonzero();
            let status =
                CallStatus::named(event.status.word()).filter(|it| *it != CallStatus::Completed);
            if let Some(status) = status.or(failed.then_some(CallStatus::Failed)) {
                log.result(event.call_id.word(), status, &content_text(event.content));
            }
        }
        _ => {}
    }
    Ok(())
}

fn prompt(event: &Event<'_>, log: &mut Collector<'_>) {
    log.mark();
    log.session.actor = event.sender.or(event.sender_name).id();
    let at = event.timestamp.or(event.sent).stamp();
    let mut turn = log.turn(event.id.id(), at, content_text(event.content));
    turn.flag = turn.flag.or(match event.provenance.word() {
        "" | "external_user" => event.display.is_false().then_some(Flag::Injected),
        "inter_session" => Some(Flag::Subagent),
        _ => Flag::of_session(event.source_tool.word()).or(Some(Flag::Injected)),
    });
    log.open(turn);
}

fn call(block: &Block<'_>, log: &mut Collector<'_>) {
    if block.kind.word() != "toolCall" {
        return;
    }
    let relayed = (block.name.word() == "tool_call").then(|| Relayed::of(block.arguments));
    let call = match relayed.filter(|it| it.name.exists()) {
        Some(relayed) => ToolCall::new(relayed.name.word(), relayed.arguments),
        None => ToolCall::new(block.name.word(), block.arguments),
    };
    log.call(block.id.word(), call);
}
