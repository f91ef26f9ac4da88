//! The jobs and skills that are there already. Everything here only reads.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use walkdir::WalkDir;

use super::config::Config;
use super::runtime::Site;
use super::skill::{self, SKILL_FILE};
use super::{Host, ListedJob, records};
use crate::{Error, Result, files};

const EXTENSIONS: [&str; 6] = ["json", "jsonl", "yaml", "yml", "db", "sqlite"];
/// Hermes sorts its skills into folders by category.
const SKILL_DEPTH: usize = 4;

/// What could be read, and what could not.
#[derive(Debug)]
pub struct Existing<T> {
    /// What was found.
    pub items: Vec<T>,
    /// Each names its file and cause.
    pub problems: Vec<Error>,
}

/// A skill that a host can load.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InstalledSkill {
    /// The name of its folder.
    pub name: String,
    /// The text of its `SKILL.md`.
    pub content: String,
    /// The proposal that it came from, if refrain installed it.
    pub proposal: Option<String>,
}

impl<T> Default for Existing<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            problems: Vec::new(),
        }
    }
}

/// The jobs in a file, a database, a host's folder, or a folder of such files.
pub fn read_jobs(path: &Path) -> Existing<ListedJob> {
    let mut found = Existing::default();
    if !path.is_dir() {
        if !found.add_file(path) {
            found.problems.push(no_jobs(path));
        }
        return found;
    }
    // OpenClaw comes first: beside its database may lie a dead file with the name of Hermes' own.
    let hosts = [Host::OpenClaw, Host::OpenClawNet, Host::Hermes];
    let sources = (hosts.map(|host| job_sources(host, path)).into_iter())
        .find(|sources| !sources.is_empty())
        .unwrap_or_else(|| vec![path.to_owned()]);
    let mut holds_jobs = false;
    for source in sources {
        holds_jobs |= found.add_all(&source);
    }
    if !holds_jobs {
        found.problems.push(no_jobs(path));
    }
    found
}

/// The places for jobs that exist in `folder`, taken as that of `host`.
fn job_sources(host: Host, folder: &Path) -> Vec<PathBuf> {
    let sources = host.runtime().scheduler().map(|it| it.job_sources(folder));
    sources
        .into_iter()
        .flatten()
        .filter(|source| source.exists())
        .collect()
}

fn no_jobs(path: &Path) -> Error {
    Error::Invalid(format!(
        "{}: no jobs here. refrain reads the jobs of OpenClaw, OpenClaw.NET and Hermes (files, \
         folders or SQLite), and YAML or JSON lists with `name`, `schedule` and `prompt`",
        path.display()
    ))
}

pub(super) fn jobs(config: &Config) -> Existing<ListedJob> {
    let mut found = Existing::<ListedJob>::default();
    for host in Host::ALL {
        let known = found.items.len();
        for source in job_sources(host, &config.folder(host)) {
            found.add_all(&source);
        }
        for job in &mut found.items[known..] {
            job.host = Some(host);
        }
    }
    found
}

impl Existing<ListedJob> {
    /// Adds a file, or the files of a folder. Says whether any was a place for jobs.
    fn add_all(&mut self, source: &Path) -> bool {
        let walk = WalkDir::new(source).max_depth(1).sort_by_file_name();
        let mut holds_jobs = false;
        for entry in walk {
            match entry {
                Ok(entry) if may_hold_jobs(entry.path()) => {
                    holds_jobs |= self.add_file(entry.path())
                }
                Ok(_) => {}
                Err(error) => self.problems.push(Error::at(source)(error.into())),
            }
        }
        holds_jobs || source.ends_with(super::openclaw_net::JOBS)
    }

    /// Says whether the file was a place for jobs, or might have been one.
    fn add_file(&mut self, path: &Path) -> bool {
        let records = match records::in_file(path) {
            Ok(Some(records)) => records,
            Ok(None) => return false,
            Err(error) => {
                self.problems.push(error);
                return true;
            }
        };
        for (index, record) in records.iter().enumerate() {
            let listed = match record {
                Value::Null => continue,
                Value::Object(_) => ListedJob::read(record),
                Value::String(prompt) => ListedJob::read(&json!({ "prompt": prompt })),
                _ => {
                    let (path, number) = (path.display(), index + 1);
                    let cause = format!("{path}: entry {number} is no job: expected `key: value`");
                    self.problems.push(Error::Invalid(cause));
                    continue;
                }
            };
            self.items.push(ListedJob {
                path: path.to_owned(),
                line: records::line_of(record),
                ..listed
            });
        }
        true
    }
}

fn may_hold_jobs(path: &Path) -> bool {
    path.is_file() && records::has_extension(path, &EXTENSIONS)
}

pub(super) fn skills(config: &Config) -> Existing<InstalledSkill> {
    let (mut found, mut seen) = (Existing::default(), BTreeSet::new());
    for host in Host::ALL {
        let folders = Site::new(config, host).skill_folders();
        for path in folders.iter().flat_map(|folder| skill_files(folder)) {
            if seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
                match read_skill(&path) {
                    Ok(skill) => found.items.push(skill),
                    Err(error) => found.problems.push(error),
                }
            }
        }
    }
    found
}

fn skill_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .max_depth(SKILL_DEPTH);
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    (walk.sort_by_file_name().into_iter())
        .filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry.file_name()))
        .filter_map(Result::ok)
        .filter(|entry| entry.file_name() == SKILL_FILE)
        .map(|entry| entry.path().to_owned())
}

fn read_skill(path: &Path) -> Result<InstalledSkill> {
    let folder = path.parent().unwrap_or(path);
    Ok(InstalledSkill {
        name: folder.file_name().unwrap_or_default().display().to_string(),
        content: files::read_text(path, skill::LIMIT_MIB)?,
        proposal: skill::owner(folder),
    })
}
