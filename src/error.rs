//! The one error type of the library, sorted by what the caller can do about it.

use std::io;
use std::path::PathBuf;

use crate::rules::PackError;

/// A result with refrain's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call did nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request was understood, and a rule or the proposal's state forbids it.
    #[error("{0}")]
    Refused(String),
    /// Nothing has that id.
    #[error("{0}")]
    NotFound(String),
    /// An argument or input is malformed. The message names the place and the cause.
    #[error("{0}")]
    Invalid(String),
    /// A file could not be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The output could not be written.
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The store failed.
    #[error("the store failed: {0}")]
    Store(#[from] rusqlite::Error),
    /// A rule pack has mistakes.
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl Error {
    /// For `map_err`: names the file that an I/O error is about.
    pub(crate) fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::File {
            path: path.into(),
            source,
        }
    }
}
