//! The neutral format: a turn a line, of which only `role` and `content` are required.
//!
//! Conversations interleave and exports come in any order, so lines wait in a window, in
//! which each reply's calls go to the prompt before it in its session.

use foldhash::{HashMap, HashMapExt};

use super::Reader;
use crate::transcript::call::content_text;
use crate::transcript::collector::{Bookmark, Collector, Session};
use crate::transcript::json::{Field, fields};
use crate::transcript::problem::Fault;
use crate::transcript::records::Position;
use crate::transcript::{CallStatus, Flag, Item, Stamp, ToolCall, Turn, limits};

/// When the window has this many lines or bytes, its older half is handed on.
const WINDOW_LINES: usize = 8192;
const WINDOW_BYTES: usize = 32 << 20;

fields! {
    struct Line: Loose {
        session: "sessionId",
        id: "turnId",
        actor: "actorId",
        role: "role",
        content: "content",
        timestamp: "timestamp",
        calls: "toolCalls",
        project: "project",
        conversation: "conversationId",
        user: "userId",
        created: "createdAt",
        text: "text",
        message: "message",
        reason: "reason",
    }
}

fields! {
    struct Call: Loose {
        name: "toolName",
        arguments: "arguments",
        status: "resultStatus",
        message: "failureMessage",
        code: "failureCode",
        result: "result",
        short_name: "name",
        short_status: "status",
        function: "function"/"name",
        function_arguments: "function"/"arguments",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    User,
    Machine,
    /// The agent, its tools and its system prompt.
    Other,
}

const ROLES: [(&str, Role); 12] = [
    ("user", Role::User),
    ("assistant", Role::Other),
    ("machine", Role::Machine),
    ("human", Role::User),
    ("system", Role::Other),
    ("developer", Role::Other),
    ("tool", Role::Other),
    ("function", Role::Other),
    ("agent", Role::Other),
    ("model", Role::Other),
    ("ai", Role::Other),
    ("bot", Role::Other),
];

/// Prompts, and replies that have calls. A reply is flagged as unprompted until it finds its prompt.
#[derive(Default)]
pub struct Window {
    lines: Vec<(Position, Turn)>,
    bytes: usize,
}

pub fn not_a_turn() -> Fault {
    "not a turn: it needs a `role` and a `content`".into()
}

impl Reader for Window {
    fn read(&mut self, record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
        let line = Line::parse(record)?;
        let role = role(line.role)?;
        let calls = calls(line.calls, log);
        if role == Role::Other && calls.is_empty() {
            return Ok(());
        }
        let content = line.content.or(line.text).or(line.message.string());
        if role != Role::Other && !content.exists() {
            return Err(not_a_turn());
        }
        let at = stamp(line.timestamp.or(line.created), log);
        log.session = session(&line, log.position);
        let mut turn = match role {
            Role::Other => log.unprompted(at),
            _ => log.turn(line.id.id(), at, content_text(content)),
        };
        if role == Role::Machine {
            turn.flag = serde_json::from_str(line.reason.raw())
                .ok()
                .filter(|it| *it != Flag::Unprompted)
                .or(Some(Flag::Injected));
        }
        self.bytes += turn.text.len();
        turn.calls = calls;
        self.lines.push((log.position, turn));
        if self.lines.len() >= WINDOW_LINES || self.bytes >= WINDOW_BYTES {
            self.release(self.lines.len() / 2, log);
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut Collector<'_>) {
        if let Some(&(position, _)) = self.lines.first() {
            log.bookmark = Bookmark {
                position,
                ..Bookmark::default()
            };
        }
        self.release(self.lines.len(), log);
    }
}

impl Window {
    fn release(&mut self, count: usize, log: &mut Collector<'_>) {
        self.join_replies();
        // After a resumed start, the prompt of a stray reply was read by the earlier run.
        let keeps_strays = log.start.record == 0;
        for (_, turn) in self.lines.drain(..count) {
            self.bytes -= turn.text.len();
            if !is_reply(&turn) || (keeps_strays && !turn.calls.is_empty()) {
                log.emit(Item::Turn(turn));
            }
        }
    }

    /// Moves each reply's calls to its session's latest prompt: by time, or else by line.
    fn join_replies(&mut self) {
        let is_waiting = |turn: &Turn| is_reply(turn) && !turn.calls.is_empty();
        if !self.lines.iter().any(|(_, turn)| is_waiting(turn)) {
            return;
        }
        let mut order: Vec<usize> = (0..self.lines.len()).collect();
        if self.lines.iter().all(|(_, turn)| turn.at.is_some()) {
            order.sort_by_key(|&index| self.lines[index].1.at.map(Stamp::micros));
        }
        let (mut latest, mut moves) = (HashMap::with_capacity(order.len()), Vec::new());
        for index in order {
            let turn = &self.lines[index].1;
            if !is_reply(turn) {
                latest.insert(&turn.session_id, index);
            } else if is_waiting(turn) {
                moves.extend(latest.get(&turn.session_id).map(|&prompt| (index, prompt)));
            }
        }
        for (reply, prompt) in moves {
            let calls = std::mem::take(&mut self.lines[reply].1.calls);
            let all = &mut self.lines[prompt].1.calls;
            all.extend(
                calls
                    .into_iter()
                    .take(limits::CALLS.saturating_sub(all.len())),
            );
        }
    }
}

fn is_reply(turn: &Turn) -> bool {
    turn.flag == Some(Flag::Unprompted)
}

fn role(field: Field<'_>) -> Result<Role, Fault> {
    let written = field.word().trim();
    match ROLES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(written))
    {
        Some(&(_, role)) => Ok(role),
        None if written.is_empty() => Err(not_a_turn()),
        None => Err(Fault::Other(format!(
            "unknown role `{written:.20}`: use user, assistant, system or tool"
        ))),
    }
}

fn session(line: &Line<'_>, position: Position) -> Session {
    let id = line.session.or(line.conversation).id();
    let actor = line.actor.or(line.user).id();
    // A bare `cron` or `pulse` could be what a person named a conversation.
    let flag = id
        .as_deref()
        .filter(|id| id.contains(':'))
        .and_then(Flag::of_session);
    Session {
        flag: flag.or((actor.as_deref() == Some("system")).then_some(Flag::Injected)),
        id,
        actor,
        project: line.project.id(),
        prompts: position.record,
        ..Session::default()
    }
}

fn stamp(field: Field<'_>, log: &mut Collector<'_>) -> Option<Stamp> {
    let stamp = field.stamp();
    if stamp.is_none() && field.id().is_some() {
        log.problem(format_args!(
            "cannot tell what time `{:.40}` is, so the turn has none: write it as 2026-09-01T08:30:00+02:00",
            field.text()
        ));
    }
    stamp
}

/// The calls of a `toolCalls` array. OpenClaw.NET's sessions have the same shape.
pub fn calls(array: Field<'_>, log: &mut Collector<'_>) -> Vec<ToolCall> {
    if !array.is_array() && array.id().is_some() {
        log.problem("`toolCalls` is not an array, so the turn has no calls");
    }
    let read = |item: Field<'_>| {
        let it = Call::of(item);
        let name = if item.is_object() {
            it.name.or(it.short_name).or(it.function)
        } else {
            item
        };
        let Some(name) = name.id() else {
            log.problem("a tool call has no `toolName`, and is left out");
            return None;
        };
        let mut call = ToolCall::new(&name, it.arguments.or(it.function_arguments));
        let written = it.status.or(it.short_status).text();
        // Skills are learned from successes, so a doubtful call must not count as one.
        let status = CallStatus::named(&written).unwrap_or_else(|| {
            log.problem(format_args!(
                "unknown `resultStatus` `{written:.20}`, taken as failed: use completed, failed or blocked"
            ));
            CallStatus::Failed
        });
        if status != CallStatus::Completed {
            call.end(status, &it.message.or(it.code).or(it.result).text());
        }
        Some(call)
    };
    array.items().take(limits::CALLS).filter_map(read).collect()
}
