//! What could not be read, as a value that the caller reports.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

/// A file or a line that was skipped. It never quotes a prompt, which may hold secrets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Problem {
    /// The file, or the name given to a stream.
    #[serde(serialize_with = "lossy")]
    pub file: PathBuf,
    /// The line, from 1, if the problem is with one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    pub(super) fn new(file: &Path, cause: impl fmt::Display) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
            cause: cause.to_string(),
        }
    }
}

fn lossy<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file.display(), self.cause),
            None => write!(f, "{}: {}", self.file.display(), self.cause),
        }
    }
}

impl std::error::Error for Problem {}

/// Why a record or a whole log could not be read. The caller knows which, and where.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{}", describe(.0))]
    Json(#[from] serde_json::Error),
    #[error("not UTF-8 text: save the file as UTF-8")]
    Encoding(#[from] std::str::Utf8Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("cannot read the database: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("longer than the limit of {} MiB", super::limits::RECORD >> 20)]
    TooLong,
    /// The content is in none of the formats. The text says what it is instead.
    #[error("{0}")]
    NotALog(String),
    #[error("{0}")]
    Other(String),
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::Other(cause.to_owned())
    }
}

impl Fault {
    pub fn unknown_format(detail: &str) -> Self {
        let names = super::Format::ALL.map(super::Format::name).join(", ");
        Self::NotALog(format!(
            "not a log that refrain knows ({detail}). It reads: {names}. \
             The simplest is a line for each turn: {{\"role\": \"user\", \"content\": \"…\"}}"
        ))
    }
}

/// serde counts lines from the start of the record, which would mislead.
fn describe(error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "the JSON is cut short".to_owned();
    }
    let text = error.to_string();
    let cause = text.split(" at line ").next().unwrap_or_default();
    match error.line() {
        1 => format!("not valid JSON: {cause} at column {}", error.column()),
        line => format!(
            "not valid JSON: {cause}, {} lines further down",
            line.max(1) - 1
        ),
    }
}
