//! How a proposal is laid out in the store's tables.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;

use crate::propose::automation::Decision;
use crate::propose::model::{Kind, Proposal, Status, Validation, handle};
use crate::text::fold;
use crate::{Error, Result};

/// The start of a query whose rows [`read`] takes.
pub const SELECT: &str =
    "SELECT has_foreign_parts, json FROM proposals JOIN documents USING (number)";

/// How many of the proposals that share a prefix are named.
const CANDIDATES: usize = 5;

pub fn read(row: &Row<'_>) -> rusqlite::Result<Proposal> {
    match row.get(0)? {
        true => from_json(row, 1),
        false => Proposal::from_own_json(row.get_ref(1)?.as_str()?).map_err(unreadable),
    }
}

pub fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(unreadable)
}

pub fn unreadable(cause: serde_json::Error) -> rusqlite::Error {
    FromSqlError::Other(cause.into()).into()
}

/// The proposal with exactly this id.
pub fn find(db: &Connection, id: &str) -> Result<Option<Proposal>> {
    let mut query = db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
    Ok(query.query_row([id], read).optional()?)
}

/// One person's proposals, oldest first: all of them, or those of one kind and status.
pub fn of_actor(
    db: &Connection,
    actor: &str,
    only: Option<(&Kind, Status)>,
) -> Result<Vec<Proposal>> {
    let mut query = db.prepare_cached(&format!(
        "{SELECT} WHERE actor = ? AND shelf IN (
             SELECT id FROM shelves WHERE kind = ifnull(?, kind) AND status = ifnull(?, status)
         ) ORDER BY number"
    ))?;
    let (kind, status) = only
        .map(|(kind, status)| (kind.name(), status.name()))
        .unzip();
    let proposals = query.query_map(params![actor, kind, status], read)?;
    Ok(proposals.collect::<Result<_, _>>()?)
}

/// The proposal with this id, or the only one whose id starts so.
pub fn resolve(db: &Connection, typed: &str) -> Result<Proposal> {
    if let Some(proposal) = find(db, typed)? {
        return Ok(proposal);
    }
    let prefix = handle(typed);
    let mut query = db.prepare_cached(&format!(
        "{SELECT} WHERE ?1 != '' AND handle >= ?1 AND handle < ?1 || char(0x10ffff)
         ORDER BY handle LIMIT {CANDIDATES}"
    ))?;
    let mut found = (query.query_map([&prefix], read)?).collect::<Result<Vec<_>, _>>()?;
    match &found[..] {
        [] => Err(Error::NotFound(format!(
            "no proposal has the id `{typed}`; `refrain list --all` shows them all"
        ))),
        [_] => Ok(found.remove(0)),
        _ => {
            let ids: Vec<_> = found.iter().map(|proposal| proposal.id.as_str()).collect();
            Err(Error::Invalid(format!(
                "more than one id starts with `{typed}`, such as {}; type more of it",
                ids.join(", ")
            )))
        }
    }
}

/// Inserts the proposal, or replaces the one with its id.
pub fn write(db: &Connection, proposal: &Proposal) -> Result<()> {
    let mut index = db.prepare_cached(
        "INSERT INTO proposals (id, handle, actor, shelf, rank, search)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT (id) DO UPDATE SET actor = ?3, shelf = ?4, rank = ?5, search = ?6
         RETURNING number",
    )?;
    let row = params![
        proposal.id.as_str(),
        handle(&proposal.id),
        proposal.actor_id.as_str(),
        shelf(db, proposal)?,
        rank(proposal),
        search_text(proposal),
    ];
    let number: i64 = index.query_row(row, |row| row.get(0))?;
    let row = params![number, proposal.has_foreign_parts(), to_json(proposal)?];
    (db.prepare_cached("INSERT OR REPLACE INTO documents VALUES (?, ?, ?)")?).execute(row)?;
    Ok(())
}

pub fn to_json(value: &impl serde::Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value)
        .map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))
}

fn shelf(db: &Connection, proposal: &Proposal) -> Result<i64> {
    const COLUMNS: &str = "(kind, status, risk, decision, component, hidden, never_enabled)";
    let key = params![
        proposal.kind.name(),
        proposal.status.name(),
        proposal.risk_level.name(),
        proposal.decision().map_or("", Decision::name),
        proposal.component().unwrap_or_default().to_lowercase(),
        proposal.is_hidden(),
        proposal.is_never_enabled(),
    ];
    let find = format!("SELECT id FROM shelves WHERE {COLUMNS} = (?, ?, ?, ?, ?, ?, ?)");
    if let Some(id) = (db.prepare_cached(&find)?.query_row(key, |row| row.get(0))).optional()? {
        return Ok(id);
    }
    let add = format!("INSERT INTO shelves {COLUMNS} VALUES (?, ?, ?, ?, ?, ?, ?)");
    Ok(db.prepare_cached(&add)?.insert(key)?)
}

/// Higher is better: what waits for review, then what is nearest to usable, then the
/// score, then how often it was seen.
fn rank(proposal: &Proposal) -> i64 {
    let standing = match proposal.status {
        Status::Pending if proposal.is_hidden() => 0,
        Status::Rejected | Status::RolledBack => 1,
        Status::Approved => 2,
        Status::Pending => 3,
    };
    let usable = match (&proposal.kind, proposal.validation_status) {
        (Kind::Foreign(_), _) | (_, Validation::Error) => Decision::LearningOnly,
        (_, Validation::Valid) => Decision::ReadyDraft,
        (_, Validation::Warning | Validation::NotRun) => Decision::NeedsReviewDraft,
    };
    let usable = proposal.decision().unwrap_or(usable) as u8;
    let score = (proposal.score()).unwrap_or((proposal.confidence * 100.0).round() as u8);
    let [a, b, c, d] = proposal.repeated_count.to_be_bytes();
    i64::from_be_bytes([0, standing, usable, score, a, b, c, d])
}

/// What a search looks through, folded as its words are.
fn search_text(proposal: &Proposal) -> String {
    let preview = proposal.automation_suggestion_preview.as_ref();
    let mut parts = vec![
        &proposal.id,
        &proposal.actor_id,
        &proposal.title,
        preview.map_or(&proposal.summary, |preview| &preview.original_prompt),
    ];
    parts.extend(proposal.evidence.wordings.iter().map(|it| &it.text));
    parts.extend(&proposal.tool_names);
    parts.dedup();
    let parts: Vec<_> = parts.into_iter().map(|part| part.as_str()).collect();
    fold(&parts.join("\n"))
}
