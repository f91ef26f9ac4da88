//! Logs that grow between runs.

use std::collections::BTreeMap;
use std::path::Path;

use refrain::transcript::{Cursor, Item, Key, Turn, find};
use rusqlite::Connection;
use serde_json::json;

use super::{claude, expectations, jsonl, sample, screened};
use crate::support::Scratch;

/// Reads as a store would, with a cursor that has been saved and loaded.
fn read_on(path: &Path, cursor: &mut Option<Cursor>) -> Vec<Turn> {
    let mut turns = Vec::new();
    let next = find([path]).0[0].read(cursor.as_ref(), &mut |item| {
        if let Item::Turn(turn) = item {
            turns.push(turn);
        }
    });
    if let Ok(next) = next {
        *cursor = serde_json::from_str(&serde_json::to_string(&next).unwrap()).unwrap();
    }
    turns
}

fn texts(turns: &[Turn]) -> Vec<&str> {
    turns.iter().map(|turn| &*turn.text).collect()
}

#[test]
fn a_log_read_as_it_grows_gives_what_one_reading_gives() {
    let scratch = Scratch::new();
    let names = expectations()
        .into_iter()
        .map(|it| it["file"].as_str().unwrap().to_owned());
    let mut logs: Vec<_> = (names.filter(|name| name.ends_with(".jsonl")))
        .map(|name| std::fs::read(sample(&scratch, &name)).unwrap())
        .collect();
    let neutral = scratch.run(&["turns", super::text(&sample(&scratch, "")), "--json"]);
    logs.push(format!("\u{feff}{}", neutral.stdout).into());
    let asks = |turns| {
        let typed = screened(turns)
            .into_iter()
            .filter(|it| it.machine.is_none());
        typed.map(|it| (it.key, it.ask))
    };
    for (index, log) in logs.iter().enumerate() {
        for seed in 0..8 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut cursor, mut end) = (None, 0);
            let mut store: BTreeMap<Key, _> = BTreeMap::new();
            while end < log.len() {
                end = log.len().min(end + random.usize(1..1500));
                store.extend(asks(read_on(
                    &scratch.write("log.jsonl", &log[..end]),
                    &mut cursor,
                )));
            }
            let whole = asks(read_on(&scratch.path("log.jsonl"), &mut None)).collect();
            assert_eq!(store, whole, "log {index}, seed {seed}");
        }
    }
}

#[test]
fn only_the_last_turn_is_read_again_unless_the_file_was_rewritten() {
    let scratch = Scratch::new();
    let write = |texts: &[&str]| {
        let records: Vec<_> = texts
            .iter()
            .map(|text| claude("user", json!(text)))
            .collect();
        scratch.write("log.jsonl", jsonl(&records))
    };
    let cursor = &mut None;
    let path = write(&["one", "hunter2"]);
    assert_eq!(texts(&read_on(&path, cursor)), ["one", "hunter2"]);
    assert!(!serde_json::to_string(cursor).unwrap().contains("hunter2"));
    assert_eq!(read_on(&path, cursor), []);
    assert_eq!(
        texts(&read_on(&write(&["one", "hunter2", "three"]), cursor)),
        ["hunter2", "three"]
    );
    assert_eq!(
        read_on(&write(&["uno", "hunter2", "three", "four"]), cursor).len(),
        4
    );
    assert_eq!(texts(&read_on(&write(&["anew"]), cursor)), ["anew"]);
}

#[test]
fn a_database_is_read_while_its_owner_writes() {
    let scratch = Scratch::new();
    let path = sample(&scratch, "hermes/state.sql");
    let owner = Connection::open(&path).unwrap();
    owner.pragma_update(None, "journal_mode", "wal").unwrap();
    let start = "INSERT INTO sessions (id, source, started_at) VALUES ('new', 'cli', 1790000000)";
    owner.execute(start, []).unwrap();
    let say = |text: &str| {
        let insert = "INSERT INTO messages (session_id, role, content, timestamp) VALUES ('new', 'user', ?1, 1790000000)";
        owner.execute(insert, [text]).unwrap();
    };
    let cursor = &mut None;
    say("committed");
    owner.execute_batch("BEGIN IMMEDIATE").unwrap();
    say("pending");
    assert_eq!(texts(&read_on(&path, cursor)).last(), Some(&"committed"));
    assert_eq!(read_on(&path, cursor), []);
    owner.execute_batch("COMMIT").unwrap();
    assert_eq!(texts(&read_on(&path, cursor)), ["committed", "pending"]);
}

#[test]
fn a_database_at_rest_is_left_as_it_was() {
    let scratch = Scratch::new();
    let built = sample(&scratch, "hermes/state.sql");
    Connection::open(&built)
        .unwrap()
        .pragma_update(None, "journal_mode", "wal")
        .unwrap();
    let bytes = std::fs::read(built).unwrap();
    let path = scratch.write("100% mine #1/state.db", &bytes);
    assert_eq!(
        read_on(&path, &mut None)[0].text,
        "Which builds failed overnight?"
    );
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read(path).unwrap(), bytes);
}
