//! Learning from logs, through the binary.

mod durability;
mod evidence;
mod forget;
mod memory;
mod screens;

use std::ops::RangeInclusive;

use chrono::{NaiveDate, TimeDelta};
use serde_json::{Value, json};

use crate::support::{Scratch, repo};

const WEATHER: &str = "What's the weather in Lisbon today?";
const GOLD: &str = "查一下今天的金价";

/// Half past eight, on a day counted from Monday, 2025-03-03.
fn morning(day: i64) -> String {
    let date = NaiveDate::from_ymd_opt(2025, 3, 3).unwrap() + TimeDelta::days(day);
    format!("{date}T08:30:00Z")
}

/// A turn in the neutral format. Each person has a session a day.
pub fn turn(actor: &str, day: i64, text: &str) -> Value {
    json!({
        "sessionId": format!("{actor}-day{day}"),
        "actorId": actor,
        "role": "user",
        "content": text,
        "timestamp": morning(day),
    })
}

pub fn daily(actor: &str, days: RangeInclusive<i64>, text: &str) -> Vec<Value> {
    days.map(|day| turn(actor, day, text)).collect()
}

/// `turns`, each answered by these shell commands with this status.
pub fn answered(mut turns: Vec<Value>, commands: &[&str], status: &str) -> Vec<Value> {
    let call = |command| json!({"toolName": "shell", "arguments": {"command": command}, "resultStatus": status});
    for turn in &mut turns {
        turn["toolCalls"] = commands.iter().map(call).collect();
    }
    turns
}

pub fn jsonl(turns: &[Value]) -> String {
    turns.iter().map(|turn| format!("{turn}\n")).collect()
}

/// Adds `turns` to the scratch machine's one log, learns it, and gives the summary.
pub fn learn(scratch: &Scratch, turns: &[Value]) -> Value {
    let earlier = std::fs::read_to_string(scratch.path("log.jsonl")).unwrap_or_default();
    if !turns.is_empty() {
        scratch.write("log.jsonl", earlier + jsonl(turns).as_str());
    }
    scratch.json(&["learn", "log.jsonl"])
}

pub fn items(scratch: &Scratch, args: &[&str]) -> Vec<Value> {
    scratch.json(args)["items"].as_array().unwrap().clone()
}

pub fn waiting(scratch: &Scratch) -> Vec<Value> {
    items(scratch, &["list"])
}

pub fn all(scratch: &Scratch) -> Vec<Value> {
    items(scratch, &["list", "--all"])
}

#[track_caller]
pub fn only(proposals: Vec<Value>) -> Value {
    let titles: Vec<_> = proposals.iter().map(|it| &it["title"]).collect();
    assert_eq!(titles.len(), 1, "{titles:?}");
    proposals[0].clone()
}

pub fn id(proposal: &Value) -> &str {
    proposal["id"].as_str().unwrap()
}

/// The whole queue, but for what tells when and in how many steps it was made.
pub fn queue(scratch: &Scratch) -> Vec<Value> {
    let mut proposals = all(scratch);
    for proposal in &mut proposals {
        let fields = proposal.as_object_mut().unwrap();
        fields.retain(|name, _| {
            !["createdAtUtc", "updatedAtUtc", "revision"].contains(&name.as_str())
        });
        if let Some(runs) = proposal.pointer_mut("/automationSuggestionPreview/timing/nextRuns") {
            runs.take();
        }
    }
    proposals
}

/// Whether any byte of any file in the home folder spells `text`.
fn home_holds(scratch: &Scratch, text: &str) -> bool {
    let files = walkdir::WalkDir::new(scratch.path("home")).into_iter();
    let mut contents = files.filter_map(|it| std::fs::read(it.ok()?.path()).ok());
    contents.any(|bytes| memchr::memmem::find(&bytes, text.as_bytes()).is_some())
}

fn examples() -> String {
    repo("examples/logs").to_str().unwrap().to_owned()
}

/// Makes `rules` an overlay that holds `yaml`.
fn overlay(scratch: &Scratch, yaml: &str) {
    scratch.write("rules/pack.yaml", format!("extends: builtin\n{yaml}"));
}
