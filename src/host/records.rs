//! Finds the records of jobs in a file: JSON, JSON lines, YAML or a host's SQLite database.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};
use serde_json::Value;
use serde_json::value::RawValue;

use super::ListedJob;
use super::config::tree::{Branch, Node};
use super::listed::field;
use crate::rules::written::TextOr;
use crate::{Error, Result, files};

const LIMIT_MIB: u64 = 16;
/// The table and column that hold a job's JSON: OpenClaw's, then OpenClaw.NET's.
const JOB_TABLES: [(&str, &str); 2] = [("cron_jobs", "job_json"), ("automations", "json")];
/// The keys that a list of jobs may be under, or that lead to it.
const LIST_KEYS: &[&str] = &["jobs", "automations", "items", "tasks", "OpenClaw", "Cron"];
/// Each object read from text is given its line under this key, which no field can be taken for.
const LINE: &str = "\0";
/// No job lies deeper in its file than this.
const DEEPEST_JOB: usize = 5;

/// The records in a file. `None` if it holds something other than jobs.
pub fn in_file(path: &Path) -> Result<Option<Vec<Value>>> {
    if is_database(path) {
        return in_database(path);
    }
    let text = files::read_text(path, LIMIT_MIB)?;
    let root = match read_json(path, &text) {
        Err(_) if !has_extension(path, &["json", "jsonl"]) => {
            let root: Option<Node> = files::parse_yaml(path, &text)?;
            root.map_or(Value::Null, from_yaml)
        }
        json => json?,
    };
    let is_job = |record: &Value| record.is_string() || ListedJob::is_job(record);
    Ok(list_in(&root).filter(|list| list.is_empty() || list.iter().any(is_job)))
}

/// The line that a record starts on.
pub fn line_of(record: &Value) -> Option<usize> {
    record.get(LINE)?.as_u64()?.try_into().ok()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    (extensions.iter()).any(|known| extension.eq_ignore_ascii_case(known))
}

/// The jobs in a host's database. `None` if it has no table of jobs.
pub fn in_database(path: &Path) -> Result<Option<Vec<Value>>> {
    let read = || {
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        for (table, column) in JOB_TABLES {
            if database.table_exists(None, table)? {
                let mut query = database.prepare(&format!("SELECT {column} FROM {table}"))?;
                let rows = query.query_map([], |row| row.get::<_, String>(0))?;
                return rows.collect::<rusqlite::Result<Vec<_>>>().map(Some);
            }
        }
        Ok(None)
    };
    let rows = read().map_err(|error| Error::Invalid(format!("{}: {error}", path.display())))?;
    let parse = |rows: Vec<String>| {
        rows.iter()
            .map(|row| files::parse_json(path, row))
            .collect()
    };
    rows.map(parse).transpose()
}

fn is_database(path: &Path) -> bool {
    let mut header = [0; files::SQLITE_HEADER.len()];
    // A pipe can be read only once, and is no database.
    path.is_file()
        && (File::open(path).and_then(|mut file| file.read_exact(&mut header))).is_ok()
        && header == files::SQLITE_HEADER
}

/// Jobs come as a list, as a map from their names, or alone.
fn list_in(root: &Value) -> Option<Vec<Value>> {
    if let Value::Array(list) = root {
        return Some(list.clone());
    }
    if let Some(list) = field(root, LIST_KEYS).and_then(list_in) {
        return Some(list);
    }
    if ListedJob::is_job(root) {
        return Some(vec![root.clone()]);
    }
    let named = (root.as_object()?.iter()).filter(|(_, job)| job.is_object());
    let mut list: Vec<_> = named.map(|(name, job)| with_name(name, job)).collect();
    list.sort_by_key(line_of);
    list.iter().any(ListedJob::is_job).then_some(list)
}

fn with_name(name: &str, job: &Value) -> Value {
    let mut job = job.clone();
    if field(&job, &["name"]).is_none() {
        job["name"] = name.into();
    }
    job
}

/// One document, or several in a row as a list.
fn read_json(path: &Path, text: &str) -> Result<Value> {
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let line = |part: &str| {
        let offset = part.as_ptr().addr() - text.as_ptr().addr();
        breaks.partition_point(|&at| at < offset) + 1
    };
    let mut documents = Vec::new();
    for raw in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let raw = raw.map_err(|error| files::bad_json(path, 1, &error))?;
        let document = from_json(raw.get(), &line, 0);
        documents.push(document.map_err(|(line, error)| files::bad_json(path, line, &error))?);
    }
    Ok(match documents.len() {
        0 | 1 => documents.pop().unwrap_or_default(),
        _ => Value::Array(documents),
    })
}

/// An error comes with the line that its own line counts from.
fn from_json(
    raw: &str,
    line: &dyn Fn(&str) -> usize,
    depth: usize,
) -> Result<Value, (usize, serde_json::Error)> {
    let located = |error| (line(raw), error);
    let child = |raw: &RawValue| from_json(raw.get(), line, depth + 1);
    if depth < DEEPEST_JOB && raw.starts_with('[') {
        let list: Vec<&RawValue> = serde_json::from_str(raw).map_err(located)?;
        list.into_iter().map(child).collect()
    } else if depth < DEEPEST_JOB && raw.starts_with('{') {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(raw).map_err(located)?;
        let fields = fields.into_iter().map(|(key, raw)| Ok((key, child(raw)?)));
        fields
            .chain([Ok((LINE.into(), line(raw).into()))])
            .collect()
    } else {
        serde_json::from_str(raw).map_err(located)
    }
}

fn from_yaml(node: Node) -> Value {
    match node.value {
        None => Value::Null,
        Some(TextOr::Text(text)) => text.into(),
        Some(TextOr::Long(Branch::List(list))) => list.into_iter().map(from_yaml).collect(),
        Some(TextOr::Long(Branch::Map(fields))) => {
            let fields = (fields.0.into_iter()).map(|(key, node)| (key.value, from_yaml(node)));
            fields
                .chain([(LINE.into(), node.place.line.into())])
                .collect()
        }
    }
}
