//! OpenClaw's agent database: events in rows, and whole archived sessions in blobs.

use std::io::{BufRead, BufReader, Read};

use rusqlite::Row;
use smol_str::SmolStr;

use super::openclaw;
use crate::transcript::collector::{Collector, Session};
use crate::transcript::database::{Database, bytes, name, text};
use crate::transcript::problem::Fault;
use crate::transcript::records::{Layout, Position, Records};
use crate::transcript::{Flag, limits};

const EVENTS: &str = "transcript_events";
const ARCHIVES: &str = "session_transcript_archives";

pub fn read(database: &Database, log: &mut Collector<'_>) -> Result<i64, Fault> {
    let columns = ["session_key", "spawned_by", "hook_external_content_source"];
    let mut window = database.describe("session_windows", "session_id", columns)?;
    let mut session = |id: &SmolStr, known_key: Option<SmolStr>| {
        let [key, spawned_by, hook] = window(id);
        let by_key = key.or(known_key).and_then(|key| Flag::of_session(&key));
        Session {
            id: Some(id.clone()),
            flag: (by_key.or(spawned_by.map(|_| Flag::Subagent))).or(hook.map(|_| Flag::Scheduled)),
            ..Session::default()
        }
    };
    if database.has(ARCHIVES, "archive_blob")? {
        let select = database.select(
            ARCHIVES,
            &["session_id", "session_key", "encoding", "archive_blob"],
        )?;
        let mut query = database.connection.prepare(&select)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let id = name(row, 0).unwrap_or_default();
            log.begin(session(&id, name(row, 1)));
            if let Err(fault) = read_archive(&id, row, log) {
                log.problem_in(format_args!("archived session {id}"), fault);
            }
        }
    }
    let (changed, watermark) = database.changed(EVENTS, "session_id", "created_at")?;
    let select = database.select(EVENTS, &["seq", "event_json", "event_zstd"])?;
    let mut query =
        (database.connection).prepare(&format!("{select} WHERE session_id = ?1 ORDER BY 1"))?;
    for id in changed {
        log.begin(session(&id, None));
        let mut rows = query.query([id.as_str()])?;
        while let Some(row) = rows.next()? {
            if let Err(fault) = read_event(row, log) {
                let number = name(row, 0).unwrap_or_default();
                log.problem_in(format_args!("session {id}, event {number}"), fault);
            }
        }
    }
    Ok(watermark)
}

fn read_event(row: &Row<'_>, log: &mut Collector<'_>) -> Result<(), Fault> {
    let json = text(row, 1)?;
    if !json.is_empty() {
        return openclaw::read(json, log);
    }
    let mut json = String::new();
    let limit = limits::RECORD as u64;
    zstd::Decoder::new(bytes(row, 2))?
        .take(limit + 1)
        .read_to_string(&mut json)?;
    if json.len() > limits::RECORD {
        return Err(Fault::TooLong);
    }
    openclaw::read(&json, log)
}

fn read_archive(id: &str, row: &Row<'_>, log: &mut Collector<'_>) -> Result<(), Fault> {
    let lines: Box<dyn BufRead> = match bytes(row, 2) {
        b"zstd" => Box::new(BufReader::new(zstd::Decoder::new(bytes(row, 3))?)),
        _ => Box::new(bytes(row, 3)),
    };
    let mut records = Records::new(lines, Layout::Lines, Position::default());
    while let Some((at, record)) = records.next()? {
        if let Err(fault) = record.and_then(|record| openclaw::read(record, log)) {
            log.problem_in(
                format_args!("archived session {id}, line {}", at.line + 1),
                fault,
            );
        }
    }
    Ok(())
}
