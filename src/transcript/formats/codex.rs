//! Codex CLI: `{timestamp, type, payload}` a line.
//!
//! A prompt is logged as an item for the model, among much that nobody typed, and then as an
//! event. Items are held until it is known whether events follow.

use std::borrow::Cow;
use std::sync::LazyLock;

use smol_str::ToSmolStr;

use super::Reader;
use crate::transcript::call::{LongSuccess, block_text, content_text, reported_failure};
use crate::transcript::collector::{Collector, Session};
use crate::transcript::json::{Field, fields};
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, Key, Stamp, ToolCall, Turn};

/// A fork's copy of its parent is written within this many microseconds of its header.
const COPYING: i64 = 2_000_000;

/// The most items held back. A file with events never comes near it.
const MOST_HELD: usize = 256;

/// A command's exit code stands within this many bytes of the start of its output.
const OUTPUT_HEADER: usize = 200;

static LONG_SUCCESS: LazyLock<LongSuccess> = LazyLock::new(|| {
    LongSuccess::new(
        r#""(?:payload|item)": ?\{"type": ?"(?:\w+_call_output|exec_command_end|CommandExecution)""#,
        r#"(?:exited with code |Exit code: |exit_code\\": ?)[^0 ]|"status": ?"(?:[^c]|c[^o])"#,
    )
});

fields! {
    struct Line: Exact {
        timestamp: "timestamp",
        envelope: "type",
        bare_id: "id",
        kind: "payload"/"type",
        role: "payload"/"role",
        content: "payload"/"content",
        content_kinds: "payload"/"internal_chat_message_metadata_passthrough"/"content_item_kinds",
        message: "payload"/"message",
        call_id: "payload"/"call_id",
        name: "payload"/"name",
        function: "payload"/"function"/"name",
        arguments: "payload"/"arguments",
        input: "payload"/"input",
        action: "payload"/"action",
        output: "payload"/"output",
        cwd: "payload"/"cwd",
        item_kind: "payload"/"item"/"type",
        item_id: "payload"/"item"/"id",
        item_content: "payload"/"item"/"content",
        item_status: "payload"/"item"/"status",
        item_output: "payload"/"item"/"aggregated_output",
    }
}

fields! {
    struct Header: Exact {
        id: "payload"/"id",
        session: "payload"/"session_id",
        source: "payload"/"source",
        thread_source: "payload"/"thread_source",
        parent: "payload"/"forked_from_id",
        history_base: "payload"/"history_base",
    }
}

/// One text block of a `user` item.
struct Held {
    text: String,
    at: Option<Stamp>,
    is_injected: bool,
}

#[derive(Default)]
pub struct Rollout {
    held: Vec<Held>,
    /// The text of the latest prompt event, whose item may come after it.
    latest: Key,
}

impl Reader for Rollout {
    fn read(&mut self, record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
        if LONG_SUCCESS.is(record) {
            return Ok(());
        }
        let line = Line::parse(record)?;
        match line.envelope.word() {
            "session_meta" => self.header(&line, &Header::parse(record)?, log),
            "turn_context" => log.session.project = line.cwd.id().or(log.session.project.take()),
            "event_msg" => self.event(&line, log),
            "response_item" => self.item(&line, log),
            // The oldest files have no envelope.
            "" => log.session.id = log.session.id.take().or(line.bare_id.id()),
            "message" | "function_call" | "function_call_output" | "local_shell_call" => {
                self.item(&Line::parse(&format!("{{\"payload\":{record}}}"))?, log);
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Collector<'_>) {
        self.release(log);
    }
}

impl Rollout {
    fn header(&mut self, line: &Line<'_>, header: &Header<'_>, log: &mut Collector<'_>) {
        let (id, at) = (header.id.or(header.session).id(), line.timestamp.stamp());
        if is_inherited(&log.session, at) || (id.is_some() && id == log.session.id) {
            return;
        }
        self.release(log);
        let is_subagent = header.source.is_object()
            || ["subagent", "guardian_review", "memory_consolidation"]
                .contains(&header.thread_source.word());
        let copied_from = header.parent.id().filter(|_| !header.history_base.exists());
        log.begin(Session {
            id,
            project: line.cwd.id(),
            flag: is_subagent.then_some(Flag::Subagent),
            fork: copied_from.zip(at.map(Stamp::micros)),
            ..Session::default()
        });
    }

    fn event(&mut self, line: &Line<'_>, log: &mut Collector<'_>) {
        match (line.kind.word(), line.item_kind.word()) {
            ("user_message", _) => self.typed(line.message, line, log),
            ("item_completed", "UserMessage") => self.typed(line.item_content, line, log),
            ("item_completed", _) if line.item_id.exists() => {
                let status = CallStatus::named(line.item_status.word());
                if let Some(status) = status.filter(|it| *it != CallStatus::Completed) {
                    log.result(line.item_id.word(), status, &line.item_output.text());
                }
            }
            _ => {}
        }
    }

    fn typed(&mut self, content: Field<'_>, line: &Line<'_>, log: &mut Collector<'_>) {
        let text = content_text(content);
        self.held.retain(|item| !text.contains(item.text.trim()));
        log.session.has_events = true;
        self.release(log);
        self.latest = Key::default().with(text.trim());
        log.mark();
        let turn = turn(text, line.timestamp.stamp(), log);
        log.open(turn);
    }

    fn item(&mut self, line: &Line<'_>, log: &mut Collector<'_>) {
        let (kind, id) = (line.kind.word(), line.call_id.word());
        if line.role.word() == "user" {
            self.hold(line, log);
        } else if line.role.word() == "assistant" {
            self.release(log);
        } else if let Some(kind) = kind.strip_suffix("_call") {
            self.release(log);
            let name = Some(line.name.or(line.function).word()).filter(|name| !name.is_empty());
            let arguments = line.arguments.or(line.input).or(line.action);
            log.call(id, ToolCall::new(name.unwrap_or(kind), arguments));
        } else if kind.ends_with("_call_output")
            && let Some(message) = failure(line.output)
        {
            log.result(id, CallStatus::Failed, &message);
        }
    }

    fn hold(&mut self, line: &Line<'_>, log: &mut Collector<'_>) {
        if self.held.len() >= MOST_HELD {
            self.release(log);
        }
        if self.held.is_empty() && !log.session.has_events {
            log.mark();
        }
        let mut kinds = line.content_kinds.items();
        let whole = Some(line.content).filter(|content| !content.is_array());
        for block in line.content.items().chain(whole) {
            let is_injected = kinds.next().is_some_and(|kind| kind.word() != "user.text");
            let is_new = |text: &Cow<'_, str>| Key::default().with(text.trim()) != self.latest;
            self.held
                .extend(block_text(block).filter(is_new).map(|text| Held {
                    text: text.into_owned(),
                    at: line.timestamp.stamp(),
                    is_injected,
                }));
        }
    }

    /// Hands on the held items: as prompts if the file has no events, and else as injected text.
    fn release(&mut self, log: &mut Collector<'_>) {
        // They share one place, which is also that of an event that has yet to be written.
        let place = log.session.prompts;
        for item in self.held.drain(..) {
            if item.is_injected || log.session.has_events {
                let mut turn = log.turn(None, item.at, item.text);
                log.session.prompts -= 1;
                turn.flag = turn.flag.or(Some(Flag::Injected));
                log.aside(turn);
            } else {
                log.session.prompts = place;
                let turn = turn(item.text, item.at, log);
                log.open(turn);
            }
        }
    }
}

fn is_inherited(session: &Session, at: Option<Stamp>) -> bool {
    let times = session.fork.as_ref().zip(at);
    times.is_some_and(|((_, forked), at)| at.micros() <= forked + COPYING)
}

/// Prompts have no ids, and a fork stamps its copies anew. So a prompt is known by its place
/// in the session where it was first typed.
fn turn(text: String, at: Option<Stamp>, log: &mut Collector<'_>) -> Turn {
    let mut turn = log.turn(None, at, text);
    let parent = log
        .session
        .fork
        .as_ref()
        .filter(|_| is_inherited(&log.session, at));
    let home = parent.map_or(&turn.session_id, |(parent, _)| parent);
    turn.key =
        (Key::default().with(&**home).with(&turn.text)).with(log.session.prompts.to_le_bytes());
    turn.turn_id = turn.key.to_smolstr();
    turn
}

/// What a call printed, if it exited with an error. Only then is the output decoded.
fn failure(output: Field<'_>) -> Option<String> {
    let raw = output.raw();
    if raw.starts_with("\"{") {
        let tail = &raw[raw.floor_char_boundary(raw.len().saturating_sub(OUTPUT_HEADER))..];
        let code = tail.split_once(r#"exit_code\":"#)?.1.trim_start();
        let text = (!code.starts_with('0')).then(|| output.text())?;
        return reported_failure(&text).map(Cow::into_owned);
    }
    let header = raw[..raw.floor_char_boundary(OUTPUT_HEADER)]
        .split("Output:")
        .next()?;
    let labels = ["Process exited with code ", "Exit code: "];
    let (_, code) = labels.iter().find_map(|label| header.split_once(label))?;
    let text = (!code.starts_with('0')).then(|| content_text(output))?;
    Some(
        text.split_once("Output:")
            .map_or(&*text, |it| it.1)
            .to_owned(),
    )
}
