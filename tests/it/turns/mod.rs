//! Reading logs, and screening what they hold.

mod formats;
mod fuzz;
mod limits;
mod neutral;
mod resume;
mod screen;
mod walk;

use std::path::{Path, PathBuf};

use refrain::observe::screen::{Screen, Screened};
use refrain::rules::Pack;
use refrain::schedule::Zone;
use refrain::transcript::{Item, Problem, Turn, read_stream};
use serde_json::{Value, json};

use crate::support::{Scratch, repo};

/// A sample log. One that is kept as SQL is built into a database first.
fn sample(scratch: &Scratch, name: &str) -> PathBuf {
    let path = repo("tests/fixtures/logs").join(name);
    if !name.ends_with(".sql") {
        return path;
    }
    let database = scratch.path(&format!("{}.db", name.replace('/', "-")));
    let script = std::fs::read_to_string(path).unwrap();
    let connection = rusqlite::Connection::open(&database).unwrap();
    connection
        .execute_batch(&format!("BEGIN; {script} COMMIT;"))
        .unwrap();
    database
}

/// The lines of `expected.jsonl`.
fn expectations() -> Vec<Value> {
    let lines = std::fs::read_to_string(repo("tests/fixtures/logs/expected.jsonl")).unwrap();
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn jsonl(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// The `content` of each line of `turns --json` that a person typed.
fn typed(lines: &[Value]) -> Vec<&str> {
    let typed = lines.iter().filter(|line| line["role"] == "user");
    typed
        .map(|line| line["content"].as_str().unwrap())
        .collect()
}

fn read(log: impl AsRef<[u8]>) -> (Vec<Turn>, Vec<Problem>) {
    let (mut turns, mut problems) = (Vec::new(), Vec::new());
    let outcome = read_stream("log", log.as_ref(), &mut |item| match item {
        Item::Turn(turn) => turns.push(turn),
        Item::Problem(problem) => problems.push(problem),
        Item::Event(_) => {}
    });
    problems.extend(outcome.err());
    (turns, problems)
}

/// The turns of a log that must have no problems.
#[track_caller]
fn turns(log: impl AsRef<[u8]>) -> Vec<Turn> {
    let (turns, problems) = read(log);
    assert_eq!(problems, []);
    turns
}

fn screened(turns: Vec<Turn>) -> Vec<Screened> {
    let pack = Pack::builtin().unwrap();
    let screen = |turn| Screen::new(&pack).turn(turn, &Zone::UTC, &mut Vec::new());
    turns.into_iter().flat_map(screen).collect()
}

fn tools(turn: &Turn) -> Vec<&str> {
    turn.calls.iter().map(|call| &*call.tool_name).collect()
}

/// A Claude Code record.
fn claude(kind: &str, content: Value) -> Value {
    json!({"type": kind, "sessionId": "s", "message": {"role": kind, "content": content}})
}
