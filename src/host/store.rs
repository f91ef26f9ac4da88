//! What each kind of place can do with an item. Whether it should is decided in `hosts`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use smol_str::SmolStr;

use super::runtime::fingerprint;
use super::{Inspection, ListedJob, Receipt, State};
use crate::Result;
use crate::propose::automation::Job;

type Field = fn(&mut Job) -> &mut SmolStr;

/// A job's fields, by their names in a draft.
const FIELDS: [(&str, Field); 5] = [
    ("name", |job| &mut job.name),
    ("prompt", |job| &mut job.prompt),
    ("schedule", |job| &mut job.schedule),
    ("timezone", |job| &mut job.timezone),
    ("deliveryChannelId", |job| &mut job.channel),
];

/// The place of one item.
pub trait Store {
    /// What has become of the item.
    fn inspect(&self) -> Result<Inspection>;

    /// The id that the item has now, where the host chooses it.
    fn assigned_id(&self) -> Result<Option<String>> {
        Ok(None)
    }

    /// The place's content now, and after [`Self::put`].
    fn preview(&self) -> Result<Preview>;

    /// Writes the item in one step, over its previous version if that is there.
    /// Gives the id, where the host chooses it.
    fn put(&self) -> Result<Option<String>>;

    /// Takes the item out in one step.
    fn remove(&self) -> Result<()>;

    /// Takes the item out but keeps it, and says where.
    fn archive(&self) -> Result<PathBuf>;
}

pub struct Preview {
    pub path: PathBuf,
    pub before: Option<String>,
    pub after: String,
    pub command: Option<String>,
}

/// Compares the job that a host has now with the one that was saved.
pub fn compare_job(receipt: &Receipt, now: &Value) -> Inspection {
    let saved: Value = serde_json::from_str(&receipt.text).unwrap_or_default();
    let (mut was, mut is) = (ListedJob::read(&saved), ListedJob::read(now));
    let mut job = receipt.job.clone().unwrap_or_default();
    let mut changed = Vec::new();
    for (name, field) in FIELDS {
        if field(&mut was.job) != field(&mut is.job) {
            changed.push(name);
            *field(&mut job) = field(&mut is.job).clone();
        }
    }
    let scheduler = receipt.host.runtime().scheduler();
    let options = |job| {
        let mut values = BTreeMap::new();
        collect_values(job, String::new(), &mut values);
        values.retain(|pointer, _| scheduler.is_some_and(|it| it.is_option(pointer)));
        values
    };
    if options(&saved) != options(now) {
        changed.push("settings");
    }
    let state = match (is.enabled, changed.is_empty()) {
        (true, _) => State::Enabled,
        (false, true) => State::AsSaved,
        (false, false) => State::Edited,
    };
    Inspection {
        state,
        changed,
        job: Some(job),
    }
}

/// Adds each value under its JSON pointer. Hosts fill in empty defaults when they rewrite a job,
/// and that is no edit.
fn collect_values(value: &Value, pointer: String, values: &mut BTreeMap<String, Value>) {
    match value {
        Value::Null | Value::Bool(false) => {}
        Value::String(text) if text.is_empty() => {}
        Value::Array(list) if list.is_empty() => {}
        Value::Object(fields) => {
            for (key, value) in fields {
                collect_values(value, format!("{pointer}/{key}"), values);
            }
        }
        _ => _ = values.insert(pointer, value.clone()),
    }
}

/// Keeps an edited job under refrain's home. The same content always gets the same name.
pub fn archive_job(home: &Path, receipt: &Receipt, job: &str) -> Result<PathBuf> {
    let name = format!("{}-job-{}.json", receipt.host, fingerprint(job));
    let path = home.join("archive").join(name);
    crate::files::write_private(&path, job)?;
    Ok(path)
}
