//! Reads one file or stream, from its start or from where it was left.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::collector::Collector;
use super::cursor::{Progress, Version, fingerprint};
use super::formats::SessionIndex;
use super::problem::Fault;
use super::stream;
use super::{Cursor, Format, Item, Key, Problem, database, limits};
use crate::files::SQLITE_HEADER;

/// A file that may be a log, as `find` saw it.
#[derive(Debug, Clone)]
pub struct Log {
    path: PathBuf,
    version: Version,
    /// False for a pipe, which can be read only once.
    is_file: bool,
    is_named: bool,
    index: Arc<SessionIndex>,
}

impl Log {
    /// It shares its folder's index with the `previous` log, if they are in the same one.
    pub(super) fn new(
        path: PathBuf,
        metadata: &Metadata,
        is_named: bool,
        previous: Option<&Self>,
    ) -> Self {
        let index = match previous.filter(|log| log.path.parent() == path.parent()) {
            Some(neighbour) => neighbour.index.clone(),
            None => Arc::new(SessionIndex::of(path.parent().unwrap_or(&path))),
        };
        Self {
            index,
            path,
            version: Version::of(metadata),
            is_file: metadata.is_file(),
            is_named,
        }
    }

    /// Its path, under the one that was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        self.version.size
    }

    /// Whether it was named itself, and not found in a folder.
    pub fn is_named(&self) -> bool {
        self.is_named
    }

    /// Whether reading from `cursor` would give nothing. This opens no file.
    pub fn is_unchanged(&self, cursor: &Cursor) -> bool {
        let is_journal_unchanged = match cursor.progress {
            Progress::Rows { journal, .. } => journal == Version::of_journal(&self.path),
            _ => true,
        };
        // A named file that is no log is reported every time.
        let is_settled = cursor.format.is_some() || !self.is_named;
        self.is_file && cursor.file == self.version && is_journal_unchanged && is_settled
    }

    /// Gives `sink` what is new since `cursor`, or everything, and returns the next cursor.
    ///
    /// The last turns before a cursor are given again under the same keys, with any calls that
    /// have arrived since. A file that is no log is an error only if it was named. After an
    /// error, what `sink` was given is still good.
    pub fn read(
        &self,
        cursor: Option<&Cursor>,
        sink: &mut dyn FnMut(Item),
    ) -> Result<Cursor, Problem> {
        if let Some(cursor) = cursor.filter(|cursor| self.is_unchanged(cursor)) {
            return Ok(cursor.clone());
        }
        let (format, progress) = match self.read_changes(cursor, sink) {
            Err(Fault::NotALog(_)) if !self.is_named => (None, Progress::Whole),
            other => other.map_err(|fault| Problem::new(&self.path, fault))?,
        };
        Ok(Cursor {
            format,
            file: self.version,
            progress,
        })
    }

    fn read_changes(
        &self,
        cursor: Option<&Cursor>,
        sink: &mut dyn FnMut(Item),
    ) -> Result<(Option<Format>, Progress), Fault> {
        let mut file = File::open(&self.path)?;
        if !self.is_file {
            return Ok((read_once(&self.path, file, sink)?, Progress::Whole));
        }
        let real_path = self.path.canonicalize()?;
        let identity = Key::default().with(real_path.as_os_str().as_encoded_bytes());
        let log = &mut Collector::new(&self.path, identity, sink);
        log.index = Some(&self.index);
        let (head, _) = stream::peek(&mut file)?;
        if head.starts_with(SQLITE_HEADER) {
            // Closing any handle on a database would drop this process's locks on it.
            drop(file);
            return self.read_rows(&real_path, &head, cursor, log);
        }
        let format = if self.rewind(&mut file, cursor, log)? {
            stream::resume(&mut file, log)?;
            Some(log.format)
        } else {
            let shape = stream::read(&head, &mut file, log)?;
            if !shape.can_resume {
                return Ok((shape.format, Progress::Whole));
            }
            shape.format
        };
        let progress = Progress::Lines {
            bookmark: Box::new(log.bookmark.clone()),
            lines_seen: log.position.line,
            fingerprint: fingerprint(&mut file, self.size())?,
        };
        Ok((format, progress))
    }

    fn read_rows(
        &self,
        real_path: &Path,
        head: &[u8],
        cursor: Option<&Cursor>,
        log: &mut Collector<'_>,
    ) -> Result<(Option<Format>, Progress), Fault> {
        let since = match cursor.map(|cursor| &cursor.progress) {
            Some(Progress::Rows { watermark, .. }) => Some(*watermark),
            _ => None,
        };
        let journal = Version::of_journal(&self.path);
        let watermark = database::read(real_path, head, since, log)?;
        Ok((Some(log.format), Progress::Rows { watermark, journal }))
    }

    /// Moves to the cursor's bookmark if the file has only grown, and else to the start.
    fn rewind(
        &self,
        file: &mut File,
        cursor: Option<&Cursor>,
        log: &mut Collector<'_>,
    ) -> io::Result<bool> {
        if let Some(cursor) = cursor
            && let Some(format) = cursor.format
            && let Progress::Lines {
                bookmark,
                lines_seen,
                fingerprint: known,
            } = &cursor.progress
            && cursor.file.size < self.size()
            && fingerprint(file, cursor.file.size)? == *known
        {
            log.format = format;
            log.bookmark = (**bookmark).clone();
            log.lines_seen = *lines_seen;
            file.seek(SeekFrom::Start(bookmark.position.offset))?;
            return Ok(true);
        }
        file.rewind().map(|()| false)
    }
}

/// Reads a log in any format from standard input, a request's body or the like, and returns its
/// format, or `None` if it is empty. `name` stands for the file in problems.
pub fn read_stream(
    name: &str,
    input: impl Read,
    sink: &mut dyn FnMut(Item),
) -> Result<Option<Format>, Problem> {
    let name = Path::new(name);
    read_once(name, input, sink).map_err(|fault| Problem::new(name, fault))
}

fn read_once(
    name: &Path,
    input: impl Read,
    sink: &mut dyn FnMut(Item),
) -> Result<Option<Format>, Fault> {
    let (head, mut input) = stream::peek(input)?;
    let log = &mut Collector::new(name, Key::default().with(&head), sink);
    if !head.starts_with(SQLITE_HEADER) {
        return Ok(stream::read(&head, &mut input, log)?.format);
    }
    // SQLite reads only files.
    let mut copy = tempfile::NamedTempFile::new()?;
    let limit = limits::STREAMED_DATABASE;
    if io::copy(&mut input.take(limit + 1), &mut copy)? > limit {
        let cause = format!(
            "a database above {} GiB must be given by its path",
            limit >> 30
        );
        return Err(Fault::Other(cause));
    }
    database::read(copy.path(), &head, None, log)?;
    Ok(Some(log.format))
}
