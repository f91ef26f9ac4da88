//! Chat-completions conversations: `{"messages": […]}` a line, with no standard id or time.

use smol_str::format_smolstr;

use crate::transcript::call::{content_text, reported_failure};
use crate::transcript::collector::{Collector, Session};
use crate::transcript::json::{Field, fields};
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Key, ToolCall};

fields! {
    struct Conversation: Loose {
        messages: "messages",
        id: "id",
        session: "sessionId",
        conversation: "conversationId",
        user: "user",
        user_id: "userId",
        timestamp: "timestamp",
        created: "created",
        created_at: "createdAt",
    }
}

fields! {
    struct Message: Loose {
        role: "role",
        name: "name",
        content: "content",
        timestamp: "timestamp",
        calls: "toolCalls",
        call_id: "toolCallId",
        function: "functionCall"/"name",
        arguments: "functionCall"/"arguments",
    }
}

fields! {
    struct Call: Exact {
        id: "id",
        name: "function"/"name",
        arguments: "function"/"arguments",
        bare_name: "name",
        bare_arguments: "arguments",
    }
}

pub fn read(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    let it = Conversation::parse(record)?;
    if !it.messages.is_array() {
        return Err("not a conversation: it has no `messages` array".into());
    }
    // Two equal lines are two conversations; the same line in a copy of the file is one.
    let place = || {
        Key::default()
            .with(record)
            .with(log.position.record.to_le_bytes())
    };
    let id = it.session.or(it.conversation).or(it.id).id();
    let id = id.unwrap_or_else(|| format_smolstr!("chat-{}", place()));
    log.mark();
    log.begin(Session {
        id: Some(id),
        ..Session::default()
    });
    let started = it.timestamp.or(it.created).or(it.created_at);
    for message in it.messages.items().map(Message::of) {
        match message.role.word().to_ascii_lowercase().as_str() {
            "user" => {
                log.session.actor = message.name.or(it.user_id).or(it.user).id();
                let mut turn = log.turn(
                    None,
                    message.timestamp.stamp(),
                    content_text(message.content),
                );
                turn.at = turn.at.or(started.stamp());
                log.open(turn);
            }
            "tool" | "function" => {
                if let Some(error) = reported_failure(&content_text(message.content)) {
                    log.result(message.call_id.word(), CallStatus::Failed, &error);
                }
            }
            _ if message.function.exists() => {
                log.call(
                    "",
                    ToolCall::new(message.function.word(), message.arguments),
                );
            }
            _ => calls(message.calls, log),
        }
    }
    Ok(())
}

/// Adds each call of a `tool_calls` array.
pub fn calls(array: Field<'_>, log: &mut Collector<'_>) {
    for call in array.items().map(Call::of) {
        let name = call.name.or(call.bare_name).text();
        log.call(
            call.id.word(),
            ToolCall::new(&name, call.arguments.or(call.bare_arguments)),
        );
    }
}
