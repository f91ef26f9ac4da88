//! OpenClaw's events: the lines of its session files, and the rows of its database.

use crate::transcript::call::content_text;
use crate::transcript::collector::{Collector, Session};
use crate::transcript::json::fields;
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, Format, ToolCall};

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

pub fn read(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    let event = Event::parse(record)?;
    match (event.kind.word(), event.role.word()) {
        // The database knows more of a session than its header does.
        ("session", _) if log.format == Format::Openclaw => log.begin(Session {
            id: event.id.id(),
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
