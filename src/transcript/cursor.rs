//! Where a log was left, so that the next run reads only what is new.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::collector::Bookmark;
use super::{Format, Key};

/// How much of each end of a file shows that it has only grown.
const SAMPLE: u64 = 4096;

/// The state of one log when it was read. It holds no text from the log, and may be stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub(super) format: Option<Format>,
    pub(super) file: Version,
    pub(super) progress: Progress,
}

/// What `stat` says of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub size: u64,
    modified: Option<SystemTime>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// After any change the file is read whole.
    Whole,
    /// It can be read on from its last turn, if it has only grown.
    Lines {
        bookmark: Box<Bookmark>,
        lines_seen: u64,
        fingerprint: Key,
    },
    /// Only sessions with rows from `watermark` on need reading.
    Rows {
        watermark: i64,
        journal: Option<Version>,
    },
}

impl Cursor {
    /// The log's format. `None` for a file that is empty or is no log.
    pub fn format(&self) -> Option<Format> {
        self.format
    }
}

impl Version {
    pub fn of(metadata: &fs::Metadata) -> Self {
        Self {
            size: metadata.len(),
            modified: metadata.modified().ok(),
        }
    }

    /// A database's write-ahead log, which changes while the main file stays as it is.
    pub fn of_journal(database: &Path) -> Option<Self> {
        let mut name = fs::canonicalize(database).ok()?.into_os_string();
        name.push("-wal");
        Some(Self::of(&fs::metadata(name).ok()?))
    }
}

/// A hash of both ends of the first `size` bytes.
pub fn fingerprint(file: &mut File, size: u64) -> io::Result<Key> {
    let mut sample = Vec::new();
    for start in [0, size.saturating_sub(SAMPLE)] {
        file.seek(SeekFrom::Start(start))?;
        (file.by_ref().take(SAMPLE.min(size))).read_to_end(&mut sample)?;
    }
    Ok(Key::default().with(sample))
}
