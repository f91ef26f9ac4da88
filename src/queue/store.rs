//! Opens the SQLite file: private to its owner, at this version's schema, safe to share
//! between processes.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result};

/// The store's name in the home folder.
pub const FILE_NAME: &str = "refrain.db";

/// Held while the store is made or migrated, since neither can wait on SQLite's own locks.
const SETUP_LOCK: &str = "refrain.lock";
/// How long a writer waits for another. A first `learn` of a large history is the longest.
const PATIENCE: Duration = Duration::from_secs(120);

/// A proposal takes about this much, and each page costs several system calls.
const PAGE_BYTES: u32 = 8192;

const STEPS: &[M<'_>] = &[
    M::up(concat!(
        include_str!("schema.sql"),
        include_str!("learn/schema.sql")
    )),
    M::up(include_str!("exports.sql")),
];

/// The store in `home`, made if there is none.
pub fn open(home: &Path) -> Result<Connection> {
    let path = home.join(FILE_NAME);
    if !path.exists() {
        create(home, &path)?;
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut db = Connection::open_with_flags(&path, flags).map_err(unusable(&path))?;
    db.busy_timeout(PATIENCE)?;
    if !is_current(&db, &path)? {
        let _lock = lock(home, SETUP_LOCK)?;
        db.pragma_update(None, "page_size", PAGE_BYTES)?;
        db.pragma_update(None, "journal_mode", "wal")?;
        migrate(&mut db)?;
    }
    configure(db)
}

/// An empty store that lives nowhere, for reading a home that has none.
pub fn blank() -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    migrate(&mut db)?;
    db.execute_batch(
        "CREATE TRIGGER nowhere BEFORE INSERT ON proposals BEGIN
             SELECT RAISE(ABORT, 'this home has none; `Queue::open` makes one');
         END",
    )?;
    configure(db)
}

fn configure(db: Connection) -> Result<Connection> {
    // With less in memory, a large transaction writes its pages several times over.
    db.execute_batch(
        "PRAGMA foreign_keys = on; PRAGMA secure_delete = on; PRAGMA synchronous = full;
         PRAGMA temp_store = memory; PRAGMA cache_size = -16000;",
    )?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}

fn is_current(db: &Connection, path: &Path) -> Result<bool> {
    let version: u32 =
        (db.pragma_query_value(None, "user_version", |row| row.get(0))).map_err(unusable(path))?;
    if version as usize > STEPS.len() {
        return Err(Error::Refused(format!(
            "{} was written by a newer refrain (store version {version}; this one knows up to {}). \
             It was left untouched: upgrade refrain, or use another --home",
            path.display(),
            STEPS.len(),
        )));
    }
    Ok(version as usize == STEPS.len())
}

fn migrate(db: &mut Connection) -> Result<()> {
    (Migrations::from_slice(STEPS).to_latest(db))
        .map_err(|cause| Error::Invalid(format!("cannot set up the store: {cause}")))
}

/// Makes the empty file, so that SQLite copies its permissions to the files beside it.
fn create(home: &Path, path: &Path) -> Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    (folder.recursive(true).create(home)).map_err(Error::at(home))?;
    let _lock = lock(home, SETUP_LOCK)?;
    // Closing a second handle on an open database would drop SQLite's locks on it.
    if !path.exists() {
        private_file(path)?;
    }
    Ok(())
}

/// Waits for the lock called `name`, which is held until the file is dropped.
pub fn lock(home: &Path, name: &str) -> Result<File> {
    let path = home.join(name);
    let file = private_file(&path)?;
    file.lock().map_err(Error::at(path))?;
    Ok(file)
}

fn private_file(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    (options.create(true).append(true).open(path)).map_err(Error::at(path))
}

fn unusable(path: &Path) -> impl FnOnce(rusqlite::Error) -> Error {
    move |cause| {
        Error::Invalid(format!(
            "{}: cannot open the store: {cause}",
            path.display()
        ))
    }
}
