//! How typed turns are laid out in the store.

use chrono::{DateTime, FixedOffset};
use rayon::prelude::*;
use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::observe::Ask;
use crate::observe::screen::{Screen, Screened};
use crate::queue::rows;
use crate::rules::TraceEntry;
use crate::schedule::Zone;
use crate::transcript::{Format, Key, Stamp, ToolCall, Turn};
use crate::{Error, Result};

/// A typed turn, with what it takes to know its copies and to screen it again.
#[derive(Debug, Clone, PartialEq)]
pub struct Kept {
    pub key: Key,
    pub format: Format,
    pub ask: Ask,
}

/// Key, format, session, turn, time in microseconds with its offset, project, text and calls.
#[derive(Serialize, Deserialize)]
struct Line<Name, Text, Calls>(
    Key,
    Format,
    Name,
    Name,
    Option<(i64, i32)>,
    Option<Name>,
    Text,
    Calls,
);

/// Some turns of one person. Either all have times or none has.
#[derive(Debug, Default)]
pub struct Parcel {
    lines: String,
    newest: Option<i64>,
    has_calls: bool,
    has_failures: bool,
}

/// A parcel as it is stored.
#[derive(Debug)]
pub struct Stored {
    pub number: i64,
    pub actor: SmolStr,
    pub screening: SmolStr,
    lines: String,
}

impl Kept {
    pub fn new(Screened { key, ask, .. }: Screened, format: Format) -> Self {
        Self { key, format, ask }
    }

    pub fn seconds(&self) -> Option<i64> {
        self.ask.at.map(|at| at.timestamp())
    }

    pub fn is_before(&self, cutoff: i64) -> bool {
        self.seconds().is_some_and(|at| at < cutoff)
    }

    /// What is left of it under other rules than those that it was stored under.
    pub fn screened_again(&self, screen: Screen<'_>, zone: &Zone) -> Result<Vec<Self>> {
        let Self { key, format, ask } = self.clone();
        let turn = Turn {
            key,
            format,
            session_id: ask.session_id,
            turn_id: ask.turn_id,
            actor_id: ask.actor_id,
            text: ask.text,
            at: ask.at.map(Stamp::Exact),
            project: ask.project,
            calls: ask.calls,
            ..Turn::default()
        };
        let mut trace = Vec::new();
        let parts = screen.turn(turn, zone, &mut trace).into_iter();
        require_screened(&trace)?;
        let typed = parts.filter(|it| it.machine.is_none());
        Ok(typed.map(|it| Self::new(it, format)).collect())
    }

    fn read(line: &str, actor: &SmolStr) -> serde_json::Result<Self> {
        let Line(key, format, session_id, turn_id, at, project, text, calls) =
            serde_json::from_str(line)?;
        let at = at.and_then(|(micros, offset)| {
            let instant = DateTime::from_timestamp_micros(micros)?;
            Some(instant.with_timezone(&FixedOffset::east_opt(offset)?))
        });
        let actor_id = actor.clone();
        let ask = Ask {
            turn_id,
            session_id,
            actor_id,
            text,
            at,
            project,
            calls,
        };
        Ok(Self { key, format, ask })
    }
}

/// A screen whose script failed gives a text that must not be taken for the turn.
pub fn require_screened(trace: &[TraceEntry]) -> Result<()> {
    let Some(failure) = trace.iter().find(|it| it.is_script_failure()) else {
        return Ok(());
    };
    let remedy = failure.remedy.as_deref().unwrap_or_default();
    Err(Error::Invalid(format!(
        "turns cannot be screened with these rules, so learning has stopped.\n{}\n{remedy}",
        failure.reason()
    )))
}

impl Parcel {
    pub fn add(&mut self, kept: &Kept) -> Result<()> {
        let Kept { key, format, ask } = kept;
        let at = (ask.at).map(|at| (at.timestamp_micros(), at.offset().local_minus_utc()));
        let (session, project) = (&ask.session_id, ask.project.as_ref());
        let line = Line(
            *key,
            *format,
            session,
            &ask.turn_id,
            at,
            project,
            &ask.text,
            &ask.calls,
        );
        self.lines.extend([&rows::to_json(&line)?, "\n"]);
        self.newest = self.newest.max(kept.seconds());
        self.has_calls |= !ask.calls.is_empty();
        self.has_failures |= ask.calls.iter().any(ToolCall::has_failed);
        Ok(())
    }

    pub fn append(&mut self, other: Self) {
        self.lines.push_str(&other.lines);
        self.newest = self.newest.max(other.newest);
        self.has_calls |= other.has_calls;
        self.has_failures |= other.has_failures;
    }

    pub fn size(&self) -> usize {
        self.lines.len()
    }

    /// Stores it, as news for `actor`.
    pub fn insert(&self, db: &Connection, actor: &str, screening: &str) -> Result<()> {
        db.prepare_cached(
            "INSERT INTO actors (name, news) VALUES (?, 1) ON CONFLICT DO UPDATE SET news = news + 1",
        )?
        .execute([actor])?;
        db.prepare_cached(
            "INSERT INTO parcels (actor, screening, newest, stored, has_calls, has_failures, lines)
             VALUES (?, ?, ?, unixepoch(), ?, ?, ?)",
        )?
        .execute(params![
            actor,
            screening,
            self.newest,
            self.has_calls,
            self.has_failures,
            self.lines
        ])?;
        Ok(())
    }

    /// Puts it in place of a stored parcel, which is deleted if this one is empty.
    pub fn replace(&self, db: &Connection, number: i64, screening: &str) -> Result<()> {
        if self.lines.is_empty() {
            (db.prepare_cached("DELETE FROM parcels WHERE number = ?")?).execute([number])?;
            return Ok(());
        }
        db.prepare_cached(
            "UPDATE parcels SET screening = ?, newest = ?, has_calls = ?, has_failures = ?, lines = ?
             WHERE number = ?",
        )?
        .execute(params![screening, self.newest, self.has_calls, self.has_failures, self.lines, number])?;
        Ok(())
    }
}

impl Stored {
    /// Hands `each` the parcels that meet an SQL condition.
    pub fn each(
        db: &Connection,
        condition: &str,
        values: impl Params,
        mut each: impl FnMut(Self) -> Result<()>,
    ) -> Result<()> {
        let mut query = db.prepare_cached(&format!(
            "SELECT number, actor, screening, lines FROM parcels WHERE {condition}"
        ))?;
        let mut parcels = query.query_map(values, |row| {
            Ok(Self {
                number: row.get(0)?,
                actor: row.get_ref(1)?.as_str()?.into(),
                screening: row.get_ref(2)?.as_str()?.into(),
                lines: row.get(3)?,
            })
        })?;
        parcels.try_for_each(|parcel| each(parcel?))
    }

    /// One person's parcels, oldest first.
    pub fn of_actor(db: &Connection, actor: &str) -> Result<Vec<Self>> {
        let mut parcels = Vec::new();
        Self::each(db, "actor = ? ORDER BY number", [actor], |parcel| {
            parcels.push(parcel);
            Ok(())
        })?;
        Ok(parcels)
    }

    pub fn size(&self) -> usize {
        self.lines.len()
    }

    pub fn turns(&self) -> Result<Vec<Kept>> {
        let lines: Vec<_> = self.lines.lines().collect();
        let turns = (lines.par_iter().with_min_len(1024)).map(|line| Kept::read(line, &self.actor));
        Ok(turns.collect::<Result<_, _>>().map_err(rows::unreadable)?)
    }
}
