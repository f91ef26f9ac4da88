//! The pack: what it makes of a request, and what it says.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::route::{Call, Nothing};
use crate::propose::automation::Verdict;
use crate::propose::model::Status;
use crate::queue::Query;
use crate::workbench::{self, Listing, Stats};
use crate::{Error, Result};

/// How many proposals of each status the statistics count, which bounds their time and memory.
const SAMPLE: usize = 5000;

#[derive(Deserialize, JsonSchema)]
pub struct Request {
    /// What a person asked for.
    text: String,
}

/// The pack in use.
#[derive(Serialize, JsonSchema)]
pub struct PackStatus {
    /// Changes whenever the pack does. A proposal's `rulesDigest` names the pack that judged it.
    digest: SmolStr,
    /// The folder that is watched. Absent for the built-in pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
    /// Why the files, as they are now, are not in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Place {
    /// The file of a trace entry's `source`.
    file: String,
    /// The entry's `overlay`.
    #[serde(default)]
    overlay: bool,
}

/// A file of the pack in use.
#[derive(Serialize, JsonSchema)]
pub struct SourceFile {
    text: String,
}

/// The pack's parts, with what the queue records of them.
#[derive(Serialize, JsonSchema)]
pub struct Rules {
    pack: Listing,
    /// Over the best 5,000 proposals of each status.
    stats: Stats,
    /// How many proposals there are in all.
    total: usize,
}

pub fn list(call: &Call<'_>, _: Nothing) -> Result<Rules> {
    let (mut sample, mut total) = (Vec::new(), 0);
    for status in Status::ALL {
        let page = call.queue.list(&Query {
            status: Some(status),
            limit: Some(SAMPLE),
            ..Query::default()
        })?;
        sample.extend(page.items);
        total += page.total;
    }
    Ok(Rules {
        pack: workbench::list(call.pack),
        stats: workbench::stats(call.pack, &sample),
        total,
    })
}

pub fn suggest(call: &Call<'_>, request: Request) -> Result<Verdict> {
    let judge = call.queue.gates(call.pack)?.judge()?;
    Ok(judge.suggest(&request.text.as_str().into()))
}

pub fn pack(call: &Call<'_>, _: Nothing) -> Result<PackStatus> {
    let loaded = call.app.rules.current();
    Ok(PackStatus {
        digest: loaded.pack.digest().clone(),
        folder: (loaded.pack.source().folder()).map(|it| it.display().to_string()),
        error: loaded.error,
    })
}

/// Answers from the loaded pack, and so never opens a path that a client names.
pub fn source(call: &Call<'_>, place: Place) -> Result<SourceFile> {
    let file = call.pack.source().file(&place.file, place.overlay);
    let file = file.ok_or_else(|| Error::NotFound(format!("the pack has no `{}`", place.file)))?;
    let text = file.text.to_string();
    Ok(SourceFile { text })
}
