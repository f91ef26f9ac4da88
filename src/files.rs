//! Small files, read whole and replaced whole.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

/// How every SQLite database starts.
pub const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

/// A file's text, with any byte order mark honoured and line ends as `\n`.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    let file = File::open(path).map_err(Error::at(path))?;
    let mut text = String::new();
    let bytes = read_within(file, path, limit_mib)?;
    (DecodeReaderBytes::new(&*bytes).read_to_string(&mut text)).map_err(Error::at(path))?;
    Ok(text.replace("\r\n", "\n"))
}

/// A UTF-8 file exactly as it is, for changing a part of it. `None` if there is none.
pub fn read_verbatim(path: &Path, limit_mib: u64) -> Result<Option<String>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(Error::at(path))?,
    };
    let text = String::from_utf8(read_within(file, path, limit_mib)?);
    text.map(Some).map_err(|_| {
        let path = path.display();
        Error::Invalid(format!("{path} is not UTF-8; save it as UTF-8 first"))
    })
}

fn read_within(file: File, path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let (limit, mut bytes) = (limit_mib << 20, Vec::new());
    (file.take(limit + 1).read_to_end(&mut bytes)).map_err(Error::at(path))?;
    if bytes.len() as u64 > limit {
        return Err(Error::Invalid(format!(
            "{} is larger than {limit_mib} MiB, the limit for a file of its kind",
            path.display()
        )));
    }
    Ok(bytes)
}

/// Creates or replaces a file in one step, and its folder if need be. A file that is there
/// keeps its owner and permissions, and a link stays a link.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, content.as_ref(), 0o666)
}

/// Like [`write`], but only its owner can read a new file.
pub fn write_private(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    replace(path, content.as_ref(), 0o600)
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn replace(path: &Path, content: &[u8], mode: u32) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new("."));
    let replace = || {
        fs::create_dir_all(folder)?;
        let (mut builder, existing) = (tempfile::Builder::new(), fs::metadata(&target));
        #[cfg(unix)]
        if existing.is_err() {
            builder.permissions(PermissionsExt::from_mode(mode));
        }
        let mut draft = builder.prefix(".refrain-").tempfile_in(folder)?;
        if let Ok(existing) = existing {
            if existing.permissions().readonly() {
                return Err(ErrorKind::PermissionDenied.into());
            }
            // Only root may give a file away, and anyone else may still replace it.
            #[cfg(unix)]
            for (user, group) in [(None, Some(existing.gid())), (Some(existing.uid()), None)] {
                _ = fchown(draft.as_file(), user, group);
            }
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    replace().map_err(Error::at(path))
}

/// Writes a file that holds nothing private, with the usual permissions, and its folder if need be.
pub fn write_plain(path: &Path, content: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    (fs::create_dir_all(folder).and_then(|()| fs::write(path, content))).map_err(Error::at(path))
}

/// Whether a file's name says that it is YAML.
pub fn is_yaml(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("yaml") || extension.eq_ignore_ascii_case("yml")
}

/// Reads `text`, the YAML in `path`. The error names the line.
pub fn parse_yaml<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T> {
    // Without strict booleans the words "no" and "on" would be read as flags.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let line = error.location().map_or(1, |at| at.line());
        let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        malformed(path, line as usize, &message)
    })
}

/// Reads `text`, the JSON in `path`. The error names the line.
pub fn parse_json<'t, T: Deserialize<'t>>(path: &Path, text: &'t str) -> Result<T> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| bad_json(path, 1, &error))
}

/// The error for JSON that starts on `first_line` of `path`.
pub fn bad_json(path: &Path, first_line: usize, error: &serde_json::Error) -> Error {
    let line = first_line + error.line().saturating_sub(1);
    malformed(path, line, &format!("not valid JSON: {error}"))
}

/// A parser's complaint as `file:line: cause`.
pub fn malformed(path: &Path, line: usize, message: &str) -> Error {
    let cause = message.split(" at line ").next().unwrap_or_default();
    Error::Invalid(format!("{}:{line}: {cause}", path.display()))
}

/// Whether two names differ only in case and punctuation, as `timeZone` and `time_zone` do.
pub fn same_key(one: &str, other: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = char> {
        (key.chars().filter(|c| c.is_alphanumeric())).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
