//! Opens another program's SQLite store without disturbing it.
//!
//! Only the tables of transcripts are read. The same files hold credentials.

use std::path::Path;
use std::time::Duration;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, Row};
use smol_str::{SmolStr, ToSmolStr};

use super::Format;
use super::collector::Collector;
use super::cursor::Version;
use super::formats::{hermes, openclaw_net, openclaw_sqlite};
use super::problem::Fault;

/// How long to wait for an owner that has locked its store.
const PATIENCE: Duration = Duration::from_secs(5);

/// The byte of the header that is 2 in write-ahead mode.
const JOURNAL_MODE_AT: usize = 18;

/// One consistent view of a store, whatever its owner writes meanwhile.
pub struct Database {
    pub connection: Connection,
    since: Option<i64>,
}

/// Reads the sessions that have changed since a watermark, and returns the next one.
pub fn read(
    path: &Path,
    head: &[u8],
    since: Option<i64>,
    log: &mut Collector<'_>,
) -> Result<i64, Fault> {
    let connection = open(path, head)?;
    connection.busy_timeout(PATIENCE)?;
    connection.execute_batch("PRAGMA trusted_schema = OFF; BEGIN")?;
    let database = Database { connection, since };
    let (format, read): (_, fn(&Database, &mut Collector<'_>) -> _) = if database
        .has("transcript_events", "event_json")?
    {
        (Format::OpenclawSqlite, openclaw_sqlite::read)
    } else if database.has("messages", "session_id")? && database.has("messages", "tool_calls")? {
        (Format::Hermes, hermes::read)
    } else if database.has("sessions", "json")? {
        (Format::OpenclawNetSqlite, openclaw_net::read_database)
    } else {
        return Err(Fault::unknown_format("it is a database with other tables"));
    };
    log.format = format;
    let watermark = read(&database, log);
    log.close();
    watermark
}

/// Even a reader creates the write-ahead files if they are missing. They are missing only while
/// no owner is running, and then the file is opened as one that does not change.
fn open(path: &Path, head: &[u8]) -> rusqlite::Result<Connection> {
    let is_at_rest = head.get(JOURNAL_MODE_AT) == Some(&2) && Version::of_journal(path).is_none();
    let Some(name) = path.to_str().filter(|_| is_at_rest) else {
        return Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    };
    let name = (name.replace('%', "%25").replace('?', "%3f")).replace('#', "%23");
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{name}?immutable=1"), flags)
}

impl Database {
    /// Whether a real table has this column. A view does not count: it could run any query.
    pub fn has(&self, table: &str, column: &str) -> rusqlite::Result<bool> {
        let query = "SELECT 1 FROM sqlite_master AS it, pragma_table_info(?1) AS info
                     WHERE it.type = 'table' AND it.name = ?1 AND info.name = ?2";
        self.connection.prepare(query)?.exists([table, column])
    }

    /// A `SELECT` of these columns, with NULL for each that this version of the table lacks.
    pub fn select(&self, table: &str, columns: &[&str]) -> rusqlite::Result<String> {
        let column =
            |name: &&str| Ok(if self.has(table, name)? { name } else { "NULL" }.to_owned());
        let columns: rusqlite::Result<Vec<_>> = columns.iter().map(column).collect();
        Ok(format!("SELECT {} FROM {table}", columns?.join(", ")))
    }

    /// The sessions whose `clock` column has reached the last watermark, oldest first, and the
    /// next watermark. A store whose clock went back has been replaced, and is read whole.
    pub fn changed(
        &self,
        table: &str,
        session: &str,
        clock: &str,
    ) -> rusqlite::Result<(Vec<SmolStr>, i64)> {
        let clock = if self.has(table, clock)? { clock } else { "0" };
        let query = format!(
            "SELECT {session}, coalesce(CAST(max({clock}) AS INTEGER), 0) FROM {table}
             GROUP BY 1 ORDER BY min({clock}), 1"
        );
        let mut query = self.connection.prepare(&query)?;
        let rows = query.query_map([], |row| Ok((name(row, 0), row.get::<_, i64>(1)?)))?;
        let sessions = rows.collect::<rusqlite::Result<Vec<_>>>()?;
        let watermark = sessions.iter().map(|it| it.1).max().unwrap_or_default();
        let since = self.since.filter(|since| *since <= watermark);
        let changed = sessions.into_iter().filter(|it| Some(it.1) >= since);
        Ok((changed.filter_map(|it| it.0).collect(), watermark))
    }

    /// Some columns of the row whose `key` is `id`. All are `None` if the row or table is missing.
    pub fn describe<const N: usize>(
        &self,
        table: &str,
        key: &str,
        columns: [&str; N],
    ) -> rusqlite::Result<impl FnMut(&str) -> [Option<SmolStr>; N] + use<'_, N>> {
        let mut query = None;
        if self.has(table, key)? {
            let select = self.select(table, &columns)?;
            query = Some(
                self.connection
                    .prepare(&format!("{select} WHERE {key} = ?1"))?,
            );
        }
        Ok(move |id: &str| {
            let values = |row: &Row<'_>| Ok(std::array::from_fn(|index| name(row, index)));
            let found = query
                .as_mut()
                .and_then(|it| it.query_row([id], values).ok());
            found.unwrap_or([const { None }; N])
        })
    }
}

/// A text or blob column. Anything else is empty.
pub fn bytes<'r>(row: &'r Row<'_>, index: usize) -> &'r [u8] {
    let value = row.get_ref(index).ok();
    value.and_then(|it| it.as_bytes().ok()).unwrap_or_default()
}

/// A text column, within the limit on records.
pub fn text<'r>(row: &'r Row<'_>, index: usize) -> Result<&'r str, Fault> {
    match bytes(row, index) {
        bytes if bytes.len() > super::limits::RECORD => Err(Fault::TooLong),
        bytes => Ok(str::from_utf8(bytes)?),
    }
}

/// A short text or a number, unless it is NULL or blank.
pub fn name(row: &Row<'_>, index: usize) -> Option<SmolStr> {
    match row.get_ref(index).ok()? {
        ValueRef::Integer(number) => Some(number.to_smolstr()),
        ValueRef::Real(number) => Some(number.to_smolstr()),
        _ => text(row, index)
            .ok()
            .filter(|it| !it.is_empty())
            .map(super::json::name),
    }
}
