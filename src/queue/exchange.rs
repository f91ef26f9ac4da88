//! Imports and exports proposals as OpenClaw.NET stores them: `learning-proposals/*.json`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde_json::Value;

use super::learn::Marks;
use super::{Action, Batch, Queue, rows};
use crate::propose::model::{Proposal, Status};
use crate::transcript::Key;
use crate::{Error, Result, files};

const FOLDER: &str = "learning-proposals";
const LIMIT_MIB: u64 = 16;
/// In base64 this still fits a file's name.
const LONGEST_ID: usize = 180;

/// Proposals read from files, and not yet in any queue.
#[derive(Debug, Default)]
pub struct Shipment {
    proposals: Vec<Proposal>,
    /// The files that were left out, each with its cause. [`Error::Refused`] is an unsafe one.
    pub problems: Vec<Error>,
}

/// What an import did.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    /// How many were new.
    pub added: usize,
    /// How many replaced an older copy that nobody here had touched.
    pub updated: usize,
    /// How many were here already, just as they are.
    pub unchanged: usize,
    /// The ids of those that differ from the queue's copy, which is newer or has been reviewed.
    pub kept: Vec<String>,
    /// How many were left out, as they come from a forgotten actor or session.
    pub forgotten: usize,
}

/// What an export did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Exported {
    /// The folder that holds the files.
    pub folder: PathBuf,
    /// How many it wrote.
    pub written: usize,
    /// How many of an earlier export it deleted, as their proposals are gone.
    pub removed: usize,
    /// How many others it left alone, as something else wrote or changed them.
    pub others: usize,
}

impl Shipment {
    /// Reads a storage folder, its `learning-proposals` folder, or one file.
    pub fn read(path: &Path) -> Result<Self> {
        let mut shipment = Self::default();
        for file in proposal_files(path)? {
            match read_proposal(&file) {
                Ok(proposal) => shipment.proposals.push(proposal),
                Err(problem) => shipment.problems.push(problem),
            }
        }
        Ok(shipment)
    }
}

fn proposal_files(path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let inner = path.join(FOLDER);
    let folder = if inner.is_dir() { &inner } else { path };
    let entries = fs::read_dir(folder).map_err(Error::at(folder))?;
    let paths = entries.map(|entry| Ok(entry.map_err(Error::at(folder))?.path()));
    let mut files = paths.collect::<Result<Vec<_>>>()?;
    files.retain(|file| (file.extension()).is_some_and(|it| it.eq_ignore_ascii_case("json")));
    files.sort();
    if files.is_empty() && !folder.ends_with(FOLDER) {
        let path = path.display();
        return Err(Error::Invalid(format!(
            "{path} holds no proposals: expected {FOLDER}/*.json in it"
        )));
    }
    Ok(files)
}

fn read_proposal(file: &Path) -> Result<Proposal> {
    let document: Value = files::parse_json(file, &files::read_text(file, LIMIT_MIB)?)?;
    let name = file.display();
    if let Some(danger) = danger(&document) {
        return Err(Error::Refused(format!("{name}: refused: {danger}")));
    }
    serde_json::from_value(document)
        .map_err(|cause| Error::Invalid(format!("{name}: not a proposal: {cause}")))
}

/// Why a document may not enter the queue, however well formed it is.
fn danger(document: &Value) -> Option<String> {
    // OpenClaw.NET would read `Enabled` too, after an export.
    let mut draft = document["automationDraft"]
        .as_object()
        .into_iter()
        .flatten();
    let is_live = draft.any(|(key, value)| {
        (files::same_key(key, "enabled") && *value != false && !value.is_null())
            || (files::same_key(key, "isDraft") && *value == false)
    });
    if is_live {
        return Some("its job claims to be enabled, and a proposal's job is always off".into());
    }
    [
        ("/id", "id"),
        ("/automationDraft/id", "job id"),
        ("/skillName", "skill name"),
    ]
    .into_iter()
    .find_map(|(pointer, what)| {
        let name = document.pointer(pointer)?.as_str()?;
        let is_unset = name.is_empty() && pointer != "/id";
        (!is_unset && !is_plain_name(name)).then(|| {
            let name = &name[..name.floor_char_boundary(LONGEST_ID)];
            format!("its {what} {name:?} is not safe as the name of a file")
        })
    })
}

fn is_plain_name(name: &str) -> bool {
    (1..=LONGEST_ID).contains(&name.trim().len())
        && name.len() <= LONGEST_ID
        && !name.starts_with('.')
        && !name.contains(|c: char| c == '/' || c == '\\' || c.is_control())
}

impl Queue {
    /// Adds proposals exactly as they were written. Nothing is applied, whatever their status.
    /// What has been forgotten stays out.
    pub fn import(&self, shipment: &Shipment, by: &str) -> Result<Imported> {
        let batch = self.batch(by)?;
        let (mut imported, forgotten) = (Imported::default(), Marks::read(&batch.db)?);
        for proposal in &shipment.proposals {
            match batch.find(&proposal.id)? {
                _ if forgotten.cover_proposal(proposal) => imported.forgotten += 1,
                None => {
                    admit(&batch, proposal)?;
                    imported.added += 1;
                }
                Some(stored) if is_same(&stored, proposal) => imported.unchanged += 1,
                Some(stored) if gives_way(&stored, proposal) => {
                    let mut newer = proposal.clone();
                    newer.revision = newer.revision.max(stored.revision.saturating_add(1));
                    admit(&batch, &newer)?;
                    imported.updated += 1;
                }
                Some(stored) => imported.kept.push(stored.id.into()),
            }
        }
        batch.commit()?;
        Ok(imported)
    }

    /// Writes every proposal under `folder`, and deletes the files that this queue wrote there
    /// for proposals that it no longer has.
    pub fn export(&self, folder: &Path) -> Result<Exported> {
        let folder = folder.join(FOLDER);
        fs::create_dir_all(&folder).map_err(Error::at(&folder))?;
        let mut rest = BTreeSet::from_iter(proposal_files(&folder)?);
        let mut hashes = Vec::new();
        let written = self.write_all(&folder, |file, text| {
            rest.remove(file);
            hashes.push(hash(text));
        });
        // Even an export that failed half way has left files behind.
        let batch = self.batch("")?;
        for hash in &hashes {
            (batch
                .db
                .prepare_cached("INSERT OR IGNORE INTO exports VALUES (?)")?)
            .execute([hash])?;
        }
        batch.commit().and(written)?;

        let mut wrote = (self.db).prepare("SELECT 1 FROM exports WHERE content = ?")?;
        let mut removed = 0;
        for file in &rest {
            if let Ok(text) = files::read_text(file, LIMIT_MIB)
                && wrote.exists([hash(&text)])?
            {
                fs::remove_file(file).map_err(Error::at(file))?;
                removed += 1;
            }
        }
        Ok(Exported {
            folder,
            written: hashes.len(),
            removed,
            others: rest.len() - removed,
        })
    }

    fn write_all(&self, folder: &Path, mut done: impl FnMut(&Path, &str)) -> Result<()> {
        let mut query = self.db.prepare(rows::SELECT)?;
        for proposal in query.query_map([], rows::read)? {
            let proposal = proposal?;
            let name = format!("{}.json", URL_SAFE_NO_PAD.encode(proposal.id.as_bytes()));
            let (file, text) = (folder.join(name), rows::to_json(&proposal)? + "\n");
            files::write_private(&file, &text)?;
            done(&file, &text);
        }
        Ok(())
    }
}

fn hash(text: &str) -> i64 {
    Key::default().with(text.trim()).0
}

fn admit(batch: &Batch<'_>, proposal: &Proposal) -> Result<()> {
    batch.record(proposal, &batch.event(proposal, Action::Imported, ""))
}

/// Compared as JSON, so that fields which refrain does not know count too.
fn is_same(stored: &Proposal, incoming: &Proposal) -> bool {
    let mut incoming = incoming.clone();
    incoming.revision = stored.revision;
    serde_json::to_value(stored).ok() == serde_json::to_value(incoming).ok()
}

fn gives_way(stored: &Proposal, incoming: &Proposal) -> bool {
    stored.status == Status::Pending
        && stored.edited_fields.is_empty()
        && incoming.updated_at_utc > stored.updated_at_utc
}
