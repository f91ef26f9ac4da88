//! A managed skill: a folder with `SKILL.md`, and a file that names the proposal that owns it.
//!
//! The folder is put in place and taken away by renaming, so an agent never sees half of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::receipt::Place;
use super::runtime::{Entry, Site};
use super::store::{Preview, Store};
use super::{Host, Inspection, Receipt, State};
use crate::propose::skill::{LONGEST_NAME, is_valid_name};
use crate::{Error, Result, files};

pub const SKILL_FILE: &str = "SKILL.md";
pub const LIMIT_MIB: u64 = 4;
const OWNER_FILE: &str = ".refrain";

pub struct SkillFolder<'a> {
    pub path: PathBuf,
    pub receipt: &'a Receipt,
}

/// Where a skill goes on a host.
pub fn entry(site: &Site<'_>, name: &str, text: &str) -> Result<Entry> {
    if !is_valid_name(name) {
        return Err(Error::Refused(format!(
            "`{name}` cannot name a skill's folder: use up to {LONGEST_NAME} lower-case letters, \
             digits and single hyphens"
        )));
    }
    Ok(Entry {
        path: site.skill_folders()[0].join(name),
        place: Place::SkillFolder,
        key: name.to_owned(),
        text: text.to_owned(),
        notes: Vec::new(),
    })
}

/// The proposal that installed the skill in `folder`, if refrain did.
pub fn owner(folder: &Path) -> Option<String> {
    let owner = fs::read_to_string(folder.join(OWNER_FILE)).ok()?;
    Some(owner.trim().to_owned())
}

impl SkillFolder<'_> {
    fn is_ours(&self) -> bool {
        !self.path.is_symlink() && owner(&self.path).is_some_and(|id| id == self.receipt.proposal)
    }

    fn skills(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// A hidden folder on the same disk, which is deleted when dropped.
    fn staging(&self) -> Result<tempfile::TempDir> {
        let skills = self.skills();
        let staging = fs::create_dir_all(skills)
            .and_then(|()| (tempfile::Builder::new().prefix(".refrain-")).tempdir_in(skills));
        staging.map_err(Error::at(skills))
    }

    fn refuse_if_taken(&self) -> Result<()> {
        if self.is_ours() || fs::symlink_metadata(&self.path).is_err() {
            return Ok(());
        }
        let whose = match owner(&self.path) {
            Some(proposal) => format!("belongs to proposal {proposal}"),
            None => "was not installed by refrain".to_owned(),
        };
        Err(Error::Refused(format!(
            "{} {whose}, so it is left alone. Give the new skill another name.",
            self.path.display()
        )))
    }
}

impl Store for SkillFolder<'_> {
    fn inspect(&self) -> Result<Inspection> {
        if !self.is_ours() {
            return Ok(Inspection::default());
        }
        let files = fs::read_dir(&self.path).map_err(Error::at(&self.path))?;
        let text = fs::read(self.path.join(SKILL_FILE)).unwrap_or_default();
        let (state, changed) = if files.count() == 2 && text == self.receipt.text.as_bytes() {
            (State::AsSaved, Vec::new())
        } else {
            (State::Edited, vec!["content"])
        };
        Ok(Inspection {
            state,
            changed,
            job: None,
        })
    }

    fn preview(&self) -> Result<Preview> {
        self.refuse_if_taken()?;
        let path = self.path.join(SKILL_FILE);
        Ok(Preview {
            before: files::read_verbatim(&path, LIMIT_MIB)?,
            after: self.receipt.text.clone(),
            command: None,
            path,
        })
    }

    fn put(&self) -> Result<Option<String>> {
        self.refuse_if_taken()?;
        if self.is_ours() {
            return files::write(&self.path.join(SKILL_FILE), &self.receipt.text).map(|()| None);
        }
        let staging = self.staging()?;
        let folder = staging.path().join("new");
        files::write(&folder.join(OWNER_FILE), &self.receipt.proposal)?;
        files::write(&folder.join(SKILL_FILE), &self.receipt.text)?;
        fs::rename(folder, &self.path).map_err(Error::at(&self.path))?;
        Ok(None)
    }

    fn remove(&self) -> Result<()> {
        let staging = self.staging()?;
        fs::rename(&self.path, staging.path().join("old")).map_err(Error::at(&self.path))
    }

    /// The archive lies beside the skills folder: on the same disk, but where no agent looks.
    fn archive(&self) -> Result<PathBuf> {
        let archive = self.skills().with_file_name(match self.receipt.host {
            Host::Home => "archive",
            _ => "refrain-archive",
        });
        let name = &self.receipt.key;
        let (mut kept, mut copy) = (archive.join(name), 1);
        while kept.exists() {
            copy += 1;
            kept = archive.join(format!("{name}.{copy}"));
        }
        let moved = fs::create_dir_all(&archive).and_then(|()| fs::rename(&self.path, &kept));
        moved.map_err(Error::at(archive)).map(|()| kept)
    }
}
