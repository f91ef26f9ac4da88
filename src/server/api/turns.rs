//! Takes turns from a gateway. The answer tells of the post alone, since its token may read nothing.

use std::borrow::Cow;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::request::Parts;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;

use crate::queue::learn::Source;
use crate::server::app::{App, Use};
use crate::server::failure::Failure;
use crate::{Error, Result};

/// Describes the body. The log readers take it apart, and take more spellings than these.
pub struct Posted;

/// The turns are stored.
#[derive(Serialize, JsonSchema)]
pub struct Stored {
    /// How many a person typed. One that is posted again is counted here, and stored once.
    typed: usize,
    /// How many were left out, as no person typed them.
    machine: usize,
    /// How many of the typed ones are older than the retention period, and so count for nothing.
    expired: usize,
    /// How many were left out, as their actor or session has been forgotten.
    forgotten: usize,
    /// How many runtime events were new.
    events: usize,
    /// What is wrong with each line that was skipped, or not fully understood.
    problems: Vec<String>,
    /// Whether the queue reflects the turns already. If not, it soon will.
    learned: bool,
}

pub async fn post(app: Arc<App>, _: Parts, body: Bytes) -> Result<Stored, Failure> {
    let work = app.work(Use::Learns, move |app, queue| {
        require_json(&body)?;
        let pack = app.rules.current().pack;
        let summary = (queue.learner(&pack)).store(vec![Source::stream("body", &body[..])])?;
        // Noted here, since a client that hangs up ends everything after this closure.
        Ok((summary, app.backlog.add()))
    });
    let (summary, learned) = work.await?;
    if let Some(problem) = summary.unreadable.first() {
        return Err(Error::Invalid(problem.to_string()).into());
    }
    Ok(Stored {
        typed: summary.turns.read,
        machine: summary.left_out.machine.values().sum(),
        expired: summary.left_out.expired,
        forgotten: summary.left_out.forgotten,
        events: summary.turns.events,
        problems: summary.problems.iter().map(ToString::to_string).collect(),
        learned: learned.await,
    })
}

/// Only JSON is taken: a compressed log could unpack to far more than a body's limit.
fn require_json(body: &[u8]) -> Result<()> {
    let text = str::from_utf8(body).unwrap_or_default();
    match text
        .trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with(['{', '['])
    {
        true => Ok(()),
        false => Err(Error::Invalid(
            "expected UTF-8 JSON: a turn, an array of turns, or a turn on each line".into(),
        )),
    }
}

impl JsonSchema for Posted {
    fn schema_name() -> Cow<'static, str> {
        "Turns".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let text = || json_schema!({"type": "string"});
        let call = json_schema!({
            "type": "object",
            "properties": {"toolName": text(), "arguments": true, "resultStatus": text()},
        });
        let turn = json_schema!({
            "type": "object",
            "required": ["role", "content"],
            "properties": {
                "sessionId": text(),
                "turnId": text(),
                "actorId": text(),
                "role": {"type": "string", "examples": ["user", "assistant"]},
                "content": text(),
                "timestamp": {"type": "string", "format": "date-time"},
                "toolCalls": {"type": "array", "items": call},
            },
        });
        json_schema!({
            "description": "A turn, an array of turns, or a turn on each line.",
            "anyOf": [turn, {"type": "array", "items": turn}],
        })
    }
}
