//! Hermes Agent's `state.db`: chat-completions messages in rows.
//!
//! Compaction keeps the old rows, and adds a summary and a copy of the rows that stay in view.

use std::collections::HashSet;

use rusqlite::{Row, Statement};
use smol_str::{SmolStr, format_smolstr};

use super::openai_messages;
use crate::transcript::call::{content_text, reported_failure};
use crate::transcript::collector::{Collector, Session};
use crate::transcript::database::{Database, bytes, name, text};
use crate::transcript::json::Field;
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, Key, LOCAL_ACTOR, Stamp};

const COLUMNS: [&str; 9] = [
    "id",
    "role",
    "content",
    "tool_calls",
    "tool_call_id",
    "timestamp",
    "active",
    "compacted",
    "observed",
];
const ID: usize = 0;
const ROLE: usize = 1;
const CONTENT: usize = 2;
const CALLS: usize = 3;
const CALL_ID: usize = 4;
const TIMESTAMP: usize = 5;
const ACTIVE: usize = 6;
const COMPACTED: usize = 7;
const OBSERVED: usize = 8;

/// How a summary row starts. No column marks one.
const SUMMARIES: [&str; 3] = ["[CONTEXT COMPACTION", "[CONTEXT SUMMARY]", "[PRIOR CONTEXT"];

/// Copies that are stamped anew are within this many microseconds of their summary.
const COPYING: u64 = 1_000_000;

pub fn read(database: &Database, log: &mut Collector<'_>) -> Result<i64, Fault> {
    let (changed, watermark) = database.changed("messages", "session_id", "id")?;
    let columns = ["source", "user_id", "chat_type", "cwd", "model_config"];
    let mut describe = database.describe("sessions", "id", columns)?;
    let select = database.select("messages", &COLUMNS)?;
    let mut query =
        (database.connection).prepare(&format!("{select} WHERE session_id = ?1 ORDER BY 1"))?;
    for id in changed {
        log.begin(session(&id, describe(&id)));
        let mut compaction = Compaction::of(&id, &mut query)?;
        let mut rows = query.query([id.as_str()])?;
        while let Some(row) = rows.next()? {
            let is_undone = flag(row, ACTIVE) == Some(false) && flag(row, COMPACTED) != Some(true);
            if !is_undone
                && !compaction.is_copy(row)
                && let Err(fault) = message(row, log)
            {
                log.problem_in(
                    format_args!("message {}", name(row, ID).unwrap_or_default()),
                    fault,
                );
            }
        }
    }
    Ok(watermark)
}

fn session(id: &SmolStr, columns: [Option<SmolStr>; 5]) -> Session {
    let [source, user, chat_type, project, config] = columns;
    let source = source.unwrap_or(LOCAL_ACTOR.into());
    let is_delegated =
        source == "tool" || config.is_some_and(|it| it.contains("\"_delegate_from\""));
    Session {
        id: Some(id.clone()),
        actor: user.map(|user| format_smolstr!("{source}:{user}")),
        project,
        flag: Flag::of_session(&source).or(is_delegated.then_some(Flag::Subagent)),
        in_group: chat_type.is_some_and(|kind| !matches!(&*kind, "dm" | "direct" | "private")),
        ..Session::default()
    }
}

fn message(row: &Row<'_>, log: &mut Collector<'_>) -> Result<(), Fault> {
    let content = text(row, CONTENT)?;
    match text(row, ROLE)? {
        "user" => prompt(row, content, log),
        "assistant" if !is_summary(row) => {
            log.answer();
            openai_messages::calls(Field::within(text(row, CALLS)?), log);
        }
        "tool" => {
            if let Some(message) = reported_failure(content) {
                log.result(text(row, CALL_ID)?, CallStatus::Failed, &message);
            }
        }
        _ => {}
    }
    Ok(())
}

fn prompt(row: &Row<'_>, content: &str, log: &mut Collector<'_>) {
    let text = match content.strip_prefix("\0json:") {
        Some(blocks) => content_text(Field::within(blocks)),
        None => content.to_owned(),
    };
    let mut turn = log.turn(None, stamp(row), text);
    turn.turn_id = format_smolstr!("{}:{}", turn.session_id, name(row, ID).unwrap_or_default());
    // A branch copies its parent's rows under new ids, with their times.
    if let Some(at) = turn.at {
        turn.key =
            (Key::default().with(&turn.text).with(&*turn.actor_id)).with(at.micros().to_le_bytes());
    }
    let overheard = (flag(row, OBSERVED) == Some(true)).then_some(Flag::Overheard);
    turn.flag = turn
        .flag
        .or(overheard)
        .or(is_summary(row).then_some(Flag::Summary));
    if is_summary(row) && log.is_mid_turn() {
        log.aside(turn)
    } else {
        log.open(turn)
    }
}

fn flag(row: &Row<'_>, column: usize) -> Option<bool> {
    row.get(column).ok()
}

fn stamp(row: &Row<'_>) -> Option<Stamp> {
    Stamp::parse(&name(row, TIMESTAMP)?)
}

fn is_summary(row: &Row<'_>) -> bool {
    (SUMMARIES.iter()).any(|start| bytes(row, CONTENT).starts_with(start.as_bytes()))
}

/// Tells one session's copied rows from the ones that were said again.
#[derive(Default)]
struct Compaction {
    summaries: Vec<i64>,
    /// Each compacted row, with its time and without.
    compacted: HashSet<(Key, Option<i64>)>,
}

impl Compaction {
    /// Copies can stand before their summary, so the summaries are found first.
    fn of(session: &str, query: &mut Statement<'_>) -> rusqlite::Result<Self> {
        let summary = |row: &Row<'_>| Ok(is_summary(row).then(|| stamp(row)).flatten());
        let times = query
            .query_map([session], summary)?
            .filter_map(Result::transpose);
        Ok(Self {
            summaries: times
                .map(|at| at.map(Stamp::micros))
                .collect::<Result<_, _>>()?,
            ..Self::default()
        })
    }

    fn is_copy(&mut self, row: &Row<'_>) -> bool {
        let columns = [ROLE, CONTENT, CALLS, CALL_ID].into_iter();
        let key = columns.fold(Key::default(), |key, column| key.with(bytes(row, column)));
        let at = stamp(row).map_or(0, Stamp::micros);
        let is_by_summary = self
            .summaries
            .iter()
            .any(|summary| summary.abs_diff(at) <= COPYING);
        let is_copy = self
            .compacted
            .contains(&(key, Some(at).filter(|_| !is_by_summary)));
        if flag(row, COMPACTED) == Some(true) {
            self.compacted.extend([(key, Some(at)), (key, None)]);
        }
        is_copy
    }
}
