//! Claude Code: a record a line. Tool results are `user` records, and most of the bytes.

use std::sync::LazyLock;

use crate::transcript::call::{LongSuccess, content_text};
use crate::transcript::collector::Collector;
use crate::transcript::json::{Field, fields};
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, ToolCall};

static LONG_SUCCESS: LazyLock<LongSuccess> = LazyLock::new(|| {
    LongSuccess::new(
        r#""role": ?"user", ?"content": ?\[\{"(?:tool_use_id"|type": ?"tool_result")"#,
        r#"is_error": ?true"#,
    )
});

fields! {
    struct Record: Exact {
        kind: "type",
        content: "message"/"content",
        uuid: "uuid",
        timestamp: "timestamp",
        session: "sessionId",
        cwd: "cwd",
        is_meta: "isMeta",
        is_sidechain: "isSidechain",
        is_summary: "isCompactSummary",
        origin: "origin"/"kind",
        source: "promptSource",
        denial: "toolDenialKind",
        attachment: "attachment"/"type",
        queued_prompt: "attachment"/"prompt",
        queued_origin: "attachment"/"origin"/"kind",
        queued_mode: "attachment"/"commandMode",
    }
}

fields! {
    struct Block: Exact {
        kind: "type",
        id: "id",
        name: "name",
        input: "input",
        call_id: "tool_use_id",
        is_error: "is_error",
        content: "content",
    }
}

pub fn read(line: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    if LONG_SUCCESS.is(line) {
        return Ok(());
    }
    let record = Record::parse(line)?;
    match record.kind.word() {
        "assistant" => reply(&record, log),
        "user" if results(&record, log) => {}
        "user" => prompt(&record, record.content, log),
        // Typed while the agent worked. No `user` record is written for it.
        "attachment" if record.attachment.word() == "queued_command" => {
            prompt(&record, record.queued_prompt, log);
        }
        _ => {}
    }
    Ok(())
}

fn prompt(record: &Record<'_>, content: Field<'_>, log: &mut Collector<'_>) {
    let flag = flag(record);
    // Skill bodies and compaction arrive in the middle of the work on a person's request.
    let is_aside = (record.is_meta.is_true() || record.is_summary.is_true()) && log.is_mid_turn();
    if !is_aside {
        log.mark();
    }
    log.session.id = record.session.id().or(log.session.id.take());
    log.session.project = record.cwd.id().or(log.session.project.take());
    let mut turn = log.turn(
        record.uuid.id(),
        record.timestamp.stamp(),
        content_text(content),
    );
    turn.flag = flag;
    if is_aside {
        log.aside(turn)
    } else {
        log.open(turn)
    }
}

fn flag(record: &Record<'_>) -> Option<Flag> {
    let origin = record.origin.or(record.queued_origin).word();
    let is_injected = record.is_meta.is_true()
        || !matches!(origin, "" | "human")
        || !matches!(record.queued_mode.word(), "" | "prompt")
        || record.source.word() == "system";
    if record.is_sidechain.is_true() {
        Some(Flag::Subagent)
    } else if record.is_summary.is_true() {
        Some(Flag::Summary)
    } else {
        is_injected.then_some(Flag::Injected)
    }
}

fn reply(record: &Record<'_>, log: &mut Collector<'_>) {
    if !record.content.is_array() {
        return log.answer();
    }
    for block in record.content.items().map(Block::of) {
        match block.kind.word() {
            "tool_use" | "server_tool_use" => {
                log.call(
                    block.id.word(),
                    ToolCall::new(block.name.word(), block.input),
                );
            }
            "text" => log.answer(),
            _ => {}
        }
    }
}

/// Records the failures among a record's tool results, and says whether it had any results.
fn results(record: &Record<'_>, log: &mut Collector<'_>) -> bool {
    let status = match record.denial.exists() {
        true => CallStatus::Blocked,
        false => CallStatus::Failed,
    };
    let mut has_results = false;
    for block in record.content.items().map(Block::of) {
        has_results |= block.kind.word() == "tool_result";
        if block.is_error.is_true() {
            log.result(block.call_id.word(), status, &content_text(block.content));
        }
    }
    has_results
}
