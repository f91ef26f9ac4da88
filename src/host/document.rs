//! An item that is an entry of a file: a job in a list, or a fact in a profile.
//!
//! The file is read afresh for each step, so whatever else has changed in it is kept.

use std::fs;
use std::path::{Path, PathBuf};

use super::layout::{Layout, Outline};
use super::receipt::Document;
use super::store::{Preview, Store, archive_job, compare_job};
use super::{Inspection, Receipt, State};
use crate::{Error, Result, files};

const LIMIT_MIB: u64 = 64;

pub struct InDocument<'a> {
    pub home: &'a Path,
    pub path: PathBuf,
    pub document: &'a Document,
    pub receipt: &'a Receipt,
}

impl InDocument<'_> {
    /// The entry that `key` identifies, as it is written.
    pub fn entry(&self, key: &str) -> Result<Option<String>> {
        let text = self.read()?;
        let outline = self.outline(&text)?;
        Ok(outline.find(key).map(|at| outline.entry(at).to_owned()))
    }

    fn read(&self) -> Result<Option<String>> {
        files::read_verbatim(&self.path, LIMIT_MIB)
    }

    fn outline<'t>(&'t self, text: &'t Option<String>) -> Result<Outline<'t>> {
        let blank = &self.document.blank;
        // An empty file is no JSON, and so stands for a new one.
        let is_usable = |text: &&String| !text.trim().is_empty() || !blank.starts_with('{');
        let text = text.as_ref().filter(is_usable).unwrap_or(blank);
        self.document.layout.outline(&self.path, text)
    }

    fn check_size(&self, before: Option<&str>, after: &str) -> Result<()> {
        let size = |text: &str| text.trim().chars().filter(|&c| c != '\r').count();
        let (was, would_be) = (before.map_or(0, size), size(after));
        match self.document.limit {
            Some(limit) if would_be > limit.max(was) => Err(Error::Refused(format!(
                "{} would have {would_be} characters, and {} allows {limit}. Shorten the fact, \
                 or take something out of the file.",
                self.path.display(),
                self.receipt.host,
            ))),
            _ => Ok(()),
        }
    }
}

impl Store for InDocument<'_> {
    fn inspect(&self) -> Result<Inspection> {
        let Some(entry) = self.entry(&self.receipt.key)? else {
            return Ok(Inspection::default());
        };
        if self.receipt.job.is_some() {
            let job = files::parse_json(&self.path, &entry)?;
            return Ok(compare_job(self.receipt, &job));
        }
        // A fact is found by its value, so its last version is too if only the key has changed.
        let is_outdated = (self.receipt.previous.as_ref())
            .is_some_and(|it| it.is_at_the_place_of(self.receipt) && it.text != self.receipt.text);
        Ok(Inspection {
            state: State::AsSaved,
            changed: Vec::from_iter(is_outdated.then_some("key")),
            ..Inspection::default()
        })
    }

    fn preview(&self) -> Result<Preview> {
        let (receipt, before) = (self.receipt, self.read()?);
        let outline = self.outline(&before)?;
        let previous = receipt
            .previous
            .as_ref()
            .filter(|it| it.path == receipt.path);
        let displaced = receipt.displaced.as_ref().map(|fact| &fact.key);
        let mut replaced = previous.map(|it| &it.key).into_iter().chain(displaced);
        let found = self.inspect()?;
        let after = match replaced.find_map(|key| outline.find(key)) {
            _ if found.state == State::AsSaved && found.changed.is_empty() => {
                before.clone().unwrap_or_default()
            }
            Some(index) => outline.replace(index, &receipt.text),
            None => outline.add(&receipt.text),
        };
        self.check_size(before.as_deref(), &after)?;
        Ok(Preview {
            path: self.path.clone(),
            before,
            after,
            command: None,
        })
    }

    fn put(&self) -> Result<Option<String>> {
        files::write(&self.path, self.preview()?.after).map(|()| None)
    }

    fn remove(&self) -> Result<()> {
        let before = self.read()?;
        let outline = self.outline(&before)?;
        let Some(index) = outline.find(&self.receipt.key) else {
            return Ok(());
        };
        let after = match &self.receipt.displaced {
            Some(earlier) if outline.find(&earlier.key).is_none() => {
                outline.replace(index, &earlier.text)
            }
            _ => outline.remove(index),
        };
        // An empty text file may be the person's own. No JSON file is blank by chance.
        let is_text = matches!(self.document.layout, Layout::Bullets | Layout::Sections);
        let is_ours = (self.receipt.made_file || !is_text) && !self.path.is_symlink();
        if is_ours && after == self.document.blank {
            return fs::remove_file(&self.path).map_err(Error::at(&self.path));
        }
        files::write(&self.path, after)
    }

    fn archive(&self) -> Result<PathBuf> {
        let entry = self.entry(&self.receipt.key)?.unwrap_or_default();
        let kept = archive_job(self.home, self.receipt, &entry)?;
        self.remove().map(|()| kept)
    }
}
